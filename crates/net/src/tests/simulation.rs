//! Machines that play random keys, on wires that lag and break.

use std::collections::VecDeque;

use skyblue_engine::{
    Area, Bag, Batch, Batcher, Kind, Match, Mode, Move, Random, Rules, Seat, SeatMove, Timing,
};

use super::*;

const STEP: Duration = Duration::from_millis(20);
const KEYS: [Move; 6] =
    [Move::LeftWall, Move::RightWall, Move::Left, Move::Clockwise, Move::HardDrop, Move::HardDrop];

/// On four columns even random keys attack.
pub fn read_rules(text: &str) -> Option<Rules> {
    let usual = Mode::Network.rules();
    let narrow =
        Rules { area: Area::new(4, 24).unwrap(), pieces: Bag::of([Kind::I, Kind::O]), ..usual };
    match text {
        "narrow" => Some(narrow),
        "framed" => Some(Rules { timing: Timing::Arcade, ..narrow }),
        _ => None,
    }
}

pub struct Machine {
    pub room: Room,
    pub game: Option<(Match, Batcher)>,
    pub record: Vec<Batch>,
    pub is_idle: bool,
    /// Its clock stands still, though it answers.
    pub is_frozen: bool,
    /// Those that a crossing attack has met in full.
    pub attacks_cancelled: u32,
    here: Vec<Seat>,
    down_until: Duration,
    wire: Wire,
}

/// From a guest to the host.
#[derive(Default)]
struct Wire {
    line: Option<LineId>,
    cut_until: Duration,
    delay_ms: usize,
    up: VecDeque<(Duration, Message)>,
    down: VecDeque<(Duration, Message)>,
}

pub struct World {
    /// The host is the first.
    pub machines: Vec<Machine>,
    pub now: Duration,
    pub random: Random,
    lines_made: u64,
}

impl World {
    pub fn new(seed: u64, machines: usize, rules: Option<&str>, longest_delay_ms: usize) -> Self {
        let terms = Terms { rules: rules.map(Into::into), rounds_to_win: 0 };
        let memory = Memory::of_new_room(
            Profile::new("Host", None),
            terms,
            Opening { least_seats: 2, first_seed: seed },
        );
        let host =
            Room::open(memory, Vec::new(), Profile::default(), read_rules, Duration::ZERO, 0);
        let mut world = Self {
            machines: vec![Machine::new(host, 0)],
            now: Duration::ZERO,
            random: Random::new(seed),
            lines_made: 0,
        };
        for _ in 1..machines {
            let delay_ms = world.random.below(longest_delay_ms + 1);
            world.add_guest(delay_ms);
        }
        world.run_until(|world| {
            world.machines.iter().all(|it| it.room.me().is_some() || it.room.end().is_some())
        });
        world
    }

    pub fn add_guest(&mut self, delay_ms: usize) {
        let room = Room::join(Pass::random(), Profile::new("Guest", None), read_rules, self.now);
        self.machines.push(Machine::new(room, delay_ms));
    }

    pub fn host(&mut self) -> &mut Room {
        &mut self.machines[0].room
    }

    pub fn start_round(&mut self) {
        let next = self.host().view().round + 1;
        self.run_until(|world| {
            for Machine { room, .. } in &mut world.machines {
                if room.view().round < next && world.now.as_millis() % 500 == 0 {
                    room.wish(Wish::Ready(room.view().edition));
                }
            }
            world.host().view().round == next
        });
    }

    pub fn finish_round(&mut self) {
        self.run_until(Self::is_round_over);
    }

    pub fn is_round_over(&mut self) -> bool {
        let number = self.host().view().round;
        let has_ended =
            |room: &Room| room.round().is_some_and(|it| it.setup.number == number && it.is_over());
        self.machines.iter().all(|it| it.room.end().is_some() || has_ended(&it.room))
    }

    pub fn run_for(&mut self, time: Duration) {
        let until = self.now + time;
        self.run_until(|world| world.now >= until);
    }

    #[track_caller]
    pub fn run_until(&mut self, mut is_done: impl FnMut(&mut Self) -> bool) {
        let limit = self.now + Duration::from_secs(3600);
        while !is_done(self) {
            assert!(self.now < limit, "stuck at {:?}", self.machines[0].room.view());
            self.step();
        }
    }

    /// What is on its way is lost. Each end learns of it only by the silence, unless it is told.
    pub fn cut(&mut self, guest: usize, time: Duration, is_told: bool) {
        let wire = &mut self.machines[guest].wire;
        let line = wire.line;
        *wire = Wire { cut_until: self.now + time, delay_ms: wire.delay_ms, ..Wire::default() };
        for place in [0, guest] {
            if let Some(line) = line.filter(|_| is_told) {
                self.machines[place].room.handle(Input::Closed(line));
            }
        }
    }

    /// The machine keeps only its memory, and its record but for so many of the last batches.
    pub fn crash(&mut self, place: usize, time: Duration, lost_batches: usize) {
        for guest in (1..self.machines.len()).filter(|&guest| place == 0 || guest == place) {
            self.cut(guest, time, true);
        }
        let machine = &mut self.machines[place];
        machine.record.truncate(machine.record.len().saturating_sub(lost_batches));
        machine.down_until = self.now + time;
        let (memory, batches) = (machine.room.memory().unwrap(), machine.record.clone());
        machine.room =
            Room::open(memory, batches, Profile::default(), read_rules, machine.down_until, 0);
        machine.room.tell_round_again();
        machine.follow_news();
    }

    /// Sends the host a message from a guest that its room would not send.
    pub fn inject(&mut self, guest: usize, message: Message) {
        self.machines[guest].wire.up.push_back((self.now, message));
    }

    pub fn inject_from_host(&mut self, guest: usize, message: Message) {
        self.machines[guest].wire.down.push_back((self.now, message));
    }

    fn step(&mut self) {
        self.now += STEP;
        for place in 0..self.machines.len() {
            if self.now < self.machines[place].down_until {
                continue;
            }
            self.machines[place].room.set_time(self.now);
            self.machines[place].play(&mut self.random);
            self.receive(place);
            self.machines[place].room.settle();
            self.machines[place].follow_news();
            self.send(place);
        }
    }

    fn receive(&mut self, place: usize) {
        let now = self.now;
        for guest in (1..self.machines.len()).filter(|&guest| place == 0 || guest == place) {
            let Machine { wire, room, .. } = &mut self.machines[guest];
            if wire.line.is_none() && now >= wire.cut_until && place > 0 && room.end().is_none() {
                self.lines_made += 1;
                wire.line = Some(LineId(self.lines_made));
                for end in [0, guest] {
                    self.machines[end].room.set_time(now);
                    self.machines[end].room.handle(Input::Opened(LineId(self.lines_made)));
                }
            }
            let wire = &mut self.machines[guest].wire;
            let Some(line) = wire.line else { continue };
            let queue = if place == 0 { &mut wire.up } else { &mut wire.down };
            let due = queue.iter().take_while(|&&(at, _)| at <= now).count();
            for (_, message) in Vec::from_iter(queue.drain(..due)) {
                self.machines[place].room.handle(Input::Received(line, message));
            }
        }
    }

    fn send(&mut self, place: usize) {
        for order in self.machines[place].room.take_orders() {
            let (Order::Send(line, _) | Order::Close(line)) = order else { continue };
            let Some(wire) =
                self.machines.iter_mut().map(|it| &mut it.wire).find(|it| it.line == Some(line))
            else {
                continue;
            };
            let Order::Send(_, message) = order else {
                if wire.up.is_empty() && wire.down.is_empty() {
                    wire.line = None;
                }
                continue;
            };
            let bytes = message.encode();
            let delay = wire.delay_ms - self.random.below(wire.delay_ms / 4 + 1);
            let queue = if place == 0 { &mut wire.down } else { &mut wire.up };
            queue.push_back((self.now + ms(delay as u64), Message::decode(&bytes).unwrap()));
        }
    }
}

impl Machine {
    fn new(room: Room, delay_ms: usize) -> Self {
        let wire = Wire { delay_ms, ..Wire::default() };
        Self {
            room,
            game: None,
            record: Vec::new(),
            is_idle: false,
            is_frozen: false,
            attacks_cancelled: 0,
            here: Vec::new(),
            down_until: Duration::ZERO,
            wire,
        }
    }

    pub fn state(&self) -> &Match {
        &self.game.as_ref().unwrap().0
    }

    fn play(&mut self, random: &mut Random) {
        let Some((state, batcher)) = &mut self.game else { return };
        if self.room.is_running() && !self.is_frozen {
            for seat in Vec::from_iter(batcher.seats()) {
                while let Some((_, from)) =
                    state.next_take(seat).filter(|&(at, _)| at <= batcher.clock())
                {
                    let events =
                        batcher.play(state, SeatMove { seat, action: Move::Take(from) }).unwrap();
                    self.attacks_cancelled += u32::from(events.is_empty() && state.is_living(from));
                }
                if !self.is_idle && random.below(3) == 0 {
                    batcher.play(state, SeatMove { seat, action: KEYS[random.below(KEYS.len())] });
                }
            }
            batcher.advance_to(state, batcher.horizon(state).min(batcher.clock() + STEP));
        } else {
            batcher.close(state);
        }
        for batch in batcher.take_closed() {
            self.record.push(batch.clone());
            self.room.submit(batch);
        }
    }

    fn follow_news(&mut self) {
        for news in self.room.take_news() {
            match news {
                News::Round(round, setup) => {
                    self.here = round.seats_at(self.room.own_id()).collect();
                    let state = Match::new(setup);
                    let batcher = Batcher::new(&state, self.here.clone());
                    (self.game, self.record) = (Some((state, batcher)), Vec::new());
                }
                News::Batch(batch) => {
                    let (state, batcher) = self.game.as_mut().unwrap();
                    state.play_batch(&batch).unwrap();
                    if self.here.contains(&batch.seat) {
                        *batcher = Batcher::new(state, self.here.clone());
                    }
                    self.record.push(batch);
                }
            }
        }
    }
}

//! The one thing that advances a match that is being played, by a player or by the computer.

use std::sync::atomic::AtomicBool;
use std::time::Duration;

use super::computer::Computer;
use super::human::Human;
use super::{Asker, LastFault, Question};
use crate::coach::{Advice, Skill};
use crate::engine::{
    Batch, Event, Exit, Game, MOST_SEATS, Match, Move, Seat, SeatEvent, SeatMove, Setup,
};
use crate::input::{Action, Handling};
use crate::store::Options;
use crate::store::options::FinesseHelp;
use crate::store::record::{Header, KEY_LETTERS, Recorder, Stroke};

/// Who plays a seat. A controller reads its own game and answers with moves.
enum Controller {
    Human(Human),
    Computer(Computer),
    /// A player at another machine, whose moves come in batches.
    Far,
}

impl Controller {
    fn deadline(&self, game: &Game) -> Option<Duration> {
        match self {
            Self::Human(human) => human.deadline(game),
            Self::Computer(computer) => computer.deadline(game),
            Self::Far => None,
        }
    }

    fn act(&mut self, game: &Game, has_locked: bool) -> Vec<Move> {
        match self {
            Self::Human(human) => human.act(game, has_locked),
            Self::Computer(computer) => computer.act(game),
            Self::Far => Vec::new(),
        }
    }
}

/// All its times are on the match's clock. Moves are made on whole milliseconds.
pub struct Runner {
    /// Moves go through the runner, and all else straight to this.
    pub(super) recorder: Recorder,
    /// One for each seat.
    controllers: Vec<Controller>,
    events: Vec<SeatEvent>,
    last_faults: [Option<LastFault>; MOST_SEATS],
    takes_faults_back: bool,
}

impl Runner {
    /// People play the seats that the header does not give to the computer.
    pub fn for_humans(recorder: Recorder, options: &Options) -> Self {
        let mut runner = Self::new(recorder, |_| Controller::Human(Human::new(options.handling)));
        runner.apply_options(options);
        runner
    }

    /// The coach plays those seats instead. In a match it keeps its opponent's pace.
    pub fn for_coach(recorder: Recorder) -> Self {
        let (header, pace) = (recorder.header(), recorder.header().setup().pace);
        let opponent =
            header.players().opponent_level().map(|level| Skill::of(level).at_pace(pace));
        let piece_time = opponent.unwrap_or(Skill::COACH).piece_time;
        Self::for_skill(recorder, Skill { piece_time, ..Skill::COACH })
    }

    pub fn for_skill(recorder: Recorder, skill: Skill) -> Self {
        let seed = recorder.header().setup().seed;
        Self::new(recorder, |seat| Controller::Computer(Computer::new(skill, seat, seed)))
    }

    fn new(recorder: Recorder, player: impl Fn(Seat) -> Controller) -> Self {
        let Setup { seed, pace, .. } = recorder.header().setup();
        let players = recorder.header().players();
        let room = recorder.header().room.as_ref();
        let controller = |seat| match players.computer_at(seat) {
            _ if room.is_some_and(|room| !room.here.contains(&seat)) => Controller::Far,
            Some(level) => {
                Controller::Computer(Computer::new(Skill::of(level).at_pace(pace), seat, seed))
            }
            None => player(seat),
        };
        let controllers = recorder.state().seats().map(controller).collect();
        Self {
            recorder,
            controllers,
            events: Vec::new(),
            last_faults: [None; MOST_SEATS],
            takes_faults_back: false,
        }
    }

    pub fn header(&self) -> &Header {
        self.recorder.header()
    }

    pub fn state(&self) -> &Match {
        self.recorder.state()
    }

    pub fn last_fault(&self, seat: Seat) -> Option<LastFault> {
        self.last_faults[seat.index()]
    }

    pub fn take_events(&mut self) -> Vec<SeatEvent> {
        std::mem::take(&mut self.events)
    }

    /// When the match next changes, by itself or by a controller.
    pub fn deadline(&self) -> Option<Duration> {
        [self.recorder.deadline(), self.next_action_at()].into_iter().flatten().min()
    }

    /// When a controller next acts.
    pub fn next_action_at(&self) -> Option<Duration> {
        let deadlines = |seat: Seat| {
            let take = self.state().next_take(seat).map(|(at, _)| at);
            [self.controllers[seat.index()].deadline(self.state().game(seat)), take]
        };
        self.living_here().flat_map(deadlines).flatten().min()
    }

    pub fn add_batch(&mut self, batch: &Batch) {
        let events = self.recorder.add_batch(batch);
        self.events.extend(events);
    }

    /// For one seat of a round between machines. The others play on.
    pub fn give_up(&mut self, seat: Seat) {
        self.play(seat, [Move::Leave(Exit::GaveUp)]);
    }

    /// Stops wherever a controller acts, so the frame rate makes no difference.
    pub fn advance_to(&mut self, time: Duration) {
        while self.next_action_at().is_some_and(|due| due <= time) {
            self.advance_to_next_action();
        }
        let events = self.recorder.advance_to(time);
        self.keep(events);
    }

    /// Goes to where a controller next acts, if any does, and lets it.
    pub fn advance_to_next_action(&mut self) {
        let Some(due) = self.next_action_at() else { return };
        let events = self.recorder.advance_to(due);
        let locks = events.iter().filter(|event| matches!(event.event, Event::Locked(_)));
        let locked_seats: Vec<_> = locks.map(|event| event.seat).collect();
        self.keep(events);
        for seat in Vec::from_iter(self.living_here()) {
            self.take_news(seat);
            let game = self.recorder.state().game(seat);
            let moves = self.controllers[seat.index()].act(game, locked_seats.contains(&seat));
            self.play(seat, moves);
        }
    }

    pub fn press(&mut self, seat: Seat, action: Action) {
        self.note_stroke(seat, Stroke::Down(action));
        if let Some((human, game)) = self.human(seat) {
            let moves = human.press(action, game);
            if action.applies_to(game.rules()) {
                let presses = moves.iter().map(|made| made.presses(game.rules())).sum();
                self.recorder.note_presses(seat, presses);
            }
            self.play(seat, moves);
        }
        // A turn or a new piece may free a direction that is held against the stack.
        if let Some((human, game)) = self.human(seat) {
            let repeat = human.act(game, false);
            self.play(seat, repeat);
        }
    }

    /// One move by the mouse. Finesse is about keys, so the piece goes uncounted.
    pub fn point(&mut self, seat: Seat, action: Action) {
        if let Some((human, game)) = self.human(seat) {
            let moves = human.point(action, game);
            self.recorder.lose_count(seat);
            self.recorder.note_stroke(seat, Stroke::Mouse);
            self.play(seat, moves);
        }
    }

    /// Presses a key `head_start` before the clock moves, as in a countdown.
    pub fn charge(&mut self, seat: Seat, action: Action, head_start: Duration) {
        if self.human(seat).is_some_and(|(human, game)| human.charge(action, head_start, game)) {
            self.note_stroke(seat, Stroke::Down(action));
        }
    }

    pub fn release(&mut self, seat: Seat, action: Action) {
        self.note_stroke(seat, Stroke::Up(action));
        if let Some((human, game)) = self.human(seat) {
            let moves = human.release(action, game);
            self.play(seat, moves);
        }
    }

    pub fn release_all(&mut self) {
        for seat in self.state().seats() {
            for (action, _) in KEY_LETTERS {
                self.note_stroke(seat, Stroke::Up(action));
            }
            if let Some((human, game)) = self.human(seat) {
                let moves = human.release_all(game);
                self.play(seat, moves);
            }
        }
    }

    pub fn apply_options(&mut self, options: &Options) {
        self.takes_faults_back = options.finesse == FinesseHelp::TakeBack;
        let players = self.header().players();
        for seat in players.seats() {
            self.set_handling(seat, options.handling_of(players, seat));
        }
    }

    pub fn set_handling(&mut self, seat: Seat, handling: Handling) {
        if let Some((human, _)) = self.human(seat) {
            human.set_handling(handling);
        }
    }

    /// One for each seat at which the computer waits to be told what to play.
    pub fn questions(&self) -> Vec<Question> {
        let question = |seat| {
            let skill = self.waiting_computer(seat)?.skill();
            Some(Question::for_computer(seat, skill, self.state().game(seat)))
        };
        self.state().seats().filter_map(question).collect()
    }

    /// Answers them on this thread.
    pub fn think(&mut self) {
        for question in self.questions() {
            if let Asker::Computer(seat) = question.asker() {
                self.advise(seat, question.answer(&AtomicBool::new(false)).as_ref());
            }
        }
    }

    pub fn is_waiting(&self) -> bool {
        self.state().seats().any(|seat| self.waiting_computer(seat).is_some())
    }

    /// Whether the answer would still be followed.
    pub fn awaits(&self, question: &Question) -> bool {
        let Asker::Computer(seat) = question.asker() else { return false };
        self.waiting_computer(seat).is_some() && question.is_about_turn_of(self.state().game(seat))
    }

    pub fn advise(&mut self, seat: Seat, advice: Option<&Advice>) {
        let game = self.recorder.state().game(seat);
        match (&mut self.controllers[seat.index()], advice) {
            (Controller::Computer(computer), Some(advice)) => computer.handle_advice(advice, game),
            (Controller::Computer(computer), None) => computer.give_up(game),
            (Controller::Human(_) | Controller::Far, _) => {}
        }
    }

    fn living_here(&self) -> impl Iterator<Item = Seat> {
        self.state()
            .living()
            .filter(|seat| !matches!(self.controllers[seat.index()], Controller::Far))
    }

    /// Of attacks and of opponents' ends, where those come by a move.
    fn take_news(&mut self, seat: Seat) {
        while let Some((at, from)) = self.state().next_take(seat)
            && at <= self.state().game(seat).clock()
            && let Some(events) = self.recorder.play(SeatMove { seat, action: Move::Take(from) })
        {
            self.keep(events);
        }
    }

    fn waiting_computer(&self, seat: Seat) -> Option<&Computer> {
        match self.controllers.get(seat.index())? {
            Controller::Computer(computer) if computer.needs_advice(self.state().game(seat)) => {
                Some(computer)
            }
            _ => None,
        }
    }

    fn human(&mut self, seat: Seat) -> Option<(&mut Human, &Game)> {
        match self.controllers.get_mut(seat.index())? {
            Controller::Human(human) => Some((human, self.recorder.state().game(seat))),
            Controller::Computer(_) | Controller::Far => None,
        }
    }

    /// A key that the rules have no use for is no part of the game.
    fn note_stroke(&mut self, seat: Seat, stroke: Stroke) {
        let is_of_use = |game: &Game| !matches!(stroke, Stroke::Down(action) if !action.applies_to(game.rules()));
        if self.human(seat).is_some_and(|(_, game)| is_of_use(game)) {
            self.recorder.note_stroke(seat, stroke);
        }
    }

    fn play(&mut self, seat: Seat, moves: impl IntoIterator<Item = Move>) {
        for action in moves {
            if self.human(seat).is_some_and(|(human, _)| human.spends_charge(action)) {
                let presses = action.presses(self.state().game(seat).rules());
                self.recorder.note_presses(seat, presses);
            }
            if let Some(events) = self.recorder.play(SeatMove { seat, action }) {
                self.keep(events);
            }
        }
    }

    /// The runner stops at each of a person's locks, so the events hold one of a seat at most.
    fn keep(&mut self, events: Vec<SeatEvent>) {
        let mut at_fault = None;
        for SeatEvent { seat, event } in &events {
            let last = &mut self.last_faults[seat.index()];
            if let Event::Locked(lock) = event
                && let Some(fault) = self.recorder.presses().last_fault(*seat)
            {
                *last = Some(LastFault::new(fault, lock));
                at_fault = Some(*seat);
            } else if let Some(last) = last {
                last.handle_event(event);
            }
        }
        self.events.extend(events);
        if self.takes_faults_back
            && let Some(seat) = at_fault
        {
            // A game with no undo refuses it, and so does one that the piece has won.
            self.play(seat, [Move::Undo]);
        }
    }
}

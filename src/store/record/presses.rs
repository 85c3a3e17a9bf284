//! The presses that people made for each piece, and the finesse that follows from them.

use serde::{Deserialize, Serialize};
use smallvec::SmallVec;

use super::{Header, Origin, PieceTimes};
use crate::engine::{Event, FinesseFault, Rules, Seat, SeatEvent};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Finesse {
    pub faults: u32,
    pub presses: u32,
    /// Those whose presses were counted.
    pub pieces: u32,
}

impl Finesse {
    pub fn faults_a_piece(self) -> f64 {
        f64::from(self.faults) / f64::from(self.pieces.max(1))
    }
}

/// The presses for one piece. `None` where a take-over has copied it, or the mouse has moved it.
pub type Count = Option<u32>;
/// Those that a line notes, which are seldom more than one.
pub type LineCounts = SmallVec<[Count; 2]>;

#[derive(Clone, Debug, PartialEq)]
pub struct Presses {
    rules: Rules,
    /// Only the seats that people play at this machine have one, and only under rules that have finesse.
    counters: Vec<Option<Counter>>,
    /// Whether any part was played by a release that notes no presses.
    has_gap: bool,
}

#[derive(Clone, Debug, Default, PartialEq)]
struct Counter {
    in_play: Count,
    /// The pieces that have locked and were not undone. `None` for one that was not counted.
    standing: Vec<Option<Counted>>,
    undone: Vec<Option<Counted>>,
    /// Of `standing`.
    total: Finesse,
    /// Not under rules with undo, where time is free.
    times: Option<PieceTimes>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
struct Counted {
    presses: u32,
    fault: Option<FinesseFault>,
}

impl Presses {
    pub(super) fn new(header: &Header) -> Self {
        let (players, rules) = (header.players(), header.setup().rules());
        let counter = |seat: Seat| {
            let is_persons = header.origin != Origin::Coach && players.computer_at(seat).is_none();
            let is_here = header.room.as_ref().is_none_or(|room| room.own == Some(seat));
            let times = (!rules.undo).then(PieceTimes::default);
            (is_persons && is_here && rules.has_finesse()).then(|| Counter {
                in_play: Some(0),
                times,
                ..Counter::default()
            })
        };
        let counters = players.seats().map(counter).collect();
        Self { rules, counters, has_gap: false }
    }

    /// `None` unless a piece was counted, and the whole game can be vouched for.
    pub fn finesse(&self, seat: Seat) -> Option<Finesse> {
        let total = self.counter(seat)?.total;
        (total.pieces > 0 && !self.has_gap).then_some(total)
    }

    pub fn times(&self, seat: Seat) -> Option<&PieceTimes> {
        self.counter(seat)?.times.as_ref()
    }

    /// `None` unless all were counted.
    pub(super) fn of_every_piece(&self, seat: Seat) -> Option<u32> {
        let (counter, total) = (self.counter(seat)?, self.finesse(seat)?);
        (total.pieces as usize == counter.standing.len())
            .then_some(total.presses.saturating_add(counter.in_play?))
    }

    /// Places count the pieces that were not undone, from 0.
    pub fn fault_at(&self, seat: Seat, place: usize) -> Option<FinesseFault> {
        self.counter(seat)?.standing.get(place).copied()??.fault
    }

    /// Of the piece that has just locked.
    pub fn last_fault(&self, seat: Seat) -> Option<FinesseFault> {
        self.counter(seat)?.standing.last().copied()??.fault
    }

    pub(super) fn add(&mut self, seat: Seat, presses: u32) {
        if let Some(Counter { in_play: Some(count), .. }) = self.counter_mut(seat) {
            *count = count.saturating_add(presses);
        }
    }

    pub(super) fn stop_counting(&mut self) {
        self.counters.clear();
    }

    /// Leaves the piece in play uncounted.
    pub(super) fn lose_count(&mut self, seat: Seat) {
        if let Some(counter) = self.counter_mut(seat) {
            counter.in_play = None;
        }
    }

    /// Returns the count of a person's piece that has locked.
    pub(super) fn count_event(&mut self, SeatEvent { seat, event }: &SeatEvent) -> Option<Count> {
        let counter = self.counters.get_mut(seat.index())?.as_mut()?;
        let count = counter.in_play;
        counter.count_event(event, &self.rules);
        matches!(event, Event::Locked(_)).then_some(count)
    }

    /// What a line notes: the counts of its locks, and then those of the pieces in play, with no
    /// zeros at the end. A game that no person plays notes nothing.
    pub(super) fn to_line(&self, mut locked: LineCounts) -> Option<LineCounts> {
        if self.counters.iter().all(Option::is_none) {
            return None;
        }
        locked.extend(self.counters.iter().flatten().map(|counter| counter.in_play));
        while locked.last() == Some(&Some(0)) {
            locked.pop();
        }
        Some(locked)
    }

    /// Whether `count_line` needs this event.
    pub(super) fn ends_a_turn(SeatEvent { event, .. }: &SeatEvent) -> bool {
        matches!(event, Event::Locked(_) | Event::Held | Event::Undone | Event::Redone)
    }

    /// Counts the events of a line that has been read, with what it notes.
    pub(super) fn count_line(&mut self, events: &[SeatEvent], noted: Option<&[Count]>) {
        self.has_gap |= noted.is_none();
        let mut counts = noted.unwrap_or_default().iter().copied();
        let mut next_count = || counts.next().unwrap_or(Some(0));
        for SeatEvent { seat, event } in events {
            let Some(Some(counter)) = self.counters.get_mut(seat.index()) else { continue };
            if matches!(event, Event::Locked(_)) {
                counter.in_play = next_count();
            }
            counter.count_event(event, &self.rules);
        }
        for counter in self.counters.iter_mut().flatten() {
            counter.in_play = next_count();
        }
    }

    fn counter(&self, seat: Seat) -> Option<&Counter> {
        self.counters.get(seat.index())?.as_ref()
    }

    fn counter_mut(&mut self, seat: Seat) -> Option<&mut Counter> {
        self.counters.get_mut(seat.index())?.as_mut()
    }
}

impl Counter {
    fn count_event(&mut self, event: &Event, rules: &Rules) {
        match event {
            Event::Locked(lock) => {
                let judge = |presses| Counted {
                    presses,
                    fault: FinesseFault::of(lock, presses, rules.area),
                };
                self.undone.clear();
                let counted = self.in_play.map(judge);
                self.stand(counted);
                if let Some(times) = &mut self.times {
                    times.add(lock, counted.is_some_and(|it| it.fault.is_some()), rules);
                }
            }
            Event::Undone => self.undo(),
            Event::Redone => {
                if let Some(piece) = self.undone.pop() {
                    self.stand(piece);
                }
            }
            Event::Held => self.times.iter_mut().for_each(PieceTimes::note_hold),
            _ => return,
        }
        self.in_play = Some(0);
    }

    fn stand(&mut self, piece: Option<Counted>) {
        self.standing.push(piece);
        if let Some(Counted { presses, fault }) = piece {
            self.total.pieces += 1;
            self.total.faults += u32::from(fault.is_some());
            self.total.presses = self.total.presses.saturating_add(presses);
        }
    }

    fn undo(&mut self) {
        let Some(piece) = self.standing.pop() else { return };
        self.undone.push(piece);
        if let Some(Counted { presses, fault }) = piece {
            self.total.pieces -= 1;
            self.total.faults -= u32::from(fault.is_some());
            self.total.presses = self.total.presses.saturating_sub(presses);
        }
    }
}

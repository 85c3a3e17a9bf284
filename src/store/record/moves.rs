//! A record in memory, and how to play it again.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{Header, Keyboard, Presses, TimedStroke};
use crate::engine::{Batch, Ending, Event, Match, Move, Seat, SeatEvent, SeatMove, next_whole_ms};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TimedMove {
    pub at: Duration,
    pub made: SeatMove,
}

/// A place in a record. Several moves may share one time, so it also counts the moves made.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Moment {
    pub time: Duration,
    pub moves: usize,
}

/// What a record says of its game that the moves do not.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Marks {
    pub hinted: bool,
    /// Whether it was abandoned by Restart, and not by End.
    pub restarted: bool,
    /// Whether a piece was ever taken back.
    pub undone: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Record {
    pub header: Header,
    pub moves: Vec<TimedMove>,
    pub end: Moment,
    pub ending: Option<Ending>,
    pub marks: Marks,
    /// As they stand at the end.
    pub presses: Presses,
    pub strokes: Vec<TimedStroke>,
    /// Of a round between machines, in the order in which they came. `moves` has them by time.
    pub batches: Vec<Batch>,
}

impl Record {
    pub(super) fn new(header: Header) -> Self {
        Self {
            presses: Presses::new(&header),
            header,
            moves: Vec::new(),
            strokes: Vec::new(),
            batches: Vec::new(),
            end: Moment::default(),
            ending: None,
            marks: Marks::default(),
        }
    }

    /// Only a round between machines can be seen from another seat than its own.
    pub fn seen_from(mut self, seat: Option<Seat>) -> Self {
        if let Some(room) = &mut self.header.room {
            room.seen_from = seat;
        }
        self
    }

    pub fn new_match(&self) -> Match {
        self.header.new_match()
    }

    /// All of a seat's presses, if the record can tell.
    pub fn keys(&self, seat: Seat) -> Option<u32> {
        if self.strokes.is_empty() {
            self.presses_by_moves(seat)
        } else {
            Keyboard::after(&self.strokes).presses(&self.header, seat)
        }
    }

    /// For a record with no strokes: the presses that finesse has counted, and the drops and holds.
    /// `None` where that would leave some out, or count a half turn twice.
    fn presses_by_moves(&self, seat: Seat) -> Option<u32> {
        let mut presses = self.presses.of_every_piece(seat)?;
        let (rules, mut is_steered) = (self.header.setup().rules(), false);
        let own_moves = self.moves.iter().filter(|timed| timed.made.seat == seat);
        for action in own_moves.map(|timed| timed.made.action) {
            match action {
                Move::Hold if is_steered => return None,
                Move::Undo => return None,
                _ if action.presses(&rules) > 1 => return None,
                Move::Hold | Move::HardDrop | Move::SoftDrop(_) => {
                    presses = presses.saturating_add(1)
                }
                _ => {}
            }
            is_steered = action.presses(&rules) > 0 || (is_steered && action != Move::HardDrop);
        }
        Some(presses)
    }

    /// The moment after every move up to `time`.
    pub fn moment_at(&self, time: Duration) -> Moment {
        let moves = self.moves.partition_point(|timed| timed.at <= time);
        Moment { time: time.min(self.end.time), moves }
    }

    /// Advances a match to a later moment. It already has the first `made` moves.
    /// Each event comes with the first moment that shows it.
    pub fn play(
        &self,
        state: &mut Match,
        made: usize,
        to: Moment,
        mut on_event: impl FnMut(Moment, SeatEvent),
    ) {
        for moves in made..to.moves {
            let next = self.moves[moves];
            advance(state, Moment { time: next.at, moves }, &mut on_event);
            let after = Moment { time: next.at, moves: moves + 1 };
            state.play_with(next.made, |event| on_event(after, event));
        }
        advance(state, to, &mut on_event);
        if to == self.end && self.ending == Some(Ending::Abandoned) {
            state.abandon();
        }
    }
}

/// Some rules play on for ever with no move, so a longer wait is taken in steps.
pub(super) const LONGEST_STEP: Duration = Duration::from_secs(60);

pub(super) fn next_step(state: &Match, to: Duration) -> Duration {
    state.deadline().map_or(to, |due| to.min(next_whole_ms(due) + LONGEST_STEP))
}

/// Lets time pass with no move. A lock on the way has a time of its own.
fn advance(state: &mut Match, to: Moment, on_event: &mut impl FnMut(Moment, SeatEvent)) {
    state.advance_with(to.time, |event| {
        let time = match &event.event {
            Event::Locked(lock) => next_whole_ms(lock.at),
            _ => to.time,
        };
        on_event(Moment { time, ..to }, event);
    });
}

//! The pieces of a record that were not undone, on the player's own board.

use crate::coach::{Placement, Turn};
use crate::engine::{Ending, Event, SeatEvent};
use crate::store::record::{Moment, Record};

/// With the moment at which each begins.
pub(super) fn standing_turns(record: &Record) -> Vec<(Moment, Turn)> {
    let mut turns: Vec<(Moment, Turn)> = Vec::new();
    let mut undone = Vec::new();
    let mut start = Moment::default();
    let mut holds = false;
    // A match is won by the other board's top-out, and a timed game by the clock.
    let is_won_by_pieces = record.header.players().seats().len() == 1
        && record.header.setup().rules().time_limit().is_none();
    record.play(&mut record.new_match(), 0, record.end, |moment, SeatEvent { seat, event }| {
        if seat != record.header.players().own_seat() {
            return;
        }
        match (event, turns.last_mut()) {
            (Event::Locked(lock), _) => {
                let played = Placement { holds, piece: lock.piece, spin: lock.spin };
                turns.push((start, Turn { played, lock, risen: 0, wins: false }));
            }
            (Event::Undone, _) => undone.extend(turns.pop()),
            (Event::Redone, _) => turns.extend(undone.pop()),
            // The piece that was lost over the stack had no turn.
            (Event::BoardFilled, _) => {}
            (Event::Held, _) => return holds = !holds,
            (Event::GarbageRose(rows), Some((_, last))) => return last.risen = rows,
            (Event::StagePassed, Some((_, last))) => return last.wins = true,
            (Event::Ended(Ending::Won), Some((_, last))) => return last.wins = is_won_by_pieces,
            _ => return,
        }
        start = moment;
        holds = false;
    });
    turns
}

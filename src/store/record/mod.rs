//! A game as its set-up and its timed moves. `docs/records.md` describes the format.

mod file;
mod header;
mod line;
mod reader;
mod recorder;
#[cfg(test)]
pub mod tests;

use std::time::Duration;

pub use file::{RecordFile, SideLock};
pub use header::{Header, Origin, SeedSource, now};
pub use reader::{MOST_MEBIBYTES, Reading, read};
pub use recorder::Recorder;

use crate::engine::{Ending, Event, Game, Move, next_whole_ms};

/// A place in a record. Several moves may share one time, so it also counts the moves made.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Moment {
    pub time: Duration,
    pub moves: usize,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Record {
    pub header: Header,
    pub moves: Vec<(Duration, Move)>,
    pub end: Moment,
    pub ending: Option<Ending>,
    pub hinted: bool,
}

impl Record {
    pub fn new_game(&self) -> Game {
        Game::new(self.header.setup())
    }

    /// The moment after every move up to `time`.
    pub fn moment_at(&self, time: Duration) -> Moment {
        let moves = self.moves.partition_point(|&(at, _)| at <= time);
        Moment { time: time.min(self.end.time), moves }
    }

    /// Takes a game in which `made` moves have been made on to a later moment.
    /// Each event comes with the first moment that shows it.
    pub fn play(
        &self,
        game: &mut Game,
        made: usize,
        to: Moment,
        mut on_event: impl FnMut(Moment, Event),
    ) {
        for moves in made..=to.moves {
            let next = self.moves[..to.moves].get(moves).copied();
            let until = next.map_or(to.time, |(at, _)| at);
            for event in game.advance_to(until) {
                let time =
                    if let Event::Locked(lock) = &event { next_whole_ms(lock.at) } else { until };
                on_event(Moment { time, moves }, event);
            }
            for event in next.and_then(|(_, action)| game.play(action)).into_iter().flatten() {
                on_event(Moment { time: until, moves: moves + 1 }, event);
            }
        }
        if to == self.end && self.ending == Some(Ending::Abandoned) {
            game.abandon();
        }
    }
}

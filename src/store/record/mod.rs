//! A match as its set-up and its timed moves. `docs/reference/records.md` describes the format.

mod batches;
mod figures;
mod file;
mod header;
mod line;
mod moves;
mod open_file;
mod players;
mod presses;
mod read_ahead;
mod reader;
mod recorder;
mod replayed;
mod room_seats;
mod strokes;
mod summary;
#[cfg(test)]
pub mod tests;
mod times;

pub use figures::{Counts, Figure};
pub use file::{Check, RecordFile};
pub use header::first_line::{is_record, with_player};
pub use header::{GameId, Header, Origin, SeedSource, SourceGame, now};
pub use moves::{Marks, Moment, Record, TimedMove};
pub use players::Players;
pub use presses::{Finesse, Presses};
pub use reader::{LoadedRecord, MOST_MEBIBYTES, Verified, read, read_to_look, verify};
pub use recorder::Recorder;
pub use room_seats::RoomSeats;
pub use strokes::{KEY_LETTERS, Keyboard, Stroke, TimedStroke};
pub use summary::{Summary, Unranked};
pub use times::{Circumstance, Drag, PieceTimes, TimeSpent};

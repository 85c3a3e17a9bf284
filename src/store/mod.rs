//! Everything that is kept on disk. No other module touches a file.

mod allowed;
mod draft_file;
mod files;
mod folders;
mod game_kind;
pub mod games;
mod json;
mod lock;
#[cfg(test)]
mod mutants;
pub mod options;
pub mod positions;
mod problem;
pub mod puzzles;
pub mod record;
mod rgb;
pub mod rules;
mod save;
pub mod source;
mod spelling;
mod stamp;
mod sync;
mod temporary;
mod tickets;
mod window;
pub mod words;

pub use allowed::Allowed;
pub use draft_file::DraftFile;
pub use folders::Folders;
pub use game_kind::GameKind;
pub use games::{Catalog, Games, RecordEvent, Records};
pub use options::{Options, OptionsFile};
pub use problem::{BadRule, Cause, Damage, Fault, Problem, Slip};
pub use record::Summary;
pub use rgb::Rgb;
pub use save::Save;
pub use sync::SyncBatch;
pub use tickets::{Ticket, TicketFile, Tickets};
pub use window::WindowPlace;
pub use words::LEVEL_NAMES;

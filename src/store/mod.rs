//! Everything that is kept on disk. No other module touches a file.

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
mod save;
mod stamp;
mod sync;
mod temporary;
mod window;

pub use folders::Folders;
pub use game_kind::GameKind;
pub use games::{Catalog, Games, RecordEvent, Records};
pub use options::{Options, OptionsFile};
pub use problem::{Cause, Damage, Fault, Problem, Slip};
pub use record::Summary;
pub use save::Save;
pub use sync::SyncBatch;
pub use window::WindowPlace;

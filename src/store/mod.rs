//! Everything that is kept on disk. No other module touches a file.

mod encoding;
mod files;
mod folders;
pub mod games;
#[cfg(test)]
mod mutants;
pub mod options;
mod problem;
pub mod record;
mod window;

pub use folders::Folders;
pub use games::{Catalog, Games};
pub use options::{Options, OptionsFile};
pub use problem::{Cause, Damage, Fault, Problem};
pub use record::Summary;
pub use window::WindowPlace;

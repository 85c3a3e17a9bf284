//! Everything that is kept on disk. No other module touches a file.

mod encoding;
mod files;
mod folders;
#[cfg(test)]
mod mutants;
pub mod options;
mod problem;
mod window;

pub use folders::Folders;
pub use options::{Options, OptionsFile};
pub use problem::{Cause, Fault, Problem};
pub use window::WindowSize;

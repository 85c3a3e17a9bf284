//! Messages in each language, from the Fluent files in `assets/text`.

mod bundle;
mod caps;
mod figures;
mod finesse;
mod games;
mod keys;
mod languages;
mod matches;
mod message;
mod names;
mod pace;
mod positions;
mod problems;
mod puzzles;
mod reasons;
mod review;
mod rooms;
mod rules;
#[cfg(test)]
mod tests;
mod untrusted;

pub use bundle::Text;
pub use caps::Cap;
pub use fluent_bundle::FluentArgs;
#[cfg(test)]
pub use languages::messages;
pub use matches::rounds;
pub use message::{Labelled, Message};
pub(crate) use message::{msg, tr};
pub use puzzles::LessonKeys;
pub use untrusted::{excerpt, plain, plain_json, plain_json_lines};

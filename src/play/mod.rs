//! A match in real time: who plays it, and what is on screen.
//!
//! The time is always an argument, so all of this runs in tests without waiting.

mod computer;
mod demo;
mod excerpts;
mod handling_preview;
mod held_buttons;
mod hints;
mod human;
mod key_moments;
mod keyed_game;
mod last_fault;
mod lines;
mod live;
mod mistake_puzzles;
mod network;
mod playback;
mod question;
mod replay;
mod replay_keys;
mod review;
mod room_play;
mod rules_preview;
mod runner;
mod seed;
mod self_play;
mod session;
mod shown;
mod stalls;
mod status;
#[cfg(test)]
mod tests;
mod turns;
mod visit;
mod watched;

pub use demo::Demo;
pub use excerpts::{Turns, share_board};
pub use handling_preview::HandlingPreview;
pub use hints::{Coaching, Nudge};
pub use keyed_game::Keys;
pub use last_fault::LastFault;
pub use lines::Still;
pub use live::LiveMatch;
pub use mistake_puzzles::Candidates;
pub use network::{HostAt, Network, terms_of};
pub use playback::{Playback, Seek, SpeedChange};
pub use question::{Asker, Question};
pub use replay::Replay;
pub use review::{Progress, Review};
pub use room_play::{PlayedRound, RoomPlay};
pub use rules_preview::RulesPreview;
pub use seed::{daily_seed, random_seed, seed_for};
pub use self_play::SelfPlay;
pub use session::{RoomEvent, Session, Update};
pub use shown::Shown;
pub use stalls::{slowest, usual_time};
pub use status::Status;
pub use visit::{CannotOpen, RoomFailure, Visit};
pub use watched::Watched;

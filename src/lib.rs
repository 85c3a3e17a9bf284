//! Skyblue (天蓝方块), a falling-block game for the desktop.
//!
//! The [`engine`] plays a game without a window:
//!
//! ```
//! use std::time::Duration;
//! use skyblue_blocks::engine::{Game, Mode, Move, Setup};
//!
//! let mut game = Game::new(Setup::new(Mode::Classic, 7));
//! game.advance_to(Duration::from_millis(400));
//! game.play(Move::Left);
//! game.play(Move::HardDrop);
//! assert_eq!(game.board().picture().concat().matches('X').count(), 4);
//! ```
//!
//! What these pages show keeps working in every later release. Items that are hidden from them
//! serve the program, its examples and its benchmarks, and are not promised.

mod app;
mod audio;
#[doc(hidden)]
pub mod cli;
pub mod engine;
mod input;
mod play;
mod store;
mod text;
mod ui;
#[doc(hidden)]
pub mod workloads;

use skyblue_coach as coach;
use skyblue_engine::named;
use skyblue_net as net;

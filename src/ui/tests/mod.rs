//! The interface, driven through egui_kittest by keys and by accessible names.

mod accessibility;
mod canvas;
mod coach;
mod controls;
mod dialogs;
mod editor;
mod effects;
mod finesse;
mod keys;
mod look;
mod matches;
mod menus;
mod mode_picker;
mod modern;
mod monkey;
mod name_field;
mod painting;
mod plans;
mod puzzles;
mod records;
mod review;
mod rig;
mod screen;
mod slips;
mod statistics;
mod two_players;

use egui::{Key, Modifiers};

use crate::engine::testing::ms;
use crate::play::Status;
use rig::Rig;

/// What the screen calls the key of a chord.
const CTRL: &str = if cfg!(target_os = "macos") { "Cmd" } else { "Ctrl" };

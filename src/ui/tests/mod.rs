//! The interface, driven through egui_kittest by keys and by accessible names.

mod accessibility;
mod canvas;
mod chooser;
mod clipboard;
mod coach;
mod controls;
mod dialogs;
mod drills;
mod editor;
mod effects;
mod figures;
mod finesse;
mod gamepad;
mod keys;
mod long_words;
mod look;
mod matches;
mod menus;
mod modern;
mod monkey;
mod mouse;
mod name_field;
mod own_rules;
mod painting;
mod plans;
mod presets;
mod puzzles;
mod records;
mod review;
mod rig;
mod rooms;
mod screen;
mod slips;
mod statistics;
mod two_players;
mod welcome;

use egui::{Key, Modifiers};

use crate::engine::testing::ms;
use crate::play::Status;
use rig::Rig;

/// By name. The other needs a room, and has its tests there.
fn modes_at_one_machine() -> impl Iterator<Item = &'static str> {
    use crate::named::Named;
    crate::engine::Mode::NAMES.iter().copied().filter(|&name| name != "network")
}

/// What the screen calls the key of a chord.
const CTRL: &str = if cfg!(target_os = "macos") { "Cmd" } else { "Ctrl" };

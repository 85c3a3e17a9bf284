//! Where a fresh press of a key goes.

use egui::Key;

use super::bound::{alone, binding, chord_action};
use super::{KeyPress, Layer, Route, Situation, Target, name_field};
use crate::app::{Command, PlaybackCommand};
use crate::input::{Action, Binding, Chord, KeyName, Side};
use crate::play::Status;
use crate::ui::chrome::menu::MenuKey;

pub fn route(press: KeyPress, situation: &Situation) -> Route {
    if let Some(binding) = of_two_players(press, situation) {
        return situation.route_of(binding);
    }
    match situation.layer {
        Layer::Capture => in_capture(press),
        Layer::HandlingPreview(side) => in_handling_preview(press, side, situation),
        Layer::Dialog | Layer::Help => in_dialog(press, situation),
        // Alt is next to Space. After a slip, the next few game keys would choose from a menu.
        Layer::Board if is_alt_alone(press) && situation.status == Status::Playing => {
            Route::Nowhere
        }
        Layer::Menu | Layer::Board | Layer::NameField if is_alt_alone(press) => {
            Route::AwaitAltRelease
        }
        Layer::Menu => in_menu(press, situation),
        Layer::Board | Layer::NameField if opens_menu(press, situation) => {
            Route::Menu(menu_key(press))
        }
        Layer::NameField => name_field::route(press, situation),
        Layer::Board if name_field::begins_name(press, situation) => Route::BeginName,
        Layer::Board => on_board(press, situation),
    }
}

/// While two play, a modifier that is down may be the other player's. So their keys steer all the
/// same, except in a shortcut that is made with the left Ctrl or Alt.
fn of_two_players(press: KeyPress, situation: &Situation) -> Option<Binding> {
    if situation.layer != Layer::Board || situation.status != Status::Playing {
        return None;
    }
    let is_shortcut = chord_action(press, situation).is_some() || opens_menu(press, situation);
    let is_meant = !situation.is_right_modifier_down && !situation.is_ctrl_steering;
    if is_shortcut && is_meant {
        return None;
    }
    alone(press, situation).filter(|binding| binding.side.is_some())
}

fn in_capture(press: KeyPress) -> Route {
    match press.chord().or(press.exact_name().map(Chord::single)) {
        Some(ctrl @ Chord { key: KeyName::LeftCtrl | KeyName::RightCtrl, .. }) => {
            Route::AwaitChord(ctrl)
        }
        chord => Route::BindKey(chord),
    }
}

fn in_handling_preview(press: KeyPress, side: Option<Side>, situation: &Situation) -> Route {
    let leaves_board =
        matches!(press.logical_name(), Some(KeyName::Tab | KeyName::Esc | KeyName::Shift));
    match binding(press, situation) {
        Some(binding) if binding.action.steers() && binding.side == side && !leaves_board => {
            Route::Press(Target::HandlingPreview, binding.action)
        }
        _ => in_dialog(press, situation),
    }
}

fn in_dialog(press: KeyPress, situation: &Situation) -> Route {
    match chord_action(press, situation) {
        Some(Action::Exit) => Route::Command(Command::Exit),
        _ => Route::Dialog,
    }
}

/// The menus show the chords of commands, so those work there too.
fn in_menu(press: KeyPress, situation: &Situation) -> Route {
    match chord_action(press, situation).and_then(Command::of_action) {
        Some(command) => Route::Command(command),
        None => Route::Menu(menu_key(press)),
    }
}

fn menu_key(press: KeyPress) -> MenuKey {
    // On Windows, Ctrl with Alt is AltGr, which types.
    let with_alt = press.modifiers.alt && !press.modifiers.ctrl;
    MenuKey { key: press.logical, mnemonic: press.mnemonic(), with_alt }
}

fn is_alt_alone(press: KeyPress) -> bool {
    let egui::Modifiers { ctrl, shift, command, .. } = press.modifiers;
    press.logical == Key::AltLeft && !ctrl && !shift && !command
}

fn opens_menu(press: KeyPress, situation: &Situation) -> bool {
    let MenuKey { key, mnemonic, with_alt } = menu_key(press);
    key == Key::F10
        || (with_alt && mnemonic.is_some_and(|letter| situation.menu_letters.contains(&letter)))
}

fn on_board(press: KeyPress, situation: &Situation) -> Route {
    let binding = binding(press, situation);
    let bound = binding.map_or(Route::Nowhere, |binding| situation.route_of(binding));
    if situation.is_demo && binding.is_some_and(|binding| binding.action.steers()) {
        return bound;
    }
    let fixed = match situation.status {
        _ if press.modifiers.alt => None,
        Status::Playing if press.logical == Key::Enter => situation.on_enter.map(Route::Command),
        Status::Playing => None,
        Status::Watching => while_watching(press).or(while_stopped(press, situation)),
        Status::Idle | Status::Paused | Status::Over => while_stopped(press, situation),
    };
    match (fixed, binding) {
        (Some(fixed), _) => fixed,
        (None, Some(_)) => bound,
        (None, None) => in_puzzle(press, situation).unwrap_or(Route::Nowhere),
    }
}

fn in_puzzle(press: KeyPress, situation: &Situation) -> Option<Route> {
    let has_modifier = press.modifiers.alt || press.modifiers.ctrl || press.modifiers.command;
    if !situation.has_puzzle_keys || has_modifier {
        return None;
    }
    let mut keys = Command::PUZZLE_KEYS.into_iter();
    let (_, command) = keys.find(|&(key, _)| press.name() == Some(key))?;
    Some(Route::Command(command))
}

fn while_watching(press: KeyPress) -> Option<Route> {
    let command = PlaybackCommand::of_key(press.logical_name()?)?;
    Some(Route::Command(Command::Playback(command)))
}

fn while_stopped(press: KeyPress, situation: &Situation) -> Option<Route> {
    let is_at_rest =
        matches!(situation.status, Status::Idle | Status::Over) && !situation.has_just_ended;
    match press.logical {
        Key::Enter | Key::Space if situation.has_just_ended => Some(Route::Nowhere),
        Key::Enter | Key::Space if situation.has_focused_widget => Some(Route::Widget),
        Key::Tab => Some(Route::Widget),
        Key::Escape if situation.is_full_screen && is_at_rest => {
            Some(Route::Command(Command::FullScreen))
        }
        Key::Enter => situation.on_enter.map(Route::Command),
        _ => None,
    }
}

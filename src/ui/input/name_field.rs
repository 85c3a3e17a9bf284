//! The name field of a result, and which keys it takes.

use egui::text::{CCursor, CCursorRange};
use egui::text_edit::TextEditState;
use egui::{Context, Id, Key};

use super::bound::{binding, chord_action};
use super::{KeyPress, Route, Situation};
use crate::app::Command;
use crate::input::KeyName;
use crate::store::options::LONGEST_NAME;

pub fn id() -> Id {
    Id::unique("name-field")
}

pub fn has_focus(context: &Context) -> bool {
    context.memory(|memory| memory.has_focus(id()))
}

/// What is typed next replaces the name.
pub fn focus(context: &Context) {
    let mut state = TextEditState::default();
    state
        .cursor
        .set_char_range(Some(CCursorRange::two(CCursor::new(0), CCursor::new(LONGEST_NAME))));
    state.store(context, id());
    context.memory_mut(|memory| memory.request_focus(id()));
    context.request_repaint();
}

/// A name can be typed with no click.
pub(super) fn begins_name(press: KeyPress, situation: &Situation) -> bool {
    let egui::Modifiers { alt, ctrl, command, .. } = press.modifiers;
    let is_character = press.logical.symbol_or_name().len() == 1 && !(alt || ctrl || command);
    let is_offered = situation.has_name_field && !situation.has_just_ended;
    is_offered && is_character && retry_of(press, situation).is_none()
}

/// Shift makes a capital of a letter that retries.
fn retry_of(press: KeyPress, situation: &Situation) -> Option<Command> {
    let command = Command::of_action(binding(press, situation)?.action)?;
    (matches!(command, Command::Start | Command::Restart) && !press.modifiers.shift)
        .then_some(command)
}

/// Only a shortcut that neither types nor edits gets past the field.
pub(super) fn route(press: KeyPress, situation: &Situation) -> Route {
    let shortcut = if is_function_key(press.logical) {
        binding(press, situation).map(|binding| binding.action)
    } else if is_editing_chord(press) {
        None
    } else {
        chord_action(press, situation)
    };
    match shortcut.and_then(Command::of_action) {
        Some(command) => Route::Command(command),
        None if situation.is_asking_name => before_typing(press, situation),
        None => Route::Dialog,
    }
}

/// The player has not surely asked for the field, so one key still plays again.
fn before_typing(press: KeyPress, situation: &Situation) -> Route {
    match (retry_of(press, situation), press.logical) {
        (Some(retry), _) => Route::Command(retry),
        _ if situation.has_just_ended => Route::Nowhere,
        (None, Key::Enter) => situation.on_enter.map_or(Route::Nowhere, Route::Command),
        (None, Key::Space) => Route::Nowhere,
        (None, _) => Route::Dialog,
    }
}

fn is_function_key(key: Key) -> bool {
    use Key::{F1, F2, F3, F4, F5, F6, F7, F8, F9, F10, F11, F12};
    matches!(key, F1 | F2 | F3 | F4 | F5 | F6 | F7 | F8 | F9 | F10 | F11 | F12)
}

fn is_editing_chord(press: KeyPress) -> bool {
    use KeyName::{A, C, Left, Right, V, X, Y, Z};
    press.chord().is_some_and(|chord| matches!(chord.key, A | C | V | X | Y | Z | Left | Right))
}

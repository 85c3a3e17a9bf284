//! The name field of a result, and which keys it takes while it has the focus.

use egui::{Context, Id, Key};

use super::bound::{binding, chord_action};
use super::{KeyPress, Route, Situation};
use crate::app::Command;
use crate::input::KeyName;

pub fn id() -> Id {
    Id::unique("name-field")
}

pub fn has_focus(context: &Context) -> bool {
    context.memory(|memory| memory.has_focus(id()))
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
        None => Route::Dialog,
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

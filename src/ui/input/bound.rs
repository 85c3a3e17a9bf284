//! Which of the player's bindings a key press means, given the modifiers that are down.

use super::{KeyPress, Situation};
use crate::input::{Action, Binding, Chord, KeyName};

pub fn chord_action(press: KeyPress, situation: &Situation) -> Option<Action> {
    Some(as_chord(press, situation)?.action)
}

pub fn binding(press: KeyPress, situation: &Situation) -> Option<Binding> {
    let (alone, chord) = (alone(press, situation), as_chord(press, situation));
    if situation.is_ctrl_steering && !press.modifiers.alt {
        let is_undo = |Binding { action, .. }: &Binding| {
            matches!(action, Action::Undo | Action::Redo) && situation.has_undo
        };
        let steering = alone.filter(|binding| binding.action.steers());
        return chord.filter(is_undo).or(steering).or(chord).or(alone);
    }
    // A chord comes before its key alone, so that undo never also turns the piece.
    if chord.is_some() || is_the_desktops(press, alone) { chord } else { alone }
}

/// What the key is bound to, whatever modifiers are down.
pub fn alone(press: KeyPress, situation: &Situation) -> Option<Binding> {
    press.names().into_iter().find_map(|key| situation.controls.keys.binding(Chord::single(key)))
}

fn as_chord(press: KeyPress, situation: &Situation) -> Option<Binding> {
    situation.controls.keys.binding(press.chord()?)
}

/// Whether a key with these modifiers is likely meant for the desktop, such as Alt+Space for the
/// window's menu or Ctrl+Space for an input method. Chords with Super never get this far.
fn is_the_desktops(press: KeyPress, alone: Option<Binding>) -> bool {
    use KeyName::{Ctrl, Down, Left, Right, Space, Up};
    let egui::Modifiers { alt, ctrl, mac_cmd, .. } = press.modifiers;
    let name = press.name();
    if name == Some(Ctrl) {
        false
    } else if mac_cmd || (alt && ctrl) {
        true
    } else if alt {
        !matches!(name, Some(Left | Right | Up | Down))
    } else {
        ctrl && (name == Some(Space) || !alone.is_some_and(|binding| binding.action.steers()))
    }
}

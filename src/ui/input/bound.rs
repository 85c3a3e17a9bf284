//! Which of the player's bindings a key press means, given the modifiers that are down.

use super::{KeyPress, Situation};
use crate::input::{Action, Chord, KeyName};

pub fn chord_action(press: KeyPress, situation: &Situation) -> Option<Action> {
    situation.keys.action(press.chord()?)
}

pub fn action(press: KeyPress, situation: &Situation) -> Option<Action> {
    let alone = press.names().into_iter().find_map(|key| situation.keys.action(Chord::single(key)));
    let chord = chord_action(press, situation);
    if situation.is_ctrl_steering && !press.modifiers.alt {
        let is_undo = |action: &Action| {
            matches!(action, Action::Undo | Action::Redo) && action.applies_in(situation.mode)
        };
        let steering = alone.filter(|action| action.steers());
        return chord.filter(is_undo).or(steering).or(chord).or(alone);
    }
    // A chord comes before its key alone, so that undo never also turns the piece.
    if chord.is_some() || is_the_desktops(press, alone) { chord } else { alone }
}

/// Whether a key with these modifiers is likely meant for the desktop, such as Alt+Space for the
/// window's menu or Ctrl+Space for an input method. Chords with Super never get this far.
fn is_the_desktops(press: KeyPress, alone: Option<Action>) -> bool {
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
        ctrl && (name == Some(Space) || !alone.is_some_and(Action::steers))
    }
}

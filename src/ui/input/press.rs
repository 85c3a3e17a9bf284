//! From egui's keys to the names in the bindings.

use egui::{Key, Modifiers};

use crate::input::{Chord, KeyName};

#[derive(Clone, Copy)]
pub struct KeyPress {
    pub logical: Key,
    pub physical: Key,
    pub modifiers: Modifiers,
}

impl KeyPress {
    /// Where a layout has no Latin letters, egui already gives the key's position.
    /// Digits go by position too, because some layouts shift them.
    pub fn mnemonic(self) -> Option<char> {
        let character = |key: Key| key.name().parse::<char>().ok();
        character(self.logical).or(character(self.physical).filter(char::is_ascii_digit))
    }

    /// A single key goes by its position.
    pub fn single(self) -> Option<Chord> {
        Some(Chord::single(key_name(self.physical)?))
    }

    /// A chord goes by its letter.
    pub fn chord(self) -> Option<Chord> {
        let key = self.logical_name()?;
        let is_chord = self.modifiers.command && !self.modifiers.alt && key != KeyName::Ctrl;
        is_chord.then_some(Chord { ctrl: true, key })
    }

    pub fn logical_name(self) -> Option<KeyName> {
        key_name(self.logical)
    }
}

fn key_name(key: Key) -> Option<KeyName> {
    match key {
        Key::ShiftLeft | Key::ShiftRight => Some(KeyName::Shift),
        Key::ControlLeft | Key::ControlRight => Some(KeyName::Ctrl),
        _ => KeyName::parse(key.name()),
    }
}

//! From egui's keys to the names in the bindings.

use egui::{Key, Modifiers};

use crate::input::{Chord, KeyName};

/// egui has no keys for the numpad. The platform gives it these, which no keyboard has.
pub const NUMPAD: [(KeyName, Key); 16] = [
    (KeyName::Numpad0, Key::F20),
    (KeyName::Numpad1, Key::F21),
    (KeyName::Numpad2, Key::F22),
    (KeyName::Numpad3, Key::F23),
    (KeyName::Numpad4, Key::F24),
    (KeyName::Numpad5, Key::F25),
    (KeyName::Numpad6, Key::F26),
    (KeyName::Numpad7, Key::F27),
    (KeyName::Numpad8, Key::F28),
    (KeyName::Numpad9, Key::F29),
    (KeyName::NumpadPlus, Key::F30),
    (KeyName::NumpadMinus, Key::F31),
    (KeyName::NumpadStar, Key::F32),
    (KeyName::NumpadSlash, Key::F33),
    (KeyName::NumpadPeriod, Key::F34),
    (KeyName::NumpadEnter, Key::F35),
];

#[derive(Clone, Copy)]
pub struct KeyPress {
    /// What the layout makes of it. Where that has no Latin letters, this is the position too.
    pub logical: Key,
    pub physical: Key,
    pub modifiers: Modifiers,
}

impl KeyPress {
    /// Digits go by position too, because some layouts shift them.
    pub fn mnemonic(self) -> Option<char> {
        let character = |key: Key| key.name().parse::<char>().ok();
        character(self.logical).or(character(self.physical).filter(char::is_ascii_digit))
    }

    /// The name that it is bound by: its position if it types, and else what the system calls it.
    pub fn name(self) -> Option<KeyName> {
        let types = |key: KeyName| key.us_mark().is_some();
        match (key_name(self.physical), self.logical_name()) {
            (Some(position), _) if self.is_on_numpad() => Some(position),
            (_, Some(named)) if !types(named) => Some(named),
            (Some(position), _) if types(position) => Some(position),
            (_, logical) => logical,
        }
    }

    /// The same, but a Shift or a Ctrl is that of its side.
    pub fn exact_name(self) -> Option<KeyName> {
        let is_right =
            matches!(self.physical, Key::ShiftRight | Key::ControlRight | Key::SuperRight);
        Some(match (self.name()?, is_right) {
            (KeyName::Shift, false) => KeyName::LeftShift,
            (KeyName::Shift, true) => KeyName::RightShift,
            (KeyName::Ctrl, false) => KeyName::LeftCtrl,
            (KeyName::Ctrl, true) => KeyName::RightCtrl,
            (name, _) => name,
        })
    }

    /// Its exact name, and then the keys that it acts as while that is not bound.
    pub fn names(self) -> Vec<KeyName> {
        let Some(name) = self.name() else { return Vec::new() };
        let mut names = Vec::from_iter(self.exact_name());
        names.push(name);
        names.extend(name.numpad_fallbacks());
        names.extend(self.logical_name());
        names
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

    fn is_on_numpad(self) -> bool {
        NUMPAD.iter().any(|&(_, key)| key == self.physical)
    }
}

fn key_name(key: Key) -> Option<KeyName> {
    match key {
        Key::ShiftLeft | Key::ShiftRight => Some(KeyName::Shift),
        Key::ControlLeft | Key::ControlRight => Some(KeyName::Ctrl),
        Key::SuperLeft | Key::SuperRight if cfg!(target_os = "macos") => Some(KeyName::Ctrl),
        _ => match NUMPAD.iter().find(|&&(_, stand_in)| stand_in == key) {
            Some(&(name, _)) => Some(name),
            None => KeyName::parse(key.name()),
        },
    }
}

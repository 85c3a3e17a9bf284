//! From egui's keys to the names in the bindings, and from those to labels.

use egui::{Key, Modifiers};

use super::app::App;
use crate::input::{Action, Chord, KeyName};
use crate::named::Named;
use crate::text::{Text, tr};

#[derive(Clone, Copy)]
pub struct Press {
    pub logical: Key,
    pub physical: Key,
    pub modifiers: Modifiers,
}

impl Press {
    /// Where a layout has no Latin letters, egui already gives the key's position.
    /// Digits go by position too, because some layouts shift them.
    pub fn mnemonic(self) -> Option<char> {
        let character = |key: Key| key.name().parse::<char>().ok();
        character(self.logical).or(character(self.physical).filter(char::is_ascii_digit))
    }

    /// A single key goes by its position, and a chord by its letter.
    pub fn single(self) -> Option<Chord> {
        Some(Chord { ctrl: false, key: key_name(self.physical)? })
    }

    pub fn chord(self) -> Option<Chord> {
        let key = key_name(self.logical).filter(|&key| key != KeyName::Ctrl)?;
        (self.modifiers.command && !self.modifiers.alt).then_some(Chord { ctrl: true, key })
    }
}

fn key_name(key: Key) -> Option<KeyName> {
    KeyName::parse(match key {
        Key::ShiftLeft | Key::ShiftRight => "Shift",
        Key::ControlLeft | Key::ControlRight => "Ctrl",
        _ => key.name(),
    })
}

/// The label of a key that cannot be rebound.
pub fn fixed_key_label(key: Key, text: &Text) -> Option<String> {
    Some(key_label(Chord { ctrl: false, key: key_name(key)? }, text))
}

pub fn key_label(chord: Chord, text: &Text) -> String {
    let key = match chord.key {
        KeyName::Left => "←".into(),
        KeyName::Right => "→".into(),
        KeyName::Up => "↑".into(),
        KeyName::Down => "↓".into(),
        KeyName::Space => tr!(text, "key-space"),
        key => key.name().into(),
    };
    if chord.ctrl { format!("Ctrl+{key}") } else { key }
}

impl App {
    /// The first of the player's keys for an action, as it is shown.
    pub fn key_for(&self, action: Action) -> Option<String> {
        self.keys().of(action).first().map(|&chord| key_label(chord, &self.text))
    }
}

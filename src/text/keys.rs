//! Puts keys into words.

use super::{Text, tr};
use crate::input::{Chord, KeyName};
use crate::named::Named;

impl Text {
    pub fn key(&self, key: KeyName) -> String {
        match key {
            KeyName::Left => "←".into(),
            KeyName::Right => "→".into(),
            KeyName::Up => "↑".into(),
            KeyName::Down => "↓".into(),
            KeyName::Space => tr!(self, "key-space"),
            _ => key.name().into(),
        }
    }

    pub fn chord(&self, chord: Chord) -> String {
        let key = self.key(chord.key);
        if chord.ctrl { format!("Ctrl+{key}") } else { key }
    }
}

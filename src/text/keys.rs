//! Puts keys into words.

use super::{Text, tr};
use crate::input::{Chord, KeyName, Layout};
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

    pub fn chord(&self, chord: Chord, layout: &Layout) -> String {
        let key = layout.mark(chord.key).map_or_else(|| self.key(chord.key), String::from);
        if chord.ctrl { format!("Ctrl+{key}") } else { key }
    }
}

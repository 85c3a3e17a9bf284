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
            KeyName::Ctrl if cfg!(target_os = "macos") => "Cmd".into(),
            KeyName::NumpadEnter => "Num Enter".into(),
            _ => match (key.numpad_mark(), key.us_mark()) {
                (Some(mark), _) => format!("Num {mark}"),
                (None, Some(mark)) => mark.into(),
                (None, None) => key.name().into(),
            },
        }
    }

    /// A single key goes by its position, and so shows the layout's mark. A chord goes by its letter.
    pub fn chord(&self, chord: Chord, layout: &Layout) -> String {
        if chord.ctrl {
            return format!("{}+{}", self.key(KeyName::Ctrl), self.key(chord.key));
        }
        layout.mark(chord.key).map_or_else(|| self.key(chord.key), String::from)
    }
}

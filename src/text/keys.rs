//! Puts keys into words.

use super::{Text, tr};
use crate::input::{Action, Chord, KeyName, Layout, Side};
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
            KeyName::LeftShift => tr!(self, "key-on-left", key = self.key(KeyName::Shift)),
            KeyName::RightShift => tr!(self, "key-on-right", key = self.key(KeyName::Shift)),
            KeyName::LeftCtrl => tr!(self, "key-on-left", key = self.key(KeyName::Ctrl)),
            KeyName::RightCtrl => tr!(self, "key-on-right", key = self.key(KeyName::Ctrl)),
            KeyName::NumpadEnter => "Num Enter".into(),
            _ => match (key.numpad_mark(), key.us_mark()) {
                (Some(mark), _) => format!("Num {mark}"),
                (None, Some(mark)) => mark.into(),
                (None, None) => key.name().into(),
            },
        }
    }

    pub fn player(&self, side: Side) -> String {
        match side {
            Side::Left => tr!(self, "player-on-left"),
            Side::Right => tr!(self, "player-on-right"),
        }
    }

    pub fn action_of(&self, side: Side, action: Action) -> String {
        match side {
            Side::Left => tr!(self, "left-players-action", action = self.name(action)),
            Side::Right => tr!(self, "right-players-action", action = self.name(action)),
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

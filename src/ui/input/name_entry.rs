//! Tells a name that is typed on a result from keys that were meant for the game.

use egui::Key;

use super::bound::binding;
use super::{KeyPress, Situation};

#[derive(Default)]
pub struct NameEntry {
    /// The name from before the field took the focus by itself.
    earlier: Option<String>,
    /// Whether anything has been typed that can only be part of a name.
    is_meant: bool,
    /// A small letter that has a job in the game may have been meant for that.
    may_last_key_be_stray: bool,
}

impl NameEntry {
    pub fn in_place_of(earlier: Option<&str>) -> Self {
        Self { earlier: earlier.map(str::to_owned), ..Self::default() }
    }

    pub fn is_unsure(&self) -> bool {
        self.earlier.is_some() && !self.is_meant
    }

    pub fn confirm(&mut self) {
        self.is_meant = true;
    }

    pub fn note_key(&mut self, press: KeyPress, situation: &Situation) {
        self.may_last_key_be_stray = binding(press, situation).is_some() && !press.modifiers.shift;
        match press.logical {
            Key::Escape => self.is_meant = false,
            Key::Backspace | Key::Delete => self.is_meant = true,
            _ => {}
        }
    }

    pub fn note_text(&mut self) {
        self.is_meant |= !std::mem::take(&mut self.may_last_key_be_stray);
    }

    /// Returns the name to put back, if what was typed was not meant.
    pub fn finish(&mut self) -> Option<String> {
        let Self { earlier, is_meant, .. } = std::mem::take(self);
        earlier.filter(|_| !is_meant)
    }
}

//! Tells a name that is typed on a result from keys that were meant for the game.

use egui::Key;

use super::Shell;
use crate::app::Request;
use crate::ui::input::{KeyPress, Layer, name_field};

#[derive(Default)]
pub struct NameEntry {
    /// The name from before the field took the focus by itself.
    earlier: Option<String>,
    /// Whether anything has been typed that can only be part of a name.
    is_meant: bool,
    may_last_key_be_stray: bool,
}

impl NameEntry {
    pub fn is_unsure(&self) -> bool {
        self.earlier.is_some() && !self.is_meant
    }

    pub fn confirm(&mut self) {
        self.is_meant = true;
    }

    pub fn note_text(&mut self) {
        self.is_meant |= !std::mem::take(&mut self.may_last_key_be_stray);
    }
}

impl Shell {
    pub(super) fn begin_name_entry(&mut self) {
        name_field::focus(&self.context);
        let earlier = self.app.name_field().map(str::to_owned);
        self.name_entry = NameEntry { earlier, ..NameEntry::default() };
    }

    pub(super) fn note_name_key(&mut self, press: KeyPress) {
        if self.layer() != Layer::NameField {
            return;
        }
        self.name_entry.may_last_key_be_stray = name_field::may_be_stray(press, &self.situation());
        match press.logical {
            Key::Escape => self.name_entry.is_meant = false,
            Key::Backspace | Key::Delete => self.name_entry.confirm(),
            _ => {}
        }
    }

    /// Once the field is left, a name that was not meant gives way to the earlier one.
    pub(super) fn finish_name_entry(&mut self) {
        if self.layer() == Layer::NameField && self.after_typing.is_none() {
            return;
        }
        let NameEntry { earlier, is_meant, .. } = std::mem::take(&mut self.name_entry);
        let is_changed = |earlier: &String| self.app.name_field().is_some_and(|now| now != earlier);
        if let Some(earlier) = earlier.filter(is_changed).filter(|_| !is_meant) {
            self.app.handle(Request::TypeName(earlier));
        }
    }
}

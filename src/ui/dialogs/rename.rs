//! Asks for the name of a game in the high scores.

use std::path::PathBuf;

use egui::{Context, TextEdit};

use super::Answer;
use crate::app::{App, Request};
use crate::store::options::LONGEST_NAME;
use crate::text::{msg, tr};
use crate::ui::widgets::{self, DialogFrame, Form};

pub struct Rename {
    record: PathBuf,
    typed: String,
    wants_focus: bool,
}

impl Rename {
    pub fn new(record: PathBuf, name: String) -> Self {
        Self { record, typed: name, wants_focus: true }
    }

    pub fn show(&mut self, context: &Context, app: &App) -> Option<Answer> {
        let text = app.text();
        let frame = DialogFrame::new(text, msg!("rename-title"), 360.0, false)
            .button(msg!("ok"), true)
            .button(msg!("cancel"), false);
        let is_agreed = frame.show(context, |ui| {
            Form { ui, text }.row(&tr!(text, "player"), |ui, name| {
                let edit = TextEdit::singleline(&mut self.typed).char_limit(LONGEST_NAME);
                let edit = edit.margin(4).show(ui);
                let response = edit.response.response.clone().labelled_by(name.id);
                if self.wants_focus && !ui.is_sizing_pass() {
                    self.wants_focus = false;
                    response.request_focus();
                    widgets::select_all(ui, edit);
                }
            });
            widgets::fonts::missing_font_note(ui, text, &self.typed);
            if let Some(name) = widgets::name_chips(ui, &app.other_names(&self.typed)) {
                self.typed = name;
            }
        })?;
        let rename = Request::Rename(self.record.clone(), self.typed.clone());
        Some(if is_agreed { Answer::AskAndClose(rename) } else { Answer::Close })
    }
}

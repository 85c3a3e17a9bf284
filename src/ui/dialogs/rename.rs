//! Asks for the name of a game in the high scores, or the title of a puzzle.

use egui::{Context, TextEdit};

use super::{Answer, Nameable};
use crate::app::{App, Request};
use crate::store::options::LONGEST_NAME;
use crate::store::puzzles::{LONGEST_TITLE, Puzzle};
use crate::text::{msg, tr};
use crate::ui::widgets::{self, DialogFrame, Form};

pub struct Rename {
    subject: Nameable,
    typed: String,
    wants_focus: bool,
}

impl Rename {
    pub fn new(subject: Nameable, name: String) -> Self {
        Self { subject, typed: name, wants_focus: true }
    }

    pub fn show(&mut self, context: &Context, app: &App) -> Option<Answer> {
        let text = app.text();
        let (title, label, longest) = match self.subject {
            Nameable::Record(_) => (msg!("rename-title"), msg!("player"), LONGEST_NAME),
            Nameable::Puzzle(_) | Nameable::NewPuzzle(_) => {
                (msg!("name-puzzle"), msg!("puzzle-title"), LONGEST_TITLE)
            }
        };
        let frame = DialogFrame::new(text, title, 360.0, false)
            .button(msg!("ok"), true)
            .button(msg!("cancel"), false);
        let is_agreed = frame.show(context, |ui| {
            Form { ui, text }.row(&tr!(text, label), |ui, name| {
                let edit = TextEdit::singleline(&mut self.typed).char_limit(longest);
                let edit = edit.margin(4).show(ui);
                let response = edit.response.response.clone().labelled_by(name.id);
                if self.wants_focus && !ui.is_sizing_pass() {
                    self.wants_focus = false;
                    response.request_focus();
                    widgets::select_all(ui, edit);
                }
            });
            widgets::fonts::missing_font_note(ui, text, &self.typed);
            if let Nameable::Record(_) = self.subject
                && let Some(name) = widgets::name_chips(ui, &app.other_names(&self.typed))
            {
                self.typed = name;
            }
        })?;
        let rename = match self.subject.clone() {
            Nameable::Record(path) => Request::Rename(path, self.typed.clone()),
            Nameable::Puzzle(id) => Request::RenamePuzzle(id, self.typed.clone()),
            Nameable::NewPuzzle(drawing) => {
                Request::KeepPuzzle(Box::new(Puzzle::new(*drawing, &self.typed)))
            }
        };
        Some(if is_agreed { Answer::AskAndClose(rename) } else { Answer::Close })
    }
}

use std::ops::RangeInclusive;

use egui::{Context, Label, Response, RichText, TextEdit, Ui};

use super::Answer;
use crate::app::{App, Request};
use crate::engine::Area;
use crate::store::options::GameOption;
use crate::text::{Message, msg, tr};
use crate::ui::widgets::{self, DialogFrame, Form};

pub struct CustomArea {
    columns: NumberField,
    rows: NumberField,
}

#[derive(Clone, Copy)]
enum Button {
    Ok,
    Cancel,
}

impl CustomArea {
    pub fn new(area: Area) -> Self {
        let mut columns = NumberField::new(msg!("columns"), Area::COLUMNS, area.columns());
        columns.wants_focus = true;
        Self { columns, rows: NumberField::new(msg!("rows"), Area::ROWS, area.rows()) }
    }

    pub fn show(&mut self, context: &Context, app: &App) -> Option<Answer> {
        let text = app.text();
        let frame = DialogFrame::new(text, msg!("custom-area-title"), 340.0, Button::Cancel)
            .button(msg!("ok"), Button::Ok)
            .button(msg!("cancel"), Button::Cancel);
        let button = frame.show(context, |ui| {
            let form = &mut Form { ui, text };
            self.columns.show(form);
            self.rows.show(form);
        });
        match button? {
            Button::Ok => {
                let area = Area::new(self.columns.number_or_focus()?, self.rows.number_or_focus()?);
                Some(Answer::AskAndClose(Request::SetUp(
                    app.options().mode,
                    GameOption::Area(area.ok()?),
                )))
            }
            Button::Cancel => Some(Answer::Close),
        }
    }
}

struct NumberField {
    name: Message,
    range: RangeInclusive<i32>,
    typed: String,
    wants_focus: bool,
}

impl NumberField {
    fn new(name: Message, range: RangeInclusive<i32>, number: i32) -> Self {
        Self { name, range, typed: number.to_string(), wants_focus: false }
    }

    fn number(&self) -> Option<i32> {
        let typed: String = self.typed.trim().chars().map(narrow_digit).collect();
        typed.parse().ok().filter(|number| self.range.contains(number))
    }

    /// A field that is wrong takes the focus.
    fn number_or_focus(&mut self) -> Option<i32> {
        self.wants_focus = self.number().is_none();
        self.number()
    }

    fn show(&mut self, form: &mut Form) {
        let text = form.text;
        form.row(&tr!(text, self.name), |ui, name| {
            self.edit(ui, name);
            ui.add_space(4.0);
            let (note, color) = match self.number() {
                Some(_) => (msg!("range"), ui.visuals().weak_text_color()),
                None => (msg!("out-of-range"), ui.visuals().error_fg_color),
            };
            let note = tr!(text, note, least = self.range.start(), most = self.range.end());
            ui.add(Label::new(RichText::new(note).small().color(color)).extend());
        });
    }

    fn edit(&mut self, ui: &mut Ui, name: &Response) {
        let edit =
            TextEdit::singleline(&mut self.typed).desired_width(44.0).char_limit(4).margin(4);
        let edit = edit.show(ui);
        let response = edit.response.response.clone().labelled_by(name.id);
        let takes_focus = self.wants_focus && !ui.is_sizing_pass();
        if takes_focus {
            self.wants_focus = false;
            response.request_focus();
        }
        if takes_focus || response.gained_focus() {
            widgets::select_all(ui, edit);
        }
    }
}

/// Chinese input methods type full-width digits.
fn narrow_digit(typed: char) -> char {
    match typed {
        '０'..='９' => char::from(b'0' + (typed as u32 - '０' as u32) as u8),
        _ => typed,
    }
}

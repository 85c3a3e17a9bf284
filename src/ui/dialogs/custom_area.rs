use std::ops::RangeInclusive;

use egui::text::{CCursor, CCursorRange};
use egui::{Context, RichText, TextEdit};

use super::Flow;
use super::form::Form;
use super::frame::{DialogFrame, Reply};
use crate::engine::Area;
use crate::text::tr;
use crate::ui::app::App;

const FIELDS: [(&str, RangeInclusive<i32>); 2] = [("columns", Area::COLUMNS), ("rows", Area::ROWS)];

pub struct CustomArea {
    typed: [String; 2],
    /// The field that is to get the focus.
    focus: Option<usize>,
}

impl CustomArea {
    pub fn new(area: Area) -> Self {
        Self {
            typed: [area.columns(), area.rows()].map(|number| number.to_string()),
            focus: Some(0),
        }
    }

    fn number(&self, field: usize) -> Option<i32> {
        // Chinese input methods type full-width digits.
        let narrow = |c: char| {
            if ('０'..='９').contains(&c) {
                char::from(b'0' + (c as u32 - '０' as u32) as u8)
            } else {
                c
            }
        };
        let typed: String = self.typed[field].trim().chars().map(narrow).collect();
        typed.parse().ok().filter(|number| FIELDS[field].1.contains(number))
    }

    pub fn show(&mut self, context: &Context, app: &mut App) -> Flow {
        let text = &app.text;
        let frame = DialogFrame::new(text, "custom-area-title", 340.0, &["ok", "cancel"]);
        let reply = frame.show(
            context,
            self,
            |_, _| {},
            |ui, dialog| {
                (0..FIELDS.len()).for_each(|field| dialog.field(&mut Form { ui, text }, field));
            },
        );
        match reply {
            Reply::None => Flow::Continue(()),
            Reply::Button("ok") => {
                let size = self.number(0).zip(self.number(1));
                let Some(area) = size.and_then(|(columns, rows)| Area::new(columns, rows).ok())
                else {
                    self.focus = (0..FIELDS.len()).find(|&field| self.number(field).is_none());
                    return Flow::Continue(());
                };
                app.change_options(|file| file.choose(|options| options.area = area));
                Flow::Break(())
            }
            _ => Flow::Break(()),
        }
    }

    fn field(&mut self, form: &mut Form, field: usize) {
        let (text, (id, range)) = (form.text, &FIELDS[field]);
        form.row(&tr!(text, id), |ui, name| {
            let edit = TextEdit::singleline(&mut self.typed[field])
                .desired_width(44.0)
                .char_limit(4)
                .margin(4);
            let mut edit = edit.show(ui);
            let response = edit.response.response.clone().labelled_by(name.id);
            let wanted =
                !ui.is_sizing_pass() && self.focus.take_if(|wanted| *wanted == field).is_some();
            if wanted || response.gained_focus() {
                // Typing replaces the number.
                response.request_focus();
                let all = CCursorRange::two(
                    CCursor::new(0),
                    CCursor::new(self.typed[field].chars().count()),
                );
                edit.state.cursor.set_char_range(Some(all));
                edit.state.store(ui.ctx(), response.id);
            }
            let (id, color) = match self.number(field) {
                Some(_) => ("range", ui.visuals().weak_text_color()),
                None => ("out-of-range", ui.visuals().error_fg_color),
            };
            ui.add_space(4.0);
            let note = RichText::new(tr!(text, id, least = range.start(), most = range.end()));
            ui.add(egui::Label::new(note.small().color(color)).extend());
        });
    }
}

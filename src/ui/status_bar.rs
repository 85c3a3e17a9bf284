//! A hint or notice on the left; mode, level and area on the right.

use egui::{Align, Frame, Label, Layout, Margin, Panel, RichText, Ui};

use super::app::App;
use super::command::Command;
use crate::text::{self, tr};

pub fn show(ui: &mut Ui, app: &App, explained: Option<Command>) {
    let frame = Frame::new().fill(ui.visuals().panel_fill).inner_margin(Margin::symmetric(10, 0));
    Panel::bottom("status bar").frame(frame).exact_size(26.0).resizable(false).show(ui, |ui| {
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            let message = message(app, explained);
            let mut parts = app.text.setup(app.setup());
            // In a narrow window, a message that is cut short is worse than a missing label.
            let needed = |parts: &[String]| {
                let widths = parts
                    .iter()
                    .chain(&message)
                    .map(|part| super::widgets::text_width(ui, part, 12.0) + 22.0);
                widths.sum::<f32>() - 22.0
            };
            while needed(&parts) > ui.available_width() && parts.pop().is_some() {}
            for part in parts.iter().rev() {
                ui.label(RichText::new(part).small());
                ui.add(egui::Separator::default().shrink(6.0));
            }
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                if let Some(message) = message {
                    let label =
                        ui.add(Label::new(RichText::new(message).small().weak()).truncate());
                    // A command's hint follows the pointer, and is no news.
                    if explained.is_none() {
                        super::widgets::announce(&label);
                    }
                }
            });
        });
    });
}

fn message(app: &App, explained: Option<Command>) -> Option<String> {
    let pending = app.has_chosen_next
        && app.session.is_in_progress()
        && app.next_setup().table() != app.setup().table();
    let hint = explained.map(|command| tr!(app.text, &command.row(app).hint));
    hint.or_else(|| app.notices.current(&app.text))
        .or_else(|| {
            let date = app.session.playback()?.replay().record().header.date;
            Some(tr!(app.text, "replay-of", date = text::date(date)))
        })
        .or_else(|| app.session.demo().map(|_| tr!(app.text, "demo-note")))
        .or_else(|| pending.then(|| tr!(app.text, "next-game")))
}

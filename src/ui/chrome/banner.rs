//! The problems that wait to be read, under the toolbar.

use egui::{Align, Color32, Frame, Label, Layout, Margin, Panel, RichText, Ui};

use crate::app::App;
use crate::text::{msg, tr};
use crate::ui::requests::Requests;
use crate::ui::widgets;

const MOST_SHOWN: usize = 2;

pub fn show(ui: &mut Ui, app: &App, requests: &mut Requests) {
    let text = app.text();
    let problems = app.notices().problems();
    if problems.is_empty() {
        return;
    }
    let (shown, more) = problems.split_at(problems.len().min(MOST_SHOWN));
    let mut lines: Vec<_> = shown.iter().map(|problem| text.problem(problem)).collect();
    if !more.is_empty() {
        lines.push(tr!(text, "more-problems", count = more.len()));
    }
    let button = if more.is_empty() { msg!("dismiss") } else { msg!("show-more") };

    let fill = ui.visuals().panel_fill.lerp_to_gamma(Color32::ORANGE, 0.2);
    let frame = Frame::new().fill(fill).inner_margin(Margin::symmetric(10, 6));
    Panel::top("problems").frame(frame).resizable(false).show(ui, |ui| {
        ui.with_layout(Layout::right_to_left(Align::Min), |ui| {
            if widgets::button(ui, &tr!(text, button), false, 0.0).clicked() {
                requests.dismiss_problems = shown.len();
            }
            let words = Label::new(RichText::new(lines.join("\n")).small()).wrap();
            ui.vertical(|ui| widgets::announce(&ui.add(words)));
        });
    });
}

//! What the player should know. No notice has a timer, so none costs a frame.

use egui::{Align, Frame, Label, Layout, Margin, Panel, RichText, Ui};

use super::widgets;
use crate::store::Problem;
use crate::text::{Text, tr};

const MOST_SHOWN: usize = 2;

#[derive(Default)]
pub struct Notices {
    /// The id of a short message for the status bar. It lasts until the next command.
    current: Option<&'static str>,
    /// Too long for the status bar. They stay in a banner until they are dismissed.
    problems: Vec<Problem>,
}

impl Notices {
    pub fn say(&mut self, notice: &'static str) {
        self.current = Some(notice);
    }

    pub fn hush(&mut self) {
        self.current = None;
    }

    pub fn current(&self, text: &Text) -> Option<String> {
        self.current.map(|notice| tr!(text, notice))
    }

    pub fn withdraw(&mut self, is_solved: impl Fn(&Problem) -> bool) {
        self.problems.retain(|problem| !is_solved(problem));
    }

    /// Returns whether any of them is new.
    pub fn report(&mut self, problems: impl IntoIterator<Item = Problem>) -> bool {
        let known = self.problems.len();
        for problem in problems {
            if !self.problems.contains(&problem) {
                self.problems.push(problem);
            }
        }
        self.problems.len() > known
    }
}

pub fn show(ui: &mut Ui, notices: &mut Notices, text: &Text) {
    if notices.problems.is_empty() {
        return;
    }
    let fill = ui.visuals().panel_fill.lerp_to_gamma(egui::Color32::ORANGE, 0.2);
    let frame = Frame::new().fill(fill).inner_margin(Margin::symmetric(10, 6));
    Panel::top("problems").frame(frame).resizable(false).show(ui, |ui| {
        ui.with_layout(Layout::right_to_left(Align::Min), |ui| {
            let shown = notices.problems.len().min(MOST_SHOWN);
            let label = if notices.problems.len() > shown {
                tr!(text, "show-more")
            } else {
                tr!(text, "dismiss")
            };
            let dismissed = widgets::button(ui, &label, false, 0.0).clicked();
            let mut lines: Vec<_> =
                notices.problems[..shown].iter().map(|problem| text.problem(problem)).collect();
            if notices.problems.len() > shown {
                lines.push(tr!(text, "more-problems", count = notices.problems.len() - shown));
            }
            ui.vertical(|ui| {
                widgets::announce(
                    &ui.add(Label::new(RichText::new(lines.join("\n")).small()).wrap()),
                )
            });
            if dismissed {
                notices.problems.drain(..shown);
                ui.ctx().request_repaint();
            }
        });
    });
}

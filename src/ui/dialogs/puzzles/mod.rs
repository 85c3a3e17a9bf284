use egui::Context;

use super::Answer;
use crate::app::App;
use crate::text::msg;
use crate::ui::widgets::DialogFrame;

pub struct Puzzles;

impl Puzzles {
    pub fn new(_: &App) -> Self {
        Self
    }

    pub fn show(&mut self, context: &Context, app: &App) -> Option<Answer> {
        let frame = DialogFrame::new(app.text(), msg!("puzzles-title"), 360.0, Answer::Close);
        frame.button(msg!("close"), Answer::Close).show(context, |_| {})
    }
}

use egui::Context;

use super::Answer;
use crate::text::{Text, msg, tr};
use crate::ui::widgets::{self, DialogFrame};

pub fn show(context: &Context, text: &Text) -> Option<Answer> {
    let frame = DialogFrame::new(text, msg!("about-title"), 360.0, Answer::Close).prose();
    frame.button(msg!("close"), Answer::Close).show(context, |ui| {
        ui.label(widgets::strong("Skyblue 天蓝方块", 26.0).color(widgets::accent(ui)));
        ui.label(tr!(text, "about-version", version = env!("CARGO_PKG_VERSION")));
        ui.label(tr!(text, "about-summary"));
        ui.weak(tr!(text, "about-licence"));
        ui.weak(tr!(text, "about-font"));
    })
}

use egui::Context;

use super::Answer;
use crate::text::{Text, msg, tr};
use crate::ui::widgets::{self, DialogFrame};

pub fn show(context: &Context, text: &Text) -> Option<Answer> {
    let frame = DialogFrame::new(text, msg!("about-title"), 360.0, Answer::Close).prose();
    frame.button(msg!("close"), Answer::Close).show(context, |ui| {
        ui.label(widgets::strong(tr!(text, "about-name"), 26.0).color(widgets::accent(ui)));
        let (project, version) = (env!("CARGO_PKG_NAME"), env!("CARGO_PKG_VERSION"));
        ui.label(tr!(text, "about-version", project = project, version = version));
        ui.label(tr!(text, "about-summary"));
        ui.separator();
        ui.weak(tr!(text, "about-licence"));
        ui.weak(tr!(text, "about-font"));
    })
}

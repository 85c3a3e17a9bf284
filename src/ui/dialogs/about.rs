use egui::Context;

use super::Flow;
use super::frame::DialogFrame;
use crate::text::tr;
use crate::ui::app::App;
use crate::ui::widgets;

pub fn show(context: &Context, app: &App) -> Flow {
    let text = &app.text;
    DialogFrame::read(context, text, "about-title", 360.0, |ui| {
        ui.label(widgets::strong("Skyblue 天蓝方块", 26.0).color(widgets::accent(ui)));
        ui.label(tr!(text, "about-version", version = env!("CARGO_PKG_VERSION")));
        ui.label(tr!(text, "about-summary"));
        ui.weak(tr!(text, "about-licence"));
        ui.weak(tr!(text, "about-font"));
    })
}

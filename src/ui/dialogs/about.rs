use egui::{Context, Label, RichText};

use super::Answer;
use crate::app::App;
use crate::store::options::Renderer;
use crate::text::{msg, plain, tr};
use crate::ui::widgets::{self, DialogFrame};

#[derive(Clone, Copy)]
enum Button {
    Close,
    Copy,
}

pub fn show(context: &Context, app: &App, renderer: Option<Renderer>) -> Option<Answer> {
    let (text, details) = (app.text(), details(app, renderer));
    let frame = DialogFrame::new(text, msg!("about-title"), 380.0, Button::Close)
        .prose()
        .button(msg!("close"), Button::Close)
        .button(msg!("about-copy"), Button::Copy);
    let button = frame.show(context, |ui| {
        ui.label(widgets::strong(tr!(text, "about-name"), 26.0).color(widgets::accent(ui)));
        ui.label(tr!(text, "about-summary"));
        for line in &details {
            ui.add(Label::new(RichText::new(line).small()).wrap().selectable(true));
        }
        ui.separator();
        ui.weak(tr!(text, "about-licence"));
        ui.weak(tr!(text, "about-font"));
    });
    match button? {
        Button::Close => Some(Answer::Close),
        Button::Copy => {
            context.copy_text(details.join("\n"));
            None
        }
    }
}

/// What a report of a fault needs.
fn details(app: &App, renderer: Option<Renderer>) -> Vec<String> {
    let text = app.text();
    let (project, version) = (env!("CARGO_PKG_NAME"), env!("CARGO_PKG_VERSION"));
    let folder = plain(&app.session().records().games().data_folder().to_string_lossy());
    let mut lines = vec![tr!(text, "about-version", project = project, version = version)];
    lines.extend(renderer.map(|it| tr!(text, "about-renderer", renderer = text.name(it))));
    lines.push(tr!(text, "about-folder", path = folder));
    lines
}

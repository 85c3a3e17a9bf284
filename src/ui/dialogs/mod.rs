//! Dialogs. One is open at a time, and it pauses the game.

mod about;
mod custom_area;
mod form;
mod frame;
mod how_to_play;
mod settings;

use std::ops::ControlFlow;

use egui::Context;

use super::app::App;
use crate::store::Options;
use custom_area::CustomArea;
use settings::Settings;

/// `Break` closes the dialog.
type Flow = ControlFlow<()>;

pub enum Dialog {
    Settings(Box<Settings>),
    CustomArea(CustomArea),
    HowToPlay,
    About,
}

impl Dialog {
    pub fn settings(app: &App) -> Self {
        Self::Settings(Box::new(Settings::new(app.options().clone())))
    }

    pub fn custom_area(app: &App) -> Self {
        Self::CustomArea(CustomArea::new(app.options().area))
    }

    /// The options that are being tried out.
    pub fn draft(&self) -> Option<&Options> {
        match self {
            Self::Settings(settings) => Some(&settings.draft),
            _ => None,
        }
    }
}

pub fn show(context: &Context, app: &mut App) {
    let Some(mut dialog) = app.dialog.take() else { return };
    let flow = match &mut dialog {
        Dialog::Settings(settings) => settings.show(context, app),
        Dialog::CustomArea(area) => area.show(context, app),
        Dialog::HowToPlay => how_to_play::show(context, app),
        Dialog::About => about::show(context, app),
    };
    if flow.is_break() {
        context.request_repaint();
    } else {
        app.dialog.get_or_insert(dialog);
    }
}

//! Dialogs. One is open at a time, and it pauses the game.

mod about;
mod close_up;
mod custom_area;
mod form;
mod frame;
mod high_scores;
mod history;
mod how_to_play;
mod review;
mod settings;
mod table;

use std::ops::ControlFlow;
use std::path::PathBuf;
use std::time::Duration;

use egui::Context;

use super::app::App;
use crate::store::Options;
use custom_area::CustomArea;
use high_scores::HighScores;
use history::History;
use review::ReviewDialog;
use settings::Settings;

const PROGRESS_FRAME: Duration = Duration::from_millis(100);

/// `Break` closes the dialog.
type Flow = ControlFlow<()>;

pub enum Dialog {
    Settings(Box<Settings>),
    CustomArea(CustomArea),
    HighScores(HighScores),
    History(History),
    Review(ReviewDialog),
    HowToPlay,
    About,
}

impl Dialog {
    pub fn high_scores(app: &mut App) -> Self {
        app.refresh_catalog();
        Self::HighScores(HighScores::new(app.setup().table()))
    }

    pub fn history(app: &mut App) -> Self {
        app.refresh_catalog();
        Self::History(History::default())
    }

    pub fn review(app: &mut App, path: PathBuf) -> Self {
        Self::Review(ReviewDialog::start(app, path))
    }

    /// Whether closing it could lose what the player has entered.
    pub fn has_edits(&self) -> bool {
        matches!(self, Self::Settings(_) | Self::CustomArea(_))
    }

    pub fn settings(app: &mut App) -> Self {
        Self::Settings(Box::new(Settings::new(app.options().clone(), app.session.now())))
    }

    pub fn custom_area(app: &mut App) -> Self {
        Self::CustomArea(CustomArea::new(app.options().area))
    }

    pub fn tick(&mut self, now: Duration) {
        if let Self::Settings(settings) = self {
            settings.trial.advance_to(now, settings.draft.handling);
        }
    }

    pub fn deadline(&self, now: Duration) -> Option<Duration> {
        match self {
            Self::Settings(settings) => settings.trial.deadline(),
            Self::Review(review) if review.is_working() => Some(now + PROGRESS_FRAME),
            _ => None,
        }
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
        Dialog::HighScores(scores) => scores.show(context, app),
        Dialog::History(history) => history.show(context, app),
        Dialog::Review(review) => review.show(context, app),
        Dialog::HowToPlay => how_to_play::show(context, app),
        Dialog::About => about::show(context, app),
    };
    if flow.is_break() {
        context.request_repaint();
    } else {
        app.dialog.get_or_insert(dialog);
    }
}

//! The window's frame: its title, its scale and full screen.

use std::time::Duration;

use egui::{Context, Vec2, ViewportCommand};

use super::saved_place::SavedPlace;
use super::zoom_fit::ZoomFit;
use crate::app::App;
use crate::play::Status;
use crate::store::Folders;
use crate::store::options::Language;
use crate::text::{Text, msg, tr};

pub struct Window {
    title: String,
    english: Option<Text>,
    place: SavedPlace,
    zoom: ZoomFit,
    /// What was last asked of the desktop, and what it last reported.
    asked_full_screen: bool,
    was_full_screen: bool,
}

impl Window {
    pub fn new(folders: Folders) -> Self {
        Self {
            title: "Skyblue".to_owned(),
            english: None,
            place: SavedPlace::load(folders),
            zoom: ZoomFit::new(),
            asked_full_screen: false,
            was_full_screen: false,
        }
    }

    pub fn deadline(&self) -> Option<Duration> {
        self.place.deadline()
    }

    pub fn save(&mut self) {
        self.place.save();
    }

    /// The desktop has its own ways in and out of full screen. Returns where one has led.
    pub fn take_full_screen_change(&mut self, context: &Context) -> Option<bool> {
        let is_full_screen = context.input(|input| input.viewport().fullscreen == Some(true));
        let has_switched = is_full_screen != self.was_full_screen;
        self.was_full_screen = is_full_screen;
        if !has_switched || is_full_screen == self.asked_full_screen {
            return None;
        }
        self.asked_full_screen = is_full_screen;
        Some(is_full_screen)
    }

    pub fn update(&mut self, context: &Context, app: &App) {
        self.update_title(context, app);
        context.accesskit_node_builder(egui::accesskit_root_id(), |window| {
            window.set_label(tr!(app.text(), "title"));
        });
        self.zoom.update(context);
        let wants_full_screen = app.kept_options().full_screen;
        // On Windows, a fit would give a window on its way to full screen its old size back.
        if wants_full_screen != self.asked_full_screen && self.zoom.is_fitted() {
            self.asked_full_screen = wants_full_screen;
            context.send_viewport_cmd(ViewportCommand::Fullscreen(wants_full_screen));
        }
        if wants_full_screen || self.was_full_screen {
            self.place.save();
        } else {
            self.place.update(context, self.zoom.players_size(context), app.session().now());
        }
    }

    pub fn set_screen_size(&mut self, size: Vec2) {
        self.zoom.screen = Some(size);
    }

    /// For a title bar that could not draw every language.
    pub fn keep_title_latin(&mut self) {
        self.english = Some(Text::new(Language::En));
    }

    pub fn update_title(&mut self, context: &Context, app: &App) {
        let message = match app.session().status() {
            Status::Idle | Status::Playing | Status::Watching => msg!("title"),
            Status::Paused => msg!("title-paused"),
            Status::Over => msg!("title-over"),
        };
        let title = match &self.english {
            Some(english) if !tr!(app.text(), "title").is_ascii() => tr!(english, message),
            _ => tr!(app.text(), message),
        };
        if title != self.title {
            self.title.clone_from(&title);
            context.send_viewport_cmd(ViewportCommand::Title(title));
        }
    }
}

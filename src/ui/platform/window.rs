//! The window's frame: its title, its scale and full screen.

use std::time::Duration;

use egui::{Context, Vec2, ViewportCommand, vec2};

use super::placement::{SMALLEST_SIZE, SavedPlace};
use crate::app::App;
use crate::play::Status;
use crate::store::Folders;
use crate::store::options::Language;
use crate::text::{Text, msg, tr};

/// The height that a title bar and a task bar take.
const DESKTOP_BARS: f32 = 80.0;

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
            zoom: ZoomFit { zoom: 1.0, is_fitted: false, resized: None },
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

    pub fn follow(&mut self, context: &Context, app: &App) {
        self.follow_title(context, app);
        context.accesskit_node_builder(egui::accesskit_root_id(), |window| {
            window.set_label(tr!(app.text(), "title"));
        });
        self.zoom.follow(context);
        let wants_full_screen = app.kept_options().full_screen;
        if wants_full_screen != self.asked_full_screen {
            self.asked_full_screen = wants_full_screen;
            context.send_viewport_cmd(ViewportCommand::Fullscreen(wants_full_screen));
        }
        if wants_full_screen || self.was_full_screen {
            self.place.save();
        } else {
            self.place.follow(context, app.session().now());
        }
    }

    /// For a title bar that could not draw every language.
    pub fn keep_title_latin(&mut self) {
        self.english = Some(Text::new(Language::English));
    }

    pub fn follow_title(&mut self, context: &Context, app: &App) {
        let message = match app.session().status() {
            Status::Idle | Status::Playing | Status::Watching => msg!("title"),
            Status::Paused => msg!("title-paused"),
            Status::Over => msg!("title-over"),
        };
        let title = match &self.english {
            Some(english) if !app.text().is_alphabetic() => tr!(english, message),
            _ => tr!(app.text(), message),
        };
        if title != self.title {
            self.title.clone_from(&title);
            context.send_viewport_cmd(ViewportCommand::Title(title));
        }
    }
}

/// A larger interface needs a larger window, but none may run off the screen.
struct ZoomFit {
    zoom: f32,
    /// Whether the window has been fitted to `zoom`.
    is_fitted: bool,
    resized: Option<Resized>,
}

/// Both are at a zoom of 1.
#[derive(Clone, Copy)]
struct Resized {
    /// The size that the player gave the window.
    from: Vec2,
    to: Vec2,
}

impl ZoomFit {
    fn follow(&mut self, context: &Context) {
        if context.zoom_factor() != self.zoom {
            // The screen's size comes in the new scale only with the next frame.
            self.zoom = context.zoom_factor();
            self.is_fitted = false;
            context.request_repaint();
        } else if !self.is_fitted {
            self.is_fitted = true;
            self.fit(context);
        }
    }

    fn fit(&mut self, context: &Context) {
        let viewport = context.input(|input| input.viewport().clone());
        // Some systems report a screen of no size.
        let screen =
            viewport.monitor_size.filter(|screen| screen.min_elem() > SMALLEST_SIZE.y / 2.0);
        let most = screen.unwrap_or(Vec2::INFINITY) - vec2(0.0, DESKTOP_BARS / self.zoom);
        let least = SMALLEST_SIZE.min(most);
        context.send_viewport_cmd(ViewportCommand::MinInnerSize(least));

        let size = context.content_rect().size();
        // A window that was only grown to fit a larger scale shrinks back with it.
        let wanted = match self.resized {
            Some(Resized { from, to }) if (to - size * self.zoom).abs().max_elem() <= 2.0 => {
                from / self.zoom
            }
            _ => size,
        };
        let fitted = wanted.max(least).min(most);
        let fills_screen = viewport.maximized == Some(true) || viewport.fullscreen == Some(true);
        if !fills_screen && fitted != size {
            self.resized = Some(Resized { from: wanted * self.zoom, to: fitted * self.zoom });
            context.send_viewport_cmd(ViewportCommand::InnerSize(fitted));
        }
    }
}

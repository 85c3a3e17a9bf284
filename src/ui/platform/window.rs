//! The window's frame: title, icon, size and full screen.

use std::time::Duration;

use egui::{Context, Vec2, ViewportBuilder, ViewportCommand, vec2};

use crate::app::App;
use crate::play::Status;
use crate::store::{Folders, WindowSize};
use crate::text::tr;

/// With a title bar and a task bar, it still fits 1366 × 768.
pub const USUAL_SIZE: Vec2 = vec2(640.0, 660.0);
pub const SMALLEST_SIZE: Vec2 = vec2(480.0, 460.0);
const LARGEST_SIZE: Vec2 = vec2(8192.0, 8192.0);
/// The height that a title bar and a task bar take.
const DESKTOP_BARS: f32 = 80.0;
/// A size is saved once the dragging has stopped.
const SETTLING: Duration = Duration::from_millis(400);

pub fn viewport(saved: Option<WindowSize>) -> ViewportBuilder {
    let size = saved.map_or(USUAL_SIZE, |saved| vec2(saved.width.into(), saved.height.into()));
    let icon = eframe::icon_data::from_png_bytes(include_bytes!("../../../assets/icon.png"));
    ViewportBuilder::default()
        .with_title("Skyblue")
        .with_app_id("skyblue")
        .with_icon(icon.unwrap_or_default())
        .with_inner_size(size.clamp(SMALLEST_SIZE, LARGEST_SIZE))
        .with_min_inner_size(SMALLEST_SIZE)
        .with_maximized(saved.is_some_and(|saved| saved.maximized))
}

pub struct Window {
    title: String,
    size: SavedSize,
    zoom: ZoomFit,
    /// What was last asked of the desktop, and what it last reported.
    asked_full_screen: bool,
    was_full_screen: bool,
}

impl Window {
    pub fn new(folders: Folders) -> Self {
        Self {
            title: "Skyblue".to_owned(),
            size: SavedSize { size: WindowSize::load(&folders), folders, save_at: None },
            zoom: ZoomFit { zoom: 1.0, is_fitted: false, resized: None },
            asked_full_screen: false,
            was_full_screen: false,
        }
    }

    pub fn deadline(&self) -> Option<Duration> {
        self.size.save_at
    }

    pub fn save(&mut self) {
        self.size.save();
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
        self.zoom.follow(context);
        let wants_full_screen = app.kept_options().full_screen;
        if wants_full_screen != self.asked_full_screen {
            self.asked_full_screen = wants_full_screen;
            context.send_viewport_cmd(ViewportCommand::Fullscreen(wants_full_screen));
        }
        if wants_full_screen || self.was_full_screen {
            self.size.save();
        } else {
            self.size.follow(context, app.session().now());
        }
    }

    fn follow_title(&mut self, context: &Context, app: &App) {
        let title = match app.session().status() {
            Status::Idle | Status::Playing | Status::Watching => tr!(app.text(), "title"),
            Status::Paused => tr!(app.text(), "title-paused"),
            Status::Over => tr!(app.text(), "title-over"),
        };
        if title != self.title {
            self.title.clone_from(&title);
            context.send_viewport_cmd(ViewportCommand::Title(title));
        }
    }
}

/// The window's size as the next launch will have it.
struct SavedSize {
    folders: Folders,
    size: Option<WindowSize>,
    save_at: Option<Duration>,
}

impl SavedSize {
    fn follow(&mut self, context: &Context, now: Duration) {
        let inner = context.content_rect().size() * context.zoom_factor();
        let maximized = context.input(|input| input.viewport().maximized == Some(true));
        let known = self.size.unwrap_or(rounded(USUAL_SIZE));
        // Rounding to whole pixels at a fractional scale is not a resize.
        let is_resized =
            (vec2(known.width.into(), known.height.into()) - inner).abs().max_elem() > 1.0;
        let mut size = if is_resized && !maximized { rounded(inner) } else { known };
        size.maximized = maximized;
        if size != known {
            self.size = Some(size);
            self.save_at = Some(now + SETTLING);
        }
        if self.save_at.is_some_and(|due| due <= now) {
            self.save();
        }
    }

    fn save(&mut self) {
        if let (Some(size), Some(_)) = (self.size, self.save_at) {
            size.save(&self.folders);
        }
        self.save_at = None;
    }
}

fn rounded(size: Vec2) -> WindowSize {
    WindowSize { width: size.x.round() as u16, height: size.y.round() as u16, maximized: false }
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

//! The window's frame: title, icon, size and full screen.

use std::time::Duration;

use egui::{Context, Vec2, ViewportBuilder, ViewportCommand, vec2};

use super::app::App;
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
    let icon = eframe::icon_data::from_png_bytes(include_bytes!("../../assets/icon.png"));
    ViewportBuilder::default()
        .with_title("Skyblue")
        .with_app_id("skyblue")
        .with_icon(icon.unwrap_or_default())
        .with_inner_size(size.clamp(SMALLEST_SIZE, LARGEST_SIZE))
        .with_min_inner_size(SMALLEST_SIZE)
        .with_maximized(saved.is_some_and(|saved| saved.maximized))
}

pub struct Window {
    folders: Folders,
    title: String,
    size: Option<WindowSize>,
    save_at: Option<Duration>,
    zoom: f32,
    /// Whether the smallest size has been set for `zoom`.
    is_fitted: bool,
    /// The player's own size, and the one that a scale put in its place.
    resized: Option<(Vec2, Vec2)>,
    asked_full_screen: bool,
    was_full_screen: bool,
}

impl Window {
    pub fn new(folders: Folders) -> Self {
        let size = WindowSize::load(&folders);
        let title = "Skyblue".to_owned();
        Self {
            folders,
            title,
            size,
            save_at: None,
            zoom: 1.0,
            is_fitted: false,
            resized: None,
            asked_full_screen: false,
            was_full_screen: false,
        }
    }

    pub fn deadline(&self) -> Option<Duration> {
        self.save_at
    }

    pub fn save(&mut self) {
        if let Some((size, _)) = self.size.zip(self.save_at.take()) {
            size.save(&self.folders);
        }
    }

    /// A larger interface needs a larger window, but none may run off the screen.
    fn follow_zoom(&mut self, context: &Context) {
        let zoom = context.zoom_factor();
        if std::mem::replace(&mut self.zoom, zoom) != zoom {
            // The screen's size comes in the new scale only with the next frame.
            self.is_fitted = false;
            return context.request_repaint();
        }
        if std::mem::replace(&mut self.is_fitted, true) {
            return;
        }
        let viewport = context.input(|input| input.viewport().clone());
        // Some systems report a screen of no size.
        let screen =
            viewport.monitor_size.filter(|screen| screen.min_elem() > SMALLEST_SIZE.y / 2.0);
        let most = screen.unwrap_or(Vec2::INFINITY) - vec2(0.0, DESKTOP_BARS / zoom);
        let (least, size) = (SMALLEST_SIZE.min(most), context.content_rect().size());
        context.send_viewport_cmd(ViewportCommand::MinInnerSize(least));
        let fills_screen = viewport.maximized == Some(true) || viewport.fullscreen == Some(true);
        // A window that was only grown to fit a larger scale shrinks back with it.
        let is_untouched =
            |&(_, fitted): &(Vec2, Vec2)| (fitted - size * zoom).abs().max_elem() <= 2.0;
        let wanted = self.resized.filter(is_untouched).map_or(size, |(own, _)| own / zoom);
        let fitted = wanted.max(least).min(most);
        if !fills_screen && fitted != size {
            self.resized = Some((wanted * zoom, fitted * zoom));
            context.send_viewport_cmd(ViewportCommand::InnerSize(fitted));
        }
    }

    fn track_size(&mut self, inner: Vec2, maximized: bool, now: Duration) {
        let measured = |size: Vec2| WindowSize {
            width: size.x.round() as u16,
            height: size.y.round() as u16,
            maximized: false,
        };
        let known = self.size.unwrap_or(measured(USUAL_SIZE));
        // Rounding to whole pixels at a fractional scale is not a resize.
        let moved = (vec2(known.width.into(), known.height.into()) - inner).abs().max_elem() > 1.0;
        let size =
            WindowSize { maximized, ..if moved && !maximized { measured(inner) } else { known } };
        if size != known {
            (self.size, self.save_at) = (Some(size), Some(now + SETTLING));
        }
        if self.save_at.is_some_and(|due| due <= now) {
            self.save();
        }
    }
}

impl App {
    pub fn update_window(&mut self) {
        let title = match self.session.status() {
            Status::Idle | Status::Playing | Status::Watching => tr!(self.text, "title"),
            Status::Paused => tr!(self.text, "title-paused"),
            Status::Over => tr!(self.text, "title-over"),
        };
        if title != self.window.title {
            self.window.title.clone_from(&title);
            self.context.send_viewport_cmd(ViewportCommand::Title(title));
        }

        self.window.follow_zoom(&self.context);
        let (full_screen, maximized) = self.context.input(|input| {
            (input.viewport().fullscreen == Some(true), input.viewport().maximized == Some(true))
        });
        let switched =
            std::mem::replace(&mut self.window.was_full_screen, full_screen) != full_screen;
        if switched && full_screen != self.window.asked_full_screen {
            // The desktop has its own ways in and out of full screen.
            self.window.asked_full_screen = full_screen;
            self.options_file.choose(|options| options.full_screen = full_screen);
        }
        let wanted = self.options_file.get().full_screen;
        if std::mem::replace(&mut self.window.asked_full_screen, wanted) != wanted {
            self.context.send_viewport_cmd(ViewportCommand::Fullscreen(wanted));
        }
        if full_screen || wanted {
            self.window.save();
        } else {
            let inner = self.context.content_rect().size() * self.context.zoom_factor();
            self.window.track_size(inner, maximized, self.session.now());
        }
    }
}

//! A larger interface needs a larger window, but none may run off the screen.

use egui::{Context, Vec2, ViewportCommand, vec2};

use super::placement::SMALLEST_SIZE;

/// The height that a title bar and a task bar take.
const DESKTOP_BARS: f32 = 80.0;

pub struct ZoomFit {
    zoom: f32,
    /// At a zoom of 1. Without it, egui is asked.
    pub screen: Option<Vec2>,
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
    pub fn new() -> Self {
        Self { zoom: 1.0, screen: None, is_fitted: false, resized: None }
    }

    pub fn update(&mut self, context: &Context) {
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

    pub fn is_fitted(&self) -> bool {
        self.is_fitted
    }

    /// At a zoom of 1, and without what was done to make it fit.
    pub fn players_size(&self, context: &Context) -> Vec2 {
        let size = context.content_rect().size() * context.zoom_factor();
        match self.resized {
            Some(Resized { from, to }) if (to - size).abs().max_elem() <= 2.0 => from,
            _ => size,
        }
    }

    fn fit(&mut self, context: &Context) {
        let viewport = context.input(|input| input.viewport().clone());
        let screen = self.screen.map(|screen| screen / self.zoom).or(viewport.monitor_size);
        // Some systems report a screen of no size.
        let screen = screen.filter(|screen| screen.min_elem() * self.zoom > SMALLEST_SIZE.y / 2.0);
        let most = screen.unwrap_or(Vec2::INFINITY) - vec2(0.0, DESKTOP_BARS / self.zoom);
        let least = SMALLEST_SIZE.min(most);
        context.send_viewport_cmd(ViewportCommand::MinInnerSize(least));

        let size = context.content_rect().size();
        // A window that was only grown to fit a larger scale shrinks back with it.
        let wanted = self.players_size(context) / self.zoom;
        let fitted = wanted.max(least).min(most);
        let fills_screen = viewport.maximized == Some(true) || viewport.fullscreen == Some(true);
        if !fills_screen && fitted != size {
            self.resized = Some(Resized { from: wanted * self.zoom, to: fitted * self.zoom });
            context.send_viewport_cmd(ViewportCommand::InnerSize(fitted));
        }
    }
}

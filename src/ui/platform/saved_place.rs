//! Keeps the window's place for the next launch.

use std::time::Duration;

use egui::{Context, Vec2, ViewportCommand, pos2};

use super::placement::{USUAL_SIZE, size_of};
use crate::store::{Folders, WindowPlace};

/// A place is saved once the dragging has stopped.
const SETTLING: Duration = Duration::from_millis(400);

pub struct SavedPlace {
    folders: Folders,
    saved: WindowPlace,
    /// A place that has not settled yet, and when it will have.
    pending: Option<(WindowPlace, Duration)>,
    /// Window managers ignore a wish to be maximised that comes before the window shows.
    must_maximize: bool,
}

impl SavedPlace {
    pub fn load(folders: Folders) -> Self {
        let usual = WindowPlace {
            width: USUAL_SIZE.x as u16,
            height: USUAL_SIZE.y as u16,
            maximized: false,
            position: None,
            scale: None,
        };
        let saved = WindowPlace::load(&folders).unwrap_or(usual);
        Self { folders, saved, pending: None, must_maximize: saved.maximized }
    }

    pub fn deadline(&self) -> Option<Duration> {
        self.pending.map(|(_, due)| due)
    }

    /// `size` is the one that the player gave the window.
    pub fn update(&mut self, context: &Context, size: Vec2, now: Duration) {
        if self.must_maximize {
            // It first gets the focus once it shows.
            if context.input(|input| input.viewport().focused == Some(true)) {
                self.must_maximize = false;
                context.send_viewport_cmd(ViewportCommand::Maximized(true));
            }
            return;
        }
        let place = self.measure(context, size);
        match self.pending {
            _ if place == self.saved => self.pending = None,
            Some((pending, due)) if pending == place => {
                if due <= now {
                    self.save();
                }
            }
            _ => self.pending = Some((place, now + SETTLING)),
        }
    }

    pub fn save(&mut self) {
        if let Some((place, _)) = self.pending.take() {
            place.save(&self.folders);
            self.saved = place;
        }
    }

    /// A maximised window keeps the size and position to go back to.
    fn measure(&self, context: &Context, size: Vec2) -> WindowPlace {
        let viewport = context.input(|input| input.viewport().clone());
        let mut place = WindowPlace { maximized: viewport.maximized == Some(true), ..self.saved };
        if place.maximized {
            return place;
        }
        // Rounding to whole pixels at a fractional scale is not a resize, nor a move.
        if (size - size_of(place)).abs().max_elem() > 1.0 {
            place.width = size.x.round() as u16;
            place.height = size.y.round() as u16;
        }
        if let Some(frame) = viewport.outer_rect {
            let corner = (frame.min * context.zoom_factor()).round();
            let is_near = |(x, y): (i32, i32)| corner.distance(pos2(x as f32, y as f32)) < 1.5;
            if !place.position.is_some_and(is_near) {
                place.position = Some((corner.x as i32, corner.y as i32));
                place.scale = viewport.native_pixels_per_point;
            }
        }
        place
    }
}

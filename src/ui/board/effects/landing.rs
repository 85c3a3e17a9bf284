//! A piece coming to rest. `progress` goes from 0 to 1 over the effect's life.

use egui::{Color32, Painter, Rect};

use crate::engine::Lock;
use crate::ui::board::{Field, Look, gradient, marks};

const LONGEST_TRAIL: i32 = 9;

/// The rows that a trail covers above its piece.
pub fn trail_length(lock: &Lock, progress: f32) -> f32 {
    lock.hard_drop.unwrap_or(0).min(LONGEST_TRAIL) as f32 * (1.0 - progress * progress)
}

pub fn paint_trail(painter: &Painter, field: &Field, look: Look, lock: &Lock, progress: f32) {
    let cells = lock.piece.cells();
    let color = look.skin.color(lock.piece.kind()).gamma_multiply(0.42 * (1.0 - progress));
    let length = trail_length(lock, progress) * field.cell;
    for (x, y) in cells.into_iter().filter(|&(x, y)| !cells.contains(&(x, y + 1))) {
        let cell = field.cell_rect(x, y);
        let streak = Rect::from_x_y_ranges(cell.x_range(), cell.top() - length..=cell.top());
        painter.add(gradient(streak, Color32::TRANSPARENT, color));
    }
}

/// A line and not a light, so that quick play does not flicker.
pub fn paint_outline(painter: &Painter, field: &Field, lock: &Lock, progress: f32) {
    let color = Color32::WHITE.gamma_multiply(0.85 * (1.0 - progress));
    painter.add(marks::outline(field, &lock.piece.cells(), color));
}

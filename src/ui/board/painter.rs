//! Paints what is on a field.

use std::time::Duration;

use egui::{Color32, Painter, Rect, StrokeKind, Vec2};

use super::effects::Effects;
use super::stack_cache::StackCache;
use super::{Blocks, BoardView, Field, Look};
use crate::engine::{Piece, Seat};

/// What one board keeps from frame to frame.
#[derive(Default)]
pub struct BoardPainter {
    pub effects: Effects,
    stack: StackCache,
}

/// A painter for each seat of the match on screen.
#[derive(Default)]
pub struct BoardPainters(Vec<BoardPainter>);

impl BoardPainters {
    pub fn of(&mut self, seat: Seat) -> &mut BoardPainter {
        if self.0.len() <= seat.index() {
            self.0.resize_with(seat.index() + 1, BoardPainter::default);
        }
        &mut self.0[seat.index()]
    }

    /// When an effect next changes.
    pub fn deadline(&self, now: Duration) -> Option<Duration> {
        self.0.iter().filter_map(|board| board.effects.deadline(now)).min()
    }
}

impl BoardPainter {
    pub fn paint(&mut self, painter: &Painter, field: &Field, view: BoardView, now: Duration) {
        if let Some(ghost) = view.ghost {
            paint_ghost(painter, field, ghost, view.look);
        }
        if let Some(piece) = view.piece {
            paint_piece(painter, field, piece, view.look);
        }
        // After the piece, or adding that would make the tessellator move this whole mesh.
        painter.add(self.stack.mesh(painter.ctx(), field, view));
        if let Some(hint) = view.hint {
            paint_hint(painter, field, hint);
        }
        if let Some((rows, strength)) = self.effects.flash(now) {
            paint_flash(painter, field, rows, strength);
        }
    }
}

fn paint_piece(painter: &Painter, field: &Field, piece: Piece, look: Look) {
    let mut blocks = Blocks::new(painter.ctx(), look.skin, field.cell);
    for (x, y) in field.drawn_cells(piece) {
        blocks.add(field.cell_rect(x, y).min, piece.kind(), Color32::WHITE);
    }
    blocks.paint(painter);
}

fn paint_ghost(painter: &Painter, field: &Field, ghost: Piece, look: Look) {
    let color = look.skin.color(ghost.kind());
    let outline = if look.high_contrast { (2.0, color) } else { (1.0, color.gamma_multiply(0.7)) };
    for (x, y) in field.drawn_cells(ghost) {
        let cell = field.cell_rect(x, y);
        let face = Rect::from_min_max(cell.min, cell.max - Vec2::splat(field.pixel));
        painter.rect(face, 0, color.gamma_multiply(0.14), outline, StrokeKind::Inside);
    }
}

/// One line around the whole piece, so that it cannot be taken for the ghost.
fn paint_hint(painter: &Painter, field: &Field, hint: Piece) {
    let width = (field.cell / 10.0).round().clamp(1.0, 4.0);
    for (x, y) in field.drawn_cells(hint) {
        let cell = field.cell_rect(x, y);
        painter.rect_filled(cell, 0, Color32::WHITE.gamma_multiply(0.12));
        let edges = [
            ((x - 1, y), cell.with_max_x(cell.left())),
            ((x + 1, y), cell.with_min_x(cell.right())),
            ((x, y + 1), cell.with_max_y(cell.top())),
            ((x, y - 1), cell.with_min_y(cell.bottom())),
        ];
        for (neighbour, edge) in edges {
            if !hint.cells().contains(&neighbour) {
                painter.rect_filled(edge.expand(width / 2.0), 0, Color32::WHITE);
            }
        }
    }
}

/// Translucent, so that the true board shows through.
fn paint_flash(painter: &Painter, field: &Field, rows: &[i32], strength: f32) {
    for &y in rows.iter().filter(|&&y| y < field.drawn_rows()) {
        let band = field.cell_rect(0, y).with_max_x(field.rect.right());
        painter.rect_filled(band, 0, Color32::WHITE.gamma_multiply(0.55 * strength));
    }
}

//! Paints what is on a field, from the back to the front.

use std::f32::consts::PI;
use std::time::Duration;

use egui::{Color32, Painter, Rect};

use super::effects::{Effects, next_frame};
use super::stack_cache::StackCache;
use super::{Blocks, BoardView, Field, Look, Motion, gradient, marks, plan, signs};
use crate::engine::{Block, Piece, Seat};
use crate::ui::widgets::theme::{RED, SKY};

/// As shares of the pause between two stages. The last clear is seen first.
const WIPE_BEGINS: f32 = 0.3;
const WIPE_ENDS: f32 = 0.95;

/// What one board keeps from frame to frame.
#[derive(Default)]
pub struct BoardPainter {
    pub effects: Effects,
    stack: StackCache,
    /// When something that moves with the game's clock was last painted.
    moved_at: Option<Duration>,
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
        self.0.iter().filter_map(|board| board.deadline(now)).min()
    }
}

impl BoardPainter {
    /// The falling piece comes last, so that nothing ever covers it.
    pub fn paint(&mut self, painter: &Painter, field: &Field, view: BoardView, now: Duration) {
        if let Some(advice) = view.advice
            && view.look.monochrome
        {
            plan::clear_grid(painter, field, advice);
        }
        signs::paint_warnings(painter, field, view);
        self.effects.paint_behind_stack(painter, field, view, now);
        let stack = self.stack.mesh(painter.ctx(), field, view);
        painter.add(self.effects.settling(stack, field, view, now));
        self.moved_at = None;
        if let Some(progress) = view.signs.board_change.filter(|_| view.look.motion.moves()) {
            paint_wipe(painter, field, view, progress);
            self.moved_at = Some(now);
        }
        self.effects.paint_over_stack(painter, field, view, now);
        if let Some(misfit) = view.signs.misfit {
            // It lies over the stack that is in its way, so an outline tells the two apart.
            paint_piece(painter, field, misfit, view.look);
            painter.add(marks::outline(field, &misfit.cells(), RED));
        }
        if let Some(fault) = view.signs.fault {
            // Dimmed, or the outline would be lost on a reddish piece.
            painter.add(marks::wash(field, &fault.cells(), Color32::from_black_alpha(130)));
            painter.add(marks::outline(field, &fault.cells(), RED));
        }
        if let Some(ghost) = view.ghost {
            paint_ghost(painter, field, ghost, view.look);
        }
        if let Some(advice) = view.advice {
            plan::paint(painter, field, advice, view.look);
        }
        let Some(piece) = view.piece else { return };
        paint_piece(painter, field, piece, view.look);
        if let Some(progress) = view.signs.lock_progress
            && view.look.motion != Motion::Off
        {
            // White pieces cannot pale, so they darken.
            let is_white = view.look.skin.color(piece.kind()) == Color32::WHITE;
            let shade = if is_white { Color32::BLACK } else { Color32::WHITE };
            painter.add(marks::wash(field, &piece.cells(), shade.gamma_multiply(0.6 * progress)));
            self.moved_at = Some(now);
        }
    }

    fn deadline(&self, now: Duration) -> Option<Duration> {
        if self.moved_at == Some(now) {
            return Some(next_frame(now));
        }
        self.effects.deadline(now)
    }
}

/// The stack of a stage that has been passed is wiped away from the top down, behind a line of light.
fn paint_wipe(painter: &Painter, field: &Field, view: BoardView, progress: f32) {
    let wiped = ((progress - WIPE_BEGINS) / (WIPE_ENDS - WIPE_BEGINS)).clamp(0.0, 1.0);
    let left = (1.0 - wiped) * view.board.height() as f32;
    let edge = field.point(0.0, left).y.round();
    field.paint_empty(&painter.with_clip_rect(field.with_headroom().with_max_y(edge)));
    let light = view.look.accent(SKY).gamma_multiply((PI * wiped).sin().max(0.0));
    let glow = Rect::from_x_y_ranges(field.rect.x_range(), edge - field.cell..=edge);
    painter.add(gradient(glow, Color32::TRANSPARENT, light.gamma_multiply(0.5)));
    painter.hline(field.rect.x_range(), edge, (2.0, light));
}

fn paint_piece(painter: &Painter, field: &Field, piece: Piece, look: Look) {
    let mut blocks = Blocks::new(painter.ctx(), look.skin, field.cell);
    for (x, y) in field.drawn(&piece.cells()) {
        blocks.add(field.cell_rect(x, y).min, Block::Piece(piece.kind()), Color32::WHITE);
    }
    blocks.paint(painter);
}

fn paint_ghost(painter: &Painter, field: &Field, ghost: Piece, look: Look) {
    let color = look.skin.color(ghost.kind());
    let (width, edge) =
        if look.high_contrast { (2.0, color) } else { (1.0, color.gamma_multiply(0.7)) };
    painter.add(marks::hollow(field, &ghost.cells(), width, edge, color.gamma_multiply(0.14)));
}

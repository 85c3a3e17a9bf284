//! A picture of one placement on a greyed stack. Of a huge board, it has the part around the piece.

use egui::{Color32, Context, Painter, Rect, StrokeKind, Vec2};

use super::ruler::{RULER_HEIGHT, paint_ruler};
use super::{Blocks, Field, Look, marks};
use crate::engine::{Area, Block, Piece};
use crate::play::Still;

const MOST_COLUMNS: i32 = 20;
const MOST_ROWS: i32 = 30;
/// A piece may lock this far above the board, by any rules.
const HEADROOM: i32 = 2;
const STACK: Color32 = Color32::from_gray(96);
/// Garbage is outlined, with this inside.
const GARBAGE: Color32 = Color32::from_gray(44);

pub struct CloseUp {
    pub field: Field,
    look: Look,
    /// The board's cell in the bottom left corner.
    origin: (i32, i32),
}

impl CloseUp {
    /// The largest that fits in `room`, with its ruler.
    pub fn fit(context: &Context, room: Rect, area: Area, around: Piece, look: Look) -> Self {
        let (columns, rows) = (area.columns().min(MOST_COLUMNS), area.rows().min(MOST_ROWS));
        let (x, y) = around.sorted_cells()[1];
        let origin = (
            (x - columns / 2).clamp(0, area.columns() - columns),
            (y - rows / 2).clamp(0, area.rows() - rows),
        );
        let has_ceiling = origin.1 + rows == area.rows();
        let look = Look {
            headroom: if has_ceiling { HEADROOM } else { 0 },
            grid: look.grid && !look.monochrome,
            ..look
        };
        let shown = Area::new(columns as _, rows as _).unwrap_or(area);
        let room = room.with_max_y(room.bottom() - RULER_HEIGHT);
        Self { field: Field::fit(context, room, shown, look), look, origin }
    }

    /// Those of the board's cells that it shows, as its field counts them.
    pub fn shown(&self, cells: &[(i32, i32)]) -> Vec<(i32, i32)> {
        let is_shown = |&(x, y): &(i32, i32)| {
            (0..self.field.area().columns()).contains(&x)
                && (0..self.field.drawn_rows()).contains(&y)
        };
        cells.iter().map(|(x, y)| (x - self.origin.0, y - self.origin.1)).filter(is_shown).collect()
    }

    /// `named` are the columns that the words beside it speak of. Without them it has no ruler.
    pub fn paint(&self, painter: &Painter, still: &Still, named: Option<&[i32]>) {
        let Self { field, look, origin: (left, floor) } = self;
        field.paint_empty(painter);
        if let Some(named) = named {
            paint_ruler(painter, field, *look, *left, named);
        }
        for x in 0..field.area().columns() {
            for y in 0..field.drawn_rows() {
                let Some(block) = still.board.cell(left + x, floor + y) else { continue };
                let side = (field.cell - 1.0).max(1.0);
                let face = Rect::from_min_size(field.cell_rect(x, y).min, Vec2::splat(side));
                match block {
                    Block::Piece(_) => painter.rect_filled(face, 0, STACK),
                    Block::Garbage => {
                        painter.rect(face, 0, GARBAGE, (1.0, STACK), StrokeKind::Inside)
                    }
                };
            }
        }
        let mut blocks = Blocks::new(painter.ctx(), look.skin, field.cell);
        let newest = still
            .piece
            .into_iter()
            .flat_map(|piece| piece.cells().map(|cell| (cell, piece.kind())));
        for (cell, kind) in still.placed.iter().copied().chain(newest) {
            for (x, y) in self.shown(&[cell]) {
                blocks.add(field.cell_rect(x, y).min, Block::Piece(kind), Color32::WHITE);
            }
        }
        blocks.paint(painter);
        if let Some(piece) = still.piece {
            painter.add(marks::outline(field, &self.shown(&piece.cells()), Color32::WHITE));
        }
    }
}

//! A small picture of one placement on a greyed stack.

use std::ops::Range;

use egui::accesskit::Role;
use egui::emath::GuiRounding;
use egui::{Align2, Color32, FontId, Rect, Sense, StrokeKind, Ui, Vec2, WidgetInfo, vec2};

use super::{Blocks, BoardView, whole_cell};
use crate::engine::{Area, Block, Piece};
use crate::ui::widgets::theme::SMALL;

const SIZE: Vec2 = vec2(110.0, 90.0);
const CAPTION: f32 = 18.0;
const FEWEST_ROWS: i32 = 9;
const MOST_COLUMNS: i32 = 15;
const STACK: Color32 = Color32::from_gray(96);
/// Garbage is outlined, with this inside.
const GARBAGE: Color32 = Color32::from_gray(44);

/// The picture also has the rows of `other`, so that the two can be compared.
pub fn close_up(ui: &mut Ui, caption: String, view: BoardView, other: Piece) {
    let Some(piece) = view.piece else { return };
    let (rect, response) = ui.allocate_exact_size(SIZE + vec2(4.0, CAPTION + 4.0), Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(Role::Image, true, &caption));
    let painter = ui.painter();
    let font = FontId::proportional(SMALL);
    painter.text(rect.center_top(), Align2::CENTER_TOP, caption, font, ui.visuals().text_color());

    let area = view.board.area();
    let columns = columns_around(piece, area);
    let rows = rows_around(piece, other, area);
    let cells = vec2(columns.len() as f32, rows.len() as f32);
    let cell = whole_cell(ui.ctx(), (SIZE / cells).min_elem());
    let well = Align2::CENTER_TOP
        .anchor_size(rect.center_top() + vec2(0.0, CAPTION + 2.0), cells * cell)
        .round_to_pixels(ui.pixels_per_point());
    view.look.paint_well(painter, well, 2.0);

    let mut blocks = Blocks::new(ui.ctx(), view.look.skin, cell);
    for x in columns.clone() {
        for y in rows.clone() {
            let offset = vec2((x - columns.start) as f32, (rows.start - y - 1) as f32);
            let corner = well.left_bottom() + offset * cell;
            if piece.cells().contains(&(x, y)) {
                blocks.add(corner, Block::Piece(piece.kind()), Color32::WHITE);
            } else if let Some(block) = view.board.block(x, y) {
                let face = Rect::from_min_size(corner, Vec2::splat((cell - 1.0).max(1.0)));
                match block {
                    Block::Piece(_) => painter.rect_filled(face, 0, STACK),
                    Block::Garbage => {
                        painter.rect(face, 0, GARBAGE, (1.0, STACK), StrokeKind::Inside)
                    }
                };
            }
        }
    }
    if rows.end > area.rows() {
        let ceiling = well.bottom() - (area.rows() - rows.start) as f32 * cell;
        painter.hline(well.x_range(), ceiling, (1.0, ui.visuals().warn_fg_color));
    }
    blocks.paint(painter);
}

fn columns_around(piece: Piece, area: Area) -> Range<i32> {
    let count = MOST_COLUMNS.min(area.columns());
    let (middle, _) = piece.sorted_cells()[1];
    let left = (middle - count / 2).clamp(0, area.columns() - count);
    left..left + count
}

fn rows_around(one: Piece, other: Piece, area: Area) -> Range<i32> {
    let top = (one.bottom().max(other.bottom()) + 4).max(FEWEST_ROWS).min(area.rows() + 2);
    let floor = (one.bottom().min(other.bottom()) - 2).min(top - FEWEST_ROWS).max(0);
    floor..top
}

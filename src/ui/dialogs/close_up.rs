//! A small picture of one placement on a greyed stack.

use egui::accesskit::Role;
use egui::emath::GuiRounding;
use egui::{Align2, Color32, FontId, Rect, Sense, Ui, Vec2, WidgetInfo, vec2};

use crate::engine::Piece;
use crate::play::Lesson;
use crate::ui::blocks::{self, Blocks};
use crate::ui::scene::field::Look;
use crate::ui::theme::SMALL;

const SIZE: Vec2 = vec2(110.0, 90.0);
const CAPTION: f32 = 18.0;
const FEWEST_ROWS: i32 = 9;
const MOST_COLUMNS: i32 = 15;

/// Both pictures of a lesson show the same rows, so that they can be compared.
pub fn close_up(ui: &mut Ui, caption: String, look: Look, lesson: &Lesson, piece: Piece) {
    let (board, area) = (&lesson.board, lesson.board.area());
    let bottoms = [lesson.played.piece.bottom(), lesson.mistake.better.piece.bottom()];
    let top = (bottoms[0].max(bottoms[1]) + 4).max(FEWEST_ROWS).min(area.rows() + 2);
    let floor = (bottoms[0].min(bottoms[1]) - 2).min(top - FEWEST_ROWS).max(0);
    let (columns, rows) = (MOST_COLUMNS.min(area.columns()), top - floor);
    let left = (piece.sorted_cells()[1].0 - columns / 2).clamp(0, area.columns() - columns);

    let (rect, response) = ui.allocate_exact_size(SIZE + vec2(4.0, CAPTION + 4.0), Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(Role::Image, true, &caption));
    let (painter, cells) = (ui.painter(), vec2(columns as f32, rows as f32));
    painter.text(
        rect.center_top(),
        Align2::CENTER_TOP,
        caption,
        FontId::proportional(SMALL),
        ui.visuals().text_color(),
    );
    let cell = blocks::whole_cell(ui.ctx(), (SIZE / cells).min_elem());
    let well = Align2::CENTER_TOP
        .anchor_size(rect.center_top() + vec2(0.0, CAPTION + 2.0), cells * cell)
        .round_to_pixels(ui.pixels_per_point());
    look.paint_well(painter, well, 2.0);
    let mut blocks = Blocks::new(ui.ctx(), look.style, cell);
    for (x, y) in (left..left + columns).flat_map(|x| (floor..top).map(move |y| (x, y))) {
        let corner = well.left_bottom() + vec2((x - left) as f32, (floor - y - 1) as f32) * cell;
        if piece.cells().contains(&(x, y)) {
            blocks.add(corner, piece.kind(), Color32::WHITE);
        } else if board.cell(x, y).is_some() {
            painter.rect_filled(
                Rect::from_min_size(corner, Vec2::splat((cell - 1.0).max(1.0))),
                0,
                Color32::from_gray(96),
            );
        }
    }
    if top > area.rows() {
        let ceiling = well.bottom() - (area.rows() - floor) as f32 * cell;
        painter.hline(well.x_range(), ceiling, (1.0, ui.visuals().warn_fg_color));
    }
    blocks.paint(painter);
}

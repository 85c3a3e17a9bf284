//! A puzzle in the browser: the top of its stack, its pieces, and whether it is solved.

use egui::accesskit::Role;
use egui::emath::GuiRounding;
use egui::{
    Align2, Color32, FontId, Pos2, Rect, Response, Sense, Shape, Stroke, StrokeKind, Ui, Vec2,
    WidgetInfo, vec2,
};

use crate::app::App;
use crate::engine::Kind;
use crate::store::puzzles::{Place, Puzzle, Solved};
use crate::text::tr;
use crate::ui::board::{Blocks, Look, whole_cell};
use crate::ui::widgets::theme::GOLD;
use crate::ui::widgets::{self, fonts};

pub const SIZE: Vec2 = vec2(80.0, 86.0);
const PICTURE: Vec2 = vec2(70.0, 58.0);
/// Of the queue, in letters.
const PIECES_SHOWN: usize = 6;

pub fn show(
    ui: &mut Ui,
    app: &App,
    place: Place,
    solved: Option<Solved>,
    is_selected: bool,
) -> Response {
    let (rect, response) = ui.allocate_exact_size(SIZE, Sense::CLICK);
    response.widget_info(|| {
        let (text, name) = (app.text(), app.text().puzzle_name(place));
        let label = match solved {
            Some(Solved::Alone) => tr!(text, "puzzle-solved", name = name),
            Some(Solved::WithHelp) => tr!(text, "puzzle-helped", name = name),
            None => name,
        };
        WidgetInfo::selected(Role::ListBoxOption, true, is_selected, label)
    });
    if !ui.is_rect_visible(rect) {
        return response;
    }
    let (painter, visuals) = (ui.painter(), ui.visuals());
    if is_selected {
        let ring = (2.0, widgets::accent(ui));
        painter.rect(rect, 5, visuals.selection.bg_fill, ring, StrokeKind::Inside);
    } else if response.hovered() {
        painter.rect_filled(rect, 5, visuals.widgets.inactive.weak_bg_fill);
    }
    let picture = Rect::from_min_size(rect.min + Vec2::splat(5.0), PICTURE);
    paint_stack(ui, app, place.puzzle, picture);

    let line = picture.bottom() + 11.0;
    let (left, right) = (Pos2::new(picture.left(), line), Pos2::new(picture.right(), line));
    let puzzle = place.puzzle;
    let (font, color) = (fonts::bold(12.0), visuals.text_color());
    if puzzle.is_drill() {
        let name = app.text().puzzle_name(place);
        painter.text(left.lerp(right, 0.5), Align2::CENTER_CENTER, name, font, color);
    } else {
        painter.text(left, Align2::LEFT_CENTER, place.number, font, color);
        let mut letters = Kind::letters(&puzzle.position.queue);
        letters.truncate(PIECES_SHOWN);
        let font = FontId::proportional(11.0);
        painter.text(right, Align2::RIGHT_CENTER, letters, font, visuals.weak_text_color());
    }
    if let Some(solved) = solved {
        paint_tick(ui, picture.right_top() + vec2(-9.0, 9.0), solved);
    }
    response
}

/// A drill shows what it builds first. Of a high stack, only the top has room.
fn paint_stack(ui: &Ui, app: &App, puzzle: &Puzzle, picture: Rect) {
    ui.painter().rect(picture, 2, Color32::BLACK, ui.visuals().window_stroke, StrokeKind::Outside);
    let stack = puzzle.position.guide.first().unwrap_or(&puzzle.position.stack);
    let cell = whole_cell(ui.ctx(), picture.width() / puzzle.area.columns() as f32);
    let lowest = (stack.height() - (picture.height() / cell) as i32).max(0);
    let width = cell * puzzle.area.columns() as f32;
    let corner = picture.center_bottom() - vec2(width / 2.0, cell);
    let corner = corner.round_to_pixels(ui.pixels_per_point());
    let mut blocks = Blocks::new(ui.ctx(), Look::new(app.options(), puzzle.rules).skin, cell);
    for ((x, y), block) in stack.blocks().filter(|&((_, y), _)| y >= lowest) {
        blocks.add(corner + vec2(x as f32, (lowest - y) as f32) * cell, block, Color32::WHITE);
    }
    blocks.paint(&ui.painter().with_clip_rect(picture));
}

/// The disc is full if the player had no help, and a ring if they had.
fn paint_tick(ui: &Ui, center: Pos2, solved: Solved) {
    let (fill, ink) = match solved {
        Solved::Alone => (GOLD, Color32::BLACK),
        Solved::WithHelp => (Color32::BLACK, GOLD),
    };
    ui.painter().circle(center, 7.0, fill, (1.0, GOLD));
    let points = [vec2(-3.5, 0.0), vec2(-1.0, 2.8), vec2(3.5, -2.6)].map(|point| center + point);
    ui.painter().add(Shape::line(points.into(), Stroke::new(1.8, ink)));
}

//! A puzzle in the browser: the top of its stack, its pieces, and whether it is solved.

use egui::accesskit::Role;
use egui::emath::GuiRounding;
use egui::{
    Align2, Color32, FontId, Pos2, Rect, Response, RichText, Sense, Shape, Stroke, StrokeKind,
    TextStyle, TextWrapMode, Ui, Vec2, WidgetText, vec2,
};

use crate::app::App;
use crate::engine::{Block, Goal, Kind};
use crate::named::Named;
use crate::store::puzzles::{Place, Puzzle, Solved};
use crate::text::tr;
use crate::ui::board::{Blocks, Look, whole_cell};
use crate::ui::widgets;
use crate::ui::widgets::theme::{GOLD, SMALL};

pub const SIZE: Vec2 = vec2(110.0, 124.0);
const PICTURE: Vec2 = vec2(100.0, 96.0);
/// Of the queue, along the top of the picture.
const PIECES_SHOWN: usize = 4;
const QUEUE_HEIGHT: f32 = 16.0;

pub fn show(
    ui: &mut Ui,
    app: &App,
    place: Place,
    solved: Option<Solved>,
    is_selected: bool,
) -> Response {
    let (rect, response) = ui.allocate_exact_size(SIZE, Sense::CLICK);
    widgets::label_selectable(&response, Role::ListBoxOption, is_selected, || {
        let (text, name) = (app.text(), app.text().puzzle_name(place));
        match solved {
            Some(Solved::Alone) => tr!(text, "puzzle-solved", name = name),
            Some(Solved::WithHelp) => tr!(text, "puzzle-helped", name = name),
            None => name,
        }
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
    paint(ui, app, place, picture);
    if let Some(solved) = solved {
        paint_tick(ui, picture.right_top() + vec2(-9.0, QUEUE_HEIGHT + 10.0), solved);
    }
    response
}

/// Not as one of a list.
pub fn show_alone(ui: &mut Ui, app: &App, place: Place) {
    let line = widgets::labelled_line(ui, SIZE.y - 5.0, || app.text().puzzle_name(place));
    paint(ui, app, place, Rect::from_min_size(line.min + Vec2::splat(1.0), PICTURE));
}

fn paint(ui: &Ui, app: &App, place: Place, picture: Rect) {
    paint_stack(ui, app, place.puzzle, picture);
    paint_queue(ui, app, place.puzzle, picture);
    let caption = RichText::new(app.text().puzzle_caption(place)).size(SMALL);
    let caption = WidgetText::from(widgets::fitted(ui, caption, SIZE.x));
    let galley = caption.into_galley(ui, Some(TextWrapMode::Truncate), SIZE.x, TextStyle::Body);
    let corner = picture.center_bottom() + vec2(-galley.size().x / 2.0, 2.0);
    ui.painter().galley(corner, galley, ui.visuals().text_color());
}

/// A drill shows what its first bag builds. Of a high stack, only the top has room.
fn paint_stack(ui: &Ui, app: &App, puzzle: &Puzzle, picture: Rect) {
    ui.painter().rect(picture, 2, Color32::BLACK, ui.visuals().window_stroke, StrokeKind::Outside);
    let mut stack = puzzle.position.stack.clone();
    for outline in puzzle.position.guide.iter().take(Kind::ALL.len()) {
        for cell in outline.target.cells {
            stack.set(cell, Block::Piece(outline.target.kind), puzzle.area);
        }
    }
    if puzzle.position.head_start > 0 {
        let (font, color) = (FontId::proportional(40.0), Color32::LIGHT_GRAY);
        ui.painter().text(picture.center(), Align2::CENTER_CENTER, "?", font, color);
    }
    let cell = whole_cell(ui.ctx(), picture.width() / puzzle.area.columns() as f32);
    let lowest = (stack.height() - ((picture.height() - QUEUE_HEIGHT) / cell) as i32).max(0);
    let width = cell * puzzle.area.columns() as f32;
    let corner = picture.center_bottom() - vec2(width / 2.0, cell);
    let corner = corner.round_to_pixels(ui.pixels_per_point());
    let mut blocks =
        Blocks::new(ui.ctx(), Look::new(app.options(), puzzle.rules.turning()).skin, cell);
    for ((x, y), block) in stack.blocks().filter(|&((_, y), _)| y >= lowest) {
        // Grey is for what has to be dug out. Any other stack takes a colour for each row.
        let block = match block {
            Block::Garbage
                if puzzle.position.goal != Some(Goal::Garbage)
                    && puzzle.position.guide.is_empty() =>
            {
                Block::Piece(Kind::ALL[y as usize % Kind::ALL.len()])
            }
            block => block,
        };
        blocks.add(corner + vec2(x as f32, (lowest - y) as f32) * cell, block, Color32::WHITE);
    }
    blocks.paint(&ui.painter().with_clip_rect(picture));
}

fn paint_queue(ui: &Ui, app: &App, puzzle: &Puzzle, picture: Rect) {
    let pitch = picture.width() / PIECES_SHOWN as f32;
    let skin = Look::new(app.options(), puzzle.rules.turning()).skin;
    let mut blocks = Blocks::new(ui.ctx(), skin, whole_cell(ui.ctx(), pitch / 4.6));
    for (place, &kind) in puzzle.position.queue.iter().take(PIECES_SHOWN).enumerate() {
        let center = picture.min + vec2((place as f32 + 0.5) * pitch, QUEUE_HEIGHT / 2.0 + 1.0);
        blocks.add_piece(center, puzzle.rules.turning(), kind, Color32::WHITE);
    }
    blocks.paint(ui.painter());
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

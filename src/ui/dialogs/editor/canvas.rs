//! The board that is painted on, with the pointer or with a cursor.

use std::time::Duration;

use egui::accesskit::Role;
use egui::{
    Color32, Event, EventFilter, Id, Key, Modifiers, PointerButton, Pos2, Rect, Response, Sense,
    StrokeKind, Ui, Vec2, WidgetInfo, vec2,
};

use super::draft::Draft;
use super::palette::Brush;
use crate::engine::{Block, Target};
use crate::text::{Text, tr};
use crate::ui::board::{BoardPainter, BoardView, Field, Look, Signs, outline};
use crate::ui::widgets;

/// Around the cells, for the frame.
pub const BORDER: f32 = 3.0;
/// Keeps a rounding error from costing each cell a pixel.
const SLACK: f32 = 0.1;

/// Counted from the left wall and the floor.
type Cell = (i32, i32);

#[derive(Default)]
pub struct Canvas {
    pub brush: Brush,
    pub wants_focus: bool,
    cursor: Cell,
    /// While a button is down: the cell that the pointer was last over, and what it paints.
    stroke: Option<(Cell, Brush)>,
    /// The cursor hides while the pointer does the painting.
    is_cursor_hidden: bool,
    painter: BoardPainter,
}

/// Where the cells are on the screen.
struct Grid {
    rect: Rect,
    columns: i32,
    rows: i32,
}

impl Canvas {
    pub fn id() -> Id {
        Id::unique("editor's board")
    }

    pub fn show(&mut self, ui: &Ui, room: Rect, text: &Text, look: Look, draft: &mut Draft) {
        let area = draft.drawing().area;
        // A page of a fumen can be too high to play. All of it shows, so that it can be mended.
        let headroom = look.headroom.max(draft.drawing().position.stack.height() - area.rows());
        let look = Look { headroom, grid: true, ..look };
        let field = Field::fit(ui.ctx(), room.shrink(BORDER - SLACK), area, look);
        let grid = Grid {
            rect: field.with_headroom(),
            columns: area.columns(),
            rows: area.rows() + headroom,
        };

        let response = ui.interact(grid.rect, Self::id(), Sense::click_and_drag());
        if self.wants_focus && !ui.is_sizing_pass() {
            self.wants_focus = false;
            response.request_focus();
        }
        if ui.input(|input| input.key_pressed(Key::Tab)) {
            self.is_cursor_hidden = false;
        }
        self.cursor = grid.nearest(self.cursor);
        let events = ui.input(|input| input.events.clone());
        self.handle_pointer(&response, &events, &grid, draft);
        if response.has_focus() {
            self.handle_keys(ui, &events, &grid, draft);
        }
        self.paint(ui, &field, look, draft);
        self.mark_cell(ui, &response, &grid);
        self.describe(ui, &response, text, draft);
    }

    /// It goes by the events, because a quick click or flick can lie within one frame.
    fn handle_pointer(
        &mut self,
        board: &Response,
        events: &[Event],
        grid: &Grid,
        draft: &mut Draft,
    ) {
        let is_on_board =
            board.is_pointer_button_down_on() || board.contains_pointer() || board.drag_stopped();
        for event in events {
            match *event {
                Event::PointerButton { pos, button, pressed: true, .. }
                    if is_on_board && grid.rect.contains(pos) =>
                {
                    let brush = match button {
                        PointerButton::Primary => self.brush,
                        PointerButton::Secondary => Brush::ERASER,
                        _ => continue,
                    };
                    draft.end_gesture();
                    self.stroke = Some((grid.cell_at(pos), brush));
                    self.draw_to(pos, grid, draft);
                }
                Event::PointerMoved(pos) => self.draw_to(pos, grid, draft),
                Event::PointerButton { pressed: false, .. } | Event::WindowFocused(false) => {
                    self.stroke = None;
                }
                _ => {}
            }
        }
        if self.stroke.is_some() {
            board.request_focus();
        }
        if !board.ctx.input(|input| input.pointer.any_down()) {
            self.stroke = None;
        }
    }

    fn draw_to(&mut self, pos: Pos2, grid: &Grid, draft: &mut Draft) {
        let Some((from, brush)) = self.stroke else { return };
        let to = grid.cell_at(pos);
        draft.paint(line(from, to).filter(|&cell| grid.nearest(cell) == cell), brush.0);
        self.stroke = Some((to, brush));
        self.cursor = grid.nearest(to);
        self.is_cursor_hidden = true;
    }

    fn handle_keys(&mut self, ui: &Ui, events: &[Event], grid: &Grid, draft: &mut Draft) {
        let arrows =
            EventFilter { horizontal_arrows: true, vertical_arrows: true, ..Default::default() };
        ui.memory_mut(|memory| memory.set_focus_lock_filter(Self::id(), arrows));
        for event in events {
            if let &Event::Key { key, pressed: true, modifiers, .. } = event
                && !modifiers.command
                && !modifiers.alt
            {
                self.handle_key(key, modifiers, grid, draft);
            }
        }
    }

    fn handle_key(&mut self, key: Key, modifiers: Modifiers, grid: &Grid, draft: &mut Draft) {
        let from @ (x, y) = self.cursor;
        let to = grid.nearest(match key {
            Key::ArrowLeft => (x - 1, y),
            Key::ArrowRight => (x + 1, y),
            Key::ArrowUp => (x, y + 1),
            Key::ArrowDown => (x, y - 1),
            Key::Home => (0, y),
            Key::End => (grid.columns, y),
            _ => from,
        });
        let brush = match key {
            Key::Space if draft.board().cell(x, y) == self.brush.0 => Some(Brush::ERASER),
            Key::Space => Some(self.brush),
            Key::Delete | Key::Backspace => Some(Brush::ERASER),
            _ => None,
        };
        if let Some(brush) = brush {
            draft.end_gesture();
            draft.paint([from], brush.0);
        } else if to == from {
            self.brush = Brush::of_key(key).unwrap_or(self.brush);
            return;
        } else if modifiers.shift {
            draft.paint(line(from, to), self.brush.0);
        } else {
            draft.end_gesture();
        }
        self.cursor = to;
        self.is_cursor_hidden = false;
    }

    fn paint(&mut self, ui: &Ui, field: &Field, look: Look, draft: &Draft) {
        let (mut board, quiz_piece) = (draft.board(), draft.quiz_piece());
        if let Some(Target { kind, cells }) = quiz_piece {
            for (x, y) in cells {
                board.set(x, y, Some(Block::Piece(kind)));
            }
        }
        let view = BoardView {
            hidden_by: None,
            board: &board,
            piece: None,
            ghost: None,
            advice: None,
            look,
            signs: Signs::default(),
            text: None,
        };
        field.paint_empty(ui.painter());
        self.painter.paint(ui.painter(), field, view, Duration::ZERO);
        if let Some(piece) = quiz_piece {
            ui.painter().add(outline(field, &piece.cells, Color32::WHITE));
        }
    }

    fn mark_cell(&self, ui: &Ui, board: &Response, grid: &Grid) {
        if let Some(pos) = board.hover_pos().filter(|&pos| grid.rect.contains(pos)) {
            let cell = grid.rect_of(grid.nearest(grid.cell_at(pos)));
            ui.painter().rect_filled(cell, 0, Color32::from_white_alpha(56));
        }
        if board.has_focus() && !self.is_cursor_hidden {
            // Between them, the two show on any block.
            let cell = grid.rect_of(self.cursor);
            ui.painter().rect_stroke(cell, 0, (3.0, Color32::BLACK), StrokeKind::Inside);
            ui.painter().rect_stroke(cell, 0, (2.0, Color32::WHITE), StrokeKind::Inside);
        }
    }

    fn describe(&self, ui: &Ui, board: &Response, text: &Text, draft: &Draft) {
        board.widget_info(|| WidgetInfo::labeled(Role::Canvas, true, tr!(text, "editor-board")));
        ui.ctx().accesskit_node_builder(board.id, |node| {
            node.set_description(draft.drawing().position.stack.picture().join("\n"));
        });
        let (x, y) = self.cursor;
        let content = match draft.board().cell(x, y) {
            None => tr!(text, "cell-empty"),
            block => Brush(block).name(text),
        };
        let brush = self.brush.name(text);
        let words = tr!(
            text,
            "editor-cursor",
            column = x + 1,
            row = y + 1,
            content = content,
            brush = brush
        );
        let spoken =
            ui.interact(Rect::from_pos(board.rect.min), board.id.with("cursor"), Sense::hover());
        spoken.widget_info(|| WidgetInfo::labeled(Role::Label, true, &words));
        widgets::announce(&spoken);
    }
}

impl Grid {
    fn cell_size(&self) -> f32 {
        self.rect.width() / self.columns as f32
    }

    /// It may be off the board.
    fn cell_at(&self, pos: Pos2) -> Cell {
        let cells = ((pos - self.rect.min) / self.cell_size()).floor();
        (cells.x as i32, self.rows - 1 - cells.y as i32)
    }

    fn nearest(&self, (x, y): Cell) -> Cell {
        (x.clamp(0, self.columns - 1), y.clamp(0, self.rows - 1))
    }

    fn rect_of(&self, (x, y): Cell) -> Rect {
        let corner = self.rect.min + vec2(x as f32, (self.rows - 1 - y) as f32) * self.cell_size();
        Rect::from_min_size(corner, Vec2::splat(self.cell_size()))
    }
}

/// Every cell on the way, with both ends.
fn line(from: Cell, to: Cell) -> impl Iterator<Item = Cell> {
    let steps = (to.0 - from.0).abs().max((to.1 - from.1).abs()).max(1);
    let along = move |from: i32, to: i32, step: i32| {
        from + ((to - from) as f32 * step as f32 / steps as f32).round() as i32
    };
    (0..=steps).map(move |step| (along(from.0, to.0, step), along(from.1, to.1, step)))
}

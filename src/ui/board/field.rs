//! The playing field. All of its geometry follows from one cell size, in whole pixels.

use egui::emath::GuiRounding;
use egui::{Color32, Context, Mesh, Painter, Pos2, Rect, StrokeKind, Vec2, vec2};

use super::{Look, whole_cell};
use crate::engine::Area;
use crate::ui::widgets::theme::{SKY, rgb};

const GRID: Color32 = rgb(0x1a2430);
const HEADROOM: Color32 = rgb(0x101d2b);
/// In pixels. A finer grid would hide the blocks.
const SMALLEST_GRIDDED: f32 = 8.0;

#[derive(Clone, Copy)]
pub struct Field {
    /// The board's own rows, without the headroom.
    pub rect: Rect,
    pub(super) cell: f32,
    pub(super) pixel: f32,
    area: Area,
    look: Look,
}

impl Field {
    /// The largest field that fits in the middle of `room`.
    pub fn fit(context: &Context, room: Rect, area: Area, look: Look) -> Self {
        let cells = vec2(area.columns() as f32, area.rows() as f32);
        let headroom = vec2(0.0, look.headroom as f32);
        let cell = whole_cell(context, (room.size() / (cells + headroom)).min_elem());
        let corner = (room.center() - (cells - headroom) * cell / 2.0)
            .round_to_pixels(context.pixels_per_point());
        let pixel = 1.0 / context.pixels_per_point();
        Self { rect: Rect::from_min_size(corner, cells * cell), cell, pixel, area, look }
    }

    /// The same field, with its middle at another distance from the left.
    pub fn moved_to(&self, context: &Context, middle: f32) -> Self {
        let shift = (middle - self.rect.center().x).round_to_pixels(context.pixels_per_point());
        Self { rect: self.rect.translate(vec2(shift, 0.0)), ..*self }
    }

    /// For what has gone up with the stack.
    pub(super) fn lifted(&self, rows: u32) -> Self {
        Self { rect: self.rect.translate(vec2(0.0, -(rows as f32) * self.cell)), ..*self }
    }

    pub fn frame(&self) -> Rect {
        self.with_headroom().expand(self.frame_width())
    }

    pub fn with_headroom(&self) -> Rect {
        self.rect.with_min_y(self.rect.top() - self.look.headroom as f32 * self.cell)
    }

    pub(super) fn drawn_rows(&self) -> i32 {
        self.area.rows() + self.look.headroom
    }

    pub(super) fn cell_rect(&self, x: i32, y: i32) -> Rect {
        let corner = self.rect.left_bottom() + vec2(x as f32, -(y + 1) as f32) * self.cell;
        Rect::from_min_size(corner, Vec2::splat(self.cell))
    }

    /// A cell less its gap.
    pub(super) fn face_rect(&self, x: i32, y: i32) -> Rect {
        let cell = self.cell_rect(x, y);
        Rect::from_min_max(cell.min, cell.max - Vec2::splat(self.pixel))
    }

    /// Those that are low enough to be drawn.
    pub(super) fn drawn(&self, cells: &[(i32, i32)]) -> impl Iterator<Item = (i32, i32)> {
        cells.iter().copied().filter(|&(_, y)| y < self.drawn_rows())
    }

    pub fn paint_empty(&self, painter: &Painter) {
        self.look.paint_well(painter, self.with_headroom(), self.frame_width());
        if self.look.headroom > 0 {
            painter.rect_filled(self.with_headroom().with_max_y(self.rect.top()), 0, HEADROOM);
            painter.hline(self.rect.x_range(), self.rect.top(), (1.0, SKY.gamma_multiply(0.7)));
        }
        if self.look.grid && self.cell >= SMALLEST_GRIDDED * self.pixel {
            painter.add(grid(self.rect, self.cell, self.pixel, self.grid_color()));
        }
    }

    /// Paints the frame again, in another colour.
    pub(super) fn paint_frame(&self, painter: &Painter, color: Color32) {
        let stroke = (self.frame_width(), self.look.accent(color));
        painter.rect_stroke(self.with_headroom(), 1, stroke, StrokeKind::Outside);
    }

    /// The point that lies so many cells right of the left wall and above the floor.
    pub(super) fn point(&self, x: f32, y: f32) -> Pos2 {
        self.rect.left_bottom() + vec2(x, -y) * self.cell
    }

    pub(super) fn area(&self) -> Area {
        self.area
    }

    /// The size that words and ornaments go by: a cell's, if the field had ten columns or so.
    pub(super) fn unit(&self) -> f32 {
        (self.rect.width() / 10.0).min(self.rect.height() / 14.0).clamp(14.0, 56.0).round()
    }

    fn frame_width(&self) -> f32 {
        (self.cell / 7.0).clamp(2.0, if self.look.monochrome { 2.0 } else { 6.0 }).round()
    }

    fn grid_color(&self) -> Color32 {
        match self.look {
            Look { monochrome: true, .. } => Color32::WHITE,
            Look { high_contrast: true, .. } => Color32::from_gray(80),
            _ => GRID,
        }
    }
}

/// For a preview of Retro, which has the field's grid.
pub fn paint_white_grid(painter: &Painter, rect: Rect, cell: f32) {
    painter.add(grid(rect, cell, 1.0 / painter.pixels_per_point(), Color32::WHITE));
}

/// A line of one pixel between each two cells.
fn grid(rect: Rect, cell: f32, pixel: f32, color: Color32) -> Mesh {
    let cells = (rect.size() / cell).round();
    let mut lines = Mesh::default();
    for x in (1..cells.x as i32).map(|x| rect.left() + x as f32 * cell) {
        lines.add_colored_rect(Rect::from_x_y_ranges(x - pixel..=x, rect.y_range()), color);
    }
    for y in (1..cells.y as i32).map(|y| rect.top() + y as f32 * cell) {
        lines.add_colored_rect(Rect::from_x_y_ranges(rect.x_range(), y - pixel..=y), color);
    }
    lines
}

//! The playing field. All of its geometry follows from one cell size, in whole pixels.

use egui::emath::GuiRounding;
use egui::{Color32, Context, Mesh, Painter, Rect, Vec2, vec2};

use super::{Look, whole_cell};
use crate::engine::{Area, Piece};
use crate::ui::widgets::theme::{SKY, rgb};

const GRID: Color32 = rgb(0x1a2430);
const HEADROOM: Color32 = rgb(0x101d2b);
/// In pixels. A finer grid would hide the blocks.
const SMALLEST_GRIDDED: f32 = 8.0;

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

    /// The cells of a piece that are low enough to be drawn.
    pub(super) fn drawn_cells(&self, piece: Piece) -> impl Iterator<Item = (i32, i32)> {
        piece.cells().into_iter().filter(|&(_, y)| y < self.drawn_rows())
    }

    pub fn paint_empty(&self, painter: &Painter) {
        self.look.paint_well(painter, self.with_headroom(), self.frame_width());
        if self.look.headroom > 0 {
            painter.rect_filled(self.with_headroom().with_max_y(self.rect.top()), 0, HEADROOM);
            painter.hline(self.rect.x_range(), self.rect.top(), (1.0, SKY.gamma_multiply(0.7)));
        }
        if self.look.grid && self.cell >= SMALLEST_GRIDDED * self.pixel {
            painter.add(self.grid());
        }
    }

    fn frame_width(&self) -> f32 {
        (self.cell / 7.0).clamp(2.0, if self.look.monochrome { 2.0 } else { 6.0 }).round()
    }

    fn grid(&self) -> Mesh {
        let color = match self.look {
            Look { high_contrast: true, .. } => Color32::from_gray(80),
            Look { monochrome: true, .. } => Color32::from_gray(30),
            _ => GRID,
        };
        let mut lines = Mesh::default();
        for x in (1..self.area.columns()).map(|x| self.cell_rect(x, 0).left()) {
            let line = Rect::from_x_y_ranges(x - self.pixel..=x, self.rect.y_range());
            lines.add_colored_rect(line, color);
        }
        for y in (1..self.area.rows()).map(|y| self.cell_rect(0, y).bottom()) {
            let line = Rect::from_x_y_ranges(self.rect.x_range(), y - self.pixel..=y);
            lines.add_colored_rect(line, color);
        }
        lines
    }
}

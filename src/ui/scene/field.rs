//! The playing field. All of its geometry follows from one cell size, in whole pixels.

use std::sync::Arc;

use egui::emath::GuiRounding;
use egui::{Color32, Context, Id, Mesh, Painter, Rect, StrokeKind, TextureId, Vec2, vec2};

use crate::engine::{Area, Board, Game, Piece, RuleSet};
use crate::store::Options;
use crate::store::options::BlockStyle;
use crate::ui::blocks::{self, Blocks};
use crate::ui::theme::{SKY, rgb};

const GRID: Color32 = rgb(0x1a2430);
const HEADROOM: Color32 = rgb(0x101d2b);
/// In pixels. A finer grid would hide the blocks.
const SMALLEST_GRIDDED: f32 = 8.0;

#[derive(Clone, Copy)]
pub struct Look {
    pub style: BlockStyle,
    pub retro: bool,
    grid: bool,
    ghost: bool,
    pub high_contrast: bool,
    /// The rows above the frame in which cells are drawn.
    headroom: i32,
}

impl Look {
    pub fn new(options: &Options, rule_set: RuleSet) -> Self {
        let retro = rule_set.rules().is_monochrome;
        let style = if retro { BlockStyle::Mono } else { options.block_style };
        Self {
            style,
            retro,
            grid: options.grid,
            ghost: options.ghost,
            high_contrast: options.high_contrast,
            headroom: rule_set.rules().headroom(),
        }
    }

    /// A black box in a frame, as the field and the previews are.
    pub fn paint_well(self, painter: &Painter, rect: Rect, frame: f32) {
        let (color, radius) = if self.retro { (Color32::WHITE, 0) } else { (SKY, 1) };
        painter.rect(rect, radius, Color32::BLACK, (frame, color), StrokeKind::Outside);
    }
}

/// All that the picture of a stack depends on.
type StackKey = (Board, Rect, i32, TextureId);

pub struct Field {
    pub rect: Rect,
    pub look: Look,
    area: Area,
    cell: f32,
    pixel: f32,
}

impl Field {
    /// The largest field that fits in the middle of `room`.
    pub fn fit(context: &Context, room: Rect, area: Area, look: Look) -> Self {
        let cells = vec2(area.columns() as f32, area.rows() as f32);
        let headroom = vec2(0.0, look.headroom as f32);
        let cell = blocks::whole_cell(context, (room.size() / (cells + headroom)).min_elem());
        let corner = (room.center() - (cells - headroom) * cell / 2.0)
            .round_to_pixels(context.pixels_per_point());
        Self {
            rect: Rect::from_min_size(corner, cells * cell),
            look,
            area,
            cell,
            pixel: 1.0 / context.pixels_per_point(),
        }
    }

    fn frame_width(&self) -> f32 {
        (self.cell / 7.0).clamp(2.0, if self.look.retro { 2.0 } else { 6.0 }).round()
    }

    pub fn frame(&self) -> Rect {
        self.with_headroom().expand(self.frame_width())
    }

    pub fn with_headroom(&self) -> Rect {
        self.rect.with_min_y(self.rect.top() - self.look.headroom as f32 * self.cell)
    }

    fn drawn_rows(&self) -> i32 {
        self.area.rows() + self.look.headroom
    }

    fn cell_rect(&self, x: i32, y: i32) -> Rect {
        let corner = self.rect.left_bottom() + vec2(x as f32, -(y + 1) as f32) * self.cell;
        Rect::from_min_size(corner, Vec2::splat(self.cell))
    }

    pub fn paint_empty(&self, painter: &Painter) {
        self.look.paint_well(painter, self.with_headroom(), self.frame_width());
        if self.look.headroom > 0 {
            painter.rect_filled(self.with_headroom().with_max_y(self.rect.top()), 0, HEADROOM);
            painter.hline(self.rect.x_range(), self.rect.top(), (1.0, SKY.gamma_multiply(0.7)));
        }
        if !self.look.grid || self.cell < SMALLEST_GRIDDED * self.pixel {
            return;
        }
        let color = match self.look {
            Look { high_contrast: true, .. } => Color32::from_gray(80),
            Look { retro: true, .. } => Color32::from_gray(30),
            _ => GRID,
        };
        let mut lines = Mesh::default();
        for x in (1..self.area.columns()).map(|x| self.cell_rect(x, 0).left()) {
            lines.add_colored_rect(
                Rect::from_x_y_ranges(x - self.pixel..=x, self.rect.y_range()),
                color,
            );
        }
        for y in (1..self.area.rows()).map(|y| self.cell_rect(0, y).bottom()) {
            lines.add_colored_rect(
                Rect::from_x_y_ranges(self.rect.x_range(), y - self.pixel..=y),
                color,
            );
        }
        painter.add(lines);
    }

    pub fn paint_game(&self, painter: &Painter, game: &Game) {
        if let Some(ghost) = game.ghost().filter(|_| self.look.ghost) {
            self.paint_ghost(painter, ghost);
        }
        if let Some(piece) = game.piece() {
            let mut blocks = Blocks::new(painter.ctx(), self.look.style, self.cell);
            self.visible_cells(piece)
                .for_each(|cell| blocks.add(cell.min, piece.kind(), Color32::WHITE));
            blocks.paint(painter);
        }
        // Last, or adding the piece would make the tessellator move this whole mesh.
        painter.add(self.stack(painter.ctx(), game.board()));
    }

    /// Built again only when it changes, because a large board has ten thousand cells.
    fn stack(&self, context: &Context, board: &Board) -> Arc<Mesh> {
        let (mut blocks, id) =
            (Blocks::new(context, self.look.style, self.cell), Id::unique("stack"));
        let key = (board.clone(), self.rect, self.look.headroom, blocks.texture());
        if let Some((_, mesh)) = context
            .data(|data| data.get_temp::<(StackKey, Arc<Mesh>)>(id))
            .filter(|(known, _)| *known == key)
        {
            return mesh;
        }
        for y in 0..board.height().min(self.drawn_rows()) {
            for x in 0..self.area.columns() {
                if let Some(kind) = board.cell(x, y) {
                    blocks.add(self.cell_rect(x, y).min, kind, Color32::WHITE);
                }
            }
        }
        let mesh = Arc::new(blocks.into_mesh());
        context.data_mut(|data| data.insert_temp(id, (key, Arc::clone(&mesh))));
        mesh
    }

    fn paint_ghost(&self, painter: &Painter, ghost: Piece) {
        let color = blocks::color(self.look.style, ghost.kind());
        let outline =
            if self.look.high_contrast { (2.0, color) } else { (1.0, color.gamma_multiply(0.7)) };
        for cell in self.visible_cells(ghost) {
            let face = Rect::from_min_max(cell.min, cell.max - Vec2::splat(self.pixel));
            painter.rect(face, 0, color.gamma_multiply(0.14), outline, StrokeKind::Inside);
        }
    }

    /// One line around the whole piece, so that it cannot be taken for the ghost.
    pub fn paint_outline(&self, painter: &Painter, piece: Piece) {
        let (cells, width) = (piece.cells(), (self.cell / 10.0).round().clamp(1.0, 4.0));
        for (x, y) in cells.into_iter().filter(|&(_, y)| y < self.drawn_rows()) {
            let cell = self.cell_rect(x, y);
            painter.rect_filled(cell, 0, Color32::WHITE.gamma_multiply(0.12));
            let edges = [
                ((x - 1, y), cell.with_max_x(cell.left())),
                ((x + 1, y), cell.with_min_x(cell.right())),
                ((x, y + 1), cell.with_max_y(cell.top())),
                ((x, y - 1), cell.with_min_y(cell.bottom())),
            ];
            for (_, edge) in edges.into_iter().filter(|(neighbour, _)| !cells.contains(neighbour)) {
                painter.rect_filled(edge.expand(width / 2.0), 0, Color32::WHITE);
            }
        }
    }

    fn visible_cells(&self, piece: Piece) -> impl Iterator<Item = Rect> {
        piece
            .cells()
            .into_iter()
            .filter(|&(_, y)| y < self.drawn_rows())
            .map(|(x, y)| self.cell_rect(x, y))
    }

    /// Translucent, so that the true board shows through.
    pub fn paint_flash(&self, painter: &Painter, rows: &[i32], strength: f32) {
        for &y in rows.iter().filter(|&&y| y < self.drawn_rows()) {
            let band = self.cell_rect(0, y).with_max_x(self.rect.right());
            painter.rect_filled(band, 0, Color32::WHITE.gamma_multiply(0.55 * strength));
        }
    }
}

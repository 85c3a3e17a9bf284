//! Reads the board back from the shapes that the last frame painted.

use std::collections::HashSet;

use egui::epaint::Vertex;
use egui::{Color32, Mesh, Pos2, Rect, Shape, TextureId, Vec2};

use crate::engine::Kind;
use crate::named::Named;

/// A painted block: its place, and the letter of the piece whose tile it shows. Garbage is `X`.
struct Block {
    rect: Rect,
    letter: &'static str,
}

pub struct Canvas {
    shapes: Vec<Shape>,
    board: Rect,
    columns: i32,
    cell: f32,
}

impl Canvas {
    pub fn new(shapes: Vec<Shape>, board: Rect, columns: i32) -> Self {
        Self { shapes, board, columns, cell: board.width() / columns as f32 }
    }

    /// The blocks on the board, top row first, each as its piece's letter. The ghost is `:`.
    /// Empty rows are left out.
    pub fn picture(&self) -> Vec<String> {
        let mut marks = Vec::new();
        marks.extend(self.ghost_cells().into_iter().map(|cell| (cell, ":")));
        for block in self.blocks().filter(|block| self.is_over_board(block.rect)) {
            marks.push((self.cell_at(block.rect.center()), block.letter));
        }
        let top = marks.iter().map(|&((_, y), _)| y).max().unwrap_or(0);
        let mark = |cell| marks.iter().rfind(|(at, _)| *at == cell).map_or(".", |(_, mark)| mark);
        let row = |y| (0..self.columns).map(|x| mark((x, y))).collect::<String>();
        (0..=top).rev().map(row).filter(|row| row.chars().any(|mark| mark != '.')).collect()
    }

    /// The cells that blocks are painted in, sorted.
    pub fn filled_cells(&self) -> Vec<(i32, i32)> {
        let blocks = self.blocks().filter(|block| self.is_over_board(block.rect));
        sorted(blocks.map(|block| self.cell_at(block.rect.center())))
    }

    /// Each is five plain quads that make up a cell: its inside, and then its four edges.
    pub fn ghost_cells(&self) -> Vec<(i32, i32)> {
        let around = |corners: &[Vertex]| {
            Rect::from_points(&Vec::from_iter(corners.iter().map(|it| it.pos)))
        };
        let boxes = self.plain_meshes().flat_map(|mesh| mesh.vertices.chunks_exact(20));
        let hollow =
            boxes.filter(|quads| around(quads).shrink(0.5).contains_rect(around(&quads[..4])));
        let cells = hollow.map(around).filter(|&rect| self.is_cell(rect));
        sorted(cells.map(|rect| self.cell_at(rect.center())))
    }

    /// The cells inside the outline of a hint, sorted.
    pub fn hinted_cells(&self) -> Vec<(i32, i32)> {
        sorted(self.shapes.iter().filter_map(|shape| match shape {
            Shape::Rect(wash) if self.is_cell(wash.rect) => Some(self.cell_at(wash.rect.center())),
            _ => None,
        }))
    }

    /// The letters of the pieces in the panels: the held one, then the preview.
    pub fn pieces_beside(&self) -> String {
        let beside = self.blocks().filter(|block| !self.is_over_board(block.rect));
        beside.step_by(4).map(|block| block.letter).collect()
    }

    pub fn cut_texts(&self) -> Vec<&str> {
        let galleys = self.shapes.iter().filter_map(|shape| match shape {
            Shape::Text(text) => Some(&text.galley),
            _ => None,
        });
        galleys.filter(|galley| galley.elided).map(|galley| galley.text()).collect()
    }

    pub fn has_text(&self, text: &str) -> bool {
        self.shapes.iter().any(|shape| is_text(shape, text))
    }

    /// The row of the board that these words are painted across.
    pub fn row_of(&self, text: &str) -> Option<i32> {
        Some(self.cell_of(text)?.1)
    }

    /// The cell that the middle of these words is painted in.
    pub fn cell_of(&self, text: &str) -> Option<(i32, i32)> {
        let shapes = self.shapes.iter().filter(|shape| is_text(shape, text));
        let place =
            shapes.map(Shape::visual_bounding_rect).rfind(|&rect| self.is_over_board(rect))?;
        Some(self.cell_at(place.center()))
    }

    /// Whether blocks are painted on the board after these words, and so in front of them.
    pub fn has_blocks_in_front_of(&self, text: &str) -> bool {
        let last = self.shapes.iter().rposition(|shape| is_text(shape, text)).unwrap();
        let in_front = Self { shapes: self.shapes[last..].to_vec(), ..*self };
        !in_front.filled_cells().is_empty()
    }

    /// The colours of the untextured meshes, such as the sky and the grid.
    pub fn mesh_colors(&self, is_wanted: impl Fn(Pos2) -> bool) -> HashSet<Color32> {
        let corners = self.plain_meshes().flat_map(|mesh| &mesh.vertices);
        corners.filter(|corner| is_wanted(corner.pos)).map(|corner| corner.color).collect()
    }

    /// Blocks are the only quads with a texture of their own, which is a strip of eight tiles.
    fn blocks(&self) -> impl Iterator<Item = Block> {
        let meshes = self.shapes.iter().filter_map(|shape| match shape {
            Shape::Mesh(mesh) if mesh.texture_id != TextureId::default() => Some(mesh),
            _ => None,
        });
        meshes.flat_map(|mesh| mesh.vertices.chunks(4)).map(|quad| Block {
            rect: Rect::from_two_pos(quad[0].pos, quad[3].pos),
            letter: Kind::ALL
                .get((quad[0].uv.x * 8.0).round() as usize)
                .map_or("X", |kind| kind.name()),
        })
    }

    fn plain_meshes(&self) -> impl Iterator<Item = &Mesh> {
        self.shapes.iter().filter_map(|shape| match shape {
            Shape::Mesh(mesh) if mesh.texture_id == TextureId::default() => Some(&**mesh),
            _ => None,
        })
    }

    fn is_cell(&self, rect: Rect) -> bool {
        self.is_over_board(rect) && (rect.size() - Vec2::splat(self.cell)).abs().max_elem() <= 1.0
    }

    /// Two rows above the board are drawn too.
    fn is_over_board(&self, rect: Rect) -> bool {
        self.board.with_min_y(self.board.top() - 2.0 * self.cell).contains(rect.center())
    }

    fn cell_at(&self, point: Pos2) -> (i32, i32) {
        let x = (point.x - self.board.left()) / self.cell;
        let y = (self.board.bottom() - point.y) / self.cell;
        (x as i32, y as i32)
    }
}

fn is_text(shape: &Shape, text: &str) -> bool {
    matches!(shape, Shape::Text(shape) if shape.galley.text() == text)
}

fn sorted<T: Ord>(items: impl Iterator<Item = T>) -> Vec<T> {
    let mut items: Vec<_> = items.collect();
    items.sort();
    items
}

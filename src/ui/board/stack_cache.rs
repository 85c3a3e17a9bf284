//! The mesh of a stack, built again only when it changes: a large board has ten thousand cells.

use std::sync::Arc;

use egui::{Color32, Context, Mesh, Rect};

use super::{Blocks, BoardView, Field};
use crate::engine::Board;

#[derive(Default)]
pub struct StackCache {
    last: Option<Built>,
}

struct Built {
    board: Board,
    /// The field with its headroom.
    place: Rect,
    mesh: Arc<Mesh>,
}

impl StackCache {
    pub fn mesh(&mut self, context: &Context, field: &Field, view: BoardView) -> Arc<Mesh> {
        let board = view.board;
        let place = field.with_headroom();
        let mut blocks = Blocks::new(context, view.look.skin, field.cell);
        if let Some(game) = view.hidden_by {
            for ((x, y), left) in game.fading_cells().filter(|&((_, y), _)| y < field.drawn_rows())
            {
                if let Some(block) = board.cell(x, y) {
                    blocks.add(
                        field.cell_rect(x, y).min,
                        block,
                        Color32::WHITE.gamma_multiply(left),
                    );
                }
            }
            return Arc::new(blocks.into_mesh());
        }
        if let Some(last) = &self.last
            && last.board == *board
            && last.place == place
            && last.mesh.texture_id == blocks.texture()
        {
            return Arc::clone(&last.mesh);
        }
        for y in 0..board.height().min(field.drawn_rows()) {
            for x in 0..board.area().columns() {
                if let Some(block) = board.cell(x, y) {
                    blocks.add(field.cell_rect(x, y).min, block, Color32::WHITE);
                }
            }
        }
        let mesh = Arc::new(blocks.into_mesh());
        self.last = Some(Built { board: board.clone(), place, mesh: Arc::clone(&mesh) });
        mesh
    }
}

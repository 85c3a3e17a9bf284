//! One page of a fumen.

use super::Drawing;
use crate::engine::{Block, Stack, Target};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Page {
    /// Without the page's piece.
    pub drawing: Drawing,
    pub piece: Option<Target>,
    /// In a quiz, the page's piece is still to be played.
    pub is_quiz: bool,
    /// As its author wrote it, so not yet safe to show.
    pub comment: String,
}

impl Page {
    /// What play starts from.
    pub fn to_play(&self) -> Drawing {
        let mut drawing = self.drawing.clone();
        if let Some(Target { kind, cells }) = self.piece.filter(|_| !self.is_quiz) {
            let mut board = drawing.position.stack.on(drawing.area);
            for (x, y) in cells {
                board.set(x, y, Some(Block::Piece(kind)));
            }
            drawing.position.stack = Stack::of(&board);
        }
        drawing
    }
}

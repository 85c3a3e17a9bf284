//! A game that starts from a position: its guide, and the end of its pieces.

use std::sync::Arc;

use super::Game;
use crate::{Block, Dealer, Goal, Kind, Move, Position, Setup, Stack, Streak};

/// Where a drill or a fumen wants a piece.
#[doc(hidden)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Target {
    pub kind: Kind,
    /// Sorted.
    pub cells: [(i32, i32); 4],
}

impl Game {
    /// A game that starts from a position. Cells that lie outside the set-up's area are left out.
    /// In Dig, the garbage rises under the stack.
    pub fn at_position(setup: Setup, position: impl Into<Arc<Position>>) -> Self {
        let position: Arc<Position> = position.into();
        let board = position.stack.without_full_rows().on(setup.area);
        let mut game = Self::unstarted(board, setup.rules(), setup.seed);
        let stops = position.goal.is_some() && !position.queue.is_empty();
        game.dealer = Dealer::after(&game.rules, setup.seed, &position.queue, stops);
        game.held = position.hold.filter(|_| game.rules.has_hold());
        game.tally.streak = Streak::new(position.streak.into(), position.back_to_back);
        for &rows in &position.incoming {
            game.receive(rows);
        }
        game.ripen_waiting_rows();
        game.position = Some(position);
        game.begin();
        game
    }
}

#[doc(hidden)]
impl Game {
    /// The one in play and the one on hold count too. `None` if the dealer never stops.
    pub fn pieces_left(&self) -> Option<usize> {
        let in_hand = usize::from(self.piece().is_some()) + usize::from(self.held.is_some());
        Some(self.dealer.pieces_left()? + in_hand)
    }

    /// What the dealer will deal: at least `least` pieces if it has them, and whole bags.
    pub fn coming_pieces(&self, least: usize) -> Vec<Kind> {
        self.dealer.coming(least)
    }

    pub fn will_deal(&self, kind: Kind) -> bool {
        self.dealer.will_deal(kind)
    }

    /// The pieces that the present step of a drill still lacks. There are none off its path.
    pub fn targets(&self) -> Vec<Target> {
        // After a perfect clear, the board is as it was before the first step.
        if self.tally.pieces as usize >= self.guided_pieces() {
            return Vec::new();
        }
        let mut lacking = self.guide().iter().filter_map(|step| self.lacking_of(step));
        lacking.find(|targets| !targets.is_empty()).unwrap_or_default()
    }

    /// The same, but off the path they are those from before the piece that left it.
    pub fn last_targets(&self) -> Vec<Target> {
        if !self.has_left_guide() {
            return self.targets();
        }
        let mut earlier = self.clone();
        earlier.play(Move::Undo).map(|_| earlier.last_targets()).unwrap_or_default()
    }

    /// Whether a piece of a drill has gone somewhere else than on an outline.
    pub fn has_left_guide(&self) -> bool {
        (1..=self.guided_pieces()).contains(&(self.tally.pieces as usize))
            && self.guide().iter().all(|step| self.lacking_of(step).is_none())
    }

    pub fn is_drill(&self) -> bool {
        !self.guide().is_empty()
    }

    fn guided_pieces(&self) -> usize {
        let blocks = self.guide().iter().flat_map(Stack::blocks);
        blocks.filter(|&(_, block)| block != Block::Garbage).count() / 4
    }

    fn guide(&self) -> &[Stack] {
        self.position.as_ref().map_or(&[], |position| &position.guide)
    }

    /// Once the queue has run out, the held piece is the last.
    pub(super) fn next_piece(&mut self) -> Option<Kind> {
        if self.tally.pieces > 0 && self.goal().is_some_and(Goal::takes_one_piece) {
            return None;
        }
        if self.dealer.is_empty() { self.held.take() } else { Some(self.dealer.deal()) }
    }

    /// `None` unless the board holds the step's grey cells and whole pieces of it, and nothing else.
    fn lacking_of(&self, step: &Stack) -> Option<Vec<Target>> {
        let (standing, mut lacking): (Vec<_>, Vec<_>) =
            step.blocks().partition(|&((x, y), _)| !self.board.is_free(x, y));
        let filled: u32 = self.board.filled_rows().map(u128::count_ones).sum();
        if standing.len() != filled as usize {
            return None;
        }
        lacking.sort_by_key(|&(cell, block)| (block, cell));
        let pieces = lacking.chunk_by(|(_, one), (_, other)| one == other);
        pieces.map(target_of).collect()
    }
}

fn target_of(blocks: &[((i32, i32), Block)]) -> Option<Target> {
    let &[(a, Block::Piece(kind)), (b, _), (c, _), (d, _)] = blocks else { return None };
    Some(Target { kind, cells: [a, b, c, d] })
}

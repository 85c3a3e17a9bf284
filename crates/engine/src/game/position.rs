//! A game that starts from a position: its guide, and the end of its pieces.

use std::sync::Arc;

use super::Game;
use crate::{Dealer, Goal, Kind, Move, Outline, Piece, Position, Setup, Stack, Streak, Target};

impl Game {
    /// A game that starts from a position. Cells that lie outside the set-up's area are left out.
    /// In Dig, the garbage rises under the stack.
    pub fn at_position(setup: Setup, position: impl Into<Arc<Position>>) -> Self {
        let position: Arc<Position> = position.into();
        // A row may be full only once it has been cut to the area.
        let cut = Stack::of(&position.stack.without_full_rows().on(setup.area));
        let board = cut.without_full_rows().on(setup.area);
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
    /// The one in play, or on its way, and the one on hold count too. `None` if the dealer never stops.
    pub fn pieces_left(&self) -> Option<usize> {
        let is_in_turn = self.piece().is_some() || self.next_entry().is_some();
        let in_hand = usize::from(is_in_turn) + usize::from(self.held.is_some());
        Some(self.dealer.pieces_left()? + in_hand)
    }

    /// What the dealer will deal: at least `least` pieces if it has them, and whole bags.
    pub fn coming_pieces(&self, least: usize) -> Vec<Kind> {
        self.dealer.coming(least)
    }

    pub fn will_deal(&self, kind: Kind) -> bool {
        self.dealer.will_deal(kind)
    }

    /// The outlines that a drill still lacks. There are none off its path.
    pub fn targets(&self) -> Vec<Target> {
        let lacking = self.tally.built.lacking(self.guide()).map(|(_, target)| target);
        if self.has_left_guide() { Vec::new() } else { lacking.collect() }
    }

    /// Those to show: what this bag has yet to fill, and a place for each piece in hand. Off the path
    /// they are those from before the piece that left it.
    pub fn shown_targets(&self) -> Vec<Target> {
        if self.has_left_guide() {
            let mut earlier = self.clone();
            while earlier.has_left_guide() {
                if earlier.play(Move::Undo).is_none() {
                    return Vec::new();
                }
            }
            return earlier.shown_targets();
        }
        let (guide, in_hand) = (self.guide(), [self.piece().map(Piece::kind), self.held]);
        let mut shown: Vec<Target> = Vec::new();
        let mut end = None;
        for (place, target) in self.tally.built.lacking(guide) {
            let is_in_bag = place < *end.get_or_insert_with(|| end_of_bag(guide, place));
            let is_first = shown.iter().all(|other| other.kind != target.kind);
            if is_in_bag || (is_first && in_hand.contains(&Some(target.kind))) {
                shown.push(target);
            }
        }
        shown
    }

    /// Whether a piece of a drill has missed the outlines, or its spin.
    pub fn has_left_guide(&self) -> bool {
        self.tally.built.has_strayed()
    }

    pub fn is_drill(&self) -> bool {
        !self.guide().is_empty()
    }

    pub(super) fn guide(&self) -> &[Outline] {
        self.position.as_ref().map_or(&[], |position| &position.guide)
    }

    pub(super) fn fill_outline(&mut self, piece: Piece, is_spin: bool, rows: &[i32]) {
        if let Some(position) = &self.position {
            self.tally.built.add(&position.guide, Target::of(piece), is_spin, rows);
        }
    }

    /// Once the queue has run out, the held piece is the last.
    pub(super) fn next_piece(&mut self) -> Option<Kind> {
        if self.tally.pieces > 0 && self.goal().is_some_and(Goal::takes_one_piece) {
            return None;
        }
        if self.dealer.is_empty() { self.held.take() } else { Some(self.dealer.deal()) }
    }
}

/// Just after the last outline of the bag that this one is in. A bag ends where a kind comes again.
fn end_of_bag(guide: &[Outline], place: usize) -> usize {
    let mut in_bag = Vec::new();
    for (next, outline) in guide.iter().enumerate() {
        if in_bag.contains(&outline.target.kind) {
            if next > place {
                return next;
            }
            in_bag.clear();
        }
        in_bag.push(outline.target.kind);
    }
    guide.len()
}

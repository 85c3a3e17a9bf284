//! A position to think about, on any thread.

use std::sync::atomic::AtomicBool;

use crate::coach::{self, Advice, Skill};
use crate::engine::{Game, Seat};

#[derive(Clone)]
pub struct Question {
    asker: Asker,
    skill: Skill,
    game: Game,
    /// What was advised earlier in the same turn.
    earlier: Option<Advice>,
}

/// Who waits for the answer. Each has one question open at most.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Asker {
    Player,
    Computer(Seat),
}

impl Question {
    pub(super) fn for_hint(game: &Game, earlier: Option<Advice>) -> Self {
        Self { asker: Asker::Player, skill: Skill::COACH, game: game.clone(), earlier }
    }

    pub(super) fn for_computer(seat: Seat, skill: Skill, game: &Game) -> Self {
        Self { asker: Asker::Computer(seat), skill, game: game.clone(), earlier: None }
    }

    pub fn asker(&self) -> Asker {
        self.asker
    }

    pub(super) fn game(&self) -> &Game {
        &self.game
    }

    /// This can take tens of milliseconds.
    pub fn answer(&self, is_cancelled: &AtomicBool) -> Option<Advice> {
        coach::advise(self.skill, &self.game, self.earlier.as_ref(), is_cancelled)
    }

    /// Whether the same piece is in play on the same stack, wherever it has moved to.
    pub(super) fn is_about_turn_of(&self, game: &Game) -> bool {
        let asked = &self.game;
        self.is_about_stack_of(game)
            && asked.piece().map(|piece| piece.kind()) == game.piece().map(|piece| piece.kind())
            && asked.held() == game.held()
            && asked.can_hold() == game.can_hold()
            && asked.preview() == game.preview()
    }

    pub(super) fn is_about_stack_of(&self, game: &Game) -> bool {
        self.game.rules() == game.rules()
            && self.game.seed() == game.seed()
            && self.game.tally().pieces == game.tally().pieces
            && self.game.board() == game.board()
    }
}

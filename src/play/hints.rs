//! When the player gets a hint. A game that has shown one is not ranked, so the first takes two
//! presses, and one that comes too late to be shown does not count.

use std::time::Duration;

use crate::bot::{self, Advice};
use crate::engine::Game;

/// The time to read the warning, and press again.
const CONFIRM_WITHIN: Duration = Duration::from_secs(6);

/// A position for the coach to think about, on any thread.
#[derive(Clone)]
pub struct Question {
    game: Game,
    /// What was advised earlier in the same turn.
    earlier: Option<Advice>,
}

impl Question {
    pub(super) fn new(game: &Game) -> Self {
        Self { game: game.clone(), earlier: None }
    }

    pub(super) fn game(&self) -> &Game {
        &self.game
    }

    /// This can take tens of milliseconds.
    pub fn answer(&self) -> Option<Advice> {
        bot::advise(&self.game, self.earlier.as_ref())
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

    fn is_about_stack_of(&self, game: &Game) -> bool {
        self.game.tally().pieces == game.tally().pieces && self.game.board() == game.board()
    }
}

/// The hints of one game.
#[derive(Default)]
pub struct Hints {
    /// The count of pieces at which a hint was asked for. It shows until that changes.
    asked_at_piece: Option<u32>,
    confirm_until: Duration,
    last: Option<(Question, Advice)>,
}

impl Hints {
    pub fn ask(&mut self, game: &Game, is_ranked: bool, now: Duration) {
        if is_ranked && self.confirmation_deadline(now).is_none() {
            self.confirm_until = now + CONFIRM_WITHIN;
        } else {
            self.asked_at_piece = Some(game.tally().pieces);
            self.confirm_until = Duration::ZERO;
        }
    }

    /// While the first hint of a ranked game waits for a second press.
    pub fn confirmation_deadline(&self, now: Duration) -> Option<Duration> {
        (now < self.confirm_until).then_some(self.confirm_until)
    }

    pub fn is_asked_for(&self) -> bool {
        self.asked_at_piece.is_some()
    }

    /// A request lasts for one piece.
    pub fn expire_request(&mut self, game: &Game) {
        if self.asked_at_piece != Some(game.tally().pieces) {
            self.asked_at_piece = None;
        }
    }

    pub fn advice(&self, game: &Game) -> Option<&Advice> {
        let (question, advice) = self.last.as_ref()?;
        question.is_about_turn_of(game).then_some(advice)
    }

    /// The keys of a hint start from where the piece is, so each move asks again.
    pub fn question(&self, game: &Game) -> Option<Question> {
        let piece = game.piece()?;
        let mut question = Question::new(game);
        if let Some((asked, advice)) = &self.last {
            if asked.is_about_turn_of(game) && asked.game.piece() == Some(piece) {
                return None;
            }
            if asked.is_about_stack_of(game) {
                question.earlier = Some(advice.clone());
            }
        }
        Some(question)
    }

    pub fn show(&mut self, question: Question, advice: Advice) {
        self.last = Some((question, advice));
    }
}

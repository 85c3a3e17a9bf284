//! When the player gets a hint. A game that has shown one is not ranked, so the first takes two
//! presses, and one that comes too late to be shown does not count. In a puzzle the first press
//! gives a nudge, and the second the answer.

use std::time::Duration;

use super::Question;
use crate::coach::Advice;
use crate::engine::Game;

/// The time to read the warning, and press again.
const CONFIRM_WITHIN: Duration = Duration::from_secs(6);

/// The hints of one game.
#[derive(Default)]
pub struct Hints {
    /// The count of pieces at which a hint was asked for. It shows until that changes.
    asked_at_piece: Option<u32>,
    confirm_until: Duration,
    /// Whether it was asked for twice.
    wants_answer: bool,
    /// A puzzle may have no advice.
    last: Option<(Question, Option<Advice>)>,
}

/// What the coach is doing for the own seat.
#[derive(Clone, Copy)]
pub enum Coaching<'a> {
    Off,
    /// The first hint of a ranked game waits for a second press.
    Confirming,
    Thinking,
    Advice(&'a Advice),
    Nudge(Nudge<'a>),
}

impl<'a> Coaching<'a> {
    /// Whether advice is showing, or on its way.
    pub fn is_on(self) -> bool {
        !matches!(self, Self::Off | Self::Confirming)
    }

    pub fn advice(self) -> Option<&'a Advice> {
        if let Self::Advice(advice) = self { Some(advice) } else { None }
    }
}

/// What the coach says of a puzzle, short of the answer.
#[derive(Clone, Copy)]
pub enum Nudge<'a> {
    Toward(&'a Advice),
    NoWay,
}

impl Hints {
    pub fn ask(&mut self, pieces: u32, is_ranked: bool, now: Duration) {
        if is_ranked && self.confirmation_deadline(now).is_none() {
            self.confirm_until = now + CONFIRM_WITHIN;
        } else {
            self.wants_answer = self.asked_at_piece == Some(pieces);
            self.asked_at_piece = Some(pieces);
            self.confirm_until = Duration::ZERO;
        }
    }

    pub fn ask_for_answer(&mut self, pieces: u32) {
        self.asked_at_piece = Some(pieces);
        self.wants_answer = true;
    }

    /// While the first hint of a ranked game waits for a second press.
    pub fn confirmation_deadline(&self, now: Duration) -> Option<Duration> {
        (now < self.confirm_until).then_some(self.confirm_until)
    }

    pub fn is_asked_for(&self) -> bool {
        self.asked_at_piece.is_some()
    }

    /// Whether a hint has been asked for or shown, at any time.
    pub fn have_been_used(&self) -> bool {
        self.is_asked_for() || self.last.is_some()
    }

    pub fn withdraw_request(&mut self) {
        self.asked_at_piece = None;
    }

    /// A request lasts for one piece.
    pub fn expire_request(&mut self, pieces: u32) {
        if self.asked_at_piece != Some(pieces) {
            self.asked_at_piece = None;
        }
    }

    /// Whether the place is kept back for now.
    pub fn only_nudges(&self, game: &Game) -> bool {
        game.pieces_left().is_some() && !(self.is_asked_for() && self.wants_answer)
    }

    pub fn advice(&self, game: &Game) -> Option<&Advice> {
        if self.only_nudges(game) { None } else { self.answer(game)?.as_ref() }
    }

    pub fn nudge(&self, game: &Game) -> Option<Nudge<'_>> {
        match self.answer(game)? {
            Some(advice) => self.only_nudges(game).then_some(Nudge::Toward(advice)),
            None => game.pieces_left().is_some().then_some(Nudge::NoWay),
        }
    }

    fn answer(&self, game: &Game) -> Option<&Option<Advice>> {
        let (question, advice) = self.last.as_ref()?;
        question.is_about_turn_of(game).then_some(advice)
    }

    /// The keys of a hint start from where the piece is, so each move asks again.
    pub fn question(&self, game: &Game) -> Option<Question> {
        let piece = game.piece()?;
        let mut earlier = None;
        if let Some((asked, advice)) = &self.last {
            let has_moved = asked.game().piece() != Some(piece);
            if asked.is_about_turn_of(game) && (!has_moved || advice.is_none()) {
                return None;
            }
            if asked.is_about_stack_of(game) {
                earlier.clone_from(advice);
            }
        }
        Some(Question::for_hint(game, earlier))
    }

    pub fn show(&mut self, question: Question, advice: Option<Advice>) {
        self.last = Some((question, advice));
    }
}

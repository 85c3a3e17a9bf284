//! Questions and their answers: for hints, for the demo and for the computer's seat.

use super::Session;
use crate::bot::Advice;
use crate::play::live::LiveMatch;
use crate::play::{Asker, Question, Screen, Status};

impl Session {
    pub fn ask_for_hint(&mut self) {
        if self.is_in_progress() {
            self.change(LiveMatch::ask_for_hint);
        }
    }

    /// Whether the first hint of a ranked game waits for a second press.
    pub fn is_confirming_hint(&self) -> bool {
        let is_waiting = |live: &LiveMatch| live.hints().confirmation_deadline(self.now).is_some();
        self.is_in_progress() && self.live.as_ref().is_some_and(is_waiting)
    }

    /// Whether advice is showing, or on its way.
    pub fn is_coached(&self) -> bool {
        self.demo().is_some() || self.hinted_match().is_some()
    }

    /// For the player's own seat.
    pub fn advice(&self) -> Option<&Advice> {
        if let Some(demo) = self.demo() {
            return demo.advice();
        }
        let live = self.hinted_match()?;
        live.hints().advice(live.own_game())
    }

    /// What should be thought about now.
    pub fn questions(&self) -> Vec<Question> {
        if let Some(demo) = self.demo() {
            return demo.questions();
        }
        let mut questions =
            self.live.as_ref().map(LiveMatch::computer_questions).unwrap_or_default();
        if let Some(live) = self.hinted_match() {
            questions.extend(live.hints().question(live.own_game()));
        }
        questions
    }

    /// Whether the answer to an earlier question would still be used.
    pub fn awaits(&self, question: &Question) -> bool {
        match (self.demo(), question.asker()) {
            (Some(demo), _) => demo.awaits(question),
            (None, Asker::Computer(_)) => {
                self.live.as_ref().is_some_and(|live| live.computer_awaits(question))
            }
            (None, Asker::Player) => {
                self.hinted_match().is_some_and(|live| question.is_about_turn_of(live.own_game()))
            }
        }
    }

    pub fn take_advice(&mut self, question: Question, advice: Advice) {
        if !self.awaits(&question) {
            return;
        }
        match (&mut self.screen, question.asker()) {
            (Some(Screen::Demo(demo)), Asker::Computer(seat)) => demo.follow(seat, advice),
            (_, Asker::Computer(seat)) => {
                self.change(|live, _| live.advise_computer(seat, &advice))
            }
            (_, Asker::Player) => self.change(|live, _| live.show_hint(question, advice)),
        }
    }

    /// The player's match, while hints are wanted in it.
    fn hinted_match(&self) -> Option<&LiveMatch> {
        let live = self.live_on_screen()?;
        let is_wanted = self.always_hint || live.hints().is_asked_for();
        (is_wanted && live.status() == Status::Playing).then_some(live)
    }
}

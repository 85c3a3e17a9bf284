//! Questions and their answers: for hints, for the demo and for the computer's seat.

use super::Session;
use crate::coach::Advice;
use crate::engine::Game;
use crate::play::hints::Hints;
use crate::play::live::LiveMatch;
use crate::play::{Asker, Nudge, Question, Screen, Status};

impl Session {
    pub fn ask_for_hint(&mut self) {
        if let Some(Screen::Playback(playback)) = &mut self.screen {
            playback.toggle_hint();
        } else if self.is_in_progress() {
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
        self.demo().is_some() || self.wanted_hints().is_some()
    }

    /// Whether the coach has spoken in the match on screen, or is going to.
    pub fn has_used_coach(&self) -> bool {
        let hints = self.hints_on_screen();
        self.options.always_hint
            || self.demo().is_some()
            || hints.is_some_and(Hints::have_been_used)
    }

    /// For the player's own seat.
    pub fn advice(&self) -> Option<&Advice> {
        if let Some(demo) = self.demo() {
            return demo.advice();
        }
        let (hints, game) = self.wanted_hints()?;
        hints.advice(game)
    }

    pub fn nudge(&self) -> Option<Nudge<'_>> {
        let (hints, game) = self.wanted_hints()?;
        hints.nudge(game)
    }

    /// What should be thought about now.
    pub fn questions(&self) -> Vec<Question> {
        if let Some(demo) = self.demo() {
            return demo.questions();
        }
        let mut questions =
            self.live.as_ref().map(LiveMatch::computer_questions).unwrap_or_default();
        if let Some((hints, game)) = self.wanted_hints() {
            questions.extend(hints.question(game));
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
                self.wanted_hints().is_some_and(|(_, game)| question.is_about_turn_of(game))
            }
        }
    }

    pub fn take_advice(&mut self, question: Question, advice: Option<Advice>) {
        if !self.awaits(&question) {
            return;
        }
        match (&mut self.screen, question.asker(), advice) {
            (Some(Screen::Demo(demo)), Asker::Computer(seat), Some(advice)) => {
                demo.follow(seat, advice)
            }
            (_, Asker::Computer(seat), Some(advice)) => {
                self.change(|live, _| live.advise_computer(seat, &advice))
            }
            (_, Asker::Computer(_), None) => {}
            (Some(Screen::Playback(playback)), Asker::Player, advice) => {
                playback.show_hint(question, advice)
            }
            (_, Asker::Player, advice) => self.change(|live, _| live.show_hint(question, advice)),
        }
    }

    fn hints_on_screen(&self) -> Option<&Hints> {
        match self.playback() {
            Some(playback) => Some(playback.hints()),
            None => self.live_on_screen().map(LiveMatch::hints),
        }
    }

    /// The hints of the player's match or of a replay, and their game, while they are wanted.
    fn wanted_hints(&self) -> Option<(&Hints, &Game)> {
        let hints = self.hints_on_screen()?;
        let can_show = match self.playback() {
            // In a fast replay there is no time to read one.
            Some(playback) => {
                playback.can_hint() && !(playback.is_playing() && playback.is_too_fast_for_events())
            }
            None => self.status() == Status::Playing,
        };
        (can_show && (self.options.always_hint || hints.is_asked_for()))
            .then_some((hints, self.game()?))
    }
}

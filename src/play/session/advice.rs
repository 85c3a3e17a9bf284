//! Questions and their answers: for hints, for the demo and for the computer's seat.

use std::path::Path;

use super::Session;
use crate::coach::Advice;
use crate::engine::Game;
use crate::play::hints::Hints;
use crate::play::live::LiveMatch;
use crate::play::runner::Runner;
use crate::play::{Asker, Coaching, Question, Status, Watched};
use crate::store::Problem;
use crate::store::record::Recorder;

impl Session {
    /// `unranks_another` is whether the hint would count against a game that is not on screen.
    pub fn ask_for_hint(&mut self, unranks_another: bool) {
        if let Some(Watched::Playback(playback)) = &mut self.watched {
            playback.toggle_hint(unranks_another);
        } else if self.status().is_in_progress() {
            self.with_live(|live| live.ask_for_hint(unranks_another));
        }
    }

    /// Unranks the game in a record, whether it is in play or waits on the disk.
    pub fn note_hint_in(&mut self, path: &Path) -> Result<(), Problem> {
        if self.records.is_in_use(path) {
            self.with_live(LiveMatch::note_hint);
        } else if let Some((loaded, mut file)) = self.records.reopen(path)? {
            let mut recorder = Recorder::after(loaded);
            recorder.note_hint();
            file.push(&recorder.take_lines());
            self.records.close_file(file);
        }
        Ok(())
    }

    pub fn allow_unasked_hints(&mut self, are_allowed: bool) {
        self.allows_unasked_hints = are_allowed;
    }

    pub fn coaching(&self) -> Coaching<'_> {
        if let Some(demo) = self.demo() {
            return demo.advice().map_or(Coaching::Thinking, Coaching::Advice);
        }
        let is_waiting = |hints: &Hints| hints.confirmation_deadline(self.now).is_some();
        if self.status() != Status::Over && self.hints_on_screen().is_some_and(is_waiting) {
            return Coaching::Confirming;
        }
        let Some((hints, game)) = self.wanted_hints() else { return Coaching::Off };
        match (hints.advice(game), hints.nudge(game)) {
            (Some(advice), _) => Coaching::Advice(advice),
            (None, Some(nudge)) => Coaching::Nudge(nudge),
            (None, None) => Coaching::Thinking,
        }
    }

    /// Whether the coach has spoken in the match on screen, or is going to.
    pub fn has_used_coach(&self) -> bool {
        let hints = self.hints_on_screen();
        self.options.always_hint || self.is_demo() || hints.is_some_and(Hints::have_been_used)
    }

    /// What should be thought about now.
    pub fn questions(&self) -> Vec<Question> {
        let mut questions = self.thinking_runner().map(Runner::questions).unwrap_or_default();
        if let Some((hints, game)) = self.wanted_hints() {
            questions.extend(hints.question(game));
        }
        questions
    }

    /// Whether the answer to an earlier question would still be used.
    pub fn awaits(&self, question: &Question) -> bool {
        match question.asker() {
            Asker::Computer(_) => {
                self.thinking_runner().is_some_and(|runner| runner.awaits(question))
            }
            Asker::Player => {
                self.wanted_hints().is_some_and(|(_, game)| question.is_about_turn_of(game))
            }
        }
    }

    pub fn handle_advice(&mut self, question: Question, advice: Option<Advice>) {
        if !self.awaits(&question) {
            return;
        }
        match (&mut self.watched, question.asker(), advice) {
            (Some(Watched::Demo(demo)), Asker::Computer(seat), advice) => demo.advise(seat, advice),
            (_, Asker::Computer(seat), advice) => {
                self.with_live(|live| live.runner.advise(seat, advice.as_ref()))
            }
            (Some(Watched::Playback(playback)), Asker::Player, advice) => {
                playback.show_hint(question, advice)
            }
            (_, Asker::Player, advice) => self.with_live(|live| live.show_hint(question, advice)),
        }
    }

    /// The one whose computers may think now.
    fn thinking_runner(&self) -> Option<&Runner> {
        match self.demo() {
            Some(demo) => Some(&demo.runner),
            None => self.live.as_ref().filter(|live| live.is_running()).map(|live| &live.runner),
        }
    }

    fn hints_on_screen(&self) -> Option<&Hints> {
        match self.playback() {
            Some(playback) => Some(playback.hints()),
            None => self.live_on_screen().map(|live| &live.hints),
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
            None => self.status() == Status::Playing && !self.is_in_round(),
        };
        let is_always_wanted = self.options.always_hint && self.allows_unasked_hints;
        (can_show && (is_always_wanted || hints.is_asked_for())).then_some((hints, self.game()?))
    }
}

//! Asks the coach on another thread, for hints and for the demo.

use std::path::PathBuf;
use std::time::Duration;

use super::app::App;
use super::dialogs::Dialog;
use crate::bot::{self, Advice};
use crate::engine::Game;
use crate::play::{Demo, Show, Status};
use crate::store::record::Origin;

/// The time to read the warning, and press again.
const CONFIRM_WITHIN: Duration = Duration::from_secs(6);

#[derive(Default)]
pub struct Coach {
    /// The last hint, with the position that it is for.
    answer: Option<(Game, Advice)>,
    /// The count of pieces at which a hint was asked for. It shows until that changes.
    asked_at: Option<u32>,
    confirm_until: Duration,
}

impl Coach {
    /// While the first hint of a ranked game waits for a second press.
    pub fn deadline(&self, now: Duration) -> Option<Duration> {
        (now < self.confirm_until).then_some(self.confirm_until)
    }
}

impl App {
    pub fn ask_for_hint(&mut self) {
        let (Some(game), now) = (self.session.summary(), self.session.now()) else { return };
        if game.unranked.is_some() || self.coach.deadline(now).is_some() {
            (self.coach.asked_at, self.coach.confirm_until) = (Some(game.pieces), Duration::ZERO);
        } else {
            self.coach.confirm_until = now + CONFIRM_WITHIN;
        }
    }

    /// The game on screen, if the coach has a say in it.
    pub fn coached_game(&self) -> Option<&Game> {
        let game = self.session.game()?;
        let is_asked =
            self.options_file.get().always_hint || self.coach.asked_at == Some(game.tally().pieces);
        (self.session.demo().is_some() || (is_asked && self.session.status() == Status::Playing))
            .then_some(game)
    }

    pub fn advice(&self) -> Option<&Advice> {
        match (self.session.demo(), self.coached_game()?) {
            (Some(demo), _) => demo.advice(),
            (None, game) => self
                .coach
                .answer
                .as_ref()
                .filter(|(asked, _)| is_same_turn(asked, game))
                .map(|(_, advice)| advice),
        }
    }

    /// One question at a time. The answer leads to a frame, and that to the next question.
    pub fn consult_coach(&mut self) {
        let pieces = self.session.game().map(|game| game.tally().pieces);
        self.coach
            .asked_at
            .take_if(|asked| self.session.status() == Status::Playing && Some(*asked) != pieces);
        let Some(game) =
            self.coached_game().filter(|game| game.piece().is_some() && !self.is_coach_thinking)
        else {
            return;
        };
        let (is_demo, answer) = (self.session.demo().is_some(), self.coach.answer.as_ref());
        if self.advice().is_some()
            && (is_demo || answer.is_some_and(|(asked, _)| asked.piece() == game.piece()))
        {
            return;
        }
        let earlier = answer.filter(|(asked, _)| {
            !is_demo && asked.tally().pieces == game.tally().pieces && asked.board() == game.board()
        });
        let (game, earlier) = (game.clone(), earlier.map(|(_, advice)| advice.clone()));
        self.is_coach_thinking = self.in_background(
            move || (bot::advise(&game, earlier.as_ref()), game),
            |app, (advice, asked)| {
                app.is_coach_thinking = false;
                if let Some(advice) = advice {
                    app.take_advice(asked, advice);
                }
            },
        );
    }

    /// Drops an answer that has gone stale.
    fn take_advice(&mut self, asked: Game, advice: Advice) {
        let is_current = self.coached_game().is_some_and(|game| is_same_turn(&asked, game));
        match self.session.show_mut() {
            Some(Show::Demo(demo)) if *demo.game() == asked => demo.follow(advice),
            None if is_current => {
                self.session.note_hint();
                self.coach.answer = Some((asked, advice));
            }
            _ => {}
        }
    }

    pub fn start_demo(&mut self) {
        self.session.watch(Show::Demo(Demo::new(self.next_header(Origin::Coach))));
    }

    /// The newest game that has ended, or else the one in progress.
    pub fn last_game(&self) -> Option<PathBuf> {
        let own = self.session.whole_record_path();
        let mut entries = self.shelf.catalog.iter().flat_map(|catalog| &catalog.entries);
        let ended =
            entries.find(|entry| entry.summary.as_ref().is_some_and(|game| game.ending.is_some()));
        let just_ended = own.filter(|path| !self.session.is_playing_from(path));
        just_ended.or(ended.map(|entry| entry.path.as_path())).or(own).map(PathBuf::from)
    }

    pub fn review_last_game(&mut self) {
        if let Some(path) = self.last_game() {
            self.open(|app| Dialog::review(app, path));
        }
    }
}

fn is_same_turn(one: &Game, other: &Game) -> bool {
    let hand = |game: &Game| {
        (game.tally().pieces, game.piece().map(|piece| piece.kind()), game.held(), game.can_hold())
    };
    hand(one) == hand(other) && one.preview() == other.preview() && one.board() == other.board()
}

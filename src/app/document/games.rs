//! Choosing a game, and setting it up.

use super::App;
use crate::app::Signal;
use crate::engine::{Level, Mode, Setup};
use crate::play::{Session, daily_seed};
use crate::store::options::GameOption;
use crate::store::puzzles::Pack;
use crate::store::{GameKind, record};

impl App {
    /// A game as it would start now. Its seed matters only where it is the date.
    pub fn setup_of(&self, mode: Mode) -> Setup {
        self.options().setup_of(mode, self.seed.unwrap_or_else(|| daily_seed(record::now())))
    }

    /// Another game that is on screen makes way, or the window would have two games to name.
    pub(super) fn choose_mode(&mut self, mode: Mode) {
        self.has_chosen_next |= mode != self.options().mode;
        self.choose(|options| options.choose_mode(mode));
        self.session.stop_watching();
        if self.kind() != GameKind::Mode(mode) {
            let was_unfinished = self.session.unfinished().is_some();
            self.give_up_puzzle();
            self.session.set_aside();
            if was_unfinished {
                self.session.records().games().note_none_played_last();
            }
        }
    }

    /// A game in progress is set aside with no question, since a new one has been asked for by name.
    pub(super) fn play(&mut self, mode: Mode) {
        self.choose_mode(mode);
        self.begin_game(Session::start, false);
        self.signals.push(Signal::GameOpened);
    }

    pub(super) fn play_next_level(&mut self) {
        let won = self.setup();
        let Some(level) = Level::all().find(|&level| level > won.level) else { return };
        self.set_up(won.mode, GameOption::Level(level));
        self.play(won.mode);
    }

    pub(super) fn play_pack(&mut self, pack: Pack) {
        if let Some(place) = self.puzzles.next_in(pack) {
            self.practise(place.puzzle.start_position());
        }
    }

    /// It counts as a choice even where the options had it already, and only the screen had not.
    pub(super) fn set_up(&mut self, mode: Mode, option: GameOption) {
        let before = self.setup_of(mode);
        self.choose(|options| options.set_up(mode, option));
        let is_new = self.setup_of(mode) != before || self.is_next_game_different();
        if is_new && self.kind() == GameKind::Mode(mode) {
            self.session.dismiss_result();
            self.has_chosen_next = true;
        }
    }

    /// So that the menus are about a game that has been continued, or played from a replay.
    pub(super) fn choose_game_on_screen(&mut self) {
        if let GameKind::Mode(mode) = self.kind() {
            self.options_file.override_with(|options| options.choose_mode(mode));
        }
    }
}

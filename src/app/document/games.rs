//! Choosing a game, and setting it up.

use super::App;
use crate::app::Signal;
use crate::app::dealing::Then;
use crate::engine::{Level, Mode, Setup};
use crate::play::{Session, daily_seed};
use crate::store::options::GameOption;
use crate::store::puzzles::Pack;
use crate::store::record::{self, Header};
use crate::store::{GameKind, Options};

impl App {
    /// A game as it would start now. Its seed matters only where it is the date.
    pub fn setup_of(&self, mode: Mode) -> Setup {
        self.options().setup_of(mode, self.seed.unwrap_or_else(|| daily_seed(record::now())))
    }

    /// Another game that is on screen makes way, or the window would have two games to name.
    pub(super) fn choose_game(&mut self, choice: impl Fn(&mut Options)) {
        let before = self.next_setup();
        self.choose(choice);
        let chosen = self.next_setup();
        self.has_chosen_next |= chosen != before;
        self.session.stop_watching();
        self.dealing.cancel();
        let has_other_rules = chosen.mode == Mode::Custom && self.setup().rules() != chosen.rules();
        if self.kind() != GameKind::Mode(self.options().mode) || has_other_rules {
            let was_unfinished = self.session.unfinished().is_some();
            self.give_up_puzzle();
            self.session.set_aside();
            if was_unfinished {
                self.session.records().games().note_none_played_last();
            }
        }
    }

    /// A game in progress is set aside with no question, since a new one has been asked for by name.
    pub(super) fn play(&mut self, choice: impl Fn(&mut Options)) {
        self.choose_game(choice);
        self.signals.push(Signal::GameOpened);
        self.begin_game(Session::start, false);
    }

    pub(super) fn play_latest(&mut self, place: usize) {
        if let Some(header) = self.library.latest_game(place).cloned() {
            self.play(|options| choose_game_of(&header, options));
        }
    }

    pub(super) fn play_next_level(&mut self) {
        let won = self.setup();
        let Some(level) = Level::all().find(|&level| level > won.level) else { return };
        self.set_up(won.mode, GameOption::Level(level));
        self.play(|options| options.choose_mode(won.mode));
    }

    pub(super) fn play_pack(&mut self, pack: Pack) {
        if let Some(place) = self.puzzles.next_in(pack) {
            self.practise(place.puzzle.start_position(), Then::Play);
        }
    }

    /// It counts as a choice even where the options had it already, and only the screen had not.
    pub(super) fn set_up(&mut self, mode: Mode, option: GameOption) {
        let before = self.setup_of(mode);
        self.choose(|options| options.set_up(mode, option.clone()));
        let is_new = self.setup_of(mode) != before || self.is_next_game_different();
        if is_new && self.kind() == GameKind::Mode(mode) && mode != Mode::Network {
            self.session.dismiss_result();
            self.has_chosen_next = true;
        }
    }

    /// So that the menus are about a game that has been continued, or played from a replay.
    pub(super) fn choose_game_on_screen(&mut self) {
        if let Some(shown) =
            self.session.shown().filter(|shown| !shown.kind().starts_from_position())
        {
            self.options_file.override_with(|options| choose_game_of(shown.header, options));
        }
    }
}

fn choose_game_of(header: &Header, options: &mut Options) {
    let mode = header.setup().mode;
    options.choose_mode(mode);
    if mode == Mode::Custom {
        options.rules = header.own_rules().cloned();
    }
}

//! Choosing a game, and setting it up.

use jiff::SignedDuration;

use super::App;
use crate::app::Signal;
use crate::engine::{Ending, Level, Mode, Setup};
use crate::play::{Session, daily_seed};
use crate::store::puzzles::Pack;
use crate::store::{GameKind, record};
use crate::text::tr;

const NAMES_OFFERED: usize = 3;

impl App {
    /// A game as it would start now. Its seed matters only where it is the date.
    pub fn setup_of(&self, mode: Mode) -> Setup {
        self.options().setup_of(mode, self.seed.unwrap_or_else(|| daily_seed(record::now())))
    }

    /// The best result of a game, or the rounds won against its computer.
    pub fn best_in_words(&self, setup: Setup) -> Option<String> {
        let catalog = self.catalog()?;
        if setup.mode == Mode::Versus {
            let wins = catalog.versus_record(setup.level);
            return (wins.won + wins.lost > 0).then(|| self.text.wins(wins));
        }
        let (_, best) = catalog.ranking(setup.table()).next()?;
        Some(tr!(self.text, "best-is", result = best.result()))
    }

    /// Names that have been used before, to offer in the place of this one.
    pub fn other_names(&self, name: &str) -> Vec<&str> {
        let mut names = self.catalog().map(|it| it.names(NAMES_OFFERED + 1)).unwrap_or_default();
        names.retain(|other| *other != name.trim());
        names.truncate(NAMES_OFFERED);
        names
    }

    /// The days in a row on which Daily was played to its end. Today does not break it yet.
    pub fn daily_streak(&self) -> usize {
        let Some(catalog) = self.catalog() else { return 0 };
        let is_played = |&days_ago: &i64| {
            let day = record::now() - SignedDuration::from_hours(24 * days_ago);
            let mut games = catalog.ranking(Setup::new(Mode::Daily, daily_seed(day)).table());
            games.any(|(_, game)| game.ending == Some(Ending::Won))
        };
        usize::from(is_played(&0)) + (1..).take_while(is_played).count()
    }

    /// Whether nothing has ever been played.
    pub fn is_new_player(&self) -> bool {
        self.session.shown().is_none() && self.catalog().is_some_and(|it| it.entries.is_empty())
    }

    /// Another game that is on screen makes way, or the window would have two games to name.
    pub(super) fn choose_mode(&mut self, mode: Mode) {
        self.choose(|options| options.choose_mode(mode));
        self.session.stop_watching();
        if self.kind() != GameKind::Mode(mode) {
            self.give_up_puzzle();
            self.session.set_aside();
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
        self.choose(|options| options.set_up(won.mode, |_| won.with_level(level)));
        self.play(won.mode);
    }

    pub(super) fn play_pack(&mut self, pack: Pack) {
        if let Some(place) = self.puzzles.next_in(pack) {
            self.practise(place.puzzle.start_position());
        }
    }

    pub(super) fn set_up_chosen(&mut self, change: impl Fn(Setup) -> Setup) {
        let mode = self.options().mode;
        self.choose(|options| options.set_up(mode, &change));
        if self.is_next_game_different() {
            self.turn_to_next_game();
        }
    }

    /// So that the menus are about a game that has been continued, or played from a replay.
    pub(super) fn follow_game_on_screen(&mut self) {
        if let GameKind::Mode(mode) = self.kind() {
            self.options_file.override_with(|options| options.choose_mode(mode));
        }
    }
}

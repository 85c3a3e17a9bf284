//! Choosing a game in the options, and setting it up.

use super::Options;
use super::games::{Matches, Remembered};
use crate::engine::{Area, Level, LevelSets, Mode, Scoring, Setup};
use crate::input::Side;
use crate::store::rules::RulesFile;

/// One thing that can be set for a game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum GameOption {
    Level(Level),
    Area(Area),
    Scoring(Scoring),
    Handicap(Side, u8),
    /// `None` is the usual ones.
    MatchRules(Option<Box<RulesFile>>),
    RoundsToWin(u8),
    Pace(u16),
}

impl Options {
    /// Any game, as it was last set up.
    pub fn setup_of(&self, mode: Mode, seed: u64) -> Setup {
        let (level, area) = self.level_and_area_of(mode);
        let handicap = match mode {
            Mode::Versus => [self.versus_handicap.player, self.versus_handicap.computer],
            // A room has its own.
            Mode::Network => [0, 0],
            _ => [self.two_players.left.handicap, self.two_players.right.handicap],
        };
        let setup = Setup::new(mode, seed).with_level(level).with_area(area);
        let setup = match self.rules_of(mode) {
            Some(file) if mode == Mode::Custom => Setup::of_rules(&file.rules, seed),
            Some(file) => setup.with_rules(&file.rules),
            None => setup.with_scoring(self.scoring),
        };
        let Matches { rounds_to_win, pace, .. } = self.matches;
        setup.with_handicap(&handicap).with_rounds_to_win(rounds_to_win).with_pace(pace)
    }

    /// Those that a mode is played by in place of its own.
    pub fn rules_of(&self, mode: Mode) -> Option<&RulesFile> {
        match mode {
            Mode::Custom => self.rules.as_ref(),
            _ => self.matches.rules.as_ref().filter(|_| mode.seats() > 1),
        }
    }

    /// Rules that equal a mode's choose that mode, set up to match.
    pub fn choose_rules(&mut self, file: &RulesFile) {
        let setup = Setup::of_rules(&file.rules, 0);
        let own = setup.own_rules.map(|_| file.clone());
        if file.rules.is_match() {
            self.choose_mode(if file.base.seats() > 1 { file.base } else { setup.mode });
            if own.is_none() && self.mode.level_sets() == LevelSets::Speed {
                self.remember(self.mode, Level::FIRST, self.area);
            }
            self.matches.rules = own;
            return;
        }
        self.choose_mode(setup.mode);
        if own.is_some() {
            self.rules = own;
        } else {
            self.remember(setup.mode, setup.level, setup.area);
            self.scoring = if setup.mode.has_scorings() { setup.scoring } else { self.scoring };
        }
    }

    pub fn choose_mode(&mut self, mode: Mode) {
        if mode != self.mode {
            self.remember(self.mode, self.level, self.area);
            (self.level, self.area) = self.level_and_area_of(mode);
            self.mode = mode;
        }
    }

    /// Whether or not `mode` is the chosen one.
    pub fn set_up(&mut self, mode: Mode, option: GameOption) {
        let (level, area) = self.level_and_area_of(mode);
        match (option, mode) {
            (GameOption::Level(level), _) => self.remember(mode, level, area),
            (GameOption::Area(area), _) => self.remember(mode, level, area),
            (GameOption::Scoring(scoring), _) => self.scoring = scoring,
            (GameOption::MatchRules(rules), _) => self.matches.rules = rules.map(|rules| *rules),
            (GameOption::RoundsToWin(rounds), _) => self.matches.rounds_to_win = rounds,
            (GameOption::Pace(pace), _) => self.matches.pace = pace,
            (GameOption::Handicap(Side::Left, rows), Mode::Versus) => {
                self.versus_handicap.player = rows
            }
            (GameOption::Handicap(Side::Right, rows), Mode::Versus) => {
                self.versus_handicap.computer = rows
            }
            (GameOption::Handicap(side, rows), _) => {
                self.two_players.player_mut(side).handicap = rows
            }
        }
    }

    /// For the chosen mode, `level` and `area` come before its entry in `games`.
    fn level_and_area_of(&self, mode: Mode) -> (Level, Area) {
        if mode == self.mode {
            return (self.level, self.area);
        }
        let Remembered { level, area } = self.games.get(&mode).copied().unwrap_or_default();
        (level.unwrap_or(Level::FIRST), area.unwrap_or(Area::STANDARD))
    }

    fn remember(&mut self, mode: Mode, level: Level, area: Area) {
        if mode == self.mode {
            (self.level, self.area) = (level, area);
        }
        if let Some(remembered) = self.games.get_mut(&mode) {
            remembered.level = mode.has_levels().then_some(level);
            remembered.area = mode.has_areas().then_some(area);
        }
    }
}

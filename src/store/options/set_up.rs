//! Choosing a game in the options, and setting it up.

use super::Options;
use super::games::Remembered;
use crate::engine::{Area, Level, Mode, Scoring, Setup};
use crate::input::Side;

/// One thing that can be set for a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GameOption {
    Level(Level),
    Area(Area),
    Scoring(Scoring),
    Handicap(Side, u8),
}

impl Options {
    /// Any game, as it was last set up.
    pub fn setup_of(&self, mode: Mode, seed: u64) -> Setup {
        let (level, area) = self.level_and_area_of(mode);
        let handicap = match mode {
            Mode::Versus => [self.versus_handicap.player, self.versus_handicap.computer],
            _ => [self.two_players.left.handicap, self.two_players.right.handicap],
        };
        let setup = Setup::new(mode, seed).with_level(level).with_area(area);
        setup.with_scoring(self.scoring).with_handicap(&handicap)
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

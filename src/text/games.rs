//! Puts set-ups and results into words.

use super::{Message, Text, excerpt, plain, tr};
use crate::coach::Skill;
use crate::engine::{Area, AreaPreset, Level, LevelSets, Mode, Scoring, Setup};
use crate::named::Named;
use crate::store::options::LONGEST_NAME;
use crate::store::rules::RulesFile;
use crate::store::{GameKind, Summary};

impl Text {
    pub fn level(&self, level: Level) -> String {
        tr!(self, Message::of_level(level))
    }

    pub fn game_kind(&self, kind: GameKind) -> String {
        match kind {
            GameKind::Mode(mode) => self.name(mode),
            GameKind::Position | GameKind::Challenge => tr!(self, "kind-position"),
            GameKind::Puzzle => tr!(self, "kind-puzzle"),
        }
    }

    /// The same, but a game of the player's own has the name of its rules.
    pub fn game_name(&self, kind: GameKind, own_rules: Option<&RulesFile>) -> String {
        match own_rules.filter(|_| kind == GameKind::Mode(Mode::Custom)) {
            Some(file) => self.rules_name(file),
            None => self.game_kind(kind),
        }
    }

    /// What a level sets in a mode, if anything.
    pub fn level_meaning(&self, mode: Mode, level: Level) -> Option<String> {
        Some(match mode.level_sets() {
            LevelSets::Nothing => return None,
            LevelSets::Stage => tr!(self, "level-stage", stage = level.number()),
            LevelSets::Speed => tr!(self, "level-speed", speed = level.starting_speed()),
            LevelSets::GarbageRows => tr!(self, "level-rows", rows = level.garbage_rows()),
            LevelSets::ConsoleLevel => tr!(self, "level-console", level = level.console_level()),
            LevelSets::Opponent => self.pace(Skill::of(level).pieces_a_second()),
        })
    }

    pub fn pace(&self, pieces_a_second: f64) -> String {
        tr!(self, "level-pace", pace = self.decimal(pieces_a_second, 1))
    }

    /// The mode, with the level and area that it is played at.
    pub fn setup(&self, setup: Setup, own_rules: Option<&RulesFile>) -> Vec<String> {
        let mut parts = vec![self.game_name(GameKind::Mode(setup.mode), own_rules)];
        if setup.mode.seats() > 1 {
            parts.extend(own_rules.map(|file| self.rules_name(file)));
        }
        match setup.mode.level_sets() {
            _ if !setup.has_levels() => {}
            LevelSets::Nothing => {}
            LevelSets::GarbageRows | LevelSets::ConsoleLevel => {
                parts.extend(self.level_meaning(setup.mode, setup.level))
            }
            LevelSets::Stage | LevelSets::Speed | LevelSets::Opponent => {
                parts.push(self.level(setup.level))
            }
        }
        let seed = setup.seed.to_string();
        if setup.rules().is_daily() && seed.len() == "20261225".len() {
            parts.push(format!("{}-{}-{}", &seed[..4], &seed[4..6], &seed[6..]));
        } else {
            parts.push(setup.area.to_string());
        }
        if let [left, right, ..] = setup.handicap
            && left + right > 0
            && setup.seats() == 2
        {
            parts.push(tr!(self, "handicap-of", left = left, right = right));
        }
        if setup.pace > 0 {
            parts.push(self.pace(f64::from(setup.pace) / 60.0));
        }
        if setup.scoring != Scoring::Squared {
            parts.push(self.name(setup.scoring));
        }
        parts
    }

    /// The same, with a size that the player chose by its name under that name too.
    pub fn setup_with_area_name(&self, setup: Setup, own_rules: Option<&RulesFile>) -> Vec<String> {
        let mut parts = self.setup(setup, own_rules);
        let size = setup.area.to_string();
        if setup.mode.has_areas()
            && let Some(part) = parts.iter_mut().find(|part| **part == size)
        {
            *part = self.area(setup.area);
        }
        parts
    }

    /// With its name, if it has one.
    pub fn area(&self, area: Area) -> String {
        match AreaPreset::ALL.iter().find(|preset| preset.area() == area) {
            Some(&preset) => format!("{} {area}", self.name(preset)),
            None => area.to_string(),
        }
    }

    /// The name of a table of high scores.
    pub fn table(&self, table: Setup, own_rules: Option<&RulesFile>) -> String {
        self.setup(table, own_rules).join(&tr!(self, "comma"))
    }
}

impl Summary {
    /// The figure that the game is ranked by.
    pub fn result(&self, text: &Text) -> String {
        if self.is_race() { self.time(text) } else { text.grouped(self.score) }
    }

    /// The same, with Arcade's grade.
    pub fn graded_result(&self, text: &Text) -> String {
        match &self.grade {
            Some(grade) => format!("{} ({})", self.result(text), plain(grade)),
            None => self.result(text),
        }
    }

    pub fn time(&self, text: &Text) -> String {
        text.clock(self.duration, if self.is_race() { 3 } else { 0 })
    }

    pub fn player(&self) -> String {
        let name = self.given_name.as_ref().unwrap_or(&self.header.player);
        plain(&excerpt(name, LONGEST_NAME))
    }
}

//! Puts set-ups and results into words.

use super::{Message, Text, clock, excerpt, grouped, plain, tr};
use crate::coach::Skill;
use crate::engine::{Area, AreaPreset, Level, LevelSets, Mode, Scoring, Setup};
use crate::named::Named;
use crate::store::options::LONGEST_NAME;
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

    /// What a level sets in a mode, if anything.
    pub fn level_meaning(&self, mode: Mode, level: Level) -> Option<String> {
        Some(match mode.level_sets() {
            LevelSets::Nothing => return None,
            LevelSets::Stage => tr!(self, "level-stage", stage = level.number()),
            LevelSets::Speed => tr!(self, "level-speed", speed = level.starting_speed()),
            LevelSets::GarbageRows => tr!(self, "level-rows", rows = level.garbage_rows()),
            LevelSets::Opponent => {
                let pace = format!("{:.1}", Skill::of(level).pieces_a_second());
                tr!(self, "level-pace", pace = pace)
            }
        })
    }

    /// The mode, with the level and area that it is played at.
    pub fn setup(&self, setup: Setup) -> Vec<String> {
        let mut parts = vec![self.name(setup.mode)];
        match setup.mode.level_sets() {
            LevelSets::Nothing => {}
            LevelSets::GarbageRows => parts.extend(self.level_meaning(setup.mode, setup.level)),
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
        {
            parts.push(tr!(self, "handicap-of", left = left, right = right));
        }
        if setup.scoring != Scoring::Squared {
            parts.push(self.name(setup.scoring));
        }
        parts
    }

    /// The same, with a size that the player chose by its name under that name too.
    pub fn setup_with_area_name(&self, setup: Setup) -> Vec<String> {
        let mut parts = self.setup(setup);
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
    pub fn table(&self, table: Setup) -> String {
        self.setup(table).join(&tr!(self, "comma"))
    }
}

impl Summary {
    /// The figure that the game is ranked by.
    pub fn result(&self) -> String {
        if self.is_race() { self.time() } else { grouped(self.score) }
    }

    pub fn time(&self) -> String {
        clock(self.duration, if self.is_race() { 3 } else { 0 })
    }

    pub fn player(&self) -> String {
        let name = self.given_name.as_ref().unwrap_or(&self.header.player);
        plain(&excerpt(name, LONGEST_NAME))
    }
}

//! Puts set-ups and results into words.

use super::{Message, Text, clock, excerpt, grouped, plain, tr};
use crate::engine::{AreaPreset, Level, Scoring, Setup};
use crate::named::Named;
use crate::store::Summary;
use crate::store::options::LONGEST_NAME;

impl Text {
    pub fn level(&self, level: Level) -> String {
        tr!(self, Message::of_level(level))
    }

    /// The mode, with the level and area that it is played at.
    pub fn setup(&self, setup: Setup) -> Vec<String> {
        let spec = setup.mode.spec();
        let mut parts = vec![self.name(setup.mode)];
        if setup.mode.has_levels() {
            parts.push(self.level(setup.level));
        }
        let seed = setup.seed.to_string();
        if spec.is_daily && seed.len() == "20261225".len() {
            parts.push(format!("{}-{}-{}", &seed[..4], &seed[4..6], &seed[6..]));
        } else {
            parts.push(setup.area.to_string());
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
            && let Some(&preset) = AreaPreset::ALL.iter().find(|preset| preset.area() == setup.area)
            && let Some(part) = parts.iter_mut().find(|part| **part == size)
        {
            *part = format!("{} {size}", self.name(preset));
        }
        parts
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

    /// The same, as a number to plot.
    pub fn plotted(&self) -> f64 {
        if self.is_race() { self.duration.as_secs_f64() } else { self.score as f64 }
    }

    pub fn time(&self) -> String {
        clock(self.duration, if self.is_race() { 3 } else { 0 })
    }

    pub fn player(&self) -> String {
        let name = self.given_name.as_ref().unwrap_or(&self.header.player);
        plain(&excerpt(name, LONGEST_NAME))
    }
}

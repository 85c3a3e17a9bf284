//! Puts set-ups and results into words.

use super::{Text, clock, excerpt, grouped, plain, tr};
use crate::engine::{Level, Scoring, Setup};
use crate::store::Summary;
use crate::store::options::LONGEST_NAME;

impl Text {
    pub fn level(&self, level: Level) -> String {
        self.get(&format!("level-{}", level.number()), None)
    }

    /// The mode, with the level and area that it is played at.
    pub fn setup(&self, setup: Setup) -> Vec<String> {
        let level = setup.mode.spec().has_levels.then(|| self.level(setup.level));
        let scoring =
            (setup.scoring != Scoring::Squared).then(|| self.name("scoring", setup.scoring));
        let place = match setup.seed.to_string() {
            date if setup.mode.spec().is_daily && date.len() == 8 => {
                format!("{}-{}-{}", &date[..4], &date[4..6], &date[6..])
            }
            _ => setup.area.to_string(),
        };
        [Some(self.name("mode", setup.mode)), level, Some(place), scoring]
            .into_iter()
            .flatten()
            .collect()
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
        plain(&excerpt(&self.header.player, LONGEST_NAME))
    }
}

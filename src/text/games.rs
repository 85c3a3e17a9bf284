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
        let level = setup.mode.has_levels().then(|| self.level(setup.level));
        let scoring =
            (setup.scoring != Scoring::Squared).then(|| self.name("scoring", setup.scoring));
        [Some(self.name("mode", setup.mode)), level, Some(setup.area.to_string()), scoring]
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
        grouped(self.score)
    }

    /// The same, as a number to plot.
    pub fn plotted(&self) -> f64 {
        self.score as f64
    }

    pub fn time(&self) -> String {
        clock(self.duration, 0)
    }

    pub fn player(&self) -> String {
        plain(&excerpt(&self.header.player, LONGEST_NAME))
    }
}

//! What the stored games say of the player.

use jiff::SignedDuration;

use super::App;
use crate::engine::{Ending, Level, Mode, Setup};
use crate::play::daily_seed;
use crate::store::record;
use crate::text::tr;

const NAMES_OFFERED: usize = 3;

impl App {
    /// The best result of a game, or the strongest computer that has been beaten.
    pub fn best_in_words(&self, setup: Setup) -> Option<String> {
        let catalog = self.catalog()?;
        if setup.mode == Mode::Versus {
            let beaten =
                Level::all().filter(|&level| catalog.versus_record(level).won > 0).last()?;
            return Some(tr!(self.text, "beaten", level = self.text.level(beaten)));
        }
        let (_, best) = catalog.ranking(setup.table()).next()?;
        Some(tr!(self.text, "best-is", result = best.graded_result(&self.text)))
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
}

//! Which games Records lists.

use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use crate::store::{GameKind, Summary};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct HistoryFilter {
    pub mode: Listed,
    pub hide_restarts: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Listed {
    All,
    #[serde(untagged)]
    Only(GameKind),
}

impl HistoryFilter {
    /// `None` is a file that cannot be read, and so has no mode.
    pub fn admits(self, game: Option<&Summary>) -> bool {
        let Some(game) = game else { return self.mode == Listed::All };
        let is_of_mode = match self.mode {
            // One puzzle can take dozens of tries.
            Listed::All => GameKind::of(&game.header) != GameKind::Puzzle,
            Listed::Only(kind) => GameKind::of(&game.header).listed_as() == kind,
        };
        is_of_mode && !(self.hide_restarts && game.is_restart())
    }
}

impl Listed {
    /// What the options file may say.
    pub(super) fn names() -> &'static [&'static str] {
        static NAMES: LazyLock<Vec<&str>> = LazyLock::new(|| {
            ["all"].into_iter().chain(GameKind::listed().map(GameKind::name)).collect()
        });
        &NAMES
    }
}

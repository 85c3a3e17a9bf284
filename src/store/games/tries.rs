//! How the tries of each drill have gone.

use std::collections::HashMap;

use super::statistics::own_games;
use crate::engine::Ending;
use crate::store::Summary;

/// The rate of success is that of the last so many.
const RECENT_TRIES: usize = 20;
/// So many successes take the outlines away.
pub const FADE_STEPS: u32 = 4;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tries {
    pub count: usize,
    pub successes: usize,
    /// It rises with each success, up to `FADE_STEPS`, and falls with each failure.
    pub mastery: u32,
}

impl Tries {
    /// By the id of each drill.
    pub(super) fn of<'a>(games: impl Iterator<Item = &'a Summary>) -> HashMap<String, Self> {
        let mut outcomes: HashMap<&String, Vec<bool>> = HashMap::new();
        for game in own_games(games).filter(|game| game.ending.is_some()) {
            if let Some(id) = &game.header.puzzle {
                let is_clean = !game.marks.hinted && !game.marks.undone;
                outcomes.entry(id).or_default().push(is_clean && game.ending == Some(Ending::Won));
            }
        }
        outcomes
            .into_iter()
            .map(|(id, outcomes)| (id.clone(), Self::of_outcomes(&outcomes)))
            .collect()
    }

    fn of_outcomes(outcomes: &[bool]) -> Self {
        let recent = &outcomes[outcomes.len().saturating_sub(RECENT_TRIES)..];
        let step = |mastery: u32, &is_success: &bool| {
            if is_success { FADE_STEPS.min(mastery + 1) } else { mastery.saturating_sub(1) }
        };
        Self {
            count: recent.len(),
            successes: recent.iter().filter(|&&is_success| is_success).count(),
            mastery: outcomes.iter().fold(0, step),
        }
    }
}

//! A T-spin or a perfect clear that was in view, at the last move that could have had it.

use std::sync::atomic::AtomicBool;

use super::better::Better;
use super::finding::Finding;
use super::flaw::Flaw;
use crate::modern::Effort;
use crate::placement::{Placement, Turn};
use crate::plan::Plan;
use crate::planner::Planner;
use crate::reason::Story;
use crate::search::Search;
use crate::skill::Skill;
use skyblue_engine::{Game, Lock, Spin};

/// A spin that is further off is more than a person can be expected to see.
const PIECES_TO_A_SPIN: usize = 3;
/// One who cashes in so soon has missed nothing.
const PIECES_TO_OWN_FEAT: usize = 7;
const SCOUT: Skill = Skill {
    effort: Effort { width: 8, depth: PIECES_TO_A_SPIN, seeks_perfect_clears: true },
    ..Skill::COACH
};

fn is_feat(lock: &Lock) -> bool {
    lock.bonus.perfect || (lock.spin == Some(Spin::Full) && lock.rows.len() >= 2)
}

pub fn missed(
    game: &Game,
    search: &Search,
    turns: &[Turn],
    is_cancelled: &AtomicBool,
) -> Option<Finding> {
    let rules = game.rules();
    let cashes_in =
        turns.iter().take(PIECES_TO_OWN_FEAT).any(|turn| is_feat(&turn.lock) || turn.wins);
    if !rules.rewards_spins() || cashes_in {
        return None;
    }
    let planner = Planner::new(game, SCOUT, is_cancelled);
    let to_feat = |first: &[Placement]| {
        let Plan { mut placements, .. } = planner.plans(first).into_iter().next()?;
        let steps = Story::new(planner.seen(), &placements).steps;
        let last = steps.iter().position(|step| step.lock.bonus.perfect);
        let last = last.or_else(|| steps.iter().position(|step| is_feat(&step.lock)))?;
        placements.truncate(last + 1);
        Some((placements, steps.into_iter().nth(last)?))
    };
    let (line, feat) = to_feat(&search.placements().collect::<Vec<_>>())?;
    if to_feat(&[turns[0].played]).is_some() {
        return None;
    }
    let is_perfect = feat.lock.bonus.perfect;
    let pieces = line.len();
    Some(Finding {
        flaw: if is_perfect { Flaw::MissesPerfectClear } else { Flaw::MissesSpin },
        cells: Vec::new(),
        cost: feat.lock.attack as f32 / pieces as f32,
        repair: None,
        waiting_rows: 0,
        better: Better::of(planner.seen(), search, line, pieces)?,
    })
}

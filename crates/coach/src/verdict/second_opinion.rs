//! Asks the strong search about a flaw, since good players break the plain rules on purpose.

use std::sync::atomic::AtomicBool;

use super::damage::{Damage, Inspector};
use super::hindsight;
use crate::modern::Effort;
use crate::placement::{Placement, Turn};
use crate::plan::Plan;
use crate::planner::Planner;
use crate::skill::Skill;
use skyblue_engine::{Ending, Game};

/// Perfect clears are left to hindsight: one that a blunder leaves possible does not excuse it.
const REVIEWER: Skill =
    Skill { effort: Effort { seeks_perfect_clears: false, ..Skill::COACH.effort }, ..Skill::COACH };
/// The strong search cannot tell placements apart that are closer than this.
const TOLERANCE: f32 = 0.25;
/// More than any roof for a T-spin costs.
const GRAVE_COST: f32 = 2.8;
const GLANCE: Skill = REVIEWER.with_width(10);
/// A wider search would not make up so much.
const CLEAR_LOSS: f32 = 1.5;

/// Whether the strong search, too, would rather have played something else.
pub fn agrees(
    inspector: &Inspector,
    damage: &Damage,
    turns: &[Turn],
    is_cancelled: &AtomicBool,
) -> bool {
    let seen = &inspector.seen;
    let reachable: Vec<_> = inspector.search.placements().collect();
    let in_view = &turns[..turns.len().min(REVIEWER.effort.depth)];
    let to_win =
        in_view.iter().position(|turn| turn.wins).filter(|_| seen.stage_threshold().is_none());
    if to_win.is_none() && is_plain_at_a_glance(seen, &reachable, damage.played, is_cancelled) {
        return true;
    }
    let planner = Planner::new(seen, REVIEWER, is_cancelled);
    let Some(best) = planner.plans(&reachable).into_iter().next() else { return false };

    // In the last pieces before the goal, only how soon it is reached matters.
    if let Some(pieces) = to_win {
        let sooner = best.placements.iter().take(pieces);
        let end = sooner.fold(seen.clone(), |game, next| next.applied_to(&game));
        return end.ending() == Some(Ending::Won);
    }
    // The search counts on its own skill to make a flaw good. A person has to show some of it.
    let follows = |plan: &Plan| {
        let next = plan.placements.get(1).zip(turns.get(1));
        next.is_none_or(|(planned, turn)| planned.identity() == turn.played.identity())
    };
    let (covers, is_grave) = (damage.flaw.covers(), damage.cost >= GRAVE_COST);
    if best.first().identity() == damage.played.identity() {
        return covers && is_grave && !follows(&best);
    }
    let stays_covered = || {
        in_view.len() == REVIEWER.effort.depth
            && hindsight::repair(seen, &damage.cells, in_view).is_none()
    };
    if covers && (is_grave || stays_covered()) {
        return true;
    }
    let own = planner.plans(&[damage.played]).pop();
    !own.is_some_and(|own| best.value - own.value <= TOLERANCE && (covers || follows(&own)))
}

/// This spares most bad moves the wide search.
fn is_plain_at_a_glance(
    seen: &Game,
    reachable: &[Placement],
    played: Placement,
    is_cancelled: &AtomicBool,
) -> bool {
    let planner = Planner::new(seen, GLANCE, is_cancelled);
    let value = |first: &[Placement]| Some(planner.plans(first).first()?.value);
    value(reachable).zip(value(&[played])).is_some_and(|(best, own)| best - own > CLEAR_LOSS)
}

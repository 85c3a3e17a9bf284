//! Weighs a placement's flaw against the plain moves that would have spared it.

use std::mem::discriminant;
use std::sync::atomic::AtomicBool;

use super::flaw::Flaw;
use super::hindsight;
use super::plain::{self, FOLLOWED, Outcome};
use super::sight::{Cells, Sight};
use super::skyline::Skyline;
use crate::modern::Effort;
use crate::placement::{Placement, Turn};
use crate::plan::Plan;
use crate::planner::Planner;
use crate::search::Search;
use crate::skill::Skill;
use skyblue_engine::{Ending, Game};

/// Less is a matter of taste.
const LEAST_COST: f32 = 0.7;
/// More than any roof for a T-spin costs.
const GRAVE_COST: f32 = 2.8;
/// Costs are squeezed to stay under this.
const MOST_COST: f32 = 8.0;
/// A move that is this near to the best is as good, and may be simpler.
const AS_GOOD: f32 = 0.2;
/// For each row with a hole, a stack has this much less to lose, down to `LEAST_AT_STAKE`.
const STAKE_A_HOLE_ROW: f32 = 0.08;
const LEAST_AT_STAKE: f32 = 0.5;
/// Perfect clears are left to hindsight: one that a blunder leaves possible does not excuse it.
const REVIEWER: Skill =
    Skill { effort: Effort { seeks_perfect_clears: false, ..Skill::COACH.effort }, ..Skill::COACH };
/// The strong search cannot tell placements apart that are closer than this.
const TOLERANCE: f32 = 0.25;

pub struct Damage {
    pub played: Placement,
    pub flaw: Flaw,
    pub cells: Cells,
    pub cost: f32,
    pub better: Placement,
}

/// One turn, with all that could have been played in it.
pub struct Inspector {
    seen: Game,
    pub search: Search,
    /// The best at first sight comes first.
    outcomes: Vec<Outcome>,
}

impl Inspector {
    pub fn new(game: &Game) -> Self {
        let mut seen = game.as_seen();
        seen.ripen_waiting_rows();
        let search = Search::of(&seen, Skill::COACH.hands);
        Self { outcomes: plain::outcomes(&seen, search.placements()), seen, search }
    }

    fn sight(&self) -> Sight<'_> {
        Sight::new(&self.seen, &self.outcomes)
    }

    fn outcome(&self, placement: Placement) -> Outcome {
        Outcome::of(&self.seen, &Skyline::of(self.seen.board()), placement)
    }

    pub fn plain_flaw(&self, played: Placement) -> Option<(Flaw, Cells)> {
        self.sight().flaws(&self.outcome(played)).into_iter().next()
    }

    /// The gravest flaw that a plain move would have spared, if that costs enough.
    pub fn damage_of(&self, played: Placement) -> Option<Damage> {
        let (sight, outcome) = (self.sight(), self.outcome(played));
        let flaws = sight.flaws(&outcome);
        if flaws.is_empty() {
            return None;
        }
        let value = outcome.value(&self.seen);
        flaws.into_iter().find_map(|(flaw, cells)| {
            let spared = self.outcomes.iter().filter(|other| self.spares(&sight, other, flaw));
            let valued: Vec<_> =
                spared.take(FOLLOWED).map(|it| (it.value(&self.seen), it.placement)).collect();
            let best = valued.iter().map(|&(value, _)| value).reduce(f32::max)?;
            let good = valued.iter().filter(|&&(value, _)| best - value <= AS_GOOD);
            let better = good.map(|&(_, it)| it).min_by_key(|&it| self.effort(it, played))?;
            let cost = self.squeezed(best - value);
            (cost >= LEAST_COST).then_some(Damage { played, flaw, cells, cost, better })
        })
    }

    /// Whether a person could be asked to see this move, and it has nothing as bad as `flaw`.
    fn spares(&self, sight: &Sight, other: &Outcome, flaw: Flaw) -> bool {
        let lives_plainly = |it: &Outcome| !it.tops_out && self.is_straight_drop(it.placement);
        let may_be_hard = matches!(flaw, Flaw::SpoilsSlot(_))
            || (flaw == Flaw::TopsOut && !self.outcomes.iter().any(lives_plainly));
        let is_as_bad = |(other, _): &(Flaw, Cells)| match (*other, flaw) {
            (Flaw::Buries { cells, .. }, Flaw::Buries { cells: most, .. }) => cells >= most,
            (Flaw::RisksTop(rows), Flaw::RisksTop(fewest)) => rows <= fewest + 1,
            (Flaw::TopsOut, _) => true,
            (_, Flaw::TopsOut) => false,
            (other, _) => other.covers() || discriminant(&other) == discriminant(&flaw),
        };
        (may_be_hard || self.is_straight_drop(other.placement))
            && !sight.flaws(other).iter().any(is_as_bad)
    }

    fn is_straight_drop(&self, placement: Placement) -> bool {
        let board = self.seen.board();
        let is_open_above = |(x, y): (i32, i32)| (y..board.height()).all(|y| board.is_free(x, y));
        placement.spin.is_none() && placement.piece.cells().into_iter().all(is_open_above)
    }

    /// The simplest move has the piece that the player chose, and then the fewest keys.
    fn effort(&self, placement: Placement, played: Placement) -> (bool, usize) {
        let moves = self.search.moves_to(placement).map_or(usize::MAX, |moves| moves.len());
        (placement.holds != played.holds, moves)
    }

    /// Without this, the last moves of a lost game would outweigh the blunder that lost it.
    fn squeezed(&self, loss: f32) -> f32 {
        let board = self.seen.board();
        let hole_rows = (Skyline::of(board).hole_rows() >> board.garbage_rows()).count_ones();
        let at_stake = (1.0 - hole_rows as f32 * STAKE_A_HOLE_ROW).max(LEAST_AT_STAKE);
        at_stake * MOST_COST * (loss / MOST_COST).tanh()
    }

    /// Whether the strong search, too, would rather have played something else.
    pub fn is_confirmed(&self, damage: &Damage, turns: &[Turn], is_cancelled: &AtomicBool) -> bool {
        let planner = Planner::new(&self.seen, REVIEWER, is_cancelled);
        let reachable: Vec<_> = self.search.placements().collect();
        let Some(best) = planner.plans(&reachable).into_iter().next() else { return false };

        // In the last pieces before the goal, only how soon it is reached matters.
        let in_view = &turns[..turns.len().min(REVIEWER.effort.depth)];
        let to_win = in_view.iter().position(|turn| turn.wins);
        if let Some(pieces) = to_win.filter(|_| self.seen.stage_threshold().is_none()) {
            let sooner = best.placements.iter().take(pieces);
            let end = sooner.fold(self.seen.clone(), |game, next| next.applied_to(&game));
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
                && hindsight::repair(&self.seen, &damage.cells, in_view).is_none()
        };
        if covers && (is_grave || stays_covered()) {
            return true;
        }
        let own = planner.plans(&[damage.played]).pop();
        !own.is_some_and(|own| best.value - own.value <= TOLERANCE && (covers || follows(&own)))
    }

    pub fn graded_placements(&self, flaw: Flaw) -> Vec<(Placement, bool)> {
        let sight = self.sight();
        let is_sound = |outcome: &Outcome| {
            sight.flaws(outcome).iter().all(|(other, _)| other.habit() != flaw.habit())
                && self.damage_of(outcome.placement).is_none()
        };
        self.outcomes.iter().map(|outcome| (outcome.placement, is_sound(outcome))).collect()
    }
}

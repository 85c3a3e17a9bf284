//! Weighs a placement's flaw against the plain moves that would have spared it.

use std::mem::discriminant;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use super::flaw::Flaw;
use super::plain::{self, FOLLOWED, Outcome};
use super::sight::{Cells, Sight};
use super::skyline::Skyline;
use crate::placement::Placement;
use crate::search::Search;
use crate::skill::Skill;
use skyblue_engine::Game;

/// Less is a matter of taste.
const LEAST_COST: f32 = 0.7;
/// Costs are squeezed to stay under this.
const MOST_COST: f32 = 8.0;
/// A move that is this near to the best is as good, and may be simpler.
const AS_GOOD: f32 = 0.2;
/// For each row with a hole, a stack has this much less to lose, down to `LEAST_AT_STAKE`.
const STAKE_A_HOLE_ROW: f32 = 0.08;
const LEAST_AT_STAKE: f32 = 0.5;

pub struct Damage {
    pub played: Placement,
    pub flaw: Flaw,
    pub cells: Cells,
    pub cost: f32,
    pub better: Placement,
}

/// One turn, with all that could have been played in it.
pub struct Inspector {
    pub seen: Game,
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
        placement.spin.is_none() && self.seen.board().is_open_above(placement.piece)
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

    pub fn graded_placements(
        &self,
        flaw: Flaw,
        is_cancelled: &AtomicBool,
    ) -> Vec<(Placement, bool)> {
        let sight = self.sight();
        let is_sound = |outcome: &Outcome| {
            !is_cancelled.load(Relaxed)
                && sight.flaws(outcome).iter().all(|(other, _)| other.habit() != flaw.habit())
                && self.damage_of(outcome.placement).is_none()
        };
        self.outcomes.iter().map(|outcome| (outcome.placement, is_sound(outcome))).collect()
    }
}

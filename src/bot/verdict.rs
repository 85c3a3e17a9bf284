//! Judges the placements of a game that has been played, with hindsight.
//!
//! A placement first costs what the best plan is worth more than the best plan that starts with it.
//! That wrongs a player who builds something that takes longer than the preview to pay. So where the
//! player soon cashes in, the coach plays the same pieces from the same start, and the placement
//! costs no more than the coach then turns out to be ahead.

use std::sync::atomic::AtomicBool;

use super::placement::Placement;
use super::plan::Plan;
use super::planner::Planner;
use super::reason::{Flaw, Reason, explain, flaw_of};
use super::skill::Skill;
use crate::engine::{Clear, Ending, Game};

const REVIEWER: Skill = Skill::COACH.with_width(40);
/// It plays many pieces for each doubtful one, so it thinks less about each.
const RIVAL: Skill = Skill::COACH.with_width(6);
/// A search cannot tell placements apart that are closer than this.
const TOLERANCE: f32 = 0.5;
/// Two bags, which is what the longest openers take.
const HINDSIGHT: usize = 14;
/// Each piece by which two games have drifted apart adds this much to the tolerance.
const DRIFT: f32 = 0.2;
/// Without a cap, the last moves of a lost game would outweigh the blunder that lost it.
const MOST_COST: f32 = 8.0;

/// One piece of a game.
pub struct Turn {
    /// As the piece enters.
    pub game: Game,
    pub played: Placement,
}

/// What the search makes of one turn, without hindsight.
pub struct Assessment {
    best: Plan,
    played: Plan,
    discount: f32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Mistake {
    /// Beyond the tolerance, in a plan's units.
    pub cost: f32,
    pub better: Placement,
    pub reason: Reason,
    pub flaw: Option<Flaw>,
}

impl Assessment {
    pub fn of(turn: &Turn, is_cancelled: &AtomicBool) -> Option<Self> {
        let planner = Planner::new(&turn.game, REVIEWER, is_cancelled);
        let best = planner.best_plan()?;
        let played = if best.first().identity() == turn.played.identity() {
            best.clone()
        } else {
            planner.plans(&[turn.played]).into_iter().next()?
        };
        Some(Self { best, played, discount: planner.discount() })
    }
}

/// `later` gives the turn so many pieces on, from 0 for the one to judge, for as far as the game goes.
pub fn judge<'a>(
    later: impl Fn(usize) -> Option<(Turn, &'a Assessment)>,
    is_cancelled: &AtomicBool,
) -> Option<Mistake> {
    let (turn, assessment) = later(0)?;
    let mut cost = assessment.best.value - assessment.played.value - TOLERANCE;
    if cost <= 0.0 {
        return None;
    }
    let mut rival = Rival::new(&turn.game, assessment);
    for payoff in payoffs(&later) {
        rival.play_to(payoff.pieces, is_cancelled);
        cost = cost.min(
            rival.worth(is_cancelled) - payoff.worth - TOLERANCE - DRIFT * payoff.pieces as f32,
        );
        if cost <= 0.0 {
            return None;
        }
    }
    let (seen, better) = (turn.game.as_seen(), assessment.best.first());
    let (reason, ..) = explain(&seen, &assessment.best);
    Some(Mistake {
        cost: cost.min(MOST_COST),
        better,
        reason,
        flaw: flaw_of(&seen, turn.played, better),
    })
}

/// A four, a T-spin or a perfect clear of the player's.
struct Payoff {
    /// The pieces before it.
    pieces: usize,
    /// What they have earned, and the plan that starts with it.
    worth: f32,
}

fn payoffs<'a>(later: &impl Fn(usize) -> Option<(Turn, &'a Assessment)>) -> Vec<Payoff> {
    let mut payoffs = Vec::new();
    let (mut earned, mut weight) = (0.0, 1.0);
    let mut expected: Option<Game> = None;
    for pieces in 0..HINDSIGHT {
        let Some((Turn { game, played }, assessment)) = later(pieces) else { break };
        // An attack or a new stage has come between, which the rival would not meet.
        if expected.is_some_and(|expected| {
            expected.board() != game.board() || expected.waiting_rows() != game.waiting_rows()
        }) {
            break;
        }
        let after = played.applied_to(&game);
        let (before, now) = (game.tally(), after.tally());
        let pays = now.big_clear_lines > before.big_clear_lines
            || now.clears(Clear::Perfect) > before.clears(Clear::Perfect);
        if pays && pieces > 0 {
            payoffs.push(Payoff { pieces, worth: earned + weight * assessment.played.value });
        }
        earned += weight * assessment.played.first_reward;
        weight *= assessment.discount;
        expected = Some(after);
    }
    payoffs
}

/// The coach, with the pieces that the player went on to get. It too sees only the preview.
struct Rival {
    game: Game,
    pieces: usize,
    earned: f32,
    weight: f32,
    discount: f32,
}

impl Rival {
    fn new(game: &Game, assessment: &Assessment) -> Self {
        let mut rival = Self {
            game: game.clone(),
            pieces: 0,
            earned: 0.0,
            weight: 1.0,
            discount: assessment.discount,
        };
        rival.follow(&assessment.best);
        rival
    }

    fn play_to(&mut self, pieces: usize, is_cancelled: &AtomicBool) {
        while self.pieces < pieces
            && let Some(plan) = Planner::new(&self.game, RIVAL, is_cancelled).best_plan()
        {
            self.follow(&plan);
        }
    }

    fn follow(&mut self, plan: &Plan) {
        self.game = plan.first().applied_to(&self.game);
        self.earned += self.weight * plan.first_reward;
        self.weight *= self.discount;
        self.pieces += 1;
    }

    fn worth(&self, is_cancelled: &AtomicBool) -> f32 {
        match Planner::new(&self.game, REVIEWER, is_cancelled).best_plan() {
            Some(plan) => self.earned + self.weight * plan.value,
            None if self.game.ending() == Some(Ending::Won) || self.game.is_between_stages() => {
                f32::INFINITY
            }
            None => f32::NEG_INFINITY,
        }
    }
}

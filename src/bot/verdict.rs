//! Judges the placements of a game that has been played, with hindsight.
//!
//! A placement first costs what the best plan is worth more than the best plan that starts with it.
//! That wrongs a player who builds something that takes longer than the preview to pay. So where the
//! player soon cashes in, their own line is held against the best plan too.

use std::sync::atomic::AtomicBool;

use super::placement::Placement;
use super::plan::Plan;
use super::planner::Planner;
use super::reason::{Flaw, Reason, explain, flaw_of};
use super::skill::Skill;
use crate::engine::{Clear, Game};

const REVIEWER: Skill = Skill::COACH.with_width(50);
/// Two bags, which is what the longest openers take.
const HINDSIGHT: usize = 14;
/// A line that falls short of the best plan by no more than this for each piece does about as well.
const SLACK_A_PIECE: f32 = 0.45;
/// What is forgiven each piece of such a line.
const CREDIT: f32 = 1.0;
/// The search counts on its own skill to mend a plain flaw, which costs a person this much more.
const FLAW_COST: f32 = 0.6;
/// The search cannot tell placements apart that are closer than this.
const TOLERANCE: f32 = 0.3;
/// Without a cap, the last moves of a lost game would outweigh the blunder that lost it.
const MOST_COST: f32 = 8.0;

/// One piece of a game.
#[derive(Clone)]
pub struct Turn {
    /// As the piece enters.
    pub game: Game,
    pub played: Placement,
}

/// What the search makes of one turn, without hindsight.
pub struct Assessment {
    pub(super) best: Plan,
    pub(super) played: Plan,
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
        let best = planner.plans(&planner.reachable()).into_iter().next()?;
        let played = if best.first().identity() == turn.played.identity() {
            best.clone()
        } else {
            planner.plans(&[turn.played]).into_iter().next()?
        };
        Some(Self { best, played, discount: planner.discount() })
    }
}

/// `later` gives the turn so many pieces on, from 0 for the one to judge, for as far as the game goes.
pub fn judge<'a>(later: impl Fn(usize) -> Option<(Turn, &'a Assessment)>) -> Option<Mistake> {
    let (turn, assessment) = later(0)?;
    let Assessment { best, played, .. } = assessment;
    let mut cost = best.value - played.value;
    if cost <= 0.0 {
        return None;
    }
    let mut has_paid_off = false;
    for payoff in payoffs(&later) {
        let shortfall = best.value - payoff.worth;
        cost = cost.min(shortfall);
        has_paid_off |= shortfall <= SLACK_A_PIECE * (payoff.pieces + 1) as f32;
    }
    let seen = turn.game.as_seen();
    let flaw = flaw_of(&seen, turn.played, best.first());
    if has_paid_off {
        cost -= CREDIT;
    } else if flaw.is_some() {
        cost += FLAW_COST;
    }
    if cost <= TOLERANCE {
        return None;
    }
    let (reason, ..) = explain(&seen, best);
    Some(Mistake { cost: MOST_COST.min(cost - TOLERANCE), better: best.first(), reason, flaw })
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

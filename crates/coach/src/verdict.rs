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
use skyblue_engine::{Clear, Game};

const REVIEWER: Skill = Skill::COACH.with_width(50);
/// Two bags, which is what the longest openers take.
const HINDSIGHT: usize = 14;
/// A line that falls short of the best plan by no more than this for each piece does about as well.
const SLACK_A_PIECE: f32 = 0.45;
/// What is forgiven each piece of such a line.
const CREDIT: f32 = 1.0;
/// So much of what a line has earned, for each piece, may be the luck of the queue.
const LUCK_A_PIECE: f32 = 0.15;
/// The search counts on its own skill to mend a plain flaw, which costs a person this much more.
const FLAW_COST: f32 = 0.6;
/// The search cannot tell placements apart that are closer than this.
const TOLERANCE: f32 = 0.3;
/// A cheaper mistake lowers the accuracy a little, but is not worth a word.
pub const LEAST_COST: f32 = 0.6;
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

/// Of the placements that `on_offer` allows, those that no review would list as a mistake, the best first. It takes a search
/// for each, since one search for all would not follow up the unlikely ones.
pub fn sound_placements(game: &Game, on_offer: &Game, is_cancelled: &AtomicBool) -> Vec<Placement> {
    let planner = Planner::new(game, REVIEWER, is_cancelled);
    let placements = Planner::new(on_offer, REVIEWER, is_cancelled).reachable();
    let mut plans: Vec<_> =
        placements.iter().filter_map(|&placement| planner.plans(&[placement]).pop()).collect();
    plans.sort_by(|one, other| other.value.total_cmp(&one.value));
    let Some(best) = plans.first() else { return Vec::new() };
    let is_sound = |plan: &&Plan| {
        let has_flaw = flaw_of(planner.seen(), plan.first(), best.first()).is_some();
        let cost = best.value - plan.value + if has_flaw { FLAW_COST } else { 0.0 };
        cost - TOLERANCE < LEAST_COST
    };
    plans.iter().filter(is_sound).map(Plan::first).collect()
}

/// `later` gives the turn so many pieces on, from 0 for the one to judge, for as far as the game goes.
pub fn judge<'a>(later: impl Fn(usize) -> Option<(Turn, &'a Assessment)>) -> Option<Mistake> {
    let (turn, assessment) = later(0)?;
    let Assessment { best, played, .. } = assessment;
    let mut cost = best.value - played.value;
    if cost <= 0.0 {
        return None;
    }
    let seen = turn.game.as_seen();
    let flaw = flaw_of(&seen, turn.played, best.first());
    let payoff = first_payoff(&later);
    let shortfall = |payoff: &Payoff| best.value - payoff.worth;
    if payoff
        .as_ref()
        .is_some_and(|payoff| shortfall(payoff) <= SLACK_A_PIECE * payoff.pieces as f32)
    {
        cost -= CREDIT;
    } else if flaw.is_some() {
        cost += FLAW_COST;
    }
    if let Some(payoff) = &payoff {
        cost = cost.min(shortfall(payoff) + LUCK_A_PIECE * payoff.pieces as f32);
    }
    if cost <= TOLERANCE {
        return None;
    }
    let (reason, ..) = explain(&seen, best);
    Some(Mistake { cost: MOST_COST.min(cost - TOLERANCE), better: best.first(), reason, flaw })
}

/// A four, a T-spin or a perfect clear of the player's.
struct Payoff {
    /// The pieces of the line, with its own.
    pieces: usize,
    /// What the earlier ones have earned, and the plan that starts with it.
    worth: f32,
}

fn first_payoff<'a>(later: &impl Fn(usize) -> Option<(Turn, &'a Assessment)>) -> Option<Payoff> {
    let (mut earned, mut weight) = (0.0, 1.0);
    let mut expected: Option<Game> = None;
    for pieces in 0..HINDSIGHT {
        let (Turn { game, played }, assessment) = later(pieces)?;
        // An attack or a new stage has come between, which the best plan could not know of.
        if expected.is_some_and(|expected| {
            expected.board() != game.board() || expected.waiting_rows() != game.waiting_rows()
        }) {
            return None;
        }
        let after = played.applied_to(&game);
        let (before, now) = (game.tally(), after.tally());
        let pays = now.big_clear_lines > before.big_clear_lines
            || now.clears(Clear::Perfect) > before.clears(Clear::Perfect);
        if pays && pieces > 0 {
            return Some(Payoff {
                pieces: pieces + 1,
                worth: earned + weight * assessment.played.value,
            });
        }
        earned += weight * assessment.played.first_reward;
        weight *= assessment.discount;
        expected = Some(after);
    }
    None
}

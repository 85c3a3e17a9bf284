//! What to do with the piece in play, how, and why.

use std::sync::atomic::AtomicBool;
use std::time::Duration;

use super::keys::{self, Key};
use super::modern::Objective;
use super::placement::Placement;
use super::plan::Plan;
use super::planner::Planner;
use super::reason::{Purpose, Reason, Sketch, explain};
use super::search::Search;
use super::skill::{Hands, Skill};
use super::solver::{Solution, solve};
use super::verdict::is_high;
use skyblue_engine::{Game, Goal, Hold, Move};

/// A plan whose value is this close to the best is about as good.
const NEAR_TIE: f32 = 0.08;
/// With the drop.
const FEW_KEYS: usize = 3;

#[derive(Clone, Debug, PartialEq)]
pub struct Advice {
    pub placement: Placement,
    /// The quickest way there, for the computer, with each move's time on the game's clock.
    pub moves: Vec<(Duration, Move)>,
    /// The fewest keys, for a person.
    pub keys: Vec<Key>,
    pub reason: Reason,
    /// The next few pieces of the plan.
    pub later: Vec<Sketch>,
    /// The cells of the slot or the well that the reason names.
    pub mark: Vec<(i32, i32)>,
    /// How many other places are about as good.
    pub near_ties: usize,
    /// The position has a goal, and no way to it was found. This is only a good move.
    pub lacks_solution: bool,
}

/// Advice that was given for this turn stands for as long as it can be followed.
/// Once cancelled, it answers at once with what it has. A puzzle that is lost gets none.
pub fn advise(
    skill: Skill,
    real: &Game,
    earlier: Option<&Advice>,
    is_cancelled: &AtomicBool,
) -> Option<Advice> {
    let planner = Planner::new(&after_reaction(real, skill), skill, is_cancelled);
    let game = planner.seen();
    let search = Search::of(game, skill.hands);
    if let Some(earlier) = earlier {
        let holds = earlier.placement.holds && !has_made_hold(game, earlier.placement);
        let placement = Placement { holds, ..earlier.placement };
        if let Some(moves) = search.moves_to(placement) {
            let keys = keys::fewest(game, placement, &moves);
            return Some(Advice { placement, moves, keys, ..earlier.clone() });
        }
    }
    let solution = solve(real, is_cancelled);
    let lacks_solution = matches!(solution, Solution::Unknown) && real.pieces_left().is_some();
    let candidates = match solution {
        // The goal is only to play well, so the usual reasons apply.
        Solution::Found(line) if real.position_goal().is_some_and(Goal::takes_one_piece) => line,
        Solution::Found(line) => return first_step(&line, game, &search),
        Solution::NoWay => return None,
        Solution::Unknown => worth_trying(game, &search, skill),
    };
    let plans = planner.plans(&candidates);
    let (best, others) = plans.split_first()?;
    let placement = best.first();
    let moves = moves_to(placement, game, &search)?;
    let (mut reason, later, mark) = explain(game, best);
    let keys = keys::fewest(game, placement, &moves);
    let counts_keys = Objective::of(game.rules()) == Objective::Sprint;
    if counts_keys && reason.purpose.is_slight() && keys.len() <= FEW_KEYS {
        reason.purpose = Purpose::Quick(keys.len());
    }
    Some(Advice {
        placement,
        moves,
        keys,
        reason,
        later,
        mark,
        near_ties: near_ties(best, others),
        lacks_solution,
    })
}

fn has_made_hold(game: &Game, advised: Placement) -> bool {
    let is_in_play = game.piece().is_some_and(|piece| piece.kind() == advised.piece.kind());
    !game.can_hold() || (game.rules().hold == Hold::Unlimited && is_in_play)
}

/// The search would trust itself to stack on at any height. A person should take the four.
fn worth_trying(game: &Game, search: &Search, skill: Skill) -> Vec<Placement> {
    let all: Vec<_> = search.placements().collect();
    if !skill.is_careful || !is_high(game) {
        return all;
    }
    let clears_four = |it: &Placement| it.applied_to(game).lines() == game.lines() + 4;
    let fours: Vec<_> = all.iter().copied().filter(clears_four).collect();
    if fours.is_empty() { all } else { fours }
}

/// It gives away no more than the one piece.
fn first_step(solution: &[Placement], game: &Game, search: &Search) -> Option<Advice> {
    let placement = *solution.first()?;
    let moves = moves_to(placement, game, search)?;
    let (mut reason, ..) = explain(game, &Plan { placements: vec![placement], value: 0.0 });
    reason = Reason { hold: None, wins: solution.len() == 1, ..reason };
    if !reason.wins {
        reason.purpose = Purpose::Solves { pieces: solution.len() };
    }
    Some(Advice {
        placement,
        keys: keys::fewest(game, placement, &moves),
        moves,
        reason,
        later: Vec::new(),
        mark: Vec::new(),
        near_ties: 0,
        lacks_solution: false,
    })
}

/// The answer to a puzzle may need the half turn.
fn moves_to(placement: Placement, game: &Game, search: &Search) -> Option<Vec<(Duration, Move)>> {
    let with_half_turn = || Search::of(game, Hands { half_turns: true, ..Skill::COACH.hands });
    search.moves_to(placement).or_else(|| with_half_turn().moves_to(placement))
}

fn near_ties(best: &Plan, others: &[Plan]) -> usize {
    let cells = |plan: &Plan| plan.first().piece.sorted_cells();
    let ties = others.iter().filter(|other| best.value - other.value <= NEAR_TIE);
    let mut places: Vec<_> = ties.map(cells).filter(|&place| place != cells(best)).collect();
    places.sort_unstable();
    places.dedup();
    places.len()
}

/// The game as it will be once the piece has been looked at, unless that locks it.
fn after_reaction(game: &Game, skill: Skill) -> Game {
    let mut later = game.clone();
    later.advance_to(game.clock() + skill.hands.reaction);
    if later.tally().pieces == game.tally().pieces { later } else { game.clone() }
}

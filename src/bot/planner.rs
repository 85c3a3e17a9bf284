//! Looks ahead through the preview, to give advice and to find mistakes.
//!
//! The most promising placements are each followed for a few pieces, independently of one another.
//! Any other placement, such as the player's, can then be given a value on the same terms.

use std::time::Duration;

use super::evaluator::{Evaluation, Evaluator};
use super::line::{LOSS, Line};
use super::placement::Placement;
use super::reason::{self, Reason};
use super::search::Search;
use super::skill::Skill;
use super::stack::Stack;
use crate::engine::{Ending, Game, Move};
use crate::input::Action;

/// Once so many placements have been evaluated, `MIN_CANDIDATES` are enough.
const BUDGET: usize = 1100;
const MIN_CANDIDATES: usize = 4;
const MAX_CANDIDATES: usize = 12;
/// Placements to follow of each later piece. More are followed only while all of them top out.
const BRANCHES: usize = 2;
/// More than a usual board has. On a huge one, looking ahead skips the longest tucks.
const MAX_POSITIONS_AHEAD: usize = 1500;
const WIN: f32 = 50.0;
/// Without a cap, the last moves of a lost game would outweigh the blunder that lost it.
const MAX_COST: f32 = 600.0;

#[derive(Clone, Debug, PartialEq)]
pub struct Advice {
    pub placement: Placement,
    pub moves: Vec<Move>,
    /// When the first move is to be made, on the game's clock.
    pub first_move_at: Duration,
    pub reason: Reason,
}

impl Advice {
    pub fn keys(&self) -> Vec<Action> {
        self.moves.iter().filter_map(|&made| Action::of_move(made)).collect()
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Mistake {
    /// In the evaluator's units, up to `MAX_COST`.
    pub cost: f32,
    pub better: Placement,
    pub reason: Reason,
}

/// Advice that was given for this turn stands for as long as it can be followed.
pub fn advise(game: &Game, earlier: Option<&Advice>) -> Option<Advice> {
    advise_as(Skill::COACH, game, earlier)
}

pub fn advise_as(skill: Skill, game: &Game, earlier: Option<&Advice>) -> Option<Advice> {
    let game = &after_reaction(game, skill);
    let first_move_at = game.clock() + skill.hands.key_time;
    let search = Search::of(game, skill.hands);
    if let Some(earlier) = earlier {
        // The player may have made the hold already.
        let holds = earlier.placement.holds && game.can_hold();
        let placement = Placement { holds, ..earlier.placement };
        if let Some(moves) = search.moves_to(placement) {
            return Some(Advice { placement, moves, first_move_at, reason: earlier.reason });
        }
    }
    let mut planner = Planner::new(game, skill);
    let lines = planner.best_lines(&search);
    let (best, rivals) = lines.split_first()?;
    let placement = best.first.placement;
    let moves = search.moves_to(placement)?;
    Some(Advice { placement, moves, first_move_at, reason: planner.explain(best, rivals) })
}

/// `None` if the coach knows nothing better than what was played.
pub fn criticise(game: &Game, played: Placement) -> Option<Mistake> {
    let game = &game.without_hidden_holes();
    let mut planner = Planner::new(game, Skill::COACH);
    let lines = planner.best_lines(&Search::of(game, Skill::COACH.hands));
    let best = lines.first()?;
    let known = lines.iter().find(|line| line.first.placement.identity() == played.identity());
    let played = match known {
        Some(&line) => line,
        None => planner.line(planner.evaluator.evaluate(&planner.stack, played)),
    };
    if best.value <= played.value {
        return None;
    }
    Some(Mistake {
        cost: (best.value - played.value).min(MAX_COST),
        better: best.first.placement,
        reason: planner.explain(best, &[played]),
    })
}

/// The game as it will be seen once the piece has been looked at, unless that locks it.
fn after_reaction(game: &Game, skill: Skill) -> Game {
    let seen = game.without_hidden_holes();
    let mut later = seen.clone();
    later.advance_to(game.clock() + skill.hands.reaction);
    if later.tally().pieces == game.tally().pieces { later } else { seen }
}

struct Planner<'a> {
    game: &'a Game,
    skill: Skill,
    evaluator: Evaluator,
    stack: Stack,
    /// Placements evaluated so far.
    evaluated: usize,
}

impl<'a> Planner<'a> {
    fn new(game: &'a Game, skill: Skill) -> Self {
        Self {
            game,
            skill,
            evaluator: Evaluator::new(game, skill),
            stack: Stack::of(game.board()),
            evaluated: 0,
        }
    }

    /// The best first.
    fn best_lines(&mut self, search: &Search) -> Vec<Line> {
        let candidates = self.evaluator.rank(&self.stack, search);
        self.evaluated += candidates.len();
        let mut lines = Vec::new();
        for candidate in candidates {
            let wanted = if self.evaluated < BUDGET { MAX_CANDIDATES } else { MIN_CANDIDATES };
            if lines.len() >= wanted && lines.iter().any(Line::survives) {
                break;
            }
            lines.push(self.line(candidate));
        }
        lines.sort_by(|one, other| other.value.total_cmp(&one.value));
        lines
    }

    fn line(&mut self, first: Evaluation) -> Line {
        // Hold can bring one more piece out of the preview.
        let known_pieces = self.game.preview().len() - usize::from(self.game.rules().has_hold);
        self.look_ahead(self.game, first, self.skill.foresight.min(known_pieces))
    }

    fn look_ahead(&mut self, game: &Game, first: Evaluation, depth: usize) -> Line {
        let mut line = Line { first, value: first.value, wins: false, leads_to_big_clear: false };
        if depth == 0 {
            return line;
        }
        let after = first.placement.applied_to(game);
        if after.piece().is_none() {
            line.wins = after.is_between_stages() || after.ending() == Some(Ending::Won);
            let result = if line.wins { WIN } else { LOSS };
            // A win sooner is better, and so is a loss later.
            line.value += depth as f32 * result;
        } else if let Some(next) = self.best_continuation(&after, depth - 1) {
            line.value = first.move_value + next.value;
            line.leads_to_big_clear = next.is_big_clear() || next.leads_to_big_clear;
        }
        line
    }

    fn best_continuation(&mut self, game: &Game, depth: usize) -> Option<Line> {
        let search = Search::within(game, self.skill.hands, MAX_POSITIONS_AHEAD);
        let candidates = self.evaluator.rank(&Stack::of(game.board()), &search);
        self.evaluated += candidates.len();
        let mut best: Option<Line> = None;
        for (followed, candidate) in candidates.into_iter().enumerate() {
            if followed >= BRANCHES && best.as_ref().is_some_and(Line::survives) {
                break;
            }
            let line = self.look_ahead(game, candidate, depth);
            if best.is_none_or(|best| line.value > best.value) {
                best = Some(line);
            }
        }
        best
    }

    fn explain(&self, best: &Line, rivals: &[Line]) -> Reason {
        reason::of(best, rivals, &self.evaluator, self.stack.holes() as u32)
    }
}

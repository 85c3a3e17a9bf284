//! Follows the most promising placements for a few pieces, each independently of the others.

use super::evaluator::{Evaluation, Evaluator};
use super::stack::Stack;
use crate::placement::Placement;
use crate::plan::Plan;
use crate::search::Search;
use crate::skill::Skill;
use skyblue_engine::Game;

/// Once so many placements have been evaluated, `MIN_CANDIDATES` are enough.
const BUDGET: usize = 1100;
const MIN_CANDIDATES: usize = 4;
const MAX_CANDIDATES: usize = 12;
/// Pieces to look ahead.
const DEPTH: usize = 2;
/// Placements to follow of each later piece. More are followed only while all of them top out.
const BRANCHES: usize = 2;
/// More than a usual board has. On a huge one, looking ahead skips the longest tucks.
const MAX_POSITIONS_AHEAD: usize = 1500;
const WIN: f32 = 50.0;
/// It outweighs the evaluation of any board.
const LOSS: f32 = -1e5;
/// The evaluator's points to one unit of a plan's value. A new hole costs about two units.
const POINTS_A_UNIT: f32 = 80.0;

pub struct LookAhead<'a> {
    game: &'a Game,
    skill: Skill,
    evaluator: Evaluator,
    /// Placements evaluated so far.
    evaluated: usize,
}

struct Branch {
    placements: Vec<Placement>,
    value: f32,
}

impl Branch {
    fn survives(&self) -> bool {
        self.value > LOSS / 2.0
    }
}

impl<'a> LookAhead<'a> {
    pub fn new(game: &'a Game, skill: Skill) -> Self {
        Self { game, skill, evaluator: Evaluator::new(game, skill), evaluated: 0 }
    }

    /// The best first.
    pub fn plans(mut self, first: &[Placement]) -> Vec<Plan> {
        // Hold can bring one more piece out of the preview.
        let known_pieces =
            self.game.preview().len().saturating_sub(self.game.rules().has_hold().into());
        let depth = DEPTH.min(known_pieces).min(self.skill.effort.depth - 1);
        let candidates = self.evaluator.rank(&Stack::of(self.game.board()), first.iter().copied());
        self.evaluated += candidates.len();
        let mut plans = Vec::new();
        let mut has_survivor = false;
        for candidate in candidates {
            let wanted = if self.evaluated < BUDGET { MAX_CANDIDATES } else { MIN_CANDIDATES };
            if plans.len() >= wanted && has_survivor {
                break;
            }
            let line = self.play_out(self.game, candidate, depth);
            has_survivor |= line.survives();
            plans.push(Plan { placements: line.placements, value: line.value / POINTS_A_UNIT });
        }
        plans.sort_by(|one, other| other.value.total_cmp(&one.value));
        plans
    }

    fn play_out(&mut self, game: &Game, first: Evaluation, depth: usize) -> Branch {
        let mut line = Branch { placements: vec![first.placement], value: first.value };
        if depth == 0 {
            return line;
        }
        let after = first.placement.applied_to(game);
        if after.piece().is_none() {
            let wins = after.has_won_board();
            // A win sooner is better, and so is a loss later.
            line.value += depth as f32 * if wins { WIN } else { LOSS };
        } else if let Some(next) = self.best_continuation(&after, depth - 1) {
            line.value = first.move_value + next.value;
            line.placements.extend(next.placements);
        }
        line
    }

    fn best_continuation(&mut self, game: &Game, depth: usize) -> Option<Branch> {
        let search = Search::within(game, self.skill.hands, MAX_POSITIONS_AHEAD);
        let candidates = self.evaluator.rank(&Stack::of(game.board()), search.placements());
        self.evaluated += candidates.len();
        let mut best: Option<Branch> = None;
        for (followed, candidate) in candidates.into_iter().enumerate() {
            if followed >= BRANCHES && best.as_ref().is_some_and(Branch::survives) {
                break;
            }
            let line = self.play_out(game, candidate, depth);
            if best.as_ref().is_none_or(|best| line.value > best.value) {
                best = Some(line);
            }
        }
        best
    }
}

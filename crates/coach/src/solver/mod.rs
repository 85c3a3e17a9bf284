//! Finds a way to a position's goal, or proves that there is none.
//!
//! It is a beam search that starts one position wide, which is enough for a loose goal however long,
//! and widens until its budget is spent. A line of play is dropped once the pieces left could not fill
//! the cells that the goal still needs, so for a tight goal the beam soon holds all that is left: only
//! that is a proof. In a drill, only the outlined places are tried.

mod bound;
mod slot;

use std::collections::HashSet;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use super::general::features::BCTS;
use super::general::footprint::Footprint;
use super::general::stack::Stack;
use super::modern::{self, Choice};
use super::placement::Placement;
use super::search::Search;
use super::skill::{Hands, Skill};
use bound::cells_lacking;
use skyblue_engine::{Ending, Game, Goal, Kind, Piece, Streak, Target};
use slot::spin_promise;

/// In placements tried on a low stack. It takes about half a second.
pub(crate) const BUDGET: usize = 270_000;
/// A placement costs one more for every so many rows of the stack.
const ROWS_A_COST: usize = 16;
/// Those of four rows.
const MOST_TILED: usize = 10;
const WIDENING: usize = 5;
/// A beam that has come no nearer to the goal in so many pieces has lost its way.
const PATIENCE: usize = 16;
/// What a cell that the goal still needs counts against the shape of the stack.
const LACKING_CELL: f32 = -20.0;

#[derive(Debug, PartialEq)]
pub enum Solution {
    Found(Vec<Placement>),
    /// With these pieces there is none, or in a drill none on the outlines.
    NoWay,
    Unknown,
}

pub fn solve(game: &Game, is_cancelled: &AtomicBool) -> Solution {
    solve_counting(game, &mut 0, is_cancelled)
}

/// Adds the placements that it has tried to `spent`.
pub(crate) fn solve_counting(
    game: &Game,
    spent: &mut usize,
    is_cancelled: &AtomicBool,
) -> Solution {
    let Some(goal) = game.position_goal() else { return Solution::Unknown };
    if game.has_left_guide() {
        return Solution::NoWay;
    }
    let mut game = game.without_history();
    game.skip_entry_delay();
    if let Some(line) = by_tiling(&game) {
        return Solution::Found(line);
    }
    let mut solver = Solver { goal, hands: Skill::COACH.hands, spent: 0, is_cancelled };
    let solution = by_widening(&mut solver, &game);
    *spent += solver.spent;
    solution
}

fn by_widening(solver: &mut Solver, game: &Game) -> Solution {
    let pieces = game.pieces_left().unwrap_or(1 + game.preview().len());
    let mut width = 1;
    while !solver.must_stop() {
        match solver.search(game, pieces, width) {
            Solution::Unknown => width = width.saturating_mul(WIDENING),
            // Pieces that are out of sight may do it.
            Solution::NoWay if game.pieces_left().is_none() => break,
            // Nobody is asked for a half turn, unless nothing else will do.
            Solution::NoWay if game.rules().has_half_turn() && !solver.hands.half_turns => {
                solver.hands.half_turns = true;
            }
            settled => return settled,
        }
    }
    Solution::Unknown
}

/// A perfect clear of more than a few pieces is beyond the beam.
pub(crate) fn by_tiling(game: &Game) -> Option<Vec<Placement>> {
    if game.position_goal() != Some(&Goal::PerfectClear) || !game.targets().is_empty() {
        return None;
    }
    let mut position = modern::Position::of(game, Skill::COACH.hands.key_time)?;
    if game.pieces_left().is_some() {
        position.queue.truncate(1);
        position.queue.extend(game.coming_pieces(0).into_iter().take(MOST_TILED));
    }
    let first: Vec<_> =
        Search::of(game, Skill::COACH.hands).placements().map(Choice::from).collect();
    let line = modern::perfect_clear(&position, &first, MOST_TILED)?;
    Some(line.into_iter().map(Placement::from).collect())
}

struct Solver<'a> {
    goal: &'a Goal,
    hands: Hands,
    spent: usize,
    is_cancelled: &'a AtomicBool,
}

/// A placement after which the goal may still be reached.
#[derive(Clone, Copy)]
struct Step {
    /// A place in the layer before.
    parent: usize,
    placement: Placement,
    lacking: usize,
    promise: f32,
}

/// All that the rest of a solution depends on, among positions after equally many pieces.
#[derive(PartialEq, Eq, Hash)]
struct State {
    /// Each with whether it has a grey cell.
    rows: Vec<(u128, bool)>,
    in_play: Option<Kind>,
    held: Option<Kind>,
    spin_lines: u32,
    streak: Streak,
    waiting_rows: u32,
}

impl Solver<'_> {
    fn must_stop(&self) -> bool {
        self.spent >= BUDGET || self.is_cancelled.load(Relaxed)
    }

    /// `NoWay` only if the beam has held every position.
    fn search(&mut self, start: &Game, pieces: usize, width: usize) -> Solution {
        let mut layers: Vec<Vec<Step>> = Vec::new();
        let mut beam = vec![start.clone()];
        let mut is_whole = true;
        let (mut nearest, mut nearest_at) = (usize::MAX, 0);
        for left in (0..pieces).rev() {
            let mut steps = Vec::new();
            for (parent, game) in beam.iter().enumerate() {
                if self.must_stop() {
                    return Solution::Unknown;
                }
                if let Some(last) = self.expand(game, parent, left, &mut steps) {
                    return Solution::Found(line_to(last, parent, &layers));
                }
            }
            let Some(lacking) = steps.iter().map(|step| step.lacking).min() else { break };
            if lacking < nearest {
                (nearest, nearest_at) = (lacking, layers.len());
            } else if layers.len() > nearest_at + PATIENCE {
                return Solution::Unknown;
            }
            let (kept, has_all) = keep_best(steps, &beam, width);
            is_whole &= has_all;
            let (layer, games) = kept.into_iter().unzip();
            layers.push(layer);
            beam = games;
        }
        if is_whole { Solution::NoWay } else { Solution::Unknown }
    }

    /// Returns a placement that wins, if there is one. `left` counts the pieces after this one.
    fn expand(
        &mut self,
        game: &Game,
        parent: usize,
        left: usize,
        steps: &mut Vec<Step>,
    ) -> Option<Placement> {
        let stack = Stack::of(game.board());
        for placement in self.candidates(game) {
            self.spent += 1 + game.board().height() as usize / ROWS_A_COST;
            let after = placement.applied_to(game);
            if after.ending() == Some(Ending::Won) {
                return Some(placement);
            }
            if let Some(lacking) = cells_lacking(self.goal, &after, left) {
                let shape = stack.measure(&Footprint::of(placement.piece.cells())).features;
                let mut promise = shape.value(&BCTS) + lacking as f32 * LACKING_CELL;
                if let Goal::SpinLines(_) = self.goal {
                    promise += spin_promise(&after);
                }
                steps.push(Step { parent, placement, lacking, promise });
            }
        }
        None
    }

    fn candidates(&self, game: &Game) -> Vec<Placement> {
        let mut placements: Vec<_> = Search::of(game, self.hands).placements().collect();
        let targets = game.targets();
        if !targets.is_empty() {
            placements.retain(|placement| targets.contains(&Target::of(placement.piece)));
        }
        if let Goal::Place(places) = self.goal {
            // The best of them comes first.
            placements.sort_by_key(|placement| {
                places.iter().position(|&cells| cells == placement.piece.sorted_cells())
            });
        }
        placements
    }
}

/// The most promising steps that lead to different positions, and whether those are all.
fn keep_best(mut steps: Vec<Step>, parents: &[Game], width: usize) -> (Vec<(Step, Game)>, bool) {
    steps.sort_by(|one, other| other.promise.total_cmp(&one.promise));
    let mut seen = HashSet::new();
    let mut kept = Vec::new();
    for step in steps {
        let game = step.placement.applied_to(&parents[step.parent]);
        if seen.insert(State::of(&game)) {
            if kept.len() == width {
                return (kept, false);
            }
            kept.push((step, game));
        }
    }
    (kept, true)
}

fn line_to(last: Placement, mut parent: usize, layers: &[Vec<Step>]) -> Vec<Placement> {
    let mut line = vec![last];
    for layer in layers.iter().rev() {
        line.push(layer[parent].placement);
        parent = layer[parent].parent;
    }
    line.reverse();
    line
}

impl State {
    fn of(game: &Game) -> Self {
        Self {
            rows: game.board().rows_and_greys().collect(),
            in_play: game.piece().map(Piece::kind),
            held: game.held(),
            spin_lines: game.tally().spin_lines,
            streak: game.tally().streak,
            waiting_rows: game.waiting_rows(),
        }
    }
}

//! Finds a way to a position's goal, by trying every placement of every piece.
//!
//! Counting cells keeps that small: a line of play is dropped once the pieces left could not fill
//! the rows that the goal still needs. In a drill, only the outlined places are tried.

use std::collections::HashSet;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use super::placement::Placement;
use super::search::Search;
use super::skill::Skill;
use skyblue_engine::{Ending, Game, Goal, Kind, Piece, Streak};

/// Positions to expand, which takes about a second. The puzzles that we ship need far fewer.
const BUDGET: usize = 20_000;
/// It bounds the recursion, however long a queue is.
const MOST_PIECES: usize = 24;

/// `None` if there is no way, if none was found within the budget, or off a drill's outlines.
pub fn solve(game: &Game, is_cancelled: &AtomicBool) -> Option<Vec<Placement>> {
    if game.has_left_guide() {
        return None;
    }
    let in_view = 1 + game.preview().len();
    let pieces = game.pieces_left().unwrap_or(in_view).min(MOST_PIECES);
    let mut solver = Solver { goal: game.position_goal()?, visited: HashSet::new(), is_cancelled };
    let mut solution = solver.search(&game.without_history(), pieces)?;
    solution.reverse();
    Some(solution)
}

struct Solver<'a> {
    goal: &'a Goal,
    visited: HashSet<State>,
    is_cancelled: &'a AtomicBool,
}

/// All that the rest of a solution depends on.
#[derive(PartialEq, Eq, Hash)]
struct State {
    rows: Vec<u128>,
    in_play: Option<Kind>,
    held: Option<Kind>,
    pieces: usize,
    grey_rows: u32,
    spin_lines: u32,
    streak: Streak,
}

impl Solver<'_> {
    /// A solution of at most so many pieces, the last one first.
    fn search(&mut self, game: &Game, pieces: usize) -> Option<Vec<Placement>> {
        if self.visited.len() >= BUDGET || self.is_cancelled.load(Relaxed) {
            return None;
        }
        if !self.visited.insert(State::of(game, pieces)) {
            return None;
        }
        let mut hopeful = Vec::new();
        for placement in self.candidates(game) {
            let after = placement.applied_to(game);
            if after.ending() == Some(Ending::Won) {
                return Some(vec![placement]);
            }
            if let Some(lacking) = self.cells_lacking(&after, pieces - 1) {
                hopeful.push((lacking, placement, after));
            }
        }
        hopeful.sort_by_key(|&(lacking, ..)| lacking);
        for (_, placement, after) in hopeful {
            if let Some(mut rest) = self.search(&after, pieces - 1) {
                rest.push(placement);
                return Some(rest);
            }
        }
        None
    }

    fn candidates(&self, game: &Game) -> Vec<Placement> {
        let mut placements: Vec<_> = Search::of(game, Skill::COACH.hands).placements().collect();
        let targets = game.targets();
        if !targets.is_empty() {
            let is_outlined =
                |piece: Piece| targets.iter().any(|target| target.cells == piece.sorted_cells());
            placements.retain(|placement| is_outlined(placement.piece));
        }
        if let Goal::Place(places) = self.goal {
            // The best of them comes first.
            placements.sort_by_key(|placement| {
                places.iter().position(|&cells| cells == placement.piece.sorted_cells())
            });
        }
        placements
    }

    /// The fewest cells that the goal still needs filled. `None` if so many pieces cannot do it.
    fn cells_lacking(&self, game: &Game, pieces: usize) -> Option<usize> {
        if game.piece().is_none() || pieces == 0 {
            return None;
        }
        let (board, tally) = (game.board(), game.tally());
        let columns = board.area().columns();
        let gaps = |y| (0..columns).filter(|&x| board.is_free(x, y)).count();
        let rows = 0..board.height();
        let in_fullest = |count: u32| {
            let mut all: Vec<_> = rows.clone().map(gaps).collect();
            all.sort_unstable();
            let empty_rows = (count as usize).saturating_sub(all.len());
            all.iter().take(count as usize).sum::<usize>() + empty_rows * columns as usize
        };
        let lacking = match *self.goal {
            Goal::Lines(lines) => in_fullest(lines.saturating_sub(tally.lines)),
            Goal::SpinLines(_) if !has_t_left(game) => return None,
            Goal::SpinLines(lines) => in_fullest(lines.saturating_sub(tally.spin_lines)),
            Goal::Combo(count) => {
                let clears = count.saturating_add(1).saturating_sub(tally.streak.clears());
                if clears as usize > pieces {
                    return None;
                }
                in_fullest(clears)
            }
            Goal::Garbage => {
                let is_grey = |&y: &i32| (0..columns).any(|x| board.is_garbage(x, y));
                rows.clone().filter(is_grey).map(gaps).sum()
            }
            Goal::PerfectClear => rows.clone().map(gaps).sum(),
            Goal::Place(_) | Goal::Pieces(_) | Goal::LastStage | Goal::Outlast => return None,
        };
        (lacking <= 4 * pieces).then_some(lacking)
    }
}

fn has_t_left(game: &Game) -> bool {
    let in_hand = [game.piece().map(Piece::kind), game.held()];
    in_hand.contains(&Some(Kind::T)) || game.coming_pieces(0).contains(&Kind::T)
}

impl State {
    fn of(game: &Game, pieces: usize) -> Self {
        Self {
            rows: game.board().filled_rows().collect(),
            in_play: game.piece().map(Piece::kind),
            held: game.held(),
            pieces,
            grey_rows: game.garbage_left(),
            spin_lines: game.tally().spin_lines,
            streak: game.tally().streak,
        }
    }
}

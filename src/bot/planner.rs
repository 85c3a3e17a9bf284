//! Looks ahead through the preview, to give advice and to find fault.
//!
//! The most promising placements are each followed for a few pieces, apart from one another. Any
//! other placement, such as the player's, can then be given a value on the same terms.

use super::judge::{Judge, Verdict};
use super::search::Search;
use super::stack::Stack;
use super::{Placement, Reason, reason};
use crate::engine::{Board, Clear, Ending, Game};
use crate::input::Action;

/// Placements to judge before no further candidate is taken up.
const EFFORT: usize = 1100;
const FEWEST_CANDIDATES: usize = 4;
const MOST_CANDIDATES: usize = 12;
/// Pieces to look ahead, and the placements to follow of the first.
const DEPTH: usize = 2;
const BRANCHES: usize = 2;
/// More than a usual board has. On a huge one, looking ahead passes over the longest tucks.
const POSITIONS_AHEAD: usize = 1500;
const WIN: f32 = 50.0;
/// Or the last moves of a lost game would outweigh the blunder that lost it.
const WORST_COST: f32 = 600.0;
const LOSS: f32 = -1e5;

#[derive(Clone, Debug, PartialEq)]
pub struct Advice {
    pub placement: Placement,
    pub moves: Vec<Action>,
    pub reason: Reason,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Mistake {
    /// In the judge's units, up to `WORST_COST`.
    pub cost: f32,
    pub better: Placement,
    pub reason: Reason,
}

/// A placement, and where it leads.
#[derive(Clone, Copy)]
pub(super) struct Line {
    pub verdict: Verdict,
    pub value: f32,
    /// Whether the placement itself reaches the goal or passes the stage.
    pub wins: bool,
    pub leads_to_big_clear: bool,
}

struct Planner<'a> {
    game: &'a Game,
    judge: Judge,
    stack: Stack,
    judged: usize,
}

/// Advice that was given for this turn stands for as long as it can be followed.
pub fn advise(game: &Game, earlier: Option<&Advice>) -> Option<Advice> {
    let search = Search::of(game);
    let renewed = |advice: &Advice| {
        let placement =
            Placement { holds: advice.placement.holds && game.can_hold(), ..advice.placement };
        Some(Advice { placement, moves: search.moves_to(placement)?, ..*advice })
    };
    earlier.and_then(renewed).or_else(|| {
        let mut planner = Planner::new(game);
        let lines = planner.lines(&search);
        let (best, rivals) = lines.split_first()?;
        let (placement, reason) =
            (best.verdict.placement, reason::of(best, rivals, &planner.judge, &planner.stack));
        Some(Advice { placement, moves: search.moves_to(placement)?, reason })
    })
}

/// `None` if the coach knows nothing better than what was played.
pub fn criticise(game: &Game, played: Placement) -> Option<Mistake> {
    let mut planner = Planner::new(game);
    let lines = planner.lines(&Search::of(game));
    let known =
        lines.iter().find(|line| line.verdict.placement.identity() == played.identity()).copied();
    let own = known.unwrap_or_else(|| planner.line(planner.judge.verdict(&planner.stack, played)));
    let best = lines.first().filter(|best| best.value > own.value)?;
    let reason = reason::of(best, &[own], &planner.judge, &planner.stack);
    Some(Mistake {
        cost: (best.value - own.value).min(WORST_COST),
        better: best.verdict.placement,
        reason,
    })
}

/// From 1 for an empty board to 0 for a full one. Each row with a hole takes off 15%.
pub fn health(board: &Board) -> f32 {
    let room = 1.0 - board.height() as f32 / board.area().rows() as f32;
    room.max(0.0) * 0.85_f32.powi(Stack::of(board).rows_with_holes())
}

impl<'a> Planner<'a> {
    fn new(game: &'a Game) -> Self {
        Self { game, judge: Judge::new(game), stack: Stack::of(game.board()), judged: 0 }
    }

    /// The best first.
    fn lines(&mut self, search: &Search) -> Vec<Line> {
        let mut lines: Vec<Line> = Vec::new();
        let candidates = self.judge.verdicts(&self.stack, search);
        self.judged += candidates.len();
        for verdict in candidates {
            let has_enough = lines.len()
                >= if self.judged < EFFORT { MOST_CANDIDATES } else { FEWEST_CANDIDATES };
            if has_enough && lines.iter().any(Line::survives) {
                break;
            }
            lines.push(self.line(verdict));
        }
        lines.sort_by(|one, other| other.value.total_cmp(&one.value));
        lines
    }

    fn line(&mut self, verdict: Verdict) -> Line {
        // Hold can bring one more piece out of the preview.
        let depth = DEPTH.min(self.game.preview().len() - usize::from(self.game.rules().has_hold));
        self.follow(self.game, verdict, depth)
    }

    fn follow(&mut self, game: &Game, verdict: Verdict, depth: usize) -> Line {
        let mut line =
            Line { verdict, value: verdict.value, wins: false, leads_to_big_clear: false };
        if depth == 0 {
            return line;
        }
        let after = verdict.placement.applied_to(game);
        if after.piece().is_none() {
            line.wins = after.is_between_stages() || after.ending() == Some(Ending::Won);
            // A win sooner is better, and so is a loss later.
            line.value += depth as f32 * if line.wins { WIN } else { LOSS };
            return line;
        }
        let search = Search::within(&after, POSITIONS_AHEAD);
        let replies = self.judge.verdicts(&Stack::of(after.board()), &search);
        self.judged += replies.len();
        let lines =
            replies.into_iter().take(BRANCHES).map(|reply| self.follow(&after, reply, depth - 1));
        if let Some(best) =
            lines.reduce(|best, other| if other.value > best.value { other } else { best })
        {
            line.value = verdict.own + best.value;
            line.leads_to_big_clear = best.is_big_clear() || best.leads_to_big_clear;
        }
        line
    }
}

impl Line {
    pub fn survives(&self) -> bool {
        self.value > LOSS / 2.0
    }
    pub fn is_big_clear(&self) -> bool {
        Clear::is_big_clear(self.verdict.rows, self.verdict.placement.spin)
    }
}

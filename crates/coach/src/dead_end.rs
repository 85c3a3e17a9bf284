//! Why a position's goal can no longer be reached.

use std::sync::atomic::AtomicBool;

use crate::placement::Placement;
use crate::solver::{Solution, solve};
use crate::verdict::{Flaw, flaw_of};
use skyblue_engine::{Game, Goal, Kind, Move, Piece, Target};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DeadEnd {
    /// The first piece after which there was no way.
    pub piece: Kind,
    /// The pieces that have been placed since.
    pub pieces_ago: u32,
    pub cause: Cause,
    /// Those that show it, unless the board has changed since.
    pub cells: Vec<(i32, i32)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    LeftOutlines,
    EndedCombo,
    /// It used up a row or a T that a spin needed.
    NoSpin,
    /// The pieces left cannot fill the rows up to it.
    TooHigh,
    Flaw(Flaw),
    /// It was the last, and the goal is not reached.
    FellShort,
    /// Nothing about it shows, but the pieces left cannot do the rest.
    LeftNoWay,
}

fn has_no_way(game: &Game, is_cancelled: &AtomicBool) -> bool {
    game.is_stuck() || solve(game, is_cancelled) == Solution::NoWay
}

/// `None` unless it is certain, and a piece of the player's is to blame.
pub fn dead_end(game: &Game, is_cancelled: &AtomicBool) -> Option<DeadEnd> {
    if game.ending().is_some() || !has_no_way(game, is_cancelled) {
        return None;
    }
    let mut after = game.clone();
    loop {
        let piece = after.last_locked()?;
        let mut before = after.clone();
        before.play(Move::Undo)?;
        if !has_no_way(&before, is_cancelled) {
            let pieces_ago = game.tally().pieces - after.tally().pieces;
            let (cause, cells) = cause(&before, piece, &after)?;
            let is_as_it_was = pieces_ago == 0 && after.lines() == before.lines();
            let cells = if is_as_it_was { cells } else { Vec::new() };
            return Some(DeadEnd { piece: piece.kind(), pieces_ago, cause, cells });
        }
        after = before;
    }
}

fn cause(before: &Game, piece: Piece, after: &Game) -> Option<(Cause, Vec<(i32, i32)>)> {
    let goal = before.position_goal()?;
    let clears = after.lines() > before.lines();
    let has_gained = after.progress() > before.progress();
    let cause = match goal {
        _ if after.has_left_guide() && before.targets().contains(&Target::of(piece)) => {
            Cause::NoSpin
        }
        _ if after.has_left_guide() => Cause::LeftOutlines,
        Goal::Combo(_) if !clears => Cause::EndedCombo,
        Goal::SpinLines(_) if !has_gained && (clears || piece.kind() == Kind::T) => Cause::NoSpin,
        Goal::PerfectClear if after.piece().is_some() && is_too_high(after) => Cause::TooHigh,
        _ => {
            let holds = before.piece()?.kind() != piece.kind();
            let flaw = flaw_of(before, Placement { holds, piece, spin: None });
            // In a puzzle of several pieces, the shape of the stack is neither here nor there.
            let matters =
                |flaw: Flaw| goal.takes_one_piece() || flaw.covers() || flaw == Flaw::TopsOut;
            if let Some((flaw, cells)) = flaw.filter(|&(flaw, _)| matters(flaw)) {
                return Some((Cause::Flaw(flaw), cells));
            }
            let was_last = after.pieces_left() == Some(0) && !goal.takes_one_piece();
            if was_last { Cause::FellShort } else { Cause::LeftNoWay }
        }
    };
    Some((cause, piece.cells().into()))
}

fn is_too_high(game: &Game) -> bool {
    let board = game.board();
    let filled: u32 = board.filled_rows().map(u128::count_ones).sum();
    let room = (board.height() * board.area().columns()) as usize - filled as usize;
    game.pieces_left().is_some_and(|pieces| room > 4 * pieces)
}

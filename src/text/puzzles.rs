//! Puts puzzles into words: their names, goals and lessons, and the coach's nudge.

use super::{Message, Text, msg, plain, tr};
use crate::coach::{Cause, Columns, DeadEnd, Placement};
use crate::engine::{Board, Goal};
use crate::named::Named;
use crate::store::games::Tries;
use crate::store::puzzles::{Lesson, Place};

/// The player's own keys, as they are shown.
pub struct LessonKeys {
    pub left: String,
    pub right: String,
    pub turn: String,
    pub turn_back: String,
    pub down: String,
    pub drop: String,
    pub hold: String,
}

impl Text {
    pub fn puzzle_name(&self, Place { pack, number, puzzle }: Place) -> String {
        match puzzle.lesson {
            _ if !puzzle.title.is_empty() => plain(&puzzle.title),
            Some(lesson) if puzzle.position.is_dealt_afresh() => {
                tr!(self, Message::of(lesson).hint())
            }
            _ => tr!(self, "puzzle-name", pack = self.name(pack), number = number),
        }
    }

    /// Under its picture: its number, and the name of what it teaches or of its shape.
    pub fn puzzle_caption(&self, place: Place) -> String {
        let title = match (place.puzzle.lesson, &place.puzzle.position.goal) {
            _ if place.puzzle.position.is_dealt_afresh() || !place.puzzle.title.is_empty() => {
                return self.puzzle_name(place);
            }
            (Some(lesson), _) => tr!(self, Message::of(lesson).hint()),
            (None, &Some(Goal::SpinLines(rows @ 1..=3))) => tr!(self, "callout-spin", rows = rows),
            // Two spins come to five rows only as a double and a triple.
            (None, Some(Goal::SpinLines(5))) => tr!(self, Message::of(Lesson::DtCannon).hint()),
            (None, _) => return place.number.to_string(),
        };
        format!("{}. {title}", place.number)
    }

    pub fn tries(&self, tries: Tries) -> String {
        if tries.count == 0 {
            "—".into()
        } else {
            format!("{} / {}", tries.successes, tries.count)
        }
    }

    pub fn goal(&self, goal: &Goal) -> String {
        match *goal {
            Goal::Lines(rows) => tr!(self, "goal-lines", rows = rows),
            Goal::Garbage => tr!(self, "goal-garbage"),
            Goal::SpinLines(rows) => tr!(self, "goal-spin", rows = rows),
            Goal::Combo(count) => tr!(self, "goal-combo", pieces = count.saturating_add(1)),
            Goal::PerfectClear => tr!(self, "goal-perfect"),
            Goal::Place(_) => tr!(self, "goal-place"),
            Goal::Outlines => tr!(self, "goal-outlines"),
            Goal::Pieces(pieces) => tr!(self, "goal-pieces", pieces = pieces),
            Goal::LastStage => tr!(self, "goal-last-stage"),
            Goal::TopLevel => tr!(self, "goal-top-level"),
            Goal::Outlast => tr!(self, "goal-outlast"),
        }
    }

    pub fn lesson(&self, lesson: Lesson, keys: LessonKeys) -> String {
        tr!(
            self,
            Message::of(lesson),
            left = keys.left,
            right = keys.right,
            turn = keys.turn,
            turn_back = keys.turn_back,
            down = keys.down,
            drop = keys.drop,
            hold = keys.hold,
        )
    }

    pub fn dead_end(&self, dead_end: &DeadEnd, goal: &Goal) -> String {
        let piece = dead_end.piece.name();
        let cause = match dead_end.cause {
            Cause::Flaw(flaw) => self.flaw(flaw),
            Cause::LeftOutlines => tr!(self, "dead-end-outlines", piece = piece),
            Cause::EndedCombo => tr!(self, "dead-end-combo", piece = piece),
            Cause::NoSpin => tr!(self, "dead-end-spin", piece = piece),
            Cause::TooHigh => tr!(self, "dead-end-high", piece = piece),
            Cause::FellShort => tr!(self, "dead-end-short", piece = piece),
            Cause::LeftNoWay if goal.takes_one_piece() => {
                tr!(self, "dead-end-place", piece = piece)
            }
            Cause::LeftNoWay => tr!(self, "dead-end-other", piece = piece),
        };
        match dead_end.pieces_ago {
            0 => cause,
            pieces => {
                self.joined(vec![cause, tr!(self, "dead-end-ago", piece = piece, pieces = pieces)])
            }
        }
    }

    /// The piece and its third of the board, but not its place.
    pub fn nudge(&self, placement: Placement, board: &Board) -> String {
        let Placement { holds, piece, .. } = placement;
        let Columns(left, right) = Columns::of(piece);
        let side = match 3 * (left + right + 1) / (2 * board.area().columns()) {
            0 => msg!("nudge-left"),
            1 => msg!("nudge-middle"),
            _ => msg!("nudge-right"),
        };
        let mut sentences = Vec::new();
        if holds {
            sentences.push(tr!(self, "nudge-hold"));
        }
        sentences.push(tr!(self, side, piece = piece.kind().name()));
        let is_roofed = |(x, y): (i32, i32)| (y..board.height()).any(|y| !board.is_free(x, y));
        if piece.cells().into_iter().any(is_roofed) {
            sentences.push(tr!(self, "nudge-under"));
        }
        sentences.join(&tr!(self, "sentence-gap"))
    }
}

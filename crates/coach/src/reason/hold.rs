//! What the piece that goes on hold is kept for.

use super::story::Story;
use super::words::{HoldReason, Use};
use crate::surface::Well;
use skyblue_engine::Kind;

pub fn of(story: &Story) -> Option<HoldReason> {
    if !story.first().holds {
        return None;
    }
    let piece = story.start.piece()?.kind();
    Some(HoldReason { piece, later_use: later_use(story, piece) })
}

fn later_use(story: &Story, piece: Kind) -> Use {
    // The next hold brings it out again.
    let Some((after, step)) = story.steps.iter().enumerate().skip(1).find(|(_, step)| step.holds)
    else {
        let last_board = story.last().after.board();
        return match Well::of(last_board) {
            Some(well)
                if piece == Kind::I
                    && last_board.garbage_rows() <= story.start.board().garbage_rows() =>
            {
                Use::Well(well.column)
            }
            _ => Use::None,
        };
    };
    if story.perfect_clear().is_some_and(|pieces| after < pieces) {
        Use::PerfectClear
    } else if step.lock.spin.is_some() {
        Use::Spin(step.column())
    } else if step.is_four() {
        Use::Well(step.column())
    } else {
        Use::Place { place: step.columns(), after }
    }
}

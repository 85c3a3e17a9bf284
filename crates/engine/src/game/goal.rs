//! How far a game is from its goal.

use super::Game;
use crate::{Clear, Goal, LAST_STAGE, Piece};

#[doc(hidden)]
impl Game {
    /// Its position's, or else that of its rules.
    pub fn goal(&self) -> Option<&Goal> {
        self.position_goal().or(self.rules.goal.as_ref())
    }

    pub fn position_goal(&self) -> Option<&Goal> {
        self.position.as_ref()?.goal.as_ref()
    }

    /// What is done and what is needed, where the goal is a count.
    pub fn progress(&self) -> Option<(u32, u32)> {
        let tally = &self.tally;
        match *self.goal()? {
            Goal::Lines(lines) => Some((tally.lines, lines)),
            Goal::Pieces(pieces) => Some((tally.pieces, pieces)),
            Goal::SpinLines(lines) => Some((tally.spin_lines, lines)),
            Goal::Combo(count) => Some((tally.streak.clears(), count.saturating_add(1))),
            Goal::Outlines => Some((tally.built.count() as u32, self.guide().len() as u32)),
            Goal::Garbage
            | Goal::PerfectClear
            | Goal::Place(_)
            | Goal::LastStage
            | Goal::TopLevel
            | Goal::Outlast => None,
        }
    }

    /// `piece` has just locked, and its rows are cleared.
    pub(crate) fn has_reached_goal(&self, piece: Piece) -> bool {
        match self.goal() {
            Some(Goal::Garbage) => self.garbage_left() == 0,
            Some(Goal::PerfectClear) => self.tally.clears(Clear::Perfect) > 0,
            Some(Goal::Place(places)) => places.contains(&piece.sorted_cells()),
            Some(Goal::LastStage) => self.stage() == LAST_STAGE && self.has_passed_stage(),
            Some(Goal::TopLevel) => self.tally.arcade.is_at_top(),
            _ => self.progress().is_some_and(|(done, needed)| done >= needed),
        }
    }
}

//! The move that is offered in place of the player's, with its keys and its reason.

use super::flaw::Flaw;
use super::plain;
use crate::keys::{self, Key};
use crate::placement::Placement;
use crate::plan::Plan;
use crate::reason::{Purpose, Reason, Use, explain};
use crate::search::Search;
use skyblue_engine::Game;

/// The pieces of a line that is played out, with its first.
const LINE_PIECES: usize = 4;

/// What could have been played instead.
#[derive(Clone, Debug, PartialEq)]
pub struct Better {
    /// The move, and a few more with the pieces that followed.
    pub line: Vec<Placement>,
    pub keys: Vec<Key>,
    pub reason: Reason,
    /// Whether the move that it replaces began with hold.
    pub player_held: bool,
}

impl Better {
    pub fn first(&self) -> Placement {
        self.line[0]
    }

    /// The reason speaks only of the first `in_view` pieces.
    pub(super) fn of(
        seen: &Game,
        search: &Search,
        line: Vec<Placement>,
        in_view: usize,
    ) -> Option<Self> {
        let first = *line.first()?;
        let plan = Plan { placements: line.iter().copied().take(in_view).collect(), value: 0.0 };
        let (reason, ..) = explain(seen, &plan);
        Some(Self {
            keys: keys::fewest(seen, first, &search.moves_to(first)?),
            line,
            reason,
            player_held: false,
        })
    }

    /// Unless the move has something more to it, its reason is that it spares the flaw.
    pub(super) fn in_place_of(
        played: Placement,
        flaw: Flaw,
        first: Placement,
        game: &Game,
        search: &Search,
    ) -> Option<Self> {
        // Hold can bring one more piece out of the preview.
        let in_view = game.preview().len() + usize::from(!game.rules().has_hold());
        let line = plain::line(game, first, LINE_PIECES);
        let mut better = Self::of(&game.as_seen(), search, line, in_view.max(1))?;
        better.player_held = played.holds;
        let reason = &mut better.reason;
        if reason.purpose.is_slight() {
            reason.purpose = cure(flaw, played, first).unwrap_or(reason.purpose);
        }
        if let (Purpose::Buries(cells), true) = (reason.purpose, flaw.covers()) {
            reason.purpose = Purpose::CoversFewer(cells);
        }
        // A player who has held too needs no reason for that.
        reason.hold = reason.hold.filter(|_| !played.holds);
        if let Some(hold) = &mut reason.hold
            && matches!(hold.later_use, Use::Place { .. })
        {
            hold.later_use = Use::None;
        }
        Some(better)
    }
}

/// For a move that covers nothing.
fn cure(flaw: Flaw, played: Placement, better: Placement) -> Option<Purpose> {
    let top = |placement: Placement| placement.piece.cells().into_iter().map(|(_, y)| y).max();
    match flaw {
        Flaw::Buries { .. } => Some(Purpose::Fits),
        Flaw::BlocksWell(column) | Flaw::CoversGarbage(column) | Flaw::PilesOnHole(column) => {
            let keeps_out = better.piece.cells().iter().all(|&(x, _)| x != column);
            keeps_out.then_some(Purpose::KeepsOut(column))
        }
        Flaw::TopsOut | Flaw::RisksTop(_) | Flaw::Tower(_) | Flaw::LeavesGap { .. } => {
            (top(better) < top(played)).then_some(Purpose::LiesLower)
        }
        _ => None,
    }
}

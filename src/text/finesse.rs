//! Puts finesse into words.

use super::{Cap, Text, tr};
use crate::coach::Key;
use crate::engine::{FinesseFault, Move};
use crate::input::Action;
use crate::named::Named;
use crate::store::record::Finesse;

impl Text {
    pub fn finesse(&self, finesse: Finesse) -> String {
        tr!(self, "finesse-summary", faults = finesse.faults)
    }

    /// The piece, the presses that it took, and the fewest.
    pub fn finesse_fault(&self, fault: FinesseFault) -> String {
        let piece = fault.piece.kind().name();
        let (presses, fewest) = (fault.presses, fault.shorter.len());
        tr!(self, "finesse-fault", piece = piece, presses = presses, fewest = fewest)
    }

    /// The same, for a narrow panel.
    pub fn brief_finesse_fault(&self, fault: FinesseFault) -> String {
        let piece = fault.piece.kind().name();
        let (presses, fewest) = (fault.presses, fault.shorter.len());
        tr!(self, "finesse-fault-brief", piece = piece, presses = presses, fewest = fewest)
    }

    /// A piece that needed no key at all gets that of the drop.
    pub fn shorter_keys(
        &self,
        fault: FinesseFault,
        label: impl Fn(Action) -> Option<String>,
    ) -> Vec<Cap> {
        let moves = if fault.shorter.is_empty() { &[Move::HardDrop] } else { fault.shorter };
        let key = |&action: &Move| Key {
            action,
            is_held: matches!(action, Move::LeftWall | Move::RightWall),
        };
        self.caps(&moves.iter().map(key).collect::<Vec<_>>(), label)
    }

    pub fn spoken_shorter_keys(&self, caps: &[Cap]) -> String {
        tr!(self, "finesse-shorter", keys = Cap::listed(caps, &tr!(self, "comma")))
    }
}

//! Puts the coach's reasons into words.

use super::{Text, tr};
use crate::bot::Reason;

impl Text {
    pub fn reason(&self, reason: Reason) -> String {
        match reason {
            Reason::Wins => tr!(self, "reason-wins"),
            Reason::Survives => tr!(self, "reason-survives"),
            Reason::PerfectClear => tr!(self, "reason-perfect"),
            Reason::Spin => tr!(self, "reason-spin"),
            Reason::ClearsRows(rows) => tr!(self, "reason-clears", rows = rows),
            Reason::SetsUpBigClear => tr!(self, "reason-sets-up"),
            Reason::Uncovers(cells) => tr!(self, "reason-uncovers", cells = cells),
            Reason::AvoidsBurying(cells) => tr!(self, "reason-burying", cells = cells),
            Reason::KeepsHolesShallow => tr!(self, "reason-shallow"),
            Reason::KeepsRightColumnOpen => tr!(self, "reason-right-column"),
            Reason::FewerGaps => tr!(self, "reason-gaps"),
            Reason::Flatter => tr!(self, "reason-flatter"),
            Reason::Lower => tr!(self, "reason-lower"),
            Reason::SuitsNextPieces => tr!(self, "reason-next"),
            Reason::AsGoodAsAny => tr!(self, "reason-as-good"),
        }
    }
}

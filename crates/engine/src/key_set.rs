//! The keys that finesse counts on.

use crate::named::named_enum;

named_enum! {
    /// The keys that a piece is judged by. Nobody is asked to use the half turn.
    pub enum KeySet {
        Usual = "usual",
        WithHalfTurn = "with_half_turn",
    }
}

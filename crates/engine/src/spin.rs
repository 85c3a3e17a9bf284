//! The kinds of T-spin.

use crate::named::named_enum;

named_enum! {
    /// A T that was turned into a place where three of its corners are filled.
    pub enum Spin {
        /// One of the two corners that it points to is empty.
        Mini = "mini",
        /// Both are filled, or the turn needed its last kick.
        Full = "full",
    }
}

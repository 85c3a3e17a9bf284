//! The seven tetrominoes.

use crate::named::named_enum;

named_enum! {
    /// One of the seven shapes, named for the letter that it resembles.
    #[expect(missing_docs, reason = "the letters say it all")]
    pub enum Kind {
        I = "I",
        O = "O",
        T = "T",
        J = "J",
        L = "L",
        S = "S",
        Z = "Z",
    }
}

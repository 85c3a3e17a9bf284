//! The buttons of Console and Arcade.

use crate::named::named_enum;

named_enum! {
    /// What can be held down in a game that counts frames.
    #[expect(missing_docs, reason = "the names say it all")]
    pub enum Button {
        Left = "L",
        Right = "R",
        Down = "S",
        Clockwise = "C",
        CounterClockwise = "A",
    }
}

//! Why a game cannot be set up.

/// A level, area or board that the rules do not allow.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SetupError {
    /// The level is out of range.
    #[error("a level is a number from 1 to 6")]
    Level,
    /// The area is too small or too large.
    #[error("an area is columns x rows, from 4x8 to 100x100")]
    Area,
    /// A drawn stack does not match its area.
    #[error("a stack must fit its area, and be drawn with `.`, `X` and the pieces' letters")]
    Stack,
}

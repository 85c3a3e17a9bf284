//! Why a position cannot be dealt.

use skyblue_engine::Kind;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NoDeal {
    /// When all else that can be placed is in place, this piece has nothing to rest on.
    Floats(Kind),
    /// Or it cannot be moved there.
    ShutOff(Kind),
    /// No queue of the pattern reaches the goal.
    NoSolution,
    /// The search has found nothing, and has proved nothing.
    TooHard,
}

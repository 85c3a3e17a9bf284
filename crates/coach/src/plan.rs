//! A line of play, as either search finds it.

use super::placement::Placement;

#[derive(Clone, Debug, PartialEq)]
pub struct Plan {
    /// The first is for the piece in play. Each is on the board that those before it leave.
    pub placements: Vec<Placement>,
    /// In units of about one row of attack, or one piece wasted.
    pub value: f32,
}

impl Plan {
    pub fn first(&self) -> Placement {
        self.placements[0]
    }
}

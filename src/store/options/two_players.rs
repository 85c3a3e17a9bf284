//! What each of two players at one screen has to themselves.

use serde::{Deserialize, Serialize};

use crate::input::{Bindings, Chord, Handling, Side};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TwoPlayers {
    pub left: Player,
    pub right: Player,
    /// Who has the gamepad that was used first. The other player has the second.
    pub first_gamepad: Side,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Player {
    /// Only for the actions that steer a piece in a match.
    pub keys: Bindings<Chord>,
    pub handling: Handling,
    /// The rows of garbage that the player starts with.
    pub handicap: u8,
}

impl TwoPlayers {
    pub fn player(&self, side: Side) -> &Player {
        match side {
            Side::Left => &self.left,
            Side::Right => &self.right,
        }
    }

    pub fn player_mut(&mut self, side: Side) -> &mut Player {
        match side {
            Side::Left => &mut self.left,
            Side::Right => &mut self.right,
        }
    }
}

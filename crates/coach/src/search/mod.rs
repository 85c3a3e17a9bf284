//! Lists every placement that a piece can reach, each with its shortest sequence of moves.
//!
//! It moves the engine's own falling piece, with its timers, and lets the time of a key pass before each move.
//! Gravity and the lock delay therefore cut off whatever a player could not reach in time.

mod framed;
mod free;
mod position_set;
mod tree;

use std::time::Duration;

use crate::placement::Placement;
use crate::skill::Hands;
use skyblue_engine::{Game, Move};
use tree::Tree;

#[cfg(test)]
pub use free::STEP_DOWN;
pub use free::apply_gravity;

pub struct Search {
    in_play: Option<Tree>,
    /// With the time of the hold.
    from_hold: Option<(Duration, Tree)>,
}

impl Search {
    pub fn of(game: &Game, hands: Hands) -> Self {
        Self::within(game, hands, usize::MAX)
    }

    /// Stops after so many positions of each piece, and so leaves out the longest sequences.
    pub fn within(game: &Game, hands: Hands, max_positions: usize) -> Self {
        let explore = if game.rules().counts_frames() { framed::explore } else { free::explore };
        let explore_held = |held: Game| Some((held.clock(), explore(&held, hands, max_positions)?));
        Self {
            in_play: explore(game, hands, max_positions),
            from_hold: after_hold(game, hands).and_then(explore_held),
        }
    }

    /// Those without hold, then those with it. In each group the shortest sequences come first.
    pub fn placements(&self) -> impl Iterator<Item = Placement> {
        let from_hold = self.from_hold.iter().flat_map(|(_, tree)| tree.placements());
        let in_play = self.in_play.iter().flat_map(Tree::placements);
        in_play.chain(from_hold.map(|placement| Placement { holds: true, ..placement }))
    }

    /// Each with its time on the game's clock. A soft drop is a tap. The last is the hard drop,
    /// which stands for Down where there is none, and comes too late if the piece has locked.
    pub fn moves_to(&self, target: Placement) -> Option<Vec<(Duration, Move)>> {
        if !target.holds {
            return self.in_play.as_ref()?.moves_to(target);
        }
        let (held_at, tree) = self.from_hold.as_ref()?;
        Some([vec![(*held_at, Move::Hold)], tree.moves_to(target)?].concat())
    }
}

/// The game after a hold, if one is allowed, brings a known piece, and comes before the lock.
pub fn after_hold(game: &Game, hands: Hands) -> Option<Game> {
    let brings_known_piece = game.held().is_some() || !game.preview().is_empty();
    if !hands.holds || !game.can_hold() || !brings_known_piece {
        return None;
    }
    let mut held = game.clone();
    held.advance_to(game.clock() + hands.key_time);
    if held.tally().pieces != game.tally().pieces {
        return None;
    }
    held.play(Move::Hold)?;
    Some(held)
}

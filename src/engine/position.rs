//! What a game can start from, in place of an empty board.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::board::HIDDEN_ROWS;
use super::{Area, Game, Kind, Mode, Piece, Setup, Stack, Task};

pub const LONGEST_QUEUE: usize = 1000;
/// Of a game's own pieces, at least this many follow a position that is taken from it.
const PIECES_KEPT: usize = 14;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Position {
    /// Its full rows are cleared as play starts.
    #[serde(rename = "rows")]
    pub stack: Stack,
    /// The piece in play first. The dealer goes on after it, unless there is a goal.
    #[serde(with = "letters")]
    pub queue: Vec<Kind>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub hold: Option<Kind>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub goal: Option<Task>,
    /// The steps of a drill. Each has what already stands in grey, and the pieces to add, one of a
    /// kind at most, in their own letters.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub guide: Vec<Stack>,
}

impl Position {
    /// As the piece in play entered. The queue runs to the end of a bag, so that the dealer's own
    /// bags carry on from it.
    pub fn of(game: &Game) -> Self {
        let in_play = game.piece().map(Piece::kind);
        Self {
            stack: Stack::of(game.board()),
            queue: in_play.into_iter().chain(game.coming_pieces(PIECES_KEPT)).collect(),
            hold: game.held(),
            ..Self::default()
        }
    }

    /// Whether a game can be set up from it, which may still have no room for its first piece.
    pub fn suits(&self, area: Area) -> bool {
        let fits = |stack: &Stack| {
            stack.columns().is_none_or(|columns| columns == area.columns())
                && stack.without_full_rows().height() <= area.rows() + HIDDEN_ROWS
        };
        fits(&self.stack) && self.guide.iter().all(fits) && self.queue.len() <= LONGEST_QUEUE
    }
}

/// A position, with all else that it takes to practise it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Exercise {
    pub setup: Setup,
    pub position: Position,
    /// The name of the puzzle that it is, if any.
    pub puzzle: Option<String>,
}

impl Exercise {
    /// Under the Modern rules.
    pub fn new(area: Area, seed: u64, position: Position) -> Self {
        Self { setup: Setup::new(Mode::Practice, seed).with_area(area), position, puzzle: None }
    }

    /// Under the game's own rules.
    pub fn of(game: &Game) -> Self {
        let played = game.setup();
        // The game's own seed would deal its opening again.
        let seed = played.seed.wrapping_add(u64::from(game.tally().pieces) + 1);
        let exercise = Self::new(played.area, seed, Position::of(game));
        Self { setup: exercise.setup.with_rules(played.rule_set()), ..exercise }
    }

    pub fn game(&self) -> Game {
        Game::at_position(self.setup, Arc::new(self.position.clone()))
    }
}

/// A queue as one word, such as `TIOLJ`.
mod letters {
    use serde::de::Error;
    use serde::{Deserialize, Deserializer, Serializer};

    use crate::engine::Kind;
    use crate::named::Named;

    pub fn serialize<S: Serializer>(queue: &[Kind], serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&queue.iter().map(|kind| kind.name()).collect::<String>())
    }

    pub fn deserialize<'a, D: Deserializer<'a>>(deserializer: D) -> Result<Vec<Kind>, D::Error> {
        let queue: Option<_> =
            String::deserialize(deserializer)?.chars().map(Kind::of_letter).collect();
        queue.ok_or_else(|| D::Error::custom("a queue holds the letters of pieces"))
    }
}

//! What a game can start from, in place of an empty board.

use serde::{Deserialize, Serialize};

use super::board::HIDDEN_ROWS;
use super::{Area, Goal, Kind, SetupError, Stack};

/// More than the comment of a fumen can hold.
#[doc(hidden)]
pub const LONGEST_QUEUE: usize = 5000;
#[doc(hidden)]
pub const MOST_INCOMING: u32 = 1000;

/// A stack, and the pieces that come first.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Position {
    /// Its full rows are cleared as play starts.
    #[serde(rename = "rows")]
    #[doc(hidden)]
    pub stack: Stack,
    /// The piece in play first. The dealer goes on after it, unless there is a goal.
    #[serde(with = "letters")]
    #[doc(hidden)]
    pub queue: Vec<Kind>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[doc(hidden)]
    pub hold: Option<Kind>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[doc(hidden)]
    pub goal: Option<Goal>,
    /// How many pieces in a row have just cleared.
    #[serde(skip_serializing_if = "is_default")]
    #[doc(hidden)]
    pub streak: u16,
    /// Whether the next four or T-spin clear is back-to-back.
    #[serde(skip_serializing_if = "is_default")]
    #[doc(hidden)]
    pub back_to_back: bool,
    /// The rows of each attack that waits, the oldest first. All are ready to rise.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[doc(hidden)]
    pub incoming: Vec<u32>,
    /// The steps of a drill. Each has what already stands in grey, and the pieces to add, one of a
    /// kind at most, in their own letters.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[doc(hidden)]
    pub guide: Vec<Stack>,
}

impl Position {
    /// The stack is drawn top row first, with a piece's letter, `X` for grey and `.` for empty.
    /// It must fit the area, and have no full row.
    /// The queue has the piece in play first, and the dealer goes on after it.
    pub fn new(area: Area, stack: &[impl AsRef<str>], queue: &[Kind]) -> Result<Self, SetupError> {
        let stack = Stack::from_picture(stack).ok_or(SetupError::Stack)?;
        let position = Self { stack, ..Self::default() };
        if !position.suits(area) || position.stack != position.stack.without_full_rows() {
            return Err(SetupError::Stack);
        }
        Ok(Self { queue: queue.to_vec(), ..position })
    }

    /// Whether a game can be set up from it, which may still have no room for its first piece.
    #[doc(hidden)]
    pub fn suits(&self, area: Area) -> bool {
        let fits = |stack: &Stack| {
            stack.columns().is_none_or(|columns| columns == area.columns())
                && stack.without_full_rows().height() <= area.rows() + HIDDEN_ROWS
        };
        fits(&self.stack)
            && self.guide.iter().all(fits)
            && self.queue.len() <= LONGEST_QUEUE
            && self.goal.as_ref().is_none_or(Goal::suits_a_position)
            && Self::can_wait(&self.incoming)
    }

    #[doc(hidden)]
    pub fn can_wait(attacks: &[u32]) -> bool {
        let rows: u64 = attacks.iter().copied().map(u64::from).sum();
        !attacks.contains(&0) && rows <= MOST_INCOMING.into()
    }
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

/// A queue as one word, such as `TIOLJ`.
mod letters {
    use serde::de::Error;
    use serde::{Deserialize, Deserializer, Serializer};

    use crate::Kind;

    pub fn serialize<S: Serializer>(queue: &[Kind], serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&Kind::letters(queue))
    }

    pub fn deserialize<'a, D: Deserializer<'a>>(deserializer: D) -> Result<Vec<Kind>, D::Error> {
        let queue: Option<_> =
            String::deserialize(deserializer)?.chars().map(Kind::of_letter).collect();
        queue.ok_or_else(|| D::Error::custom("a queue holds the letters of pieces"))
    }
}

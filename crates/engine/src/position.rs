//! What a game can start from, in place of an empty board.

use serde::{Deserialize, Serialize};

use super::board::HIDDEN_ROWS;
use super::{Area, Goal, Kind, MOST_OUTLINES, Outline, Pattern, SetupError, Stack, guide};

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
    /// The outlines of a drill.
    #[serde(deserialize_with = "guide::deserialize", skip_serializing_if = "Vec::is_empty")]
    #[doc(hidden)]
    pub guide: Vec<Outline>,
    /// What each try's queue is drawn from.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[doc(hidden)]
    pub pattern: Option<Pattern>,
    /// Each try's stack is so many pieces of a solution, which the coach places on an empty board.
    #[serde(skip_serializing_if = "is_default")]
    #[doc(hidden)]
    pub head_start: u8,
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
        self.unsuited_key(area).is_none()
    }

    /// The first that is at fault, as a file names it.
    #[doc(hidden)]
    pub fn unsuited_key(&self, area: Area) -> Option<&'static str> {
        let is_inside = |&(x, y): &(i32, i32)| {
            (0..area.columns()).contains(&x) && (0..area.rows() + MOST_OUTLINES as i32).contains(&y)
        };
        let stack_fits = self.stack.columns().is_none_or(|columns| columns == area.columns())
            && self.stack.without_full_rows().height() <= area.rows() + HIDDEN_ROWS;
        let guide_fits = self.guide.len() <= MOST_OUTLINES
            && self.guide.iter().all(|outline| outline.target.cells.iter().all(is_inside))
            && (self.goal != Some(Goal::Outlines) || !self.guide.is_empty());
        let checks = [
            ("rows", stack_fits),
            ("guide", guide_fits),
            ("queue", self.queue.len() <= LONGEST_QUEUE),
            ("pattern", self.pattern.as_ref().map_or(0, Pattern::pieces) <= LONGEST_QUEUE),
            ("goal", self.goal.as_ref().is_none_or(Goal::suits_a_position)),
            ("incoming", Self::can_wait(&self.incoming)),
        ];
        checks.into_iter().find(|(_, holds)| !holds).map(|(key, _)| key)
    }

    /// Whether each try has pieces of its own.
    #[doc(hidden)]
    pub fn is_dealt_afresh(&self) -> bool {
        self.pattern.is_some() || self.goal == Some(Goal::Outlines)
    }

    #[doc(hidden)]
    pub fn mirrored(&self, area: Area) -> Self {
        let outline = |outline: &Outline| Outline {
            target: outline.target.mirrored(area.columns()),
            ..*outline
        };
        Self {
            stack: self.stack.mirrored(),
            queue: self.queue.iter().copied().map(Kind::mirrored).collect(),
            hold: self.hold.map(Kind::mirrored),
            guide: self.guide.iter().map(outline).collect(),
            pattern: self.pattern.as_ref().map(Pattern::mirrored),
            ..self.clone()
        }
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

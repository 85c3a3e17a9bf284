//! Every line of a record after the first.

use std::borrow::Cow;
use std::fmt::Write;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::engine::{Ending, Game, Move, SoftDrop};

const LETTERS: [(&str, Move); 11] = [
    ("L", Move::Left),
    ("R", Move::Right),
    ("C", Move::Clockwise),
    ("A", Move::CounterClockwise),
    ("E", Move::SoftDropOff),
    ("D", Move::HardDrop),
    ("<", Move::LeftWall),
    (">", Move::RightWall),
    ("H", Move::Hold),
    ("U", Move::Undo),
    ("Y", Move::Redo),
];

#[derive(Serialize, Deserialize)]
pub struct Line<'a> {
    /// The game's clock, in milliseconds.
    pub t: u64,
    #[serde(borrow, default, skip_serializing_if = "str::is_empty")]
    pub moves: Cow<'a, str>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub hint: bool,
    #[serde(borrow)]
    pub sum: Cow<'a, str>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub result: Option<GameResult>,
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct GameResult {
    pub ending: Ending,
    score: u64,
    lines: u32,
    pieces: u32,
}

impl GameResult {
    pub fn of(game: &Game) -> Option<Self> {
        let tally = game.tally();
        Some(Self {
            ending: game.ending()?,
            score: tally.score,
            lines: tally.lines,
            pieces: tally.pieces,
        })
    }
}

/// Adds a move, with the time since the move or line before it, to a list such as `120L 50S20`.
pub fn push_move(moves: &mut String, wait: Duration, action: Move) {
    _ = write!(moves, "{}{}", if moves.is_empty() { "" } else { " " }, wait.as_millis());
    match action {
        Move::SoftDrop(speed) => _ = write!(moves, "S{}", speed.0),
        _ => moves.extend(
            LETTERS.iter().filter(|(_, known)| *known == action).map(|&(letter, _)| letter),
        ),
    }
}

pub fn parse_move(word: &str) -> Option<(Duration, Move)> {
    let (wait, letters) = word.split_at(word.find(|c: char| !c.is_ascii_digit())?);
    let action = match letters.strip_prefix('S') {
        Some(speed) => Move::SoftDrop(SoftDrop(speed.parse().ok()?)),
        None => LETTERS.iter().find(|(letter, _)| *letter == letters)?.1,
    };
    Some((Duration::from_millis(wait.parse().ok()?), action))
}

//! Every line of a record after the first.

use std::borrow::Cow;
use std::fmt::Write;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::presses::LineCounts;
use crate::engine::{Batch, Ending, Match, Seat, SeatMove, parse_timed};

#[derive(Default, Serialize, Deserialize)]
pub struct RecordLine<'a> {
    /// Between machines, each line is a batch of one seat's.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub seat: Option<Seat>,
    /// The game's clock, in milliseconds.
    pub t: u64,
    #[serde(borrow, default, skip_serializing_if = "str::is_empty")]
    pub moves: Cow<'a, str>,
    /// Nearly every line has it, hence its short key.
    #[serde(rename = "p", default, skip_serializing_if = "Option::is_none")]
    pub presses: Option<LineCounts>,
    #[serde(rename = "k", borrow, default, skip_serializing_if = "str::is_empty")]
    pub strokes: Cow<'a, str>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub hint: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub restart: bool,
    #[serde(borrow)]
    pub sum: Cow<'a, str>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub result: Option<GameResult>,
}

impl<'a> RecordLine<'a> {
    pub fn of_batch(batch: &'a Batch, presses: Option<LineCounts>) -> Self {
        Self {
            seat: Some(batch.seat),
            t: batch.t.into(),
            moves: batch.moves.as_str().into(),
            presses,
            sum: format!("{:08x}", batch.sum).into(),
            ..Self::default()
        }
    }

    pub fn batch(&self) -> Option<Batch> {
        let (t, sum) = (self.t.try_into().ok()?, u32::from_str_radix(&self.sum, 16).ok()?);
        Some(Batch { seat: self.seat?, t, moves: self.moves.to_string(), sum })
    }

    pub fn write_to(&self, lines: &mut Vec<u8>) {
        // Writing numbers and strings to a vector cannot fail.
        _ = serde_json::to_writer(&mut *lines, self);
        lines.push(b'\n');
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct GameResult {
    pub ending: Ending,
    score: u64,
    lines: u32,
    pieces: u32,
}

impl GameResult {
    /// The first board's, once every board has ended.
    pub fn of(state: &Match) -> Option<Self> {
        let tally = state.first().tally();
        Some(Self {
            ending: state.ending()?,
            score: tally.score,
            lines: tally.lines,
            pieces: tally.pieces,
        })
    }
}

/// Adds a move, with the time since the move or line before it, to a list such as `120L 50S20`.
/// Where there are two seats each move names its own, as in `0:120L 1:50D`.
pub fn push_move(moves: &mut String, wait: Duration, made: SeatMove, names_seat: bool) {
    if !moves.is_empty() {
        moves.push(' ');
    }
    if names_seat {
        _ = write!(moves, "{}:", made.seat.index());
    }
    _ = write!(moves, "{}{}", wait.as_millis(), made.action);
}

pub fn parse_move(word: &str) -> Option<(Duration, SeatMove)> {
    let (seat, word) = split_seat(word)?;
    let (wait, action) = parse_timed(word)?;
    Some((wait, SeatMove { seat, action }))
}

pub fn split_seat(word: &str) -> Option<(Seat, &str)> {
    match word.as_bytes() {
        [digit @ b'0'..=b'9', b':', ..] => Some((Seat::try_from(digit - b'0').ok()?, &word[2..])),
        _ => Some((Seat::FIRST, word)),
    }
}

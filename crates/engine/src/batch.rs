//! A stretch of one seat's moves, as it travels between machines and stands in a record.

use std::fmt::Write;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::{Exit, Game, Move, Seat, next_whole_ms};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Batch {
    pub seat: Seat,
    /// The seat's clock at the end, in milliseconds. It has made no other moves up to then.
    pub t: u32,
    /// Each with the milliseconds since the move or the batch before, as in `120L 50D`.
    pub moves: String,
    /// The board's checksum at the end.
    pub sum: u32,
}

/// A way of breaking the rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Foul {
    RefusedMove,
    WrongSum,
    TimeBackward,
    TimeAhead,
    /// Garbage, or an opponent's end, was taken late or never.
    NewsUntaken,
    /// More moves or batches than a player makes.
    Flood,
}

impl Batch {
    /// `game` is the seat's, after the moves.
    pub fn of(seat: Seat, game: &Game, moves: String) -> Self {
        let t = next_whole_ms(game.clock()).as_millis().try_into().unwrap_or(u32::MAX);
        Self { seat, t, moves, sum: game.checksum() }
    }

    /// Ends a seat where it stands.
    pub fn of_exit(seat: Seat, game: &Game, exit: Exit) -> Self {
        let mut game = game.clone();
        game.abandon();
        Self::of(seat, &game, format!("0{}", Move::Leave(exit)))
    }

    /// Whether it puts its seat out, which is not the player's own to do.
    pub fn is_ruling(&self) -> bool {
        let rulings = [Exit::Absent, Exit::Foul].map(Move::Leave);
        self.moves
            .split_ascii_whitespace()
            .filter_map(parse_timed)
            .any(|it| rulings.contains(&it.1))
    }

    pub fn until(&self) -> Duration {
        Duration::from_millis(self.t.into())
    }

    /// With their times. `start` is where the batch before has ended.
    pub fn moves_after(&self, start: Duration) -> Result<Vec<(Duration, Move)>, Foul> {
        let (mut at, mut moves) = (start, Vec::new());
        for word in self.moves.split_ascii_whitespace() {
            let (wait, action) = parse_timed(word).ok_or(Foul::RefusedMove)?;
            at = at.saturating_add(wait);
            moves.push((at, action));
        }
        if at > self.until() { Err(Foul::TimeBackward) } else { Ok(moves) }
    }
}

pub(crate) fn push_timed(moves: &mut String, wait: Duration, action: Move) {
    let space = if moves.is_empty() { "" } else { " " };
    _ = write!(moves, "{space}{}{action}", wait.as_millis());
}

/// Reads a move after its wait in milliseconds, such as `120L`.
pub fn parse_timed(word: &str) -> Option<(Duration, Move)> {
    let (wait, letter) = word.split_at(word.bytes().take_while(u8::is_ascii_digit).count());
    Some((Duration::from_millis(wait.parse().ok()?), Move::from_notation(letter)?))
}

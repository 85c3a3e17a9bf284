//! How well and how fast someone plays: the coach, or the computer at one of its levels.

use std::time::Duration;

use super::modern::Effort;
use skyblue_engine::Level;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Skill {
    pub hands: Hands,
    pub style: Style,
    pub effort: Effort,
    /// Whether it takes a four as soon as it can when the stack is high.
    pub is_careful: bool,
    /// From one drop to the next, on average. With zero it drops as soon as it can.
    pub piece_time: Duration,
}

/// What it can do with the keys.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hands {
    /// How long it looks at a new piece, beyond the time of its first key.
    pub reaction: Duration,
    /// The time before each key.
    pub key_time: Duration,
    pub holds: bool,
    /// Whether it slides and spins pieces under the stack.
    pub tucks: bool,
    /// Whether one key takes a piece to the wall, or down to the stack.
    pub is_instant: bool,
    pub half_turns: bool,
}

/// What it looks for in a place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    /// Somewhere low, with one turn at most.
    Novice,
    /// A clean stack, with rows cleared as they come.
    Tidy,
    /// Fours, beside an open right column.
    Fours,
    /// The most that the mode has to give.
    Ambitious,
}

const fn ms(millis: u64) -> Duration {
    Duration::from_millis(millis)
}

impl Skill {
    /// Its keys are those that a player with any handling can follow.
    pub const COACH: Self = Self {
        hands: Hands {
            reaction: ms(0),
            key_time: ms(50),
            holds: true,
            tucks: true,
            is_instant: false,
            half_turns: false,
        },
        style: Style::Ambitious,
        effort: Effort { width: 100, depth: 6, seeks_perfect_clears: true },
        is_careful: true,
        piece_time: ms(0),
    };

    pub fn of(level: Level) -> Self {
        let (piece_ms, reaction_ms, key_ms, style, width, depth) = match level.number() {
            1 => (2500, 200, 260, Style::Novice, 1, 1),
            2 => (1429, 160, 170, Style::Tidy, 1, 1),
            3 => (1000, 120, 110, Style::Fours, 1, 1),
            4 => (667, 90, 80, Style::Ambitious, 1, 1),
            5 => (455, 60, 55, Style::Ambitious, 2, 2),
            _ => (333, 50, 40, Style::Ambitious, 3, 3),
        };
        let is_practised = matches!(style, Style::Fours | Style::Ambitious);
        let hands = Hands {
            reaction: ms(reaction_ms),
            key_time: ms(key_ms),
            holds: is_practised,
            tucks: is_practised,
            is_instant: is_practised,
            half_turns: false,
        };
        let effort = Effort { width, depth, seeks_perfect_clears: false };
        Self { hands, style, effort, is_careful: false, piece_time: ms(piece_ms) }
    }

    /// The same judgement at so many pieces a minute, with quicker hands if that takes them.
    pub fn at_pace(self, pieces_a_minute: u16) -> Self {
        let Some(piece_ms) = 60_000_u32.checked_div(pieces_a_minute.into()) else { return self };
        let piece_time = ms(piece_ms.into());
        let haste = piece_time.div_duration_f32(self.piece_time).min(1.0);
        let quicker = |time: Duration| ms(time.mul_f32(haste).as_millis() as u64);
        let Hands { reaction, key_time, .. } = self.hands;
        let hands =
            Hands { reaction: quicker(reaction), key_time: quicker(key_time), ..self.hands };
        Self { hands, piece_time, ..self }
    }

    pub const fn with_width(self, width: usize) -> Self {
        Self { effort: Effort { width, ..self.effort }, ..self }
    }

    pub fn pieces_a_second(self) -> f64 {
        1.0 / self.piece_time.as_secs_f64()
    }
}

//! Every key that people press and let go of, whether or not it makes a move.

use std::fmt::Write;
use std::time::Duration;

use super::{Header, Origin};
use crate::engine::{MOST_SEATS, Seat};
use crate::input::Action;

/// The keys that count, in the order in which a replay shows them.
pub const KEY_LETTERS: [(Action, &str); 8] = [
    (Action::Left, "L"),
    (Action::Right, "R"),
    (Action::SoftDrop, "S"),
    (Action::HardDrop, "D"),
    (Action::CounterClockwise, "A"),
    (Action::Clockwise, "C"),
    (Action::HalfTurn, "F"),
    (Action::Hold, "H"),
];
const MOUSE: &str = "M";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stroke {
    Down(Action),
    Up(Action),
    /// The seat's first move by the mouse. From then on its keys do not tell the whole.
    Mouse,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TimedStroke {
    pub at: Duration,
    pub seat: Seat,
    pub stroke: Stroke,
}

/// What the strokes so far add up to.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Keyboard {
    presses: [u32; MOST_SEATS],
    has_used_mouse: [bool; MOST_SEATS],
    down: Vec<(Seat, Action)>,
    last_at: Duration,
}

impl Keyboard {
    pub fn after<'a>(strokes: impl IntoIterator<Item = &'a TimedStroke>) -> Self {
        let mut keyboard = Self::default();
        for &stroke in strokes {
            keyboard.add(stroke);
        }
        keyboard
    }

    pub fn is_down(&self, seat: Seat, action: Action) -> bool {
        self.down.contains(&(seat, action))
    }

    /// `None` unless they are all that has been played with.
    pub fn presses(&self, header: &Header, seat: Seat) -> Option<u32> {
        let is_whole = header.origin == Origin::Player && !self.has_used_mouse[seat.index()];
        Some(self.presses[seat.index()]).filter(|&presses| is_whole && presses > 0)
    }

    /// Returns whether it is worth writing.
    pub fn add(&mut self, TimedStroke { at, seat, stroke }: TimedStroke) -> bool {
        match stroke {
            Stroke::Down(action) if letter_of(action).is_some() => {
                self.presses[seat.index()] = self.presses[seat.index()].saturating_add(1);
                self.down.retain(|&key| key != (seat, action));
                self.down.push((seat, action));
            }
            Stroke::Up(action) if self.is_down(seat, action) => {
                self.down.retain(|&key| key != (seat, action))
            }
            Stroke::Mouse if !self.has_used_mouse[seat.index()] => {
                self.has_used_mouse[seat.index()] = true
            }
            _ => return false,
        }
        self.last_at = at;
        true
    }

    /// Adds it to a list such as `310+L 80-L`, with the time since the stroke before.
    pub(super) fn write(&mut self, timed: TimedStroke, names_seat: bool, list: &mut String) {
        let wait = timed.at.saturating_sub(self.last_at).as_millis();
        if !self.add(timed) {
            return;
        }
        let (sign, letter) = match timed.stroke {
            Stroke::Down(action) => ('+', letter_of(action)),
            Stroke::Up(action) => ('-', letter_of(action)),
            Stroke::Mouse => ('+', None),
        };
        let space = if list.is_empty() { "" } else { " " };
        let seat = if names_seat { format!("{}:", timed.seat.index()) } else { String::new() };
        _ = write!(list, "{space}{seat}{wait}{sign}{}", letter.unwrap_or(MOUSE));
    }
}

fn letter_of(action: Action) -> Option<&'static str> {
    KEY_LETTERS.iter().find(|&&(known, _)| known == action).map(|&(_, letter)| letter)
}

/// The strokes of a line, after those that have been read.
pub(super) fn parse(list: &str, earlier: &[TimedStroke]) -> Option<Vec<TimedStroke>> {
    let mut at = earlier.last().map_or(Duration::ZERO, |last| last.at);
    let timed = |word| {
        let (seat, word) = super::line::split_seat(word)?;
        let (wait, rest) = word.split_at(word.find(['+', '-'])?);
        at = at.checked_add(Duration::from_millis(wait.parse().ok()?))?;
        let action = KEY_LETTERS
            .iter()
            .find(|&&(_, letter)| letter == &rest[1..])
            .map(|&(action, _)| action);
        let stroke = match rest.split_at(1) {
            ("+", MOUSE) => Stroke::Mouse,
            ("+", _) => Stroke::Down(action?),
            _ => Stroke::Up(action?),
        };
        Some(TimedStroke { at, seat, stroke })
    };
    list.split_ascii_whitespace().map(timed).collect()
}

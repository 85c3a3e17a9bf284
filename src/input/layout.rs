//! What the player's keys are marked with.

use std::collections::BTreeMap;

use super::KeyName;

/// The marks of the keys that type a character, by position. As far as nothing is known, the
/// keyboard is taken to be a US one.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Layout {
    marks: BTreeMap<KeyName, char>,
}

impl Layout {
    /// From what the key at each position types with no modifier.
    #[cfg_attr(target_os = "macos", allow(dead_code, reason = "macOS cannot be asked for it"))]
    pub fn new(typed: impl IntoIterator<Item = (KeyName, char)>) -> Self {
        let marks = typed.into_iter().filter_map(|(key, typed)| Some((key, mark_of(key, typed)?)));
        Self { marks: marks.collect() }
    }

    /// `None` for a key that types no character.
    pub fn mark(&self, position: KeyName) -> Option<char> {
        if let Some(&known) = self.marks.get(&position) {
            return Some(known);
        }
        // If its US mark has turned up on another key, the two have most likely changed places.
        let mut guess = position;
        for _ in 0..self.marks.len() {
            match self.position_of(guess.us_mark()?) {
                Some(other) => guess = other,
                None => break,
            }
        }
        guess.us_mark()
    }

    /// For a system that cannot be asked.
    pub fn learn(&mut self, position: KeyName, typed: char) {
        let Some(mark) = mark_of(position, typed) else { return };
        if self.marks.get(&position).is_some_and(|&known| known != mark) {
            // The player has switched to another layout.
            self.marks.clear();
        }
        self.marks.insert(position, mark);
    }

    fn position_of(&self, mark: char) -> Option<KeyName> {
        self.marks.iter().find(|&(_, &known)| known == mark).map(|(&position, _)| position)
    }
}

/// Keys are marked with capitals. The digits are marked as such even where they need Shift.
fn mark_of(position: KeyName, typed: char) -> Option<char> {
    if position.us_mark()?.is_ascii_digit() || typed.is_control() || typed.is_whitespace() {
        return None;
    }
    // The capital of ß is two letters.
    Some(typed.to_uppercase().to_string().parse().unwrap_or(typed))
}

#[cfg(test)]
mod tests {
    use super::KeyName::*;
    use super::*;

    #[test]
    fn keys_are_marked_with_capitals_and_digits_stay_digits() {
        let layout = Layout::new([(Z, 'я'), (Minus, 'ß'), (Digit2, 'é'), (M, ',')]);
        let marks = [Z, Minus, Digit2, M, A, Slash, Left].map(|key| layout.mark(key));
        assert_eq!(marks, [Some('Я'), Some('ß'), Some('2'), Some(','), Some('A'), Some('/'), None]);
    }

    #[test]
    fn one_key_of_a_swapped_pair_teaches_both_and_a_switch_of_layout_starts_afresh() {
        let mut layout = Layout::default();
        layout.learn(W, 'z');
        layout.learn(Q, 'a');
        layout.learn(W, 'Z');
        assert_eq!([W, Z, Q, A].map(|key| layout.mark(key).unwrap()), ['Z', 'W', 'A', 'Q']);
        layout.learn(W, 'w');
        assert_eq!([W, Z, Q, A].map(|key| layout.mark(key).unwrap()), ['W', 'Z', 'Q', 'A']);
    }
}

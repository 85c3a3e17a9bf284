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
    pub fn mark(&self, position: KeyName) -> Option<char> {
        self.marks.get(&position).copied()
    }
}

//! Puts the keys for one piece into the words on their caps.

use super::{Text, tr};
use crate::coach::Key;
use crate::input::Action;

pub struct Cap {
    pub words: String,
    pub is_held: bool,
}

impl Cap {
    pub fn listed(caps: &[Self], separator: &str) -> String {
        caps.iter().map(|cap| cap.words.as_str()).collect::<Vec<_>>().join(separator)
    }
}

impl Text {
    /// A run of taps is counted on one cap. An action with no `label` goes by its name.
    pub fn caps(&self, keys: &[Key], label: impl Fn(Action) -> Option<String>) -> Vec<Cap> {
        let cap = |run: &[Key]| {
            let Key { action, is_held } = run[0];
            let action = Action::of_move(action)?;
            let key = label(action).unwrap_or_else(|| self.name(action));
            let words = match (is_held, action, run.len()) {
                (true, Action::Left | Action::Right, _) => tr!(self, "key-to-wall", key = key),
                (true, ..) => tr!(self, "key-kept-down", key = key),
                (false, _, 1) => key,
                (false, _, taps) => format!("{key} ×{taps}"),
            };
            Some(Cap { words, is_held })
        };
        keys.chunk_by(|one, next| one == next && !one.is_held).filter_map(cap).collect()
    }
}

use std::fmt;

use serde::{Deserialize, Serialize};

use super::KeyName;
use crate::named::Named;

/// A key, alone or with Ctrl.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Chord {
    pub ctrl: bool,
    pub key: KeyName,
}

impl Chord {
    pub const fn single(key: KeyName) -> Self {
        Self { ctrl: false, key }
    }

    pub fn parse(text: &str) -> Option<Self> {
        match text.split_once('+') {
            None => Some(Self::single(KeyName::parse(text)?)),
            Some((modifier, key)) if KeyName::parse(modifier)? == KeyName::Ctrl => {
                Some(Self { ctrl: true, key: KeyName::parse(key)? })
            }
            Some(_) => None,
        }
    }
}

impl fmt::Display for Chord {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", if self.ctrl { "Ctrl+" } else { "" }, self.key.name())
    }
}

impl From<Chord> for String {
    fn from(chord: Chord) -> Self {
        chord.to_string()
    }
}

impl TryFrom<String> for Chord {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        Self::parse(&text).ok_or("not the name of a key")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn spelling_is_forgiven_and_nonsense_is_not() {
        let read = |text| Chord::parse(text).map(String::from);
        assert_eq!(read(" control + r ").as_deref(), Some("Ctrl+R"));
        assert_eq!(read("page_up").as_deref(), Some("PageUp"));
        assert_eq!(read("ESCAPE").as_deref(), Some("Esc"));
        for nonsense in ["", "+", "Alt", "F10", "Shift+A", "Ctrl+", "AB"] {
            assert_eq!(read(nonsense), None, "{nonsense}");
        }
    }
}

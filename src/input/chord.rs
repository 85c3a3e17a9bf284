//! Keys and chords by the names that the options file uses.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::named::same_name;

const NAMES: &str = "A B C D E F G H I J K L M N O P Q R S T U V W X Y Z 0 1 2 3 4 5 6 7 8 9 \
    F1 F2 F3 F4 F5 F6 F7 F8 F9 F11 F12 Left Right Up Down Space Enter Esc Tab Backspace Shift Ctrl \
    Insert Delete Home End PageUp PageDown Comma Period Slash Semicolon Quote Backslash \
    OpenBracket CloseBracket Minus Equals Backtick";

const OTHER_SPELLINGS: [(&str, &str); 7] = [
    ("Escape", "Esc"),
    ("Return", "Enter"),
    ("Control", "Ctrl"),
    ("ArrowLeft", "Left"),
    ("ArrowRight", "Right"),
    ("ArrowUp", "Up"),
    ("ArrowDown", "Down"),
];

/// A key that can be bound. Alt and F10 cannot, so that the menus are always in reach.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct KeyName(&'static str);

impl KeyName {
    pub fn parse(text: &str) -> Option<Self> {
        let respelled = OTHER_SPELLINGS.iter().find(|(other, _)| same_name(other, text));
        let text = respelled.map_or(text, |(_, name)| name);
        NAMES.split(' ').find(|name| same_name(name, text)).map(Self)
    }

    pub fn name(self) -> &'static str {
        self.0
    }
}

/// A key, alone or with Ctrl.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Chord {
    pub ctrl: bool,
    pub key: KeyName,
}

impl Chord {
    pub fn parse(text: &str) -> Option<Self> {
        match text.split_once('+') {
            None => Some(Self { ctrl: false, key: KeyName::parse(text)? }),
            Some((modifier, key)) if KeyName::parse(modifier)?.0 == "Ctrl" => {
                Some(Self { ctrl: true, key: KeyName::parse(key)? })
            }
            Some(_) => None,
        }
    }
}

impl fmt::Display for Chord {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", if self.ctrl { "Ctrl+" } else { "" }, self.key.0)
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

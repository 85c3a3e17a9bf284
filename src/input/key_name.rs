//! Keys by the names that the options file uses.

use crate::named::{Named, named_enum, same_name};

named_enum! {
    /// A key that can be bound. Alt and F10 cannot, so that the menus are always in reach.
    pub enum KeyName {
        A = "A", B = "B", C = "C", D = "D", E = "E", F = "F", G = "G", H = "H", I = "I", J = "J",
        K = "K", L = "L", M = "M", N = "N", O = "O", P = "P", Q = "Q", R = "R", S = "S", T = "T",
        U = "U", V = "V", W = "W", X = "X", Y = "Y", Z = "Z", Digit0 = "0", Digit1 = "1",
        Digit2 = "2", Digit3 = "3", Digit4 = "4", Digit5 = "5", Digit6 = "6", Digit7 = "7",
        Digit8 = "8", Digit9 = "9", F1 = "F1", F2 = "F2", F3 = "F3", F4 = "F4", F5 = "F5",
        F6 = "F6", F7 = "F7", F8 = "F8", F9 = "F9", F11 = "F11", F12 = "F12", Left = "Left",
        Right = "Right", Up = "Up", Down = "Down", Space = "Space", Enter = "Enter", Esc = "Esc",
        Tab = "Tab", Backspace = "Backspace", Shift = "Shift", Ctrl = "Ctrl", Insert = "Insert",
        Delete = "Delete", Home = "Home", End = "End", PageUp = "PageUp", PageDown = "PageDown",
        Comma = "Comma", Period = "Period", Slash = "Slash", Semicolon = "Semicolon",
        Quote = "Quote", Backslash = "Backslash", OpenBracket = "OpenBracket",
        CloseBracket = "CloseBracket", Minus = "Minus", Equals = "Equals", Backtick = "Backtick",
    }
}

const OTHER_SPELLINGS: [(&str, KeyName); 7] = [
    ("Escape", KeyName::Esc),
    ("Return", KeyName::Enter),
    ("Control", KeyName::Ctrl),
    ("ArrowLeft", KeyName::Left),
    ("ArrowRight", KeyName::Right),
    ("ArrowUp", KeyName::Up),
    ("ArrowDown", KeyName::Down),
];

impl KeyName {
    pub fn parse(text: &str) -> Option<Self> {
        match OTHER_SPELLINGS.iter().find(|(spelling, _)| same_name(spelling, text)) {
            Some(&(_, key)) => Some(key),
            None => Self::from_name(text),
        }
    }
}

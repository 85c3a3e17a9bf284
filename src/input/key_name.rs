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
        Numpad0 = "Numpad0", Numpad1 = "Numpad1", Numpad2 = "Numpad2", Numpad3 = "Numpad3",
        Numpad4 = "Numpad4", Numpad5 = "Numpad5", Numpad6 = "Numpad6", Numpad7 = "Numpad7",
        Numpad8 = "Numpad8", Numpad9 = "Numpad9", NumpadPlus = "NumpadPlus",
        NumpadMinus = "NumpadMinus", NumpadStar = "NumpadStar", NumpadSlash = "NumpadSlash",
        NumpadPeriod = "NumpadPeriod", NumpadEnter = "NumpadEnter", LeftShift = "LeftShift",
        RightShift = "RightShift", LeftCtrl = "LeftCtrl", RightCtrl = "RightCtrl",
    }
}

const OTHER_SPELLINGS: [(&str, KeyName); 8] = [
    ("Escape", KeyName::Esc),
    ("Return", KeyName::Enter),
    ("Control", KeyName::Ctrl),
    ("Cmd", KeyName::Ctrl),
    ("ArrowLeft", KeyName::Left),
    ("ArrowRight", KeyName::Right),
    ("ArrowUp", KeyName::Up),
    ("ArrowDown", KeyName::Down),
];

impl KeyName {
    /// What it types on a US keyboard. These keys go by their position, whatever they type.
    pub fn us_mark(self) -> Option<char> {
        match self {
            Self::Comma => Some(','),
            Self::Period => Some('.'),
            Self::Slash => Some('/'),
            Self::Semicolon => Some(';'),
            Self::Quote => Some('\''),
            Self::Backslash => Some('\\'),
            Self::OpenBracket => Some('['),
            Self::CloseBracket => Some(']'),
            Self::Minus => Some('-'),
            Self::Equals => Some('='),
            Self::Backtick => Some('`'),
            // The name of a letter or a digit is its mark.
            _ => self.name().parse().ok(),
        }
    }

    /// What a key of the numpad is marked with, unless it is Enter.
    pub fn numpad_mark(self) -> Option<char> {
        match self {
            Self::NumpadPlus => Some('+'),
            Self::NumpadMinus => Some('-'),
            Self::NumpadStar => Some('*'),
            Self::NumpadSlash => Some('/'),
            Self::NumpadPeriod => Some('.'),
            _ => self.name().strip_prefix("Numpad")?.parse().ok(),
        }
    }

    /// The keys that a key of the numpad acts as while it is not bound itself. First comes its
    /// twin on the main keyboard, which a stored binding may stand for. Then its arrow.
    pub fn numpad_fallbacks(self) -> &'static [Self] {
        match self {
            Self::Numpad0 => &[Self::Digit0],
            Self::Numpad1 => &[Self::Digit1],
            Self::Numpad2 => &[Self::Digit2, Self::Down],
            Self::Numpad3 => &[Self::Digit3],
            Self::Numpad4 => &[Self::Digit4, Self::Left],
            Self::Numpad5 => &[Self::Digit5],
            Self::Numpad6 => &[Self::Digit6, Self::Right],
            Self::Numpad7 => &[Self::Digit7],
            Self::Numpad8 => &[Self::Digit8, Self::Up],
            Self::Numpad9 => &[Self::Digit9],
            Self::NumpadMinus => &[Self::Minus],
            Self::NumpadSlash => &[Self::Slash],
            Self::NumpadEnter => &[Self::Enter],
            _ => &[],
        }
    }

    pub fn parse(text: &str) -> Option<Self> {
        let other = || OTHER_SPELLINGS.iter().find(|(spelling, _)| same_name(spelling, text));
        Self::from_name(text).or_else(|| other().map(|&(_, key)| key))
    }
}

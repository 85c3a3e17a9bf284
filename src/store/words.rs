//! The English words that people write in files, where they are not a file's own values.

use std::ops::RangeInclusive;

use crate::engine::{Area, AreaPreset, Goal, Level, Mode};
use crate::named::{Named, same_name};

pub const LEVEL_NAMES: [&str; Level::LAST.number() as usize] =
    ["Beginner", "Casual", "Skilled", "Advanced", "Expert", "Master"];

/// What the menus say, and what the file says.
const SYNONYMS: &[(&str, &str)] = &[
    ("Classic Endless", Mode::NAMES[Mode::Endless as usize]),
    ("Own rules", Mode::NAMES[Mode::Custom as usize]),
    ("Another machine", Mode::NAMES[Mode::Network as usize]),
    ("English", "en"),
    ("简体中文", "zh"),
    ("Chinese", "zh"),
    ("繁體中文", "zh_hant"),
    ("Traditional Chinese", "zh_hant"),
    ("A", "south"),
    ("B", "east"),
    ("X", "west"),
    ("Y", "north"),
    ("LB", "left_shoulder"),
    ("RB", "right_shoulder"),
    ("LT", "left_trigger"),
    ("RT", "right_trigger"),
    ("LS", "left_stick_click"),
    ("RS", "right_stick_click"),
    ("Pad ←", "pad_left"),
    ("Pad →", "pad_right"),
    ("Pad ↑", "pad_up"),
    ("Pad ↓", "pad_down"),
    ("Stick ←", "stick_left"),
    ("Stick →", "stick_right"),
    ("Stick ↑", "stick_up"),
    ("Stick ↓", "stick_down"),
];

/// The one of `names` that `text` means.
pub fn choice(names: &[&'static str], text: &str) -> Option<&'static str> {
    let synonym = SYNONYMS.iter().find(|(word, _)| same_name(word, text));
    let meant = synonym.map_or(text, |&(_, name)| name);
    names.iter().copied().find(|name| same_name(name, meant))
}

pub fn level(text: &str) -> Option<usize> {
    Some(1 + LEVEL_NAMES.iter().position(|name| same_name(name, text))?)
}

/// A preset's name, or a size such as `10x20`.
pub fn area(text: &str) -> Option<Area> {
    if let Some(preset) = AreaPreset::from_name(text) {
        return Some(preset.area());
    }
    let (columns, rows) = text.split_once(['x', 'X', '×', '*'])?;
    Area::new(columns.trim().parse().ok()?, rows.trim().parse().ok()?).ok()
}

/// The count may stand before the words or after them.
pub fn goal(text: &str, counts: RangeInclusive<u32>) -> Option<Goal> {
    let count = text.trim_matches(|c: char| !c.is_ascii_digit());
    let words: String = text.chars().filter(|c| c.is_alphabetic()).collect();
    let words = words.to_lowercase();
    let words = words.strip_prefix("clear").unwrap_or(&words);
    if count.is_empty() {
        return match words {
            "perfectclear" | "allclear" | "pc" => Some(Goal::PerfectClear),
            "garbage" | "dig" => Some(Goal::Garbage),
            _ => None,
        };
    }
    let count = count.parse().ok().filter(|count| counts.contains(count))?;
    match words.trim_end_matches('s') {
        "line" | "row" => Some(Goal::Lines(count)),
        "spinline" | "tspinline" => Some(Goal::SpinLines(count)),
        "piece" => Some(Goal::Pieces(count)),
        "combo" => Some(Goal::Combo(count)),
        _ => None,
    }
}

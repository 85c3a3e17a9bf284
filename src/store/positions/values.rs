//! What follows a field's name, as people type it.

use std::ops::RangeInclusive;

use super::typed::{self, narrow};
use crate::engine::{Goal, Kind, Pattern, Position};
use crate::named::same_name;
use crate::store::words;

/// What a goal can ask for, in lines or in a combo.
pub const GOAL_COUNTS: RangeInclusive<u32> = 1..=999;

pub fn is_nothing(value: &str) -> bool {
    ["", ".", "[]", "none", "null", "empty", "无", "無"].iter().any(|word| same_name(word, value))
}

/// Either the pieces or a pattern.
pub fn parse_queue(text: &str) -> Option<(Vec<Kind>, Option<Pattern>)> {
    match Pattern::parse(&narrow(text)).filter(Pattern::has_choice) {
        Some(pattern) => Some((Vec::new(), Some(pattern))),
        // It is a pattern with a slip in it.
        None if narrow(text).matches('[').count() != narrow(text).matches(']').count() => None,
        None => Some((parse_pieces(text)?, None)),
    }
}

/// Piece letters, with whatever people put between them.
fn parse_pieces(text: &str) -> Option<Vec<Kind>> {
    let is_between = |c: char| c.is_whitespace() || ",、;/|->→\"'“”[]()".contains(c);
    narrow(text).chars().filter(|&c| !is_between(c)).map(typed::piece).collect()
}

pub fn parse_hold(text: &str) -> Option<Kind> {
    match parse_pieces(text)?[..] {
        [kind] => Some(kind),
        _ => None,
    }
}

pub fn parse_seed(text: &str) -> Option<u64> {
    narrow(text).trim().parse().ok()
}

pub fn parse_yes_or_no(text: &str) -> Option<bool> {
    match text.to_lowercase().as_str() {
        "yes" | "true" => Some(true),
        "no" | "false" => Some(false),
        _ => None,
    }
}

pub fn parse_attacks(text: &str) -> Option<Vec<u32>> {
    let words = text.split([' ', ',']).filter(|word| !word.is_empty());
    let attacks: Vec<u32> = words.map(|word| word.parse().ok()).collect::<Option<_>>()?;
    Position::can_wait(&attacks).then_some(attacks)
}

pub fn parse_goal(text: &str) -> Option<Goal> {
    words::goal(text, GOAL_COUNTS).filter(Goal::suits_a_position)
}

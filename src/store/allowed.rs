//! The kinds of value that an option or a rule can take, and how loosely they may be written.

use std::ops::RangeInclusive;

use serde_json::Value;

use super::rgb::Rgb;
use super::words;
use crate::engine::Level;
use crate::input::{Chord, PadButton};
use crate::named::Named;
use crate::net::is_address;

#[derive(Clone, Debug, PartialEq)]
pub enum Allowed {
    /// A text of up to so many characters.
    Name(usize),
    /// `HOST:PORT`, or nothing.
    Address,
    Flag,
    Number(RangeInclusive<i32>),
    Choice(&'static [&'static str]),
    NumberOr(RangeInclusive<i32>, &'static [&'static str]),
    /// A number or a level's name.
    Level,
    /// An object, a preset's name, or a size such as `10x20`.
    Area,
    /// Such as `#55c2ff`.
    Colour,
    Keys,
    Buttons,
    /// An object that holds further options.
    Group,
    // These three are read by the rules.
    Pieces,
    Goal,
    Rules,
}

impl Allowed {
    /// The canonical form of a value. Whatever is not allowed is added to `refused`.
    pub(super) fn parse<'a>(
        &self,
        found: &'a Value,
        refused: &mut Vec<&'a Value>,
    ) -> Option<Value> {
        if matches!(self, Self::Keys | Self::Buttons) {
            return self.parse_list(found, refused);
        }
        let parsed = self.parse_item(found);
        if parsed.is_none() {
            refused.push(found);
        }
        parsed
    }

    /// A bare item counts as a list of one. A bad item is dropped, and the others are kept,
    /// once each.
    fn parse_list<'a>(&self, found: &'a Value, refused: &mut Vec<&'a Value>) -> Option<Value> {
        let items = match found {
            Value::Array(items) => items.as_slice(),
            item => std::slice::from_ref(item),
        };
        let mut parsed = Vec::new();
        for item in items {
            match self.parse_item(item) {
                Some(value) if parsed.contains(&value) => {}
                Some(value) => parsed.push(value),
                None => refused.push(item),
            }
        }
        let are_all_bad = parsed.is_empty() && !items.is_empty();
        if are_all_bad { None } else { Some(parsed.into()) }
    }

    pub(super) fn parse_item(&self, found: &Value) -> Option<Value> {
        let text = match found {
            Value::String(text) => text.trim().to_owned(),
            Value::Bool(_) | Value::Number(_) => found.to_string(),
            _ => return None,
        };
        let is_one_of =
            |words: [&str; 4]| words.iter().any(|word| word.eq_ignore_ascii_case(&text));
        match self {
            Self::Flag if is_one_of(["true", "yes", "on", "1"]) => Some(true.into()),
            Self::Flag if is_one_of(["false", "no", "off", "0"]) => Some(false.into()),
            Self::Flag | Self::Group | Self::Pieces | Self::Goal | Self::Rules => None,
            &Self::Name(longest) => (text.chars().count() <= longest).then(|| text.into()),
            Self::Address => (text.is_empty() || is_address(&text)).then(|| text.into()),
            Self::Number(range) => {
                let number: f64 = text.parse().ok()?;
                let whole = number as i32;
                (f64::from(whole) == number && range.contains(&whole)).then(|| whole.into())
            }
            Self::Choice(names) => words::choice(names, &text).map(Value::from),
            Self::Level => match words::level(&text) {
                Some(number) => Some(number.into()),
                None => Self::Number(1..=Level::LAST.number() as i32).parse_item(found),
            },
            Self::Area => words::area(&text).map(|area| serde_json::json!(area)),
            Self::NumberOr(range, names) => Self::Choice(names)
                .parse_item(found)
                .or_else(|| Self::Number(range.clone()).parse_item(found)),
            // A bare number could as well be decimal.
            Self::Colour => Rgb::parse(found.as_str()?).map(|colour| colour.to_string().into()),
            Self::Buttons => Self::Choice(PadButton::NAMES).parse_item(found),
            Self::Keys => Chord::parse(&text).map(|chord| chord.to_string().into()),
        }
    }
}

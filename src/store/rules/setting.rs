//! One rule as a player sets it: its key in a file, and its row in the form.

use std::ops::RangeInclusive;

use serde_json::{Value, json};

use super::goals;
use crate::engine::{Area, Bag, Kind, Rules};
use crate::named::{Named, named_enum, same_name};
use crate::store::Allowed;

pub struct Setting {
    /// A dot puts it in an object of its own.
    pub key: &'static str,
    pub group: Group,
    pub control: Control,
    /// Whether it makes any difference, given the other rules.
    pub applies: fn(&Rules) -> bool,
}

named_enum! {
    /// The first has the few settings that most people want.
    pub enum Group {
        Main = "main",
        Pieces = "pieces",
        Timing = "timing",
        Garbage = "garbage",
        Scoring = "scoring",
    }
}

pub enum Control {
    Flag(fn(&mut Rules) -> &mut bool),
    Choice(Choice),
    Area,
    Pieces,
    Goal,
}

/// Among words, numbers, or both.
pub struct Choice {
    pub words: &'static [&'static str],
    pub numbers: Option<Numbers>,
    pub get: fn(&Rules) -> Pick,
    pub set: fn(&mut Rules, Pick),
}

pub struct Numbers {
    pub range: RangeInclusive<u32>,
    pub unit: Unit,
    /// What the form starts from, when a word gives way to a number.
    pub usual: u32,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Unit {
    Count,
    Millis,
    Seconds,
    Percent,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pick {
    Number(u32),
    Word(&'static str),
}

impl Pick {
    pub fn number(self) -> Option<u32> {
        if let Self::Number(number) = self { Some(number) } else { None }
    }

    pub fn named<T: Named>(self) -> Option<T> {
        if let Self::Word(word) = self { T::from_name(word) } else { None }
    }
}

impl Choice {
    /// Those that are not another name for something else.
    pub fn own_words(&self, rules: &Rules) -> Vec<&'static str> {
        let reads_back = |&word: &&'static str| {
            let mut rules = rules.clone();
            (self.set)(&mut rules, Pick::Word(word));
            (self.get)(&rules) == Pick::Word(word)
        };
        self.words.iter().copied().filter(reads_back).collect()
    }

    /// One setting may narrow the numbers of another, as gravity does those of the starting level.
    pub fn range(&self, rules: &Rules) -> Option<RangeInclusive<u32>> {
        let is_playable = |&number: &u32| {
            let mut rules = rules.clone();
            (self.set)(&mut rules, Pick::Number(number));
            rules.check_numbers().is_ok()
        };
        let mut numbers = self.numbers.as_ref()?.range.clone().filter(is_playable);
        let least = numbers.next()?;
        Some(least..=numbers.next_back().unwrap_or(least))
    }

    fn allowed(&self, rules: &Rules) -> Allowed {
        match self.range(rules).map(|range| *range.start() as i32..=*range.end() as i32) {
            None => Allowed::Choice(self.words),
            Some(range) if self.words.is_empty() => Allowed::Number(range),
            Some(range) => Allowed::NumberOr(range, self.words),
        }
    }

    fn parse(&self, found: &Value, rules: &Rules) -> Option<Pick> {
        let value = self.allowed(rules).parse_item(found)?;
        let word = self.words.iter().find(|&&word| value == word).map(|word| Pick::Word(word));
        word.or_else(|| Some(Pick::Number(value.as_u64()? as u32)))
    }
}

impl Setting {
    pub fn allowed(&self, rules: &Rules) -> Allowed {
        match &self.control {
            Control::Flag(_) => Allowed::Flag,
            Control::Choice(choice) => choice.allowed(rules),
            Control::Area => Allowed::Area,
            Control::Pieces => Allowed::Pieces,
            Control::Goal => Allowed::Goal,
        }
    }

    pub fn to_json(&self, rules: &Rules) -> Value {
        match &self.control {
            Control::Flag(flag) => json!(*flag(&mut rules.clone())),
            Control::Choice(choice) => match (choice.get)(rules) {
                Pick::Number(number) => json!(number),
                Pick::Word(word) => json!(word),
            },
            Control::Area => json!(rules.area),
            Control::Pieces => json!(Kind::letters(&Vec::from_iter(rules.pieces.kinds()))),
            Control::Goal => goals::to_json(rules.goal.as_ref()),
        }
    }

    /// `None` if the value is not allowed.
    pub(super) fn read(&self, found: &Value, rules: &mut Rules) -> Option<()> {
        match &self.control {
            Control::Flag(flag) => *flag(rules) = Allowed::Flag.parse_item(found)?.as_bool()?,
            Control::Choice(choice) => {
                let pick = choice.parse(found, rules)?;
                (choice.set)(rules, pick);
            }
            Control::Area => rules.area = area(found, rules.area)?,
            Control::Pieces => rules.pieces = pieces(found)?,
            Control::Goal => rules.goal = goals::from_json(found)?,
        }
        Some(())
    }
}

/// An object may leave a side as it is.
fn area(found: &Value, before: Area) -> Option<Area> {
    let Value::Object(sides) = found else {
        return serde_json::from_value(Allowed::Area.parse_item(found)?).ok();
    };
    let (mut columns, mut rows) = (before.columns(), before.rows());
    for (name, length) in sides {
        let length = Allowed::Number(0..=i32::MAX).parse_item(length)?.as_i64()? as i32;
        if same_name(name, "columns") {
            columns = length;
        } else if same_name(name, "rows") {
            rows = length;
        } else {
            return None;
        }
    }
    Area::new(columns, rows).ok()
}

/// A letter that is there twice would promise a weight that it does not get.
fn pieces(found: &Value) -> Option<Bag> {
    let letters = match found {
        Value::Array(items) => items.iter().map(Value::as_str).collect::<Option<String>>()?,
        _ => found.as_str()?.to_owned(),
    };
    let letters = letters.chars().filter(|&letter| letter != ',' && !letter.is_whitespace());
    let kinds: Vec<_> = letters
        .map(|letter| Kind::of_letter(letter.to_ascii_uppercase()))
        .collect::<Option<_>>()?;
    let bag = Bag::of(kinds.iter().copied());
    (bag.count() == kinds.len()).then_some(bag)
}

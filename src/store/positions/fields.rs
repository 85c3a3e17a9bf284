//! The `name: value` lines that go with a stack.

use std::ops::RangeInclusive;

use super::typed::{self, TypedLine, narrow};
use super::{Field, Refusal};
use crate::engine::{Area, Goal, Kind, LONGEST_QUEUE};
use crate::named::{Named, same_name};

/// What a goal can ask for, in lines or in a combo.
pub const GOAL_COUNTS: RangeInclusive<u32> = 1..=999;

#[derive(Default)]
pub struct Fields {
    pub queue: Vec<Kind>,
    pub hold: Option<Kind>,
    pub goal: Option<Goal>,
    pub seed: Option<u64>,
    pub area: Option<Area>,
    given: Vec<Field>,
}

impl Fields {
    /// Also returns the other lines.
    pub fn take_from(lines: Vec<TypedLine>) -> Result<(Self, Vec<TypedLine>), Refusal> {
        let mut fields = Self::default();
        let mut others = Vec::new();
        for line in lines {
            if let Some((field, value)) = field_of(&line.text) {
                fields.set(field, value, line.number)?;
            } else if let Some(field) = misspelt_field(&line.text) {
                return Err(Refusal::Misspelt { line: line.number, field });
            } else {
                others.push(line);
            }
        }
        if fields.queue.len() > LONGEST_QUEUE {
            return Err(Refusal::LongQueue);
        }
        Ok((fields, others))
    }

    pub fn is_empty(&self) -> bool {
        self.given.is_empty()
    }

    pub fn has(&self, field: Field) -> bool {
        self.given.contains(&field)
    }

    fn set(&mut self, field: Field, value: &str, line: usize) -> Result<(), Refusal> {
        if self.has(field) {
            return Err(Refusal::Repeated { line, field });
        }
        self.given.push(field);
        let bad = || Refusal::BadValue { line, field, found: value.to_owned() };
        match field {
            _ if is_nothing(value) => {}
            Field::Queue => self.queue = parse_queue(value).ok_or_else(bad)?,
            Field::Hold => self.hold = Some(parse_hold(value).ok_or_else(bad)?),
            Field::Goal => self.goal = Some(parse_goal(value).ok_or_else(bad)?),
            Field::Seed => self.seed = Some(parse_seed(value).ok_or_else(bad)?),
            Field::Area => self.area = Some(parse_area(value).ok_or_else(bad)?),
        }
        Ok(())
    }
}

fn field_of(line: &str) -> Option<(Field, &str)> {
    let (name, value) = line.split_once([':', '='])?;
    let field = match name.trim().to_lowercase().as_str() {
        "next" | "pieces" | "序列" | "队列" | "佇列" => Field::Queue,
        "held" | "暂存" | "保留" => Field::Hold,
        name => Field::from_name(name)?,
    };
    Some((field, value.trim()))
}

/// Such as `qeue: TIO` or `hold S`, which would otherwise pass for a title.
fn misspelt_field(line: &str) -> Option<Field> {
    let (name, value) = line.split_once([':', '=', ' ', '\t'])?;
    let has_colon = line.contains(':');
    let name = name.to_lowercase();
    let is_near = |field: &Field| strsim::osa_distance(&name, field.name()) <= 1;
    if is_near(&Field::Goal) && parse_goal(value).is_some() {
        return Some(Field::Goal);
    }
    let is_pieces = parse_queue(value).is_some_and(|queue| !queue.is_empty());
    if !is_pieces || (!has_colon && value.contains(char::is_lowercase)) {
        return None;
    }
    [Field::Queue, Field::Hold].into_iter().find(is_near)
}

fn is_nothing(value: &str) -> bool {
    ["", ".", "[]", "none", "null", "empty", "无", "無"].iter().any(|word| same_name(word, value))
}

/// Piece letters, with whatever people put between them.
pub fn parse_queue(text: &str) -> Option<Vec<Kind>> {
    let is_between = |c: char| c.is_whitespace() || ",、;/|->→\"'“”[]()".contains(c);
    narrow(text).chars().filter(|&c| !is_between(c)).map(typed::piece).collect()
}

pub fn parse_hold(text: &str) -> Option<Kind> {
    match parse_queue(text)?[..] {
        [kind] => Some(kind),
        _ => None,
    }
}

pub fn parse_seed(text: &str) -> Option<u64> {
    narrow(text).trim().parse().ok()
}

fn parse_area(text: &str) -> Option<Area> {
    let (columns, rows) = text.split_once(['x', 'X', '×', '*'])?;
    Area::new(columns.trim().parse().ok()?, rows.trim().parse().ok()?).ok()
}

/// The count may stand before the words or after them.
fn parse_goal(text: &str) -> Option<Goal> {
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
    let count = count.parse().ok().filter(|count| GOAL_COUNTS.contains(count))?;
    match words.trim_end_matches('s') {
        "line" | "row" => Some(Goal::Lines(count)),
        "spinline" | "tspinline" => Some(Goal::SpinLines(count)),
        "combo" => Some(Goal::Combo(count)),
        _ => None,
    }
}

/// `None` for the goal that only a puzzle can have.
pub fn goal_in_words(goal: &Goal) -> Option<String> {
    Some(match goal {
        Goal::Lines(1) => "1 line".to_owned(),
        Goal::Lines(lines) => format!("{lines} lines"),
        Goal::SpinLines(1) => "1 spin line".to_owned(),
        Goal::SpinLines(lines) => format!("{lines} spin lines"),
        Goal::Combo(count) => format!("combo {count}"),
        Goal::Garbage => "garbage".to_owned(),
        Goal::PerfectClear => "perfect clear".to_owned(),
        Goal::Place(_) | Goal::Pieces(_) | Goal::LastStage | Goal::Outlast => return None,
    })
}

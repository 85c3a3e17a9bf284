//! The `name: value` lines that go with a stack.

use std::ops::RangeInclusive;

use super::typed::{self, TypedLine, narrow};
use super::{Drawing, Field, PlayedBy, Refusal};
use crate::engine::{Area, Goal, Kind, LONGEST_QUEUE, Pattern, Position};
use crate::named::{Named, same_name};
use crate::store::words;

/// What a goal can ask for, in lines or in a combo.
pub const GOAL_COUNTS: RangeInclusive<u32> = 1..=999;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Fields {
    /// Its stack is empty.
    position: Position,
    seed: Option<u64>,
    pub area: Option<Area>,
    rules: PlayedBy,
    given: Vec<Field>,
}

impl Fields {
    /// Also returns the other lines. In a message around a code, a line such as `Next: your turn`
    /// is prose.
    pub fn take_from(
        lines: Vec<TypedLine>,
        is_beside_code: bool,
    ) -> Result<(Self, Vec<TypedLine>), Refusal> {
        let mut fields = Self::default();
        let mut others = Vec::new();
        for line in lines {
            match fields.read(&line, is_beside_code) {
                Ok(true) => {}
                Err(_) if is_about_play(&line.text) => others.push(line),
                Err(refusal) if !is_beside_code || is_meant_as_field(&line.text) => {
                    return Err(refusal);
                }
                Ok(false) | Err(_) => others.push(line),
            }
        }
        let drawn = fields.position.pattern.as_ref().map_or(0, Pattern::pieces);
        if fields.position.queue.len().max(drawn) > LONGEST_QUEUE {
            return Err(Refusal::LongQueue);
        }
        Ok((fields, others))
    }

    /// A quiz keeps its own queue and hold, unless others are given.
    pub fn apply_to(&self, drawing: &mut Drawing) {
        let Position { stack, queue, hold, .. } = std::mem::take(&mut drawing.position);
        drawing.position = Position { stack, ..self.position.clone() };
        if !self.has(Field::Queue) {
            drawing.position.queue = queue;
        }
        if !self.has(Field::Hold) {
            drawing.position.hold = hold;
        }
        drawing.seed = self.seed;
        drawing.rules = self.rules.clone();
        drawing.area = self.area.unwrap_or(drawing.area);
    }

    pub fn is_empty(&self) -> bool {
        self.given.is_empty()
    }

    fn has(&self, field: Field) -> bool {
        self.given.contains(&field)
    }

    /// Returns whether the line is a field.
    fn read(&mut self, line: &TypedLine, is_beside_code: bool) -> Result<bool, Refusal> {
        if let Some((field, value)) = field_of(&line.text) {
            // `Next: it is lost` has only the letters of pieces.
            let is_prose = is_beside_code && field == Field::Queue && is_sentence(&line.text);
            return if is_prose {
                Ok(false)
            } else {
                self.set(field, value, line.number).map(|()| true)
            };
        }
        match misspelt_field(&line.text) {
            Some(field) => Err(Refusal::Misspelt { line: line.number, field }),
            None => Ok(false),
        }
    }

    fn set(&mut self, field: Field, value: &str, line: usize) -> Result<(), Refusal> {
        let bad = || Refusal::BadValue { line, field, found: value.to_owned() };
        if self.has(field) {
            return Err(Refusal::Repeated { line, field });
        }
        let position = &mut self.position;
        match field {
            _ if is_nothing(value) => {}
            Field::Queue => {
                (position.queue, position.pattern) = parse_queue(value).ok_or_else(bad)?
            }
            Field::Rules => self.rules = PlayedBy::parse(value).ok_or_else(bad)?,
            Field::Hold => position.hold = Some(parse_hold(value).ok_or_else(bad)?),
            Field::Goal => position.goal = Some(parse_goal(value).ok_or_else(bad)?),
            Field::Seed => self.seed = Some(parse_seed(value).ok_or_else(bad)?),
            Field::Area => self.area = Some(words::area(value).ok_or_else(bad)?),
            Field::Streak => position.streak = value.parse().map_err(|_| bad())?,
            Field::BackToBack => position.back_to_back = parse_yes_or_no(value).ok_or_else(bad)?,
            Field::Incoming => position.incoming = parse_attacks(value).ok_or_else(bad)?,
        }
        self.given.push(field);
        Ok(())
    }
}

fn field_of(line: &str) -> Option<(Field, &str)> {
    let (name, value) = line.split_once([':', '='])?;
    let field = match name.trim().to_lowercase().as_str() {
        "next" | "pieces" | "序列" | "队列" | "佇列" => Field::Queue,
        "held" | "暂存" | "保留" => Field::Hold,
        "b2b" => Field::BackToBack,
        name => Field::from_name(name)?,
    };
    Some((field, value.trim()))
}

/// Such as `B2B: keep it going`, a title that begins with a word that is also a field's name.
fn is_about_play(line: &str) -> bool {
    let is_title_word =
        |field| matches!(field, Field::Streak | Field::BackToBack | Field::Incoming | Field::Rules);
    line.starts_with(char::is_uppercase)
        && field_of(line).is_some_and(|(field, value)| {
            is_title_word(field) && value.starts_with(char::is_alphabetic)
        })
}

/// Whether a line that cannot be read is a field with a slip in it, unlike `Next: TKI`.
fn is_meant_as_field(line: &str) -> bool {
    let Some((name, value)) = line.split_once([':', '=']) else { return false };
    let is_near =
        |field: &Field| strsim::osa_distance(&name.trim().to_lowercase(), field.name()) <= 1;
    let has_pieces =
        field_of(line).is_some() && value.chars().filter_map(typed::piece).count() >= 3;
    (Field::ALL.iter().any(is_near) || has_pieces) && !is_sentence(line) && !value.contains('@')
}

/// What follows the colon is words. Our own spelling of a name is never the start of a sentence.
fn is_sentence(line: &str) -> bool {
    let Some((name, value)) = line.split_once([':', '=']) else { return false };
    let is_word = |word: &str| word.chars().filter(|c| c.is_lowercase()).count() > 1;
    let has_words = value.trim().contains(' ') && value.split(' ').any(is_word);
    has_words && Field::ALL.iter().all(|field| field.name() != name.trim())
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
    let is_pieces = parse_queue(value).is_some_and(|queue| queue != (Vec::new(), None));
    if !is_pieces || (!has_colon && value.contains(char::is_lowercase)) {
        return None;
    }
    [Field::Queue, Field::Hold].into_iter().find(is_near)
}

fn is_nothing(value: &str) -> bool {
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

fn parse_yes_or_no(text: &str) -> Option<bool> {
    match text.to_lowercase().as_str() {
        "yes" | "true" => Some(true),
        "no" | "false" => Some(false),
        _ => None,
    }
}

fn parse_attacks(text: &str) -> Option<Vec<u32>> {
    let words = text.split([' ', ',']).filter(|word| !word.is_empty());
    let attacks: Vec<u32> = words.map(|word| word.parse().ok()).collect::<Option<_>>()?;
    Position::can_wait(&attacks).then_some(attacks)
}

fn parse_goal(text: &str) -> Option<Goal> {
    words::goal(text, GOAL_COUNTS).filter(Goal::suits_a_position)
}

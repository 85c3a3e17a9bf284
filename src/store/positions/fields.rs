//! The `name: value` lines that go with a stack.

use super::field_or_prose::{
    field_of, is_about_play, is_meant_as_field, is_sentence, misspelt_field,
};
use super::typed::TypedLine;
use super::values::{
    is_nothing, parse_attacks, parse_goal, parse_hold, parse_queue, parse_seed, parse_yes_or_no,
};
use super::{Drawing, Field, PlayedBy, Refusal};
use crate::engine::{Area, LONGEST_QUEUE, Pattern, Position};
use crate::store::words;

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

//! A goal as a rules file has it: a word, or an object such as `{"lines": 20}`.

use serde_json::{Value, json};

use crate::engine::{Goal, Rules};
use crate::named::same_name;
use crate::store::{Allowed, words};

pub const COUNTED_GOALS: [fn(u32) -> Goal; 4] =
    [Goal::Lines, Goal::Pieces, Goal::SpinLines, Goal::Combo];
pub const NAMED_GOALS: [Option<Goal>; 6] = [
    None,
    Some(Goal::Garbage),
    Some(Goal::PerfectClear),
    Some(Goal::LastStage),
    Some(Goal::TopLevel),
    Some(Goal::Outlast),
];

pub fn count_of(goal: &mut Goal) -> Option<&mut u32> {
    match goal {
        Goal::Lines(count) | Goal::Pieces(count) | Goal::SpinLines(count) | Goal::Combo(count) => {
            Some(count)
        }
        _ => None,
    }
}

pub fn to_json(goal: Option<&Goal>) -> Value {
    goal.map_or(json!("none"), |goal| json!(goal))
}

/// A position's words will do too, such as `20 lines`. The outer `None` is a refusal.
pub fn from_json(found: &Value) -> Option<Option<Goal>> {
    let in_words = match found {
        Value::Object(fields) if fields.len() == 1 => {
            let (name, count) = fields.iter().next()?;
            format!("{} {name}", Allowed::Number(0..=i32::MAX).parse_item(count)?)
        }
        // A sign would be taken for punctuation.
        Value::String(text) if !text.trim_start().starts_with('-') => text.clone(),
        _ => return None,
    };
    let is_meant = |goal: &Option<Goal>| {
        to_json(goal.as_ref()).as_str().is_some_and(|name| same_name(name, &in_words))
    };
    NAMED_GOALS
        .into_iter()
        .find(is_meant)
        .or_else(|| words::goal(&in_words, Rules::GOAL_COUNT).map(Some))
}

//! Puts a player's own rules into words.

use super::{Message, Text, msg, plain, tr};
use crate::engine::{Goal, Kind, Mode, Rules};
use crate::store::rules::{Control, Pick, RulesFile, Setting, StartingPoint, Unit};

impl Text {
    pub fn rules_name(&self, file: &RulesFile) -> String {
        match StartingPoint::namesake_of(file) {
            Some(point) => self.name(point),
            None if !file.name.is_empty() => plain(&file.name),
            None if file.rules.is_match() || file.changes().next().is_none() => {
                self.name(file.base)
            }
            None => self.name(Mode::Custom),
        }
    }

    /// What the game is, in one sentence or list.
    pub fn rules_sentence(&self, file: &RulesFile) -> String {
        match StartingPoint::namesake_of(file).filter(|point| point.file().rules == file.rules) {
            Some(point) => tr!(self, Message::of(point).hint()),
            None => {
                // A line breaks between settings, where it can.
                let changes = self
                    .rules_changes(file)
                    .into_iter()
                    .map(|change| change.replace(' ', "\u{a0}"));
                Vec::from_iter([self.name(file.base)].into_iter().chain(changes)).join(" · ")
            }
        }
    }

    /// The same, with a line for each change.
    pub fn rules_in_full(&self, file: &RulesFile) -> Vec<String> {
        let changes = self.rules_changes(file);
        let like = if changes.is_empty() { msg!("rules-same") } else { msg!("rules-like") };
        [vec![tr!(self, like, game = self.name(file.base))], changes].concat()
    }

    /// Each setting in which it is unlike its base, with its value.
    fn rules_changes(&self, file: &RulesFile) -> Vec<String> {
        let change = |setting: &Setting| {
            let (rule, value) =
                (tr!(self, Message::of_rule(setting.key)), self.rule_value(setting, &file.rules));
            tr!(self, "rule-is", rule = rule, value = value)
        };
        file.changes().map(change).collect()
    }

    fn rule_value(&self, setting: &Setting, rules: &Rules) -> String {
        match &setting.control {
            Control::Flag(_) if setting.to_json(rules) == true => tr!(self, "rule-on"),
            Control::Flag(_) => tr!(self, Message::of_rule_word("off")),
            Control::Choice(choice) => match (choice.get)(rules) {
                Pick::Word(word) => tr!(self, Message::of_rule_word(word)),
                Pick::Number(number) => {
                    let unit = choice.numbers.as_ref().map_or(Unit::Count, |numbers| numbers.unit);
                    self.grouped(number) + &self.suffix(unit)
                }
            },
            Control::Area => rules.area.to_string(),
            Control::Pieces => Kind::letters(&Vec::from_iter(rules.pieces.kinds())),
            Control::Goal => match &rules.goal {
                Some(goal) => self.goal(goal),
                None => self.goal_kind(None),
            },
        }
    }

    /// Without its count.
    pub fn goal_kind(&self, goal: Option<&Goal>) -> String {
        let message = match goal {
            None => Message::of_rule_word("none"),
            Some(Goal::Lines(_)) => msg!("lines"),
            Some(Goal::Pieces(_)) => msg!("result-pieces"),
            Some(Goal::SpinLines(_)) => msg!("goal-kind-spin"),
            Some(Goal::Combo(_)) => msg!("goal-kind-combo"),
            Some(goal) => return self.goal(goal),
        };
        tr!(self, message)
    }

    pub fn suffix(&self, unit: Unit) -> String {
        match unit {
            Unit::Count => String::new(),
            Unit::Millis => tr!(self, "after-millis"),
            Unit::Seconds => tr!(self, "after-seconds"),
            Unit::Percent => tr!(self, "after-percent"),
        }
    }
}

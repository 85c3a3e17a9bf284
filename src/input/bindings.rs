use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Action, Chord};
use crate::engine::RuleSet;

/// The keys or buttons of each action.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Bindings<Input>(BTreeMap<Action, Vec<Input>>);

impl<Input: Copy + PartialEq> Bindings<Input> {
    pub fn of(&self, action: Action) -> &[Input] {
        self.0.get(&action).map_or(&[], Vec::as_slice)
    }

    /// Every action that `input` is bound to. The first is the one that it performs.
    pub fn actions(&self, input: Input) -> impl Iterator<Item = Action> {
        self.0.iter().filter(move |(_, bound)| bound.contains(&input)).map(|(&action, _)| action)
    }

    /// Each input that an action cannot have, with the action that takes it and the one that loses it.
    pub fn clashes(&self) -> impl Iterator<Item = (Input, Action, Action)> {
        let bound = self
            .0
            .iter()
            .flat_map(|(&action, inputs)| inputs.iter().map(move |&input| (input, action)));
        bound.filter_map(|(input, loser)| {
            Some((input, self.actions(input).next().filter(|&winner| winner != loser)?, loser))
        })
    }

    pub fn bind(&mut self, action: Action, input: Input) {
        if !self.of(action).contains(&input) {
            self.0.entry(action).or_default().push(input);
        }
    }

    pub fn unbind(&mut self, action: Action, input: Input) {
        self.0.entry(action).or_default().retain(|&bound| bound != input);
    }
}

impl Bindings<Chord> {
    /// Retro's players turn with S and W, unless they have given those keys another use.
    pub fn for_rules(&self, rule_set: RuleSet) -> Self {
        let mut keys = self.clone();
        if rule_set != RuleSet::Retro {
            return keys;
        }
        let moved = [
            ("S", Action::SoftDrop, Action::Clockwise),
            ("W", Action::Clockwise, Action::CounterClockwise),
        ];
        for (name, usual, retro) in moved {
            if let Some(key) = Chord::parse(name).filter(|key| self.of(usual).contains(key)) {
                keys.unbind(usual, key);
                keys.bind(retro, key);
            }
        }
        keys
    }
}

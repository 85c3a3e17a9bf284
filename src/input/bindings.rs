use std::borrow::Cow;
use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Action, Chord, KeyName};
use crate::engine::Turning;

/// The keys or buttons of each action.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Bindings<Input>(BTreeMap<Action, Vec<Input>>);

impl<Input> Default for Bindings<Input> {
    fn default() -> Self {
        Self(BTreeMap::new())
    }
}

impl<Input: Copy + PartialEq> Bindings<Input> {
    pub fn of(&self, action: Action) -> &[Input] {
        self.0.get(&action).map_or(&[], Vec::as_slice)
    }

    /// Every action that `input` is bound to.
    pub fn actions(&self, input: Input) -> impl Iterator<Item = Action> {
        self.0.iter().filter(move |(_, bound)| bound.contains(&input)).map(|(&action, _)| action)
    }

    /// The action that `input` performs.
    pub fn action(&self, input: Input) -> Option<Action> {
        self.actions(input).next()
    }

    pub fn bind(&mut self, action: Action, input: Input) {
        if !self.of(action).contains(&input) {
            self.0.entry(action).or_default().push(input);
        }
    }

    pub fn unbind(&mut self, action: Action, input: Input) {
        self.0.entry(action).or_default().retain(|&bound| bound != input);
    }

    /// Takes from an action every input that another action has too.
    pub fn give_way(&mut self, action: Action) {
        for input in self.of(action).to_vec() {
            if self.actions(input).any(|other| other != action) {
                self.unbind(action, input);
            }
        }
    }
}

impl Bindings<Chord> {
    /// Retro's players turn with S and W, unless they have given those keys another use.
    pub fn for_turning(&self, turning: Turning) -> Cow<'_, Self> {
        let mut keys = Cow::Borrowed(self);
        if turning == Turning::Retro {
            keys.to_mut().reassign(KeyName::S, Action::SoftDrop, Action::Clockwise);
            keys.to_mut().reassign(KeyName::W, Action::Clockwise, Action::CounterClockwise);
        }
        keys
    }

    fn reassign(&mut self, key: KeyName, from: Action, to: Action) {
        let key = Chord::single(key);
        if self.of(from).contains(&key) {
            self.unbind(from, key);
            self.bind(to, key);
        }
    }
}

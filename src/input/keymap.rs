//! The bindings that are in force together, and which of them has a key that several want.

use super::{Action, Bindings, Side};
use crate::named::Named;

/// What a key or a button is bound to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Binding {
    /// `None` for the usual keys.
    pub side: Option<Side>,
    pub action: Action,
}

/// One key or button that is bound twice.
pub struct Clash<Input> {
    pub input: Input,
    pub winner: Binding,
    pub loser: Binding,
}

/// Of two entries that share a key, the earlier has it.
pub struct Keymap<Input>(Vec<(Input, Binding)>);

impl<Input: Copy + PartialEq> Keymap<Input> {
    pub fn for_one(usual: &Bindings<Input>) -> Self {
        Self(entries(usual, None).collect())
    }

    /// Of the usual keys only the commands are left. They come first, so that a key does the same
    /// in every mode.
    pub fn for_two(usual: &Bindings<Input>, [left, right]: [&Bindings<Input>; 2]) -> Self {
        let commands = entries(usual, None).filter(|(_, binding)| !binding.action.steers());
        let players = entries(left, Some(Side::Left)).chain(entries(right, Some(Side::Right)));
        Self(commands.chain(players).collect())
    }

    /// What `input` does.
    pub fn binding(&self, input: Input) -> Option<Binding> {
        self.bindings(input).next()
    }

    /// Whatever else than `binding` is bound to `input`. A binding that is not in force here has none.
    pub fn rivals(&self, input: Input, binding: Binding) -> impl Iterator<Item = Binding> {
        let is_in_force = self.0.contains(&(input, binding));
        self.bindings(input).filter(move |&other| is_in_force && other != binding)
    }

    pub fn clashes(&self) -> Vec<Clash<Input>> {
        let mut clashes = Vec::new();
        for &(input, loser) in &self.0 {
            if let Some(winner) = self.binding(input)
                && winner != loser
            {
                clashes.push(Clash { input, winner, loser });
            }
        }
        clashes
    }

    fn bindings(&self, input: Input) -> impl Iterator<Item = Binding> {
        self.0.iter().filter(move |&&(bound, _)| bound == input).map(|&(_, binding)| binding)
    }
}

fn entries<Input: Copy + PartialEq>(
    bindings: &Bindings<Input>,
    side: Option<Side>,
) -> impl Iterator<Item = (Input, Binding)> {
    Action::ALL.iter().flat_map(move |&action| {
        bindings.of(action).iter().map(move |&input| (input, Binding { side, action }))
    })
}

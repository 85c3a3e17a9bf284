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

    /// Of the usual keys only the commands are left. They come last, so that no player's key can
    /// wipe the round.
    pub fn for_two(usual: &Bindings<Input>, [left, right]: [&Bindings<Input>; 2]) -> Self {
        let commands = entries(usual, None).filter(|(_, binding)| !binding.action.steers());
        let players = entries(left, Some(Side::Left)).chain(entries(right, Some(Side::Right)));
        Self(players.chain(commands).collect())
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

    /// Takes from the usual bindings whatever a player's key has won.
    pub fn remove_lost_keys(&self, usual: &mut Bindings<Input>) {
        for Clash { input, winner, loser } in self.clashes() {
            if winner.side.is_some() && loser.side.is_none() {
                usual.unbind(loser.action, input);
            }
        }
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

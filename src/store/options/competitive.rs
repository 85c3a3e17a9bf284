//! The one choice for a player who comes from another game.

use super::{Colours, FinesseHelp, Options};
use crate::input::{Action, Chord, HandlingPreset, KeyName};

impl Options {
    /// Handling is left out, since such a player soon tunes it.
    pub fn is_competitive(&self) -> bool {
        self.live_figures && self.shows_finesse() && self.colours != Self::default().colours
    }

    /// On, it changes only what is at its default. Off, what has the value that it sets goes back.
    pub fn set_competitive(&mut self, is_on: bool) {
        let (usual, fast, retry) =
            (Self::default(), HandlingPreset::Fast.handling(), Chord::single(KeyName::R));
        self.live_figures = is_on;
        if is_on {
            replace(&mut self.colours, usual.colours, Colours::Familiar);
            replace(&mut self.handling, usual.handling, fast);
            replace(&mut self.finesse, usual.finesse, FinesseHelp::Show);
            if self.keys.action(retry).is_none() {
                self.keys.bind(Action::Restart, retry);
            }
        } else {
            replace(&mut self.colours, Colours::Familiar, usual.colours);
            replace(&mut self.handling, fast, usual.handling);
            replace(&mut self.finesse, FinesseHelp::Show, usual.finesse);
            self.keys.unbind(Action::Restart, retry);
        }
    }
}

fn replace<T: PartialEq>(option: &mut T, old: T, new: T) {
    if *option == old {
        *option = new;
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::store::options::BlockStyle;

    #[test]
    fn the_players_own_style_outlasts_the_choice() {
        let own = Options { block_style: BlockStyle::DeepBlue, ..Options::default() };
        let mut options = own.clone();
        options.set_competitive(true);
        assert!(options.is_competitive());
        options.set_competitive(false);
        assert_eq!(options, own);
    }
}

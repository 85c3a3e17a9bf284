//! Keys and buttons that a file binds twice. A default never takes one from the player.

use std::collections::HashSet;

use super::Options;
use crate::input::{Action, Binding, Chord, Clash, Keymap, Side};
use crate::named::Named;
use crate::store::Fault;

/// A file that leaves out one of these actions means its default keys, even where they clash.
const FIRST_ACTIONS: &[Action] = {
    use Action::*;
    &[
        Left,
        Right,
        Clockwise,
        CounterClockwise,
        SoftDrop,
        HardDrop,
        Hold,
        Undo,
        Redo,
        Start,
        Pause,
        Restart,
        Hint,
        Music,
        Help,
        FullScreen,
        Exit,
    ]
};

/// Has the defaults that may be newer than the file give way, and returns the clashes that remain.
/// `set_keys` holds the dotted names of the options that the file has set.
pub fn settle(options: &mut Options, set_keys: &HashSet<String>) -> Vec<Fault> {
    for &action in Action::ALL.iter().filter(|action| !FIRST_ACTIONS.contains(action)) {
        if !set_keys.contains(&format!("keys.{}", action.name())) {
            options.keys.give_way(action);
        }
        if !set_keys.contains(&format!("buttons.{}", action.name())) {
            options.buttons.give_way(action);
        }
    }
    give_way_in_two_players(options, set_keys);

    let mut keys = Keymap::for_one(&options.keys).clashes();
    let of_two = options.keymap_for_two().clashes();
    keys.extend(of_two.into_iter().filter(is_worth_telling));
    let buttons = Keymap::for_one(&options.buttons).clashes();
    let keys = keys.into_iter().map(|clash| fault(clash.input.to_string(), &clash));
    let buttons = buttons.into_iter().map(|clash| fault(clash.input.name().into(), &clash));
    keys.chain(buttons).collect()
}

/// Someone who plays alone and restarts with R is not told at every launch that a match has another
/// use for it.
fn is_worth_telling(&Clash { input, winner, loser }: &Clash<Chord>) -> bool {
    let is_default =
        |side| Options::default().two_players.player(side).keys.of(winner.action).contains(&input);
    loser.side.is_some() || winner.side.is_some_and(|side| !is_default(side))
}

fn give_way_in_two_players(options: &mut Options, set_keys: &HashSet<String>) {
    let keymap = options.keymap_for_two();
    let defaults = Options::default().two_players;
    for &side in Side::ALL {
        let keys = &mut options.two_players.player_mut(side).keys;
        for &action in Action::ALL {
            let binding = Binding { side: Some(side), action };
            let is_written = set_keys.contains(&name_of(binding));
            for &key in defaults.player(side).keys.of(action) {
                if !is_written && keymap.rivals(key, binding).any(|rival| rival.side.is_some()) {
                    keys.unbind(action, key);
                }
            }
        }
    }
}

fn fault<Input>(input: String, clash: &Clash<Input>) -> Fault {
    Fault::Clash { input, winner: name_of(clash.winner), loser: name_of(clash.loser) }
}

/// As the file has it.
fn name_of(Binding { side, action }: Binding) -> String {
    match side {
        Some(side) => format!("two_players.{}.keys.{}", side.name(), action.name()),
        None => action.name().into(),
    }
}

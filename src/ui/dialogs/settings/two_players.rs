//! What each of two players has to themselves.

use super::bindings;
use crate::input::{Binding, Layout, Side};
use crate::named::Named;
use crate::store::Options;
use crate::text::{msg, tr};
use crate::ui::widgets::Form;

/// What shows of it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Part {
    pub side: Side,
    /// Otherwise it is the keys.
    pub is_handling: bool,
}

impl Part {
    pub const FIRST: Self = Self { side: Side::Left, is_handling: false };

    pub fn choose(&mut self, form: &mut Form) {
        let text = form.text;
        let mut parts = Vec::new();
        for &side in Side::ALL {
            for (is_handling, name) in [(false, msg!("keys-of")), (true, msg!("handling-of"))] {
                parts.push((
                    Self { side, is_handling },
                    tr!(text, name, player = text.player(side)),
                ));
            }
        }
        form.pick(msg!("whose-settings"), self, parts);
    }
}

pub fn controls(
    form: &mut Form,
    options: &mut Options,
    side: Side,
    layout: &Layout,
    capture: &mut Option<Binding>,
) {
    bindings::players_keys(form, options, side, layout, capture);
    form.enabled_if(options.gamepad, |form| {
        let text = form.text;
        let pads =
            [(side, tr!(text, "first-gamepad")), (side.other(), tr!(text, "second-gamepad"))];
        form.pick(msg!("tab-gamepad"), &mut options.two_players.first_gamepad, pads);
        form.note(msg!("which-gamepad-note"));
    });
}

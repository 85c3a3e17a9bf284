//! Keeps a screen reader's focus inside the dialog in front.
//!
//! A dialog mostly has no focused widget, so that Enter is its first button and the arrows are its
//! list's. A screen reader would then never learn that it has opened.

use egui::accesskit::{Action, Role};
use egui::{Context, FullOutput, Plugin, accesskit_root_id};

pub struct SpokenFocus;

impl Plugin for SpokenFocus {
    fn debug_name(&self) -> &'static str {
        "spoken focus"
    }

    fn output_hook(&mut self, _: &Context, output: &mut FullOutput) {
        let Some(update) = &mut output.platform_output.accesskit_update else { return };
        if update.focus != accesskit_root_id().accesskit_id() {
            return;
        }
        let nodes = &mut update.nodes;
        let selected = nodes.iter().position(|(_, node)| {
            node.role() == Role::ListBoxOption && node.is_selected() == Some(true)
        });
        let dialog = || nodes.iter().position(|(_, node)| node.role() == Role::Dialog);
        if let Some(place) = selected.or_else(dialog) {
            let (id, node) = &mut nodes[place];
            node.add_action(Action::Focus);
            update.focus = *id;
        }
    }
}

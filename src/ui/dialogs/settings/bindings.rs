//! The pages for keys and for gamepad buttons.

use egui::accesskit::Role;
use egui::{Button, FocusDirection, Response, RichText, Ui, WidgetInfo};

use crate::input::{Action, Binding, Bindings, Keymap, Layout, Side};
use crate::named::Named;
use crate::store::Options;
use crate::store::record::Players;
use crate::text::{Message, Text, msg, tr};
use crate::ui::widgets::choices::TableStop;
use crate::ui::widgets::{self, Form};

pub fn keys(
    form: &mut Form,
    options: &mut Options,
    layout: &Layout,
    capture: &mut Option<Binding>,
) {
    let text = form.text;
    form.switch(msg!("mouse"), &mut options.mouse);
    form.note(msg!("keys-note"));
    if Players::usual(options.setup(0)).shares_keyboard() {
        form.note(msg!("own-keys-note"));
    }
    // The keys are shown as they act in the chosen mode, which may have moved some.
    let acting = options.keys.for_turning(options.setup(0).turning);
    let rows = Rows {
        side: None,
        bindings: &acting,
        keymaps: &[Keymap::for_one(&acting), options.keymap_for_two()],
        prompt: msg!("press-a-key"),
        label: &|key| text.chord(key, layout),
    };
    if let Some((action, key)) = rows.show(form, capture) {
        let was_moved = |&other: &Action| !acting.of(other).contains(&key);
        let moved_from = options.keys.actions(key).find(was_moved);
        options.keys.unbind(action, key);
        if let Some(usual) = moved_from {
            options.keys.unbind(usual, key);
        }
    }
}

pub fn players_keys(
    form: &mut Form,
    options: &mut Options,
    side: Side,
    layout: &Layout,
    capture: &mut Option<Binding>,
) {
    let text = form.text;
    form.note(msg!("keys-note"));
    let rows = Rows {
        side: Some(side),
        bindings: &options.two_players.player(side).keys,
        keymaps: &[options.keymap_for_two()],
        prompt: msg!("press-a-key"),
        label: &|key| text.chord(key, layout),
    };
    if let Some((action, key)) = rows.show(form, capture) {
        options.two_players.player_mut(side).keys.unbind(action, key);
    }
}

pub fn buttons(form: &mut Form, options: &mut Options, capture: &mut Option<Binding>) {
    let text = form.text;
    form.switch(msg!("gamepad"), &mut options.gamepad);
    form.enabled_if(options.gamepad, |form| {
        form.note(msg!("gamepad-note"));
        let rows = Rows {
            side: None,
            bindings: &options.buttons,
            keymaps: &[Keymap::for_one(&options.buttons)],
            prompt: msg!("press-a-button"),
            label: &|button| text.name(button),
        };
        if let Some((action, button)) = rows.show(form, capture) {
            options.buttons.unbind(action, button);
        }
    });
}

/// All gamepads have the same buttons, so a player chooses only which is theirs.
pub fn players_gamepad(form: &mut Form, options: &mut Options, side: Side) {
    let text = form.text;
    let pads = [(side, tr!(text, "first-gamepad")), (side.other(), tr!(text, "second-gamepad"))];
    form.enabled_if(options.gamepad, |form| {
        form.pick(msg!("section-gamepad"), &mut options.two_players.first_gamepad, pads);
        form.note(msg!("which-gamepad-note"));
    });
}

/// A row for each action, with its keys or buttons.
struct Rows<'a, Input> {
    side: Option<Side>,
    bindings: &'a Bindings<Input>,
    /// Those in which they can clash.
    keymaps: &'a [Keymap<Input>],
    prompt: Message,
    label: &'a dyn Fn(Input) -> String,
}

impl<Input: Copy + PartialEq> Rows<'_, Input> {
    /// Returns the binding that the player wants removed.
    fn show(&self, form: &mut Form, capture: &mut Option<Binding>) -> Option<(Action, Input)> {
        let text = form.text;
        let mut removed = None;
        form.ui.spacing_mut().item_spacing.y = 2.0;
        let mut stop = TableStop::new(form.ui);
        for &action in Action::ALL {
            if self.side.is_some() && !action.is_each_players_own() {
                continue;
            }
            let binding = Binding { side: self.side, action };
            form.row(&text.name(action), |ui, _| {
                // First, so that it keeps its place and the focus while keys come and go.
                add_chip(ui, &mut stop, text, binding, capture, self.prompt);
                let mut clashes = Vec::new();
                for &input in self.bindings.of(action) {
                    let clash = self.describe_clash(text, binding, input);
                    let label = (self.label)(input);
                    if remove_chip(ui, &mut stop, text, action, label, clash.is_some()) {
                        removed = Some((action, input));
                        ui.memory_mut(|memory| memory.move_focus(FocusDirection::Previous));
                    }
                    clashes.extend(clash);
                }
                for (place, clash) in clashes.into_iter().enumerate() {
                    if place > 0 {
                        ui.end_row();
                    }
                    let clash = RichText::new(clash).small().color(ui.visuals().warn_fg_color);
                    widgets::announce(&ui.label(clash));
                }
            });
        }
        removed
    }

    fn describe_clash(&self, text: &Text, binding: Binding, input: Input) -> Option<String> {
        self.keymaps.iter().find_map(|keymap| {
            let rival = keymap.rivals(input, binding).next()?;
            let has_it = keymap.binding(input) == Some(binding);
            let message = if has_it { msg!("also-bound") } else { msg!("taken-by") };
            let action = match rival.side {
                Some(side) if rival.side != binding.side => text.action_of(side, rival.action),
                _ => text.name(rival.action),
            };
            Some(tr!(text, message, input = (self.label)(input), action = action))
        })
    }
}

fn add_chip(
    ui: &mut Ui,
    stop: &mut TableStop,
    text: &Text,
    binding: Binding,
    capture: &mut Option<Binding>,
    prompt: Message,
) {
    let is_waiting = *capture == Some(binding);
    let face = if is_waiting { tr!(text, prompt) } else { "+".into() };
    let name = tr!(text, "add-binding", action = text.name(binding.action));
    let response = stop.add(ui, Button::new(face).selected(is_waiting), true);
    if chip(ui, response, name) {
        *capture = if is_waiting { None } else { Some(binding) };
        ui.ctx().request_repaint();
    }
}

/// Returns whether it was clicked.
fn remove_chip(
    ui: &mut Ui,
    stop: &mut TableStop,
    text: &Text,
    action: Action,
    label: String,
    clashes: bool,
) -> bool {
    let color = if clashes { ui.visuals().warn_fg_color } else { ui.visuals().text_color() };
    let face = (RichText::new(&label).color(color), RichText::new("×").small().weak());
    let response = stop.add(ui, Button::new(face), false);
    chip(ui, response, tr!(text, "remove-binding", input = label, action = text.name(action)))
}

/// Returns whether it was clicked.
fn chip(ui: &Ui, response: Response, name: String) -> bool {
    response.widget_info(|| WidgetInfo::labeled(Role::Button, ui.is_enabled(), &name));
    widgets::ring_if_focused(ui, &response);
    response.clicked()
}

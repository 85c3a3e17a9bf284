//! The pages for keys and for gamepad buttons.

use egui::accesskit::Role;
use egui::{Button, FocusDirection, RichText, TextWrapMode, Ui, WidgetInfo};

use crate::input::{Action, Bindings, Layout};
use crate::named::Named;
use crate::store::Options;
use crate::text::{Message, Text, msg, tr};
use crate::ui::widgets::{self, Form};

pub fn keys(form: &mut Form, options: &mut Options, layout: &Layout, capture: &mut Option<Action>) {
    let text = form.text;
    form.note(msg!("keys-note"));
    if widgets::button(form.ui, &tr!(text, "reset-keys"), false, 0.0).clicked() {
        options.keys = Options::default().keys;
    }
    // The keys are shown as they act in the chosen mode, which may have moved some.
    let acting = options.keys.for_rules(options.mode.spec().rule_set);
    let removed = rows(form, &acting, capture, msg!("press-a-key"), |key| text.chord(key, layout));
    if let Some((action, key)) = removed {
        let was_moved = |&other: &Action| !acting.of(other).contains(&key);
        let moved_from = options.keys.actions(key).find(was_moved);
        options.keys.unbind(action, key);
        if let Some(usual) = moved_from {
            options.keys.unbind(usual, key);
        }
    }
}

pub fn buttons(form: &mut Form, options: &mut Options, capture: &mut Option<Action>) {
    let text = form.text;
    form.switch(msg!("gamepad"), &mut options.gamepad);
    form.enabled_if(options.gamepad, |form| {
        form.note(msg!("gamepad-note"));
        if widgets::button(form.ui, &tr!(text, "reset-buttons"), false, 0.0).clicked() {
            options.buttons = Options::default().buttons;
        }
        let label = |button| text.name(button);
        if let Some((action, button)) =
            rows(form, &options.buttons, capture, msg!("press-a-button"), label)
        {
            options.buttons.unbind(action, button);
        }
    });
}

/// Returns the binding that the player wants removed.
fn rows<Input: Copy + PartialEq>(
    form: &mut Form,
    bindings: &Bindings<Input>,
    capture: &mut Option<Action>,
    prompt: Message,
    label: impl Fn(Input) -> String,
) -> Option<(Action, Input)> {
    let text = form.text;
    let mut removed = None;
    form.ui.spacing_mut().item_spacing.y = 2.0;
    for &action in Action::ALL {
        form.row(&text.name(action), |ui, _| {
            // First, so that it keeps its place and the focus while keys come and go.
            add_chip(ui, text, action, capture, prompt);
            let mut clashes = Vec::new();
            for &input in bindings.of(action) {
                let clash = describe_clash(text, bindings, action, input, label(input));
                if remove_chip(ui, text, action, label(input), clash.is_some()) {
                    removed = Some((action, input));
                    ui.memory_mut(|memory| memory.move_focus(FocusDirection::Previous));
                }
                clashes.extend(clash);
            }
            for clash in clashes {
                let clash = RichText::new(clash).small().color(ui.visuals().warn_fg_color);
                widgets::announce(&ui.label(clash));
            }
        });
    }
    removed
}

fn describe_clash<Input: Copy + PartialEq>(
    text: &Text,
    bindings: &Bindings<Input>,
    action: Action,
    input: Input,
    label: String,
) -> Option<String> {
    let other = bindings.actions(input).find(|&other| other != action)?;
    let has_it = bindings.action(input) == Some(action);
    let message = if has_it { msg!("also-bound") } else { msg!("taken-by") };
    Some(tr!(text, message, input = label, action = text.name(other)))
}

fn add_chip(
    ui: &mut Ui,
    text: &Text,
    action: Action,
    capture: &mut Option<Action>,
    prompt: Message,
) {
    let is_waiting = *capture == Some(action);
    let face = if is_waiting { tr!(text, prompt) } else { "+".into() };
    let name = tr!(text, "add-binding", action = text.name(action));
    if chip(ui, Button::new(face).selected(is_waiting), name) {
        *capture = if is_waiting { None } else { Some(action) };
        ui.ctx().request_repaint();
    }
}

/// Returns whether it was clicked.
fn remove_chip(ui: &mut Ui, text: &Text, action: Action, label: String, clashes: bool) -> bool {
    let color = if clashes { ui.visuals().warn_fg_color } else { ui.visuals().text_color() };
    let face = (RichText::new(&label).color(color), RichText::new("×").small().weak());
    chip(
        ui,
        Button::new(face),
        tr!(text, "remove-binding", input = label, action = text.name(action)),
    )
}

/// Returns whether it was clicked.
fn chip(ui: &mut Ui, button: Button, name: String) -> bool {
    let response = ui.add(button.wrap_mode(TextWrapMode::Extend));
    response.widget_info(|| WidgetInfo::labeled(Role::Button, ui.is_enabled(), &name));
    widgets::ring_if_focused(ui, &response);
    response.clicked()
}

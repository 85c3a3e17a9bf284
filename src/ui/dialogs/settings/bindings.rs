//! The pages for keys and for gamepad buttons.

use egui::accesskit::Role;
use egui::{Button, FocusDirection, RichText, TextWrapMode, Ui, WidgetInfo};

use crate::input::{Action, Bindings};
use crate::named::Named;
use crate::store::Options;
use crate::text::tr;
use crate::ui::dialogs::form::Form;
use crate::ui::key_names::key_label;
use crate::ui::widgets;

pub fn keys(form: &mut Form, options: &mut Options, capture: &mut Option<Action>) {
    let text = form.text;
    form.note("keys-note");
    if widgets::button(form.ui, &tr!(text, "reset-keys"), false, 0.0).clicked() {
        options.keys = Options::default().keys;
    }
    rows(form, &mut options.keys, capture, "press-a-key", |key| key_label(key, text));
}

pub fn buttons(form: &mut Form, options: &mut Options, capture: &mut Option<Action>) {
    let text = form.text;
    form.switch("gamepad", &mut options.gamepad);
    form.enabled_if(options.gamepad, |form| {
        form.note("gamepad-note");
        if widgets::button(form.ui, &tr!(text, "reset-buttons"), false, 0.0).clicked() {
            options.buttons = Options::default().buttons;
        }
        rows(form, &mut options.buttons, capture, "press-a-button", |button| {
            text.name("button", button)
        });
    });
}

fn rows<Input: Copy + PartialEq>(
    form: &mut Form,
    bindings: &mut Bindings<Input>,
    capture: &mut Option<Action>,
    prompt: &str,
    label: impl Fn(Input) -> String,
) {
    let text = form.text;
    form.ui.spacing_mut().item_spacing.y = 2.0;
    for &action in Action::ALL {
        let name = text.name("action", action);
        form.row(&name, |ui, _| {
            // First, so that it keeps its place and the focus while keys come and go.
            let is_waiting = *capture == Some(action);
            let face = if is_waiting { tr!(text, prompt) } else { "+".into() };
            if chip(
                ui,
                Button::new(face).selected(is_waiting),
                tr!(text, "add-binding", action = &name),
            ) {
                *capture = (!is_waiting).then_some(action);
                ui.ctx().request_repaint();
            }
            let mut clashes = Vec::new();
            for input in bindings.of(action).to_vec() {
                let rival = bindings.actions(input).find(|&other| other != action);
                clashes.extend(rival.map(|other| {
                    tr!(
                        text,
                        if other < action { "taken-by" } else { "also-bound" },
                        input = label(input),
                        action = text.name("action", other)
                    )
                }));
                let color = if rival.is_some() {
                    ui.visuals().warn_fg_color
                } else {
                    ui.visuals().text_color()
                };
                let face =
                    (RichText::new(label(input)).color(color), RichText::new("×").small().weak());
                if chip(
                    ui,
                    Button::new(face),
                    tr!(text, "remove-binding", input = label(input), action = &name),
                ) {
                    bindings.unbind(action, input);
                    ui.memory_mut(|memory| memory.move_focus(FocusDirection::Previous));
                }
            }
            for clash in clashes {
                widgets::announce(
                    &ui.label(RichText::new(clash).small().color(ui.visuals().warn_fg_color)),
                );
            }
        });
    }
}

/// Returns whether it was clicked.
fn chip(ui: &mut Ui, button: Button, name: String) -> bool {
    let response = ui.add(button.wrap_mode(TextWrapMode::Extend));
    response.widget_info(|| WidgetInfo::labeled(Role::Button, ui.is_enabled(), &name));
    widgets::ring_if_focused(ui, &response);
    response.clicked()
}

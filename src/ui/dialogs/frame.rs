//! What all dialogs share: a title, a body that scrolls, a row of buttons, Enter and Esc.

use egui::{
    Align, Context, FocusDirection, Frame, Id, Key, Layout, Modal, Modifiers, ScrollArea, Ui, vec2,
};

use super::Flow;
use crate::text::{Text, tr};
use crate::ui::widgets;

const MARGIN: f32 = 14.0;

pub struct DialogFrame<'a> {
    text: &'a Text,
    /// Message ids.
    title: &'a str,
    buttons: &'a [&'static str],
    width: f32,
    height: Option<f32>,
    body: Body,
    usable: &'a dyn Fn(&str) -> bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Body {
    /// It scrolls to the focus.
    Form,
    /// The arrow keys scroll it.
    Prose,
    /// It lays itself out in the height that it is given.
    Filled,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Reply {
    None,
    Escape,
    Button(&'static str),
}

impl<'a> DialogFrame<'a> {
    /// The first button is what Enter presses.
    pub fn new(text: &'a Text, title: &'a str, width: f32, buttons: &'a [&'static str]) -> Self {
        Self { text, title, buttons, width, height: None, body: Body::Form, usable: &|_| true }
    }

    pub fn greying(self, usable: &'a dyn Fn(&str) -> bool) -> Self {
        Self { usable, ..self }
    }

    /// For a body that does its own scrolling.
    pub fn filled(self, height: f32) -> Self {
        Self { body: Body::Filled, ..self.body_height(height) }
    }

    /// Keeps the buttons still while the body changes.
    pub fn body_height(self, height: f32) -> Self {
        Self { height: Some(height), ..self }
    }

    /// A dialog that is only there to be read.
    pub fn read(
        context: &Context,
        text: &Text,
        title: &str,
        width: f32,
        body: impl FnOnce(&mut Ui),
    ) -> Flow {
        let frame =
            DialogFrame { body: Body::Prose, ..DialogFrame::new(text, title, width, &["close"]) };
        match frame.show(context, &mut (), |_, ()| {}, |ui, ()| body(ui)) {
            Reply::None => Flow::Continue(()),
            _ => Flow::Break(()),
        }
    }

    /// The header stays in place while the body scrolls. Both may change `state`.
    pub fn show<State>(
        self,
        context: &Context,
        state: &mut State,
        header: impl FnOnce(&mut Ui, &mut State),
        body: impl FnOnce(&mut Ui, &mut State),
    ) -> Reply {
        let had_popup = egui::Popup::is_any_open(context);
        let (id, title) = (Id::unique(("dialog", self.title)), tr!(self.text, self.title));
        let room = context.content_rect().size() - vec2(2.0, 2.0) * (MARGIN + 8.0);
        let style = context.global_style();
        let frame = Frame::window(&style).shadow(style.visuals.popup_shadow).inner_margin(MARGIN);
        let area = Modal::default_area(id).accessible_name(title.clone());
        let modal = Modal::new(id).area(area).frame(frame).show(context, |ui| {
            ui.set_width(self.width.min(room.x));
            ui.heading(title);
            header(ui, state);
            let most = (room.y - ui.min_rect().height() - 48.0)
                .min(self.height.unwrap_or(f32::MAX))
                .max(40.0);
            if self.body == Body::Filled {
                let (_, rect) = ui.allocate_space(vec2(ui.available_width(), most));
                body(&mut ui.new_child(egui::UiBuilder::new().max_rect(rect)), state);
            } else {
                let scroll = ScrollArea::vertical().max_height(most).min_scrolled_height(most);
                scroll.auto_shrink([false, self.height.is_none()]).show(ui, |ui| {
                    body(ui, state);
                    self.follow_keyboard(ui, id, most);
                });
            }
            ui.add_space(6.0);
            self.footer(ui, id)
        });
        let pressed = |key| context.input_mut(|input| input.consume_key(Modifiers::NONE, key));
        match modal.inner {
            Some(button) => Reply::Button(button),
            None if had_popup => Reply::None,
            None if pressed(Key::Escape) => Reply::Escape,
            None if is_unfocused(context)
                && (self.usable)(self.buttons[0])
                && pressed(Key::Enter) =>
            {
                Reply::Button(self.buttons[0])
            }
            None => Reply::None,
        }
    }

    fn follow_keyboard(&self, ui: &Ui, id: Id, page: f32) {
        let pressed = |key| f32::from(u8::from(ui.input(|input| input.key_pressed(key))));
        let (arrows, pages) = (
            pressed(Key::ArrowUp) - pressed(Key::ArrowDown),
            pressed(Key::PageUp) - pressed(Key::PageDown),
        );
        let lines = if self.body == Body::Prose { arrows } else { 0.0 };
        ui.scroll_with_delta(vec2(0.0, lines * 40.0 + pages * page * 0.8));
        if self.body == Body::Form && arrows != 0.0 && is_unfocused(ui.ctx()) {
            ui.memory_mut(|memory| memory.move_focus(FocusDirection::Next));
        }
        let newly_focused =
            ui.data_mut(|data| data.remove_temp::<Option<Id>>(id.with("reveal"))).flatten();
        if let Some(response) = newly_focused.and_then(|widget| ui.ctx().read_response(widget)) {
            ui.scroll_to_rect(response.rect.expand(4.0), None);
        }
    }

    fn footer(&self, ui: &mut Ui, id: Id) -> Option<&'static str> {
        let (mut pressed, mut has_focus) = (None, false);
        let labels = self.buttons.iter().map(|&button| (button, tr!(self.text, button)));
        if ui.available_width() < 84.0 * self.buttons.len() as f32 {
            ui.spacing_mut().item_spacing.x = 4.0;
        }
        let least = if ui.spacing().item_spacing.x < 8.0 { 56.0 } else { 76.0 };
        let width = |label: &str| (widgets::text_width(ui, label, 14.0) + 22.0).max(least);
        let buttons: Vec<_> =
            labels.map(|(button, label)| (button, width(&label), label)).collect();
        ui.allocate_ui_with_layout(
            vec2(ui.available_width(), 28.0),
            Layout::left_to_right(Align::Center),
            |ui| {
                // Right-aligned by hand, so that Tab goes from left to right.
                let needed: f32 =
                    buttons.iter().map(|(_, width, _)| width + ui.spacing().item_spacing.x).sum();
                ui.add_space(
                    (ui.available_width() - needed + ui.spacing().item_spacing.x).max(0.0),
                );
                for (button, width, label) in &buttons {
                    let add = |ui: &mut Ui| {
                        widgets::button(ui, label, *button == self.buttons[0], *width)
                    };
                    let response = ui.add_enabled((self.usable)(button), add);
                    pressed = pressed.or(response.clicked().then_some(*button));
                    has_focus |= response.has_focus();
                }
            },
        );
        // Only now is it known whether the focus has moved within the body.
        let focused = ui.memory(|memory| memory.focused()).filter(|_| !has_focus);
        if ui.data_mut(|data| {
            std::mem::replace(data.get_temp_mut_or_default(id.with("focus")), focused)
        }) != focused
        {
            ui.data_mut(|data| data.insert_temp(id.with("reveal"), focused));
            ui.ctx().request_repaint();
        }
        pressed
    }
}

fn is_unfocused(context: &Context) -> bool {
    context.memory(|memory| memory.focused().is_none())
}

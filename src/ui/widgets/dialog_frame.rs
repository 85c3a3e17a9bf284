//! What all dialogs share: a title, a body that scrolls, a row of buttons, Enter and Esc.

use egui::{
    Align, Align2, Context, FocusDirection, FontId, Frame, Id, Key, Layout, Modal, Modifiers,
    Popup, ScrollArea, Ui, UiBuilder, vec2,
};

use super::theme::SMALL;
use super::{button, choices, text_width};
use crate::text::{Message, Text, tr};

const MARGIN: f32 = 14.0;
/// The height that the buttons and the space around them take.
const FOOTER: f32 = 48.0;

const USES_GAMEPAD: &str = "uses gamepad";

/// While a gamepad is what the player last used, dialogs name its buttons.
pub fn note_gamepad(context: &Context, is_in_use: bool) {
    context.data_mut(|data| data.insert_temp(Id::unique(USES_GAMEPAD), is_in_use));
}

pub fn uses_gamepad(ui: &Ui) -> bool {
    ui.data(|data| data.get_temp(Id::unique(USES_GAMEPAD))) == Some(true)
}

/// Each button stands for a `Reply`, and so does Esc.
pub struct DialogFrame<'a, Reply> {
    text: &'a Text,
    title: Message,
    width: f32,
    height: Option<f32>,
    body: Body,
    buttons: Vec<FooterButton<Reply>>,
    on_escape: Reply,
}

struct FooterButton<Reply> {
    label: String,
    reply: Reply,
    enabled: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Body {
    /// Up and Down go from control to control, and it scrolls to the focus.
    Form,
    /// The arrow keys scroll it.
    Prose,
    /// It lays itself out in the height that it is given.
    Filled,
}

impl<'a, Reply: Clone> DialogFrame<'a, Reply> {
    pub fn new(text: &'a Text, title: Message, width: f32, on_escape: Reply) -> Self {
        Self { text, title, width, height: None, body: Body::Form, buttons: Vec::new(), on_escape }
    }

    /// The first button is what Enter presses.
    pub fn button(self, label: Message, reply: Reply) -> Self {
        self.button_if(true, label, reply)
    }

    pub fn button_if(mut self, enabled: bool, label: Message, reply: Reply) -> Self {
        self.buttons.push(FooterButton { label: tr!(self.text, label), reply, enabled });
        self
    }

    /// For a body that is only there to be read.
    pub fn prose(self) -> Self {
        Self { body: Body::Prose, ..self }
    }

    /// For a body that does its own scrolling.
    pub fn filled(self, height: f32) -> Self {
        Self { body: Body::Filled, ..self.body_height(height) }
    }

    /// Keeps the buttons still while the body changes.
    pub fn body_height(self, height: f32) -> Self {
        Self { height: Some(height), ..self }
    }

    pub fn show(self, context: &Context, body: impl FnOnce(&mut Ui)) -> Option<Reply> {
        self.show_with_header(context, &mut (), |_, ()| {}, |ui, ()| body(ui))
    }

    /// The header stays in place while the body scrolls. Both may change `state`.
    pub fn show_with_header<State>(
        self,
        context: &Context,
        state: &mut State,
        header: impl FnOnce(&mut Ui, &mut State),
        body: impl FnOnce(&mut Ui, &mut State),
    ) -> Option<Reply> {
        let had_popup = Popup::is_any_open(context);
        if self.body == Body::Form && !had_popup {
            choices::move_focus_by_rows(context);
        }
        let title = tr!(self.text, self.title);
        let room = context.content_rect().size() - vec2(2.0, 2.0) * (MARGIN + 8.0);
        let style = context.global_style();
        let frame = Frame::window(&style).shadow(style.visuals.popup_shadow).inner_margin(MARGIN);
        let area = Modal::default_area(self.id()).accessible_name(title.clone());
        let size = || context.memory(|memory| memory.area_rect(self.id())).map(|rect| rect.size());
        let size_before = size();
        let modal = Modal::new(self.id()).area(area).frame(frame).show(context, |ui| {
            ui.set_width(self.width.min(room.x));
            self.heading(ui, title);
            header(ui, state);
            let free = room.y - ui.min_rect().height() - FOOTER;
            let height = free.min(self.height.unwrap_or(f32::MAX)).max(40.0);
            self.show_body(ui, height, |ui| body(ui, state));
            ui.add_space(6.0);
            self.footer(ui)
        });
        // egui has centred it by the size that it had.
        if size_before.zip(size()).is_some_and(|(old, new)| (new - old).length() > 0.5) {
            context.request_repaint();
        }
        // An open drop-down list has the keys.
        if modal.inner.is_some() || had_popup { modal.inner } else { self.reply_by_key(context) }
    }

    fn heading(&self, ui: &mut Ui, title: String) {
        let line = ui.heading(title).rect.with_max_x(ui.max_rect().right());
        if uses_gamepad(ui) {
            let (words, font) = (tr!(self.text, "pad-in-dialog"), FontId::proportional(SMALL));
            let color = ui.visuals().weak_text_color();
            ui.painter().text(line.right_center(), Align2::RIGHT_CENTER, words, font, color);
        }
    }

    fn id(&self) -> Id {
        Id::unique(("dialog", self.title))
    }

    fn reply_by_key(&self, context: &Context) -> Option<Reply> {
        let pressed = |key| context.input_mut(|input| input.consume_key(Modifiers::NONE, key));
        if pressed(Key::Escape) {
            return Some(self.on_escape.clone());
        }
        let first = self.buttons.first()?;
        (first.enabled && is_unfocused(context) && pressed(Key::Enter)).then(|| first.reply.clone())
    }

    fn show_body(&self, ui: &mut Ui, height: f32, body: impl FnOnce(&mut Ui)) {
        if self.body == Body::Filled {
            let (_, rect) = ui.allocate_space(vec2(ui.available_width(), height));
            return body(&mut ui.new_child(UiBuilder::new().max_rect(rect)));
        }
        let scroll = ScrollArea::vertical().max_height(height).min_scrolled_height(height);
        scroll.auto_shrink([false, self.height.is_none()]).show(ui, |ui| {
            body(ui);
            self.scroll_by_keys(ui, height);
            self.scroll_to_focus(ui);
        });
    }

    fn scroll_by_keys(&self, ui: &Ui, page: f32) {
        if Popup::is_any_open(ui.ctx()) {
            return;
        }
        let arrows = key_axis(ui, Key::ArrowUp, Key::ArrowDown);
        let pages = key_axis(ui, Key::PageUp, Key::PageDown);
        let lines = if self.body == Body::Prose { arrows } else { 0.0 };
        ui.scroll_with_delta(vec2(0.0, lines * 40.0 + pages * page * 0.8));
        let sideways = key_axis(ui, Key::ArrowLeft, Key::ArrowRight);
        if self.body == Body::Form && sideways != 0.0 && is_unfocused(ui.ctx()) {
            ui.memory_mut(|memory| memory.move_focus(FocusDirection::Next));
        }
    }

    fn scroll_to_focus(&self, ui: &Ui) {
        let to_reveal =
            ui.data_mut(|data| data.remove_temp::<Option<Id>>(self.id().with("reveal")));
        if let Some(Some(widget)) = to_reveal
            && let Some(response) = ui.ctx().read_response(widget)
        {
            ui.scroll_to_rect(response.rect.expand(4.0), None);
        }
    }

    fn footer(&self, ui: &mut Ui) -> Option<Reply> {
        let is_tight = ui.available_width() < 84.0 * self.buttons.len() as f32;
        if is_tight {
            ui.spacing_mut().item_spacing.x = 4.0;
        }
        let gap = ui.spacing().item_spacing.x;
        let least = if is_tight { 56.0 } else { 76.0 };
        let width =
            |button: &FooterButton<_>| (text_width(ui, &button.label, 14.0) + 22.0).max(least);
        let mut widths: Vec<f32> = self.buttons.iter().map(width).collect();
        let room = ui.available_width() - gap * (widths.len() as f32 - 1.0);
        let squeeze = (room / widths.iter().sum::<f32>()).min(1.0);
        if squeeze < 1.0 {
            widths.iter_mut().for_each(|width| *width = (*width * squeeze).floor());
            ui.spacing_mut().button_padding.x = 4.0;
        }

        let mut reply = None;
        let mut has_focus = false;
        let row = vec2(ui.available_width(), 28.0);
        ui.allocate_ui_with_layout(row, Layout::left_to_right(Align::Center), |ui| {
            // Right-aligned by hand, so that Tab goes from left to right.
            let needed: f32 = widths.iter().map(|width| width + gap).sum();
            ui.add_space((ui.available_width() - needed + gap).max(0.0));
            for (place, (entry, &width)) in self.buttons.iter().zip(&widths).enumerate() {
                let add = |ui: &mut Ui| {
                    let add = |ui: &mut Ui| button(ui, &entry.label, place == 0, width);
                    ui.allocate_ui(vec2(width, row.y), add).inner
                };
                let response = ui.add_enabled(entry.enabled, add);
                if response.clicked() {
                    reply = Some(entry.reply.clone());
                }
                has_focus |= response.has_focus();
            }
        });
        // Only after the buttons is it known whether the focus is in the body.
        self.note_focus(ui, if has_focus { None } else { ui.memory(|memory| memory.focused()) });
        reply
    }

    /// Has the next frame scroll to a widget of the body that has just got the focus.
    fn note_focus(&self, ui: &Ui, focused: Option<Id>) {
        let before = ui.data(|data| data.get_temp::<Option<Id>>(self.id().with("focus"))).flatten();
        if focused != before {
            ui.data_mut(|data| {
                data.insert_temp(self.id().with("focus"), focused);
                data.insert_temp(self.id().with("reveal"), focused);
            });
            ui.ctx().request_repaint();
        }
    }
}

/// 1 if the first key was pressed, −1 if the second was, and otherwise 0.
fn key_axis(ui: &Ui, positive: Key, negative: Key) -> f32 {
    ui.input(|input| {
        f32::from(input.key_pressed(positive)) - f32::from(input.key_pressed(negative))
    })
}

fn is_unfocused(context: &Context) -> bool {
    context.memory(|memory| memory.focused().is_none())
}

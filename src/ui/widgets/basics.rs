//! Labels, buttons and fields.

use egui::accesskit::Role;
use egui::text::CCursorRange;
use egui::text_edit::TextEditOutput;
use egui::{
    Button, Color32, FontId, Rect, Response, RichText, Sense, StrokeKind, Ui, WidgetInfo, vec2,
};

use super::fonts;
use super::theme::SMALL;
use crate::text::plain;

pub fn text_width(ui: &Ui, text: &str, size: f32) -> f32 {
    ui.painter()
        .layout_no_wrap(text.to_owned(), FontId::proportional(size), Color32::PLACEHOLDER)
        .size()
        .x
}

pub fn accent(ui: &Ui) -> Color32 {
    ui.visuals().hyperlink_color
}

pub fn strong(text: impl Into<String>, size: f32) -> RichText {
    RichText::new(text).font(fonts::bold(size))
}

pub fn note(ui: &mut Ui, words: String) {
    ui.label(RichText::new(words).small().weak());
}

/// Stands in the place of a table or a plot that has nothing to show.
pub fn empty_state(ui: &mut Ui, heading: String, advice: String) {
    ui.add_space(ui.available_height() / 3.0);
    ui.vertical_centered(|ui| {
        ui.set_max_width(340.0);
        ui.spacing_mut().item_spacing.y = 6.0;
        ui.label(strong(heading, 16.0));
        ui.weak(advice);
    });
}

/// Shows where the keyboard is, on a widget that would not show it by itself.
pub fn ring_if_focused(ui: &Ui, response: &Response) {
    if response.has_focus() {
        let radius = ui.visuals().widgets.active.corner_radius;
        ui.painter().rect_stroke(response.rect, radius, (2.0, accent(ui)), StrokeKind::Inside);
    }
}

/// Has screen readers speak a widget whenever its text changes.
pub fn announce(response: &Response) {
    response
        .ctx
        .accesskit_node_builder(response.id, |node| node.set_live(egui::accesskit::Live::Polite));
}

/// For a tab, or one of a list. egui would tell screen readers that it is pressed.
pub fn label_selectable(
    response: &Response,
    role: Role,
    is_selected: bool,
    label: impl Fn() -> String,
) {
    response.widget_info(|| WidgetInfo::labeled(role, true, label()));
    response.ctx.accesskit_node_builder(response.id, |node| node.set_selected(is_selected));
}

/// Tells screen readers that `ui` holds a list.
pub fn label_list(ui: &Ui, name: impl FnOnce() -> String) {
    ui.ctx().accesskit_node_builder(ui.unique_id(), |list| {
        list.set_role(Role::ListBox);
        list.set_label(name());
    });
}

/// A push button. The primary one is what Enter does.
pub fn button(ui: &mut Ui, label: &str, primary: bool, width: f32) -> Response {
    let mut words = RichText::new(label);
    if primary {
        words = words.color(ui.visuals().window_fill);
    }
    let room = ui.available_width().max(width);
    let words = super::fitted(ui, words, room - 2.0 * ui.spacing().button_padding.x);
    let button = Button::new((egui::Atom::grow(), words, egui::Atom::grow()))
        .gap(0.0)
        .min_size(vec2(width, ui.spacing().interact_size.y + 2.0));
    let response =
        ui.add(if primary { button.fill(accent(ui)).stroke((1.0, accent(ui))) } else { button });
    if primary && response.has_focus() {
        let ring = (1.5, ui.visuals().window_fill);
        ui.painter().rect_stroke(response.rect.shrink(2.0), 4, ring, StrokeKind::Inside);
    }
    ring_if_focused(ui, &response);
    response
}

/// Small buttons in a row, of which those that do not fit are left out. Returns the name that was pressed.
pub fn name_chips(ui: &mut Ui, names: &[&str]) -> Option<String> {
    if names.is_empty() {
        return None;
    }
    let mut pressed = None;
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 4.0;
        for &name in names {
            let words = RichText::new(plain(name)).size(SMALL);
            if text_width(ui, words.text(), SMALL) + 22.0 <= ui.available_width() {
                let response = ui.add(Button::new(words).small());
                ring_if_focused(ui, &response);
                pressed = pressed.take().or(response.clicked().then(|| name.to_owned()));
            }
        }
    });
    pressed
}

/// A line that screen readers take as one label.
pub fn labelled_line(ui: &mut Ui, height: f32, label: impl Fn() -> String) -> Rect {
    let (rect, response) =
        ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(Role::Label, true, label()));
    rect
}

/// Makes what is typed next replace a field's text.
pub fn select_all(ui: &Ui, mut field: TextEditOutput) {
    field.state.cursor.set_char_range(Some(CCursorRange::select_all(&field.galley)));
    field.state.store(ui.ctx(), field.response.id);
}

/// Enter in a text field is not the dialog's. Ask before the field is shown, which takes its focus.
pub fn ends_typing(context: &egui::Context) -> bool {
    context.text_edit_focused() && context.input(|input| input.key_pressed(egui::Key::Enter))
}

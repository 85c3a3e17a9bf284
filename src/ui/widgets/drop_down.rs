use egui::accesskit::Role;
use egui::{ComboBox, Response, Ui, WidgetInfo};

use super::{Icon, accent, ring_if_focused};

/// With the margins.
const CHEVRON_ROOM: f32 = 42.0;

/// A list that opens from a button of this width.
pub fn drop_down<T: Copy + PartialEq>(
    ui: &mut Ui,
    width: f32,
    value: &mut T,
    choices: impl IntoIterator<Item = T>,
    name: impl Fn(T) -> String,
) -> Response {
    let (chosen, mut is_picked_by_key) = (name(*value), false);
    let list = ComboBox::from_id_salt("drop-down").width(width).height(300.0).truncate();
    let list =
        list.icon(|ui, rect, _, _| Icon::Chevron.paint(ui.painter(), rect.center(), accent(ui)));
    let shown =
        list.selected_text(super::fitted(ui, &chosen, width - CHEVRON_ROOM)).show_ui(ui, |ui| {
            for choice in choices {
                let response = ui.selectable_value(value, choice, name(choice));
                ring_if_focused(ui, &response);
                if response.gained_focus() {
                    response.scroll_to_me(None);
                }
                if response.clicked() {
                    is_picked_by_key = response.has_focus();
                    ui.close();
                }
            }
        });
    shown.response.widget_info(|| WidgetInfo::labeled(Role::ComboBox, true, &chosen));
    ring_if_focused(ui, &shown.response);
    // The choice that had the focus is gone with its list.
    if is_picked_by_key {
        shown.response.request_focus();
    }
    shown.response
}

/// The same, where several stand together. Screen readers say `label` with it.
pub fn described_drop_down<T: Copy + PartialEq>(
    ui: &mut Ui,
    label: &str,
    width: f32,
    value: &mut T,
    choices: impl IntoIterator<Item = T>,
    name: impl Fn(T) -> String,
) {
    let list = ui.push_id(label, |ui| drop_down(ui, width, value, choices, name));
    ui.ctx().accesskit_node_builder(list.inner.id, |node| node.set_description(label));
}

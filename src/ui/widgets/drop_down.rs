use egui::accesskit::Role;
use egui::{ComboBox, Ui, WidgetInfo};

use super::ring_if_focused;

/// A list that opens from a button of this width.
pub fn drop_down<T: Copy + PartialEq>(
    ui: &mut Ui,
    width: f32,
    value: &mut T,
    choices: impl IntoIterator<Item = T>,
    name: impl Fn(T) -> String,
) {
    let chosen = name(*value);
    let list = ComboBox::from_id_salt("drop-down").width(width).height(300.0);
    let shown = list.selected_text(&chosen).show_ui(ui, |ui| {
        for choice in choices {
            let response = ui.selectable_value(value, choice, name(choice));
            ring_if_focused(ui, &response);
            if response.gained_focus() {
                response.scroll_to_me(None);
            }
            if response.clicked() {
                ui.close();
            }
        }
    });
    shown.response.widget_info(|| WidgetInfo::labeled(Role::ComboBox, true, &chosen));
    ring_if_focused(ui, &shown.response);
}

//! The keys for one piece, as a row of caps that wraps.

use egui::accesskit::Role;
use egui::{Align, Layout, Rect, Response, Sense, Ui, WidgetInfo, vec2};

use super::keycaps::{key_size, paint_held_key, paint_key};
use crate::text::Cap;

const GAP: f32 = 3.0;

/// A paragraph in which caps and words can follow each other.
pub fn cap_paragraph<R>(ui: &mut Ui, size: f32, add: impl FnOnce(&mut Ui) -> R) -> R {
    let room = vec2(ui.available_width(), key_size(ui, "", size).y);
    ui.allocate_ui_with_layout(room, Layout::left_to_right(Align::Min).with_main_wrap(true), add)
        .inner
}

/// Screen readers take them all as one `label`.
pub fn add_caps(ui: &mut Ui, caps: &[Cap], size: f32, label: &str) -> Response {
    ui.spacing_mut().item_spacing = vec2(GAP, GAP);
    let mut all = Rect::from_pos(ui.cursor().min);
    for Cap { words, is_held } in caps {
        let (_, rect) = ui.allocate_space(key_size(ui, words, size));
        let paint = if *is_held { paint_held_key } else { paint_key };
        paint(ui, rect, words, size);
        all = all.union(rect);
    }
    let response = ui.interact(all, ui.unique_id().with("caps"), Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(Role::Label, true, label));
    response
}

//! Keys, drawn as key caps.

use egui::{Align2, FontId, Rect, StrokeKind, Ui, Vec2, vec2};

use super::{labelled_line, text_width};

pub fn key_line_height(size: f32) -> f32 {
    (size * 1.7).round()
}

/// A name on the left, and as many keys as fit on the right.
pub fn key_line(ui: &mut Ui, name: String, mut keys: Vec<String>, size: f32) {
    let line = labelled_line(ui, key_line_height(size), || format!("{name}: {}", keys.join(", ")));
    let (painter, visuals) = (ui.painter(), ui.visuals());
    let font = FontId::proportional(size);
    let named = painter.text(
        line.left_center(),
        Align2::LEFT_CENTER,
        name,
        font,
        visuals.weak_text_color(),
    );
    let width = |key: &String| key_size(ui, key, size).x;
    while keys.len() > 1
        && keys.iter().map(|key| width(key) + 3.0).sum::<f32>() > line.right() - named.right()
    {
        keys.pop();
    }
    let mut right = line.right_center();
    for key in keys.iter().rev() {
        let cap = Align2::RIGHT_CENTER.anchor_size(right, key_size(ui, key, size));
        paint_key(ui, cap, key, size);
        right.x = cap.left() - 3.0;
    }
}

pub fn key_size(ui: &Ui, key: &str, size: f32) -> Vec2 {
    let height = key_line_height(size) - 3.0;
    vec2(height.max(text_width(ui, key, size) + 9.0).round(), height)
}

pub fn paint_key(ui: &Ui, cap: Rect, key: &str, size: f32) {
    let (painter, visuals) = (ui.painter(), ui.visuals());
    painter.rect(
        cap,
        visuals.menu_corner_radius.at_most(3),
        visuals.window_fill,
        visuals.window_stroke,
        StrokeKind::Inside,
    );
    painter.text(
        cap.center(),
        Align2::CENTER_CENTER,
        key,
        FontId::proportional(size),
        visuals.text_color(),
    );
}

/// A key that stays down is the negative of one that is tapped.
pub fn paint_held_key(ui: &Ui, cap: Rect, key: &str, size: f32) {
    let (painter, visuals) = (ui.painter(), ui.visuals());
    painter.rect_filled(cap, visuals.menu_corner_radius.at_most(3), visuals.text_color());
    let font = FontId::proportional(size);
    painter.text(cap.center(), Align2::CENTER_CENTER, key, font, visuals.window_fill);
}

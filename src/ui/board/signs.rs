//! What a board shows for as long as it is true: danger, and the last seconds.

use egui::{Align2, Color32, Painter, Rect, Shape, Stroke, pos2, vec2};

use super::{BoardView, Field, Look, gradient};
use crate::ui::widgets::fonts;
use crate::ui::widgets::theme::{AMBER, RED};

/// These lie behind the blocks.
pub fn paint_warnings(painter: &Painter, field: &Field, view: BoardView) {
    if let Some(seconds) = view.signs.final_seconds {
        field.paint_frame(painter, AMBER);
        let place = field.rect.lerp_inside([0.5, 0.5]);
        let font = fonts::bold(5.0 * field.unit());
        painter.text(place, Align2::CENTER_CENTER, seconds, font, AMBER.gamma_multiply(0.45));
    }
    if view.signs.is_in_danger {
        paint_danger(painter, field, view.look);
    }
}

/// Stripes along the top and a warning triangle, so that it does not rest on colour.
fn paint_danger(painter: &Painter, field: &Field, look: Look) {
    let color = look.accent(RED);
    let unit = field.unit();
    let top = field.with_headroom();
    field.paint_frame(painter, RED);
    if !look.monochrome {
        let glow = top.with_max_y(top.top() + (4.0 * unit).min(top.height()));
        painter.add(gradient(glow, color.gamma_multiply(0.26), Color32::TRANSPARENT));
    }

    let band = top.with_max_y(top.top() + (0.36 * unit).round());
    let striped = painter.with_clip_rect(band);
    striped.rect_filled(band, 0, Color32::BLACK);
    let width = band.height();
    for stripe in 0..=(band.width() / (2.0 * width)) as i32 + 1 {
        let left = band.left() + 2.0 * width * stripe as f32;
        let corners = vec![
            pos2(left, band.top()),
            pos2(left + width, band.top()),
            pos2(left, band.bottom()),
            pos2(left - width, band.bottom()),
        ];
        striped.add(Shape::convex_polygon(corners, color, Stroke::NONE));
    }

    let sign =
        Rect::from_min_size(band.right_bottom() + vec2(-1.15, 0.25) * unit, vec2(0.9, 0.8) * unit);
    let corners = vec![sign.center_top(), sign.right_bottom(), sign.left_bottom()];
    painter.add(Shape::convex_polygon(corners, color, Stroke::new(2.0, Color32::BLACK)));
    let font = fonts::bold((0.55 * unit).round());
    painter.text(sign.lerp_inside([0.5, 0.6]), Align2::CENTER_CENTER, "!", font, Color32::BLACK);
}

//! The places that a drill wants its pieces in.

use egui::{Align2, Painter};

use super::{Field, Look, marks};
use crate::engine::Target;
use crate::named::Named;
use crate::ui::widgets::fonts;

/// Each has its letter, so that nothing rests on its colour.
pub fn paint_targets(painter: &Painter, field: &Field, targets: &[Target], look: Look) {
    for &Target { kind, cells } in targets {
        let color = look.skin.color(kind);
        painter.add(marks::wash(field, &cells, color.gamma_multiply(0.16)));
        painter.add(marks::outline(field, &cells, color.gamma_multiply(0.75)));
        let (x, y) = cells[1];
        let font = fonts::bold((0.55 * field.cell).round());
        painter.text(
            field.cell_rect(x, y).center(),
            Align2::CENTER_CENTER,
            kind.name(),
            font,
            color,
        );
    }
}

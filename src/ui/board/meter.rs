//! The meter beside a field, with a segment for each row of garbage that waits.

use egui::{Align2, Color32, Painter, Pos2, Rect, Shape, Stroke, StrokeKind, pos2, vec2};

use super::Field;
use crate::ui::widgets::fonts;
use crate::ui::widgets::theme::{AMBER, RED};

pub struct Meter {
    /// As high as the field's own rows.
    pub rect: Rect,
    /// The height of a segment, which lies level with the row that it would fill.
    row: f32,
    /// 1 if the opponent is to the right, and −1 if to the left.
    pub(super) toward_opponent: f32,
}

impl Meter {
    pub fn beside(field: &Field, width: f32, toward_opponent: f32) -> Self {
        let offset = (field.frame().width() + width) / 2.0 + 2.0;
        let center = field.rect.center() + vec2(toward_opponent * offset, 0.0);
        let rect = Rect::from_center_size(center, vec2(width, field.rect.height()));
        Self { rect, row: field.cell, toward_opponent }
    }

    /// Rows that are about to rise are solid and have an arrow. The others are hollow.
    pub fn paint(&self, painter: &Painter, waiting: u32, ripe: u32, ink: Color32) {
        // On a black backdrop, only the outline shows an empty one.
        let outline = (1.0, Color32::from_gray(90));
        painter.rect(self.rect, 2, Color32::BLACK, outline, StrokeKind::Inside);
        for row in 0..waiting.min(self.rows()) {
            let segment = Rect::from_x_y_ranges(
                self.rect.x_range(),
                self.top_of(row + 1).y..=self.top_of(row).y,
            );
            if row < ripe {
                paint_ripe(painter, segment.shrink(1.0));
            } else {
                painter.rect_stroke(segment.shrink(1.0), 1, (1.5, AMBER), StrokeKind::Inside);
            }
        }
        if waiting > 0 {
            let font = fonts::bold(self.rect.width().round().max(11.0));
            painter.text(self.rect.center_top(), Align2::CENTER_BOTTOM, waiting, font, ink);
        }
    }

    /// The middle of the upper edge of so many segments.
    pub(super) fn top_of(&self, rows: u32) -> Pos2 {
        pos2(self.rect.center().x, self.rect.bottom() - rows.min(self.rows()) as f32 * self.row)
    }

    fn rows(&self) -> u32 {
        (self.rect.height() / self.row).round() as u32
    }
}

fn paint_ripe(painter: &Painter, segment: Rect) {
    painter.rect_filled(segment, 1, RED);
    let reach = 0.36 * segment.width();
    let corners = [(0.0, -1.0), (1.0, 0.8), (-1.0, 0.8)];
    let arrow = corners.map(|(x, y)| segment.center() + vec2(x, y) * reach);
    painter.add(Shape::convex_polygon(arrow.into(), Color32::BLACK, Stroke::NONE));
}

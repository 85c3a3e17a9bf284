//! Attacks, as numbered plates beside the meters. They keep off the fields, and so cover no piece.

use egui::{Align2, Color32, Mesh, Painter, Pos2, Vec2, vec2};

use super::timing::ease_out;
use crate::ui::board::Meter;
use crate::ui::widgets::fonts;
use crate::ui::widgets::theme::{AMBER, SKY};

/// How far the tail of a plate in flight lags behind it, as a share of the flight.
const TAIL: f32 = 0.3;

/// The meters that an attack on a board passes between.
#[derive(Clone, Copy)]
pub struct Crossing<'a> {
    pub from: &'a Meter,
    pub to: &'a Meter,
    /// The rows that wait in `to`.
    pub waiting: u32,
}

impl Crossing<'_> {
    fn plate(self) -> Vec2 {
        vec2(3.0, 2.0) * self.to.rect.width().max(10.0)
    }

    /// Where a plate lies beside the top of the waiting rows.
    fn berth(self) -> Pos2 {
        let beside = (self.to.rect.width() + self.plate().x) / 2.0 + 2.0;
        self.to.top_of(self.waiting.max(1)) + vec2(self.to.toward_opponent * beside, 0.0)
    }

    /// An arc from the sender's wall. `progress` goes from 0 to 1.
    fn way(self, progress: f32) -> Pos2 {
        let share = ease_out(progress);
        let start = self.from.rect.lerp_inside([0.5, 0.6])
            + vec2(self.from.toward_opponent * self.plate().x / 3.0, 0.0);
        let rise = 4.0 * share * (1.0 - share) * 0.12 * self.to.rect.height();
        start.lerp(self.berth(), share) - vec2(0.0, rise)
    }
}

pub fn paint_arrival(painter: &Painter, crossing: Crossing, rows: u32, progress: f32) {
    let head = crossing.way(progress);
    if progress < 1.0 {
        let tip = crossing.way((progress - TAIL).max(0.0));
        let across = (head - tip).normalized().rot90() * crossing.plate().y / 2.0;
        let mut tail = Mesh::default();
        tail.colored_vertex(tip, Color32::TRANSPARENT);
        tail.colored_vertex(head + across, AMBER);
        tail.colored_vertex(head - across, AMBER);
        tail.add_triangle(0, 1, 2);
        painter.add(tail);
    }
    paint_plate(painter, head, crossing.plate(), format!("+{rows}"), AMBER);
}

/// Above the place of an attack, which may arrive in the same moment.
pub fn paint_cancelled(painter: &Painter, crossing: Crossing, rows: u32) {
    let center = crossing.berth() - vec2(0.0, crossing.plate().y + 2.0);
    paint_plate(painter, center, crossing.plate(), format!("−{rows}"), SKY);
}

fn paint_plate(painter: &Painter, center: Pos2, size: Vec2, words: String, color: Color32) {
    let plate = Align2::CENTER_CENTER.anchor_size(center, size);
    painter.rect_filled(plate.expand(1.5), size.y, Color32::BLACK);
    painter.rect_filled(plate, size.y, color);
    let font = fonts::bold((0.7 * size.y).round());
    painter.text(center, Align2::CENTER_CENTER, words, font, Color32::BLACK);
}

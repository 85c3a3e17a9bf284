//! The signs for a mistake, a chance, a fine moment, a finesse fault and a stall. They differ in shape as well as in
//! colour.

use std::f32::consts::TAU;

use egui::{Pos2, Shape, Stroke, Ui, Vec2, vec2};

use super::basics::accent;
use super::theme::{GOLD, rgb};
use crate::coach::Grade;

#[derive(Clone, Copy)]
pub enum Verdict {
    /// A triangle: hollow for a slip, and larger for a blunder.
    Mistake(Grade),
    /// A ring.
    Chance,
    /// A star.
    Fine,
    /// A diamond.
    Fault,
    /// An hourglass.
    Stall,
}

impl Verdict {
    pub fn paint(self, ui: &Ui, center: Pos2, radius: f32) {
        let visuals = ui.visuals();
        let fill = |corners: [Vec2; 3], color| {
            let corners = corners.map(|corner| center + corner * radius).to_vec();
            ui.painter().add(Shape::convex_polygon(corners, color, Stroke::NONE));
        };
        match self {
            Self::Mistake(grade) => {
                let corners = [vec2(0.0, -0.9), vec2(1.0, 0.8), vec2(-1.0, 0.8)];
                match grade {
                    Grade::Slip => {
                        let corners = corners.map(|corner| center + corner * radius * 0.8).to_vec();
                        ui.painter().add(Shape::closed_line(corners, (1.3, visuals.warn_fg_color)));
                    }
                    Grade::Mistake => fill(corners, visuals.warn_fg_color),
                    Grade::Blunder => {
                        fill(corners.map(|corner| corner * 1.2), visuals.error_fg_color)
                    }
                }
            }
            Self::Stall => {
                for side in [-1.0, 1.0] {
                    fill(
                        [
                            vec2(0.0, 0.0),
                            vec2(-0.9 * side, 1.1 * side),
                            vec2(0.9 * side, 1.1 * side),
                        ],
                        visuals.warn_fg_color,
                    );
                }
            }
            Self::Chance => {
                ui.painter().circle_stroke(center, 0.8 * radius, (1.5, accent(ui)));
            }
            Self::Fault => {
                let corners = [Vec2::UP, Vec2::RIGHT, Vec2::DOWN, Vec2::LEFT];
                let corners = corners.map(|corner| center + corner * radius).to_vec();
                ui.painter().add(Shape::convex_polygon(
                    corners,
                    visuals.warn_fg_color,
                    Stroke::NONE,
                ));
            }
            Self::Fine => {
                let color = if visuals.dark_mode { GOLD } else { rgb(0xa86f00) };
                let way = |tenths: i32| Vec2::angled(TAU * (tenths as f32 / 10.0 - 0.25));
                // Each triangle joins two points of the star to the notch opposite.
                for point in [0, 2, 4, 6, 8] {
                    fill([way(point) * 1.2, way(point + 4) * 1.2, way(point + 7) * 0.46], color);
                }
            }
        }
    }
}

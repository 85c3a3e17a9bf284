//! The icons, drawn in code so that they are sharp at any scale.

use egui::{Color32, Painter, Pos2, Rect, Shape, Stroke, vec2};

#[derive(Clone, Copy)]
pub enum Icon {
    Play,
    Pause,
    Stop,
    Plus,
    Minus,
    Previous,
    Next,
    Undo,
    Redo,
    Piece,
    Cross,
    Grid,
    Note,
    Chevron,
    Pencil,
}

impl Icon {
    pub fn paint(self, painter: &Painter, center: Pos2, ink: Color32) {
        let pen = Pen { painter, center: center.round(), ink };
        match self {
            Self::Play => pen.triangle([(-5.0, -6.0), (6.0, 0.0), (-5.0, 6.0)]),
            Self::Pause => {
                pen.bar(-5.0, -6.0, 4.0, 12.0);
                pen.bar(1.0, -6.0, 4.0, 12.0);
            }
            Self::Stop => pen.bar(-5.0, -5.0, 10.0, 10.0),
            Self::Plus => {
                pen.bar(-6.0, -1.0, 12.0, 2.0);
                pen.bar(-1.0, -6.0, 2.0, 12.0);
            }
            Self::Minus => pen.bar(-6.0, -1.0, 12.0, 2.0),
            Self::Previous => pen.skip(-1.0),
            Self::Next => pen.skip(1.0),
            Self::Undo => pen.bent_arrow(-1.0),
            Self::Redo => pen.bent_arrow(1.0),
            Self::Piece => {
                for (x, y) in [(-2.0, -5.0), (-7.0, 0.0), (-2.0, 0.0), (3.0, 0.0)] {
                    pen.bar(x, y, 4.0, 4.0);
                }
            }
            Self::Cross => {
                for y in [-4.5, 4.5] {
                    painter.line_segment([pen.at(-4.5, y), pen.at(4.5, -y)], (1.8, ink));
                }
            }
            Self::Chevron => {
                let points = vec![pen.at(-4.0, -2.0), pen.at(0.0, 2.0), pen.at(4.0, -2.0)];
                painter.add(Shape::line(points, Stroke::new(1.6, ink)));
            }
            Self::Pencil => {
                painter.line_segment([pen.at(-1.8, 1.8), pen.at(4.2, -4.2)], (3.4, ink));
                pen.triangle([(-5.5, 5.5), (-3.9, 1.5), (-1.5, 3.9)]);
            }
            Self::Grid => {
                for line in [-7.0, -3.0, 1.0, 5.0] {
                    pen.bar(line, -7.0, 1.0, 13.0);
                    pen.bar(-7.0, line, 13.0, 1.0);
                }
            }
            Self::Note => {
                pen.bar(-3.0, -7.0, 9.0, 3.0);
                for x in [-3.0, 5.0] {
                    pen.bar(x, -7.0, 1.0, 11.0);
                    painter.circle_filled(pen.at(x - 1.6, 4.2), 2.6, ink);
                }
            }
        }
    }
}

/// Draws in points from the icon's centre.
struct Pen<'a> {
    painter: &'a Painter,
    center: Pos2,
    ink: Color32,
}

impl Pen<'_> {
    fn at(&self, x: f32, y: f32) -> Pos2 {
        self.center + vec2(x, y)
    }

    fn bar(&self, x: f32, y: f32, width: f32, height: f32) {
        self.painter.rect_filled(
            Rect::from_min_size(self.at(x, y), vec2(width, height)),
            0,
            self.ink,
        );
    }

    /// The corners must go clockwise.
    fn triangle(&self, corners: [(f32, f32); 3]) {
        let corners = corners.map(|(x, y)| self.at(x, y));
        self.painter.add(Shape::convex_polygon(corners.into(), self.ink, Stroke::NONE));
    }

    /// `side` is −1 for the left and 1 for the right.
    fn skip(&self, side: f32) {
        self.triangle([(-5.0 * side, -5.0 * side), (3.0 * side, 0.0), (-5.0 * side, 5.0 * side)]);
        self.bar(4.0 * side - 1.0, -5.0, 2.0, 10.0);
    }

    fn bent_arrow(&self, side: f32) {
        const BEND: [(f32, f32); 7] = [
            (3.0, -2.5),
            (-2.0, -2.5),
            (-4.5, -1.2),
            (-5.5, 1.2),
            (-4.5, 3.7),
            (-2.0, 5.0),
            (2.0, 5.0),
        ];
        let bend = BEND.map(|(x, y)| self.at(x * side, y));
        self.painter.add(Shape::line(bend.into(), Stroke::new(1.8, self.ink)));
        self.triangle([
            (2.0 * side, -2.5 - 4.0 * side),
            (7.0 * side, -2.5),
            (2.0 * side, -2.5 + 4.0 * side),
        ]);
    }
}

//! Which pixels of each row have their centres in a triangle. It is exact, in whole numbers.

use std::ops::Range;

use egui::Pos2;

use super::triangle::Region;

/// Corners are rounded to this fraction of a pixel, so that neighbours share an edge exactly.
const SUBPIXELS: i64 = 256;
/// In pixels. It keeps the products of coordinates within range.
const FARTHEST: f32 = 1e6;

/// A row, and some of its columns.
pub type Span = (usize, Range<usize>);

/// The rows of a region that the triangle reaches into, each with its span of columns.
pub struct Spans {
    edges: [Edge; 3],
    /// The rows that are left.
    region: Region,
}

impl Spans {
    /// `None` if the triangle has no area.
    pub fn new(corners: [Pos2; 3], region: Region) -> Option<Self> {
        let snap =
            |place: f32| (place.clamp(-FARTHEST, FARTHEST) * SUBPIXELS as f32).round() as i64;
        let [a, b, c] = corners.map(|corner| (snap(corner.x), snap(corner.y)));
        let area = (b.0 - a.0) * (c.1 - a.1) - (b.1 - a.1) * (c.0 - a.0);
        let sides = match area.signum() {
            0 => return None,
            1 => [(a, b), (b, c), (c, a)],
            _ => [(b, a), (c, b), (a, c)],
        };
        let edges = sides.map(|(from, to)| Edge::new(from, to, region.rows.start));
        Some(Self { edges, region })
    }
}

impl Iterator for Spans {
    type Item = Span;

    // This keeps the edges in registers.
    #[inline(always)]
    fn next(&mut self) -> Option<Self::Item> {
        let columns = &self.region.columns;
        for y in &mut self.region.rows {
            let mut span = columns.start as i64..columns.end as i64;
            for edge in &mut self.edges {
                edge.cut(&mut span);
                edge.step_down();
            }
            if !span.is_empty() {
                return Some((y, span.start as usize..span.end as usize));
            }
        }
        None
    }
}

/// A pixel is inside where `per_column * x + rest` is not negative. `rest` grows evenly from row to
/// row, so it is kept divided by `per_column`, and no row needs a division.
struct Edge {
    per_column: i64,
    divisor: i64,
    rest: Divided,
    per_row: Divided,
}

struct Divided {
    quotient: i64,
    remainder: i64,
}

impl Edge {
    /// The inside is on its right. It starts in row `y`.
    fn new(from: (i64, i64), to: (i64, i64), y: usize) -> Self {
        let (across, down) = (from.1 - to.1, to.0 - from.0);
        let centre = (SUBPIXELS / 2, SUBPIXELS / 2 + y as i64 * SUBPIXELS);
        let at_first_centre = across * (centre.0 - from.0) + down * (centre.1 - from.1);
        // A centre that lies on a shared edge belongs to one side only.
        let owns_line = across > 0 || (across == 0 && down < 0);
        let per_column = across * SUBPIXELS;
        let divisor = per_column.abs().max(1);
        let divided = |value: i64| Divided {
            quotient: value.div_euclid(divisor),
            remainder: value.rem_euclid(divisor),
        };
        Self {
            per_column,
            divisor,
            rest: divided(at_first_centre - i64::from(!owns_line)),
            per_row: divided(down * SUBPIXELS),
        }
    }

    /// Leaves the part of this row's span that is inside. It may be empty, or even reversed.
    fn cut(&self, span: &mut Range<i64>) {
        let quotient = self.rest.quotient;
        if self.per_column > 0 {
            span.start = span.start.max(-quotient);
        } else if self.per_column < 0 {
            span.end = span.end.min(quotient + 1);
        } else if quotient < 0 {
            span.end = 0;
        }
    }

    fn step_down(&mut self) {
        self.rest.quotient += self.per_row.quotient;
        self.rest.remainder += self.per_row.remainder;
        if self.rest.remainder >= self.divisor {
            self.rest.quotient += 1;
            self.rest.remainder -= self.divisor;
        }
    }
}

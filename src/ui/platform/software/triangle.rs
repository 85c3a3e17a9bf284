//! egui's triangles, in pixels.

use std::ops::Range;

use egui::epaint::{ClippedPrimitive, Primitive, Vertex, WHITE_UV};
use egui::{Rect, TextureId};

/// Whole pixels, from the top left.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Region {
    pub columns: Range<usize>,
    pub rows: Range<usize>,
}

impl Region {
    pub fn whole([width, height]: [usize; 2]) -> Self {
        Self { columns: 0..width, rows: 0..height }
    }

    /// The pixels whose centres may lie in it.
    fn of(rect: Rect) -> Self {
        // A cast takes what is negative to zero.
        let pixels = |from: f32, to: f32| (from + 0.49) as usize..(to + 0.51) as usize;
        Self { columns: pixels(rect.min.x, rect.max.x), rows: pixels(rect.min.y, rect.max.y) }
    }

    /// `None` if they share no pixel.
    pub fn intersect(&self, other: &Self) -> Option<Self> {
        let shared = |one: &Range<usize>, other: &Range<usize>| {
            one.start.max(other.start)..one.end.min(other.end)
        };
        let (columns, rows) =
            (shared(&self.columns, &other.columns), shared(&self.rows, &other.rows));
        (!columns.is_empty() && !rows.is_empty()).then_some(Self { columns, rows })
    }
}

pub struct Triangle {
    pub corners: [Vertex; 3],
    /// `None` where it has only its corners' colours.
    pub texture: Option<TextureId>,
    /// All that it may touch: what is around it, inside its clip rectangle and on the screen.
    pub bounds: Region,
}

/// Those that can be seen, from the back to the front.
pub fn for_each_triangle(
    primitives: &[ClippedPrimitive],
    pixels_per_point: f32,
    size: [usize; 2],
    mut visit: impl FnMut(&Triangle),
) {
    for ClippedPrimitive { clip_rect, primitive } in primitives {
        let Primitive::Mesh(mesh) = primitive else { continue };
        let scissor = *clip_rect * pixels_per_point;
        let scissor = Region::of(Rect::from_min_max(scissor.min.round(), scissor.max.round()));
        let Some(clip) = scissor.intersect(&Region::whole(size)) else { continue };
        for indices in mesh.indices.as_chunks::<3>().0 {
            let mut corners = indices.map(|index| mesh.vertices[index as usize]);
            for corner in &mut corners {
                corner.pos = corner.pos * pixels_per_point;
            }
            let [a, b, c] = corners.map(|corner| corner.pos);
            let around = Region::of(Rect::from_min_max(a.min(b).min(c), a.max(b).max(c)));
            let Some(bounds) = around.intersect(&clip) else { continue };
            let is_plain = mesh.texture_id == TextureId::default()
                && corners.iter().all(|corner| corner.uv == WHITE_UV);
            visit(&Triangle { corners, texture: (!is_plain).then_some(mesh.texture_id), bounds });
        }
    }
}

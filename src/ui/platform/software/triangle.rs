//! egui's triangles, in pixels.

use std::ops::Range;

use egui::epaint::{ClippedPrimitive, Primitive, Vertex, WHITE_UV};
use egui::{Pos2, Rect, TextureId, pos2};

/// Whole pixels, from the top left.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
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
        // The cast takes what is negative to zero.
        let pixel = |place: f32| usize::from(place as u16);
        let pixels = |from: f32, to: f32| pixel(from + 0.49)..pixel(to + 0.51);
        Self { columns: pixels(rect.min.x, rect.max.x), rows: pixels(rect.min.y, rect.max.y) }
    }

    fn rect(&self) -> Rect {
        let corner = |x: usize, y: usize| pos2(x as f32, y as f32);
        Rect::from_min_max(
            corner(self.columns.start, self.rows.start),
            corner(self.columns.end, self.rows.end),
        )
    }

    /// The least that holds both.
    pub fn union(self, other: Self) -> Self {
        let both = |one: Range<usize>, other: Range<usize>| {
            one.start.min(other.start)..one.end.max(other.end)
        };
        Self { columns: both(self.columns, other.columns), rows: both(self.rows, other.rows) }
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

    /// What is left of it above, below and beside a hole.
    pub fn without(&self, hole: &Self) -> Vec<Self> {
        let Some(hole) = self.intersect(hole) else { return vec![self.clone()] };
        let Self { columns, rows } = self;
        let mut parts = vec![
            Self { columns: columns.clone(), rows: rows.start..hole.rows.start },
            Self { columns: columns.clone(), rows: hole.rows.end..rows.end },
            Self { columns: columns.start..hole.columns.start, rows: hole.rows.clone() },
            Self { columns: hole.columns.end..columns.end, rows: hole.rows },
        ];
        parts.retain(|part| !part.columns.is_empty() && !part.rows.is_empty());
        parts
    }
}

pub struct Triangle {
    pub corners: [Vertex; 3],
    /// Otherwise it has only its corners' colours.
    pub is_textured: bool,
    /// All that it may touch: what is around it, inside its clip rectangle and on the screen.
    pub bounds: Region,
    /// It stands for both halves of a rectangle, and covers all of its bounds. So does every block.
    pub is_rectangle: bool,
}

impl Triangle {
    pub fn is_opaque_rectangle(&self) -> bool {
        let is_opaque = self.corners.iter().all(|corner| corner.color.is_opaque());
        self.is_rectangle && !self.is_textured && is_opaque
    }
}

/// The pixels that its triangles may touch.
pub fn bounds_of(primitive: &ClippedPrimitive, pixels_per_point: f32) -> Option<Region> {
    let Primitive::Mesh(mesh) = &primitive.primitive else { return None };
    Some(Region::of(mesh.calc_bounds() * pixels_per_point))
}

/// Those that reach into a region, from the back to the front.
pub fn for_each_triangle(
    ClippedPrimitive { clip_rect, primitive }: &ClippedPrimitive,
    pixels_per_point: f32,
    within: &Region,
    mut visit: impl FnMut(&Triangle),
) {
    let Primitive::Mesh(mesh) = primitive else { return };
    let scissor = *clip_rect * pixels_per_point;
    let scissor = Region::of(Rect::from_min_max(scissor.min.round(), scissor.max.round()));
    let Some(clip) = scissor.intersect(within) else { return };
    let reach = clip.rect();
    let corner = |index: u32| {
        let vertex = mesh.vertices[index as usize];
        Vertex { pos: vertex.pos * pixels_per_point, ..vertex }
    };
    let mut triangles = mesh.indices.as_chunks::<3>().0.iter().peekable();
    while let Some(&[first, second, third]) = triangles.next() {
        let (a, b, c) = (corner(first), corner(second), corner(third));
        let around = Rect::from_min_max(a.pos.min(b.pos).min(c.pos), a.pos.max(b.pos).max(c.pos));
        // This test is much the quicker, and in a small repaint it settles nearly all.
        if !around.intersects(reach) {
            continue;
        }
        let Some(bounds) = Region::of(around).intersect(&clip) else { continue };
        let is_plain = mesh.texture_id == TextureId::default() && a.uv == WHITE_UV;
        let is_other_half = |next: &&[u32; 3]| {
            next[..2] == [third, second]
                && is_on_whole_pixels(around)
                && is_upright_rectangle([a, b, c, corner(next[2])])
        };
        let is_rectangle = triangles.next_if(is_other_half).is_some();
        visit(&Triangle { corners: [a, b, c], is_textured: !is_plain, bounds, is_rectangle });
    }
}

/// Nearly enough that there is no doubt which centres lie in it.
fn is_on_whole_pixels(rect: Rect) -> bool {
    let whole = Region::of(rect).rect();
    (rect.min - whole.min).abs().max((rect.max - whole.max).abs()).max_elem() < 0.25
}

/// Its colour and its texture must also run on evenly from one half into the other.
fn is_upright_rectangle([top_left, top_right, bottom_left, bottom_right]: [Vertex; 4]) -> bool {
    let is_upright = |place: fn(Vertex) -> Pos2| {
        let (from, to) = (place(top_left), place(bottom_right));
        place(top_right) == pos2(to.x, from.y) && place(bottom_left) == pos2(from.x, to.y)
    };
    is_upright(|corner| corner.pos)
        && is_upright(|corner| corner.uv)
        && top_left.color == top_right.color
        && bottom_left.color == bottom_right.color
}

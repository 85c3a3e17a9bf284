//! One of egui's shapes, with all that is worked out from it. Most shapes are as in the last frame,
//! and to see that is far quicker than to cut them into triangles again.

use std::hash::{BuildHasher, Hash, Hasher};
use std::sync::Arc;

use egui::epaint::{ClippedPrimitive, ClippedShape, TextShape, Vertex};
use egui::{Context, Shape};
use foldhash::fast::FixedState;

use super::damage::Digests;
use super::textures::Textures;
use super::triangle::{Region, Triangle, bounds_of, for_each_triangle};

#[derive(Clone, Copy, Default, PartialEq)]
pub struct Viewport {
    pub size: [usize; 2],
    pub pixels_per_point: f32,
}

pub struct Layer {
    shape: ClippedShape,
    pub primitives: Vec<ClippedPrimitive>,
    /// All that it may touch.
    pub bounds: Region,
    pub digests: Digests,
    /// Where it hides all that is under it, if it is one opaque rectangle, as a board's well is.
    pub hides: Option<Region>,
}

impl Layer {
    pub fn new(
        shape: ClippedShape,
        context: &Context,
        textures: &Textures,
        screen: Viewport,
    ) -> Self {
        let Viewport { size, pixels_per_point } = screen;
        let primitives = context.tessellate(vec![shape.clone()], pixels_per_point);
        let on_screen =
            |primitive| bounds_of(primitive, pixels_per_point)?.intersect(&Region::whole(size));
        let bounds =
            primitives.iter().filter_map(on_screen).reduce(Region::union).unwrap_or_default();
        let mut digests = Digests::blank(&bounds);
        let mut hides = None;
        for primitive in &primitives {
            let version = textures.of(primitive).map(|texture| texture.version);
            for_each_triangle(primitive, pixels_per_point, &bounds, |triangle| {
                digests.add(&triangle.bounds, digest_of(triangle, version));
                if triangle.is_opaque_rectangle() && triangle.bounds == bounds {
                    hides = Some(bounds.clone());
                }
            });
        }
        Self { shape, primitives, bounds, digests, hides }
    }

    pub fn is_of(&self, other: &ClippedShape) -> bool {
        let ClippedShape { clip_rect, shape, transform_after_tessellation } = &self.shape;
        *clip_rect == other.clip_rect
            && *transform_after_tessellation == other.transform_after_tessellation
            && is_same(shape, &other.shape)
    }
}

/// As `==`, but what is shared from frame to frame need not be read through.
fn is_same(one: &Shape, other: &Shape) -> bool {
    match (one, other) {
        (Shape::Mesh(one), Shape::Mesh(other)) if Arc::ptr_eq(one, other) => true,
        (Shape::Text(one), Shape::Text(other)) if Arc::ptr_eq(&one.galley, &other.galley) => {
            let setting = |text: &TextShape| {
                let ink = (text.fallback_color, text.override_text_color, text.opacity_factor);
                (text.pos, text.angle, text.underline, ink)
            };
            setting(one) == setting(other)
        }
        _ => one == other,
    }
}

fn digest_of(triangle: &Triangle, texture_version: Option<u64>) -> u64 {
    let mut hasher = FixedState::default().build_hasher();
    for Vertex { pos, uv, color } in &triangle.corners {
        let color = u32::from_ne_bytes(color.to_array());
        (pos.x.to_bits(), pos.y.to_bits(), uv.x.to_bits(), uv.y.to_bits(), color).hash(&mut hasher);
    }
    // A new atlas does not change what has no texture.
    let texture_version = if triangle.is_textured { texture_version } else { None };
    (&triangle.bounds, triangle.is_rectangle, texture_version).hash(&mut hasher);
    hasher.finish()
}

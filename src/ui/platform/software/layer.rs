//! One of egui's shapes, with all that is worked out from it. Most shapes are as in the last frame,
//! and to see that is far quicker than to cut them into triangles again.

use std::hash::{BuildHasher, Hash, Hasher};

use egui::Context;
use egui::epaint::{ClippedPrimitive, ClippedShape, Vertex};
use foldhash::fast::FixedState;

use super::damage::Digests;
use super::textures::Textures;
use super::triangle::{Region, Triangle, bounds_of, for_each_triangle};

#[derive(Clone, Copy, Default, PartialEq)]
pub struct Screen {
    pub size: [usize; 2],
    pub pixels_per_point: f32,
}

pub struct Layer {
    pub shape: ClippedShape,
    pub primitives: Vec<ClippedPrimitive>,
    /// All that it may touch.
    pub bounds: Region,
    pub digests: Digests,
}

impl Layer {
    pub fn new(
        shape: ClippedShape,
        context: &Context,
        textures: &Textures,
        screen: Screen,
    ) -> Self {
        let Screen { size, pixels_per_point } = screen;
        let primitives = context.tessellate(vec![shape.clone()], pixels_per_point);
        let on_screen =
            |primitive| bounds_of(primitive, pixels_per_point)?.intersect(&Region::whole(size));
        let bounds =
            primitives.iter().filter_map(on_screen).reduce(Region::union).unwrap_or_default();
        let mut digests = Digests::blank(&bounds);
        for primitive in &primitives {
            let version = textures.of(primitive).map(|texture| texture.version);
            for_each_triangle(primitive, pixels_per_point, &bounds, |triangle| {
                digests.add(&triangle.bounds, digest_of(triangle, version));
            });
        }
        Self { shape, primitives, bounds, digests }
    }
}

fn digest_of(triangle: &Triangle, texture_version: Option<u64>) -> u64 {
    let mut hasher = FixedState::default().build_hasher();
    for Vertex { pos, uv, color } in &triangle.corners {
        let color = u32::from_ne_bytes(color.to_array());
        (pos.x.to_bits(), pos.y.to_bits(), uv.x.to_bits(), uv.y.to_bits(), color).hash(&mut hasher);
    }
    // A new glyph in the atlas does not change what has no texture.
    (&triangle.bounds, if triangle.is_textured { texture_version } else { None }).hash(&mut hasher);
    hasher.finish()
}

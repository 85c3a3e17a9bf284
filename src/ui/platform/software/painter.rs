//! Turns a frame's triangles into pixels, wherever those are out of date.

use std::collections::VecDeque;

use egui::epaint::ClippedPrimitive;
use egui::{Color32, Context, FullOutput, TexturesDelta};

use super::damage::Digests;
use super::raster;
use super::textures::Textures;
use super::triangle::{Region, for_each_triangle};

/// A system that takes turns between more buffers than this gets whole repaints.
const OLDEST_BUFFER: usize = 3;

/// All that egui has drawn in one pass.
#[derive(Clone)]
pub struct Frame {
    pub background: Color32,
    pub pixels_per_point: f32,
    pub primitives: Vec<ClippedPrimitive>,
    pub textures: TexturesDelta,
}

impl Frame {
    pub fn take_from(output: &mut FullOutput, context: &Context, background: Color32) -> Self {
        let pixels_per_point = output.pixels_per_point;
        let primitives = context.tessellate(std::mem::take(&mut output.shapes), pixels_per_point);
        let textures = std::mem::take(&mut output.textures_delta);
        Self { background, pixels_per_point, primitives, textures }
    }
}

pub struct Canvas<'a> {
    /// `0x00RRGGBB`, row by row.
    pub pixels: &'a mut [u32],
    pub size: [usize; 2],
    /// How many frames ago it was painted. Zero means that it holds nothing.
    pub age: usize,
}

#[derive(Default)]
pub struct Painter {
    textures: Textures,
    /// Of the last few frames, the latest first.
    earlier: VecDeque<Digests>,
}

impl Painter {
    /// Returns where this frame differs from the last one.
    pub fn paint(&mut self, canvas: Canvas, frame: Frame) -> Vec<Region> {
        let Frame { background, pixels_per_point, primitives, mut textures } = frame;
        for (id, deltas) in textures.set.drain() {
            for delta in deltas {
                self.textures.set(id, delta);
            }
        }
        let Canvas { pixels, size, age } = canvas;
        self.earlier.retain(|digests| digests.size() == size);
        let mut digests = Digests::new(size, background);
        for_each_triangle(&primitives, pixels_per_point, &Region::whole(size), |triangle| {
            let texture = triangle.texture.and_then(|id| self.textures.get(id));
            digests.add(triangle, texture.map(|texture| texture.version));
        });

        let in_canvas = age.checked_sub(1).and_then(|frames| self.earlier.get(frames));
        let stale = digests.changes_since(in_canvas);
        for Region { columns, rows } in &stale {
            for y in rows.clone() {
                raster::fill_span(
                    &mut pixels[y * size[0]..][columns.clone()],
                    background.to_opaque(),
                );
            }
        }
        if let Some(all) = stale.iter().cloned().reduce(Region::union) {
            for_each_triangle(&primitives, pixels_per_point, &all, |triangle| {
                for part in stale.iter().filter_map(|region| region.intersect(&triangle.bounds)) {
                    let texture = triangle.texture.and_then(|id| self.textures.get(id));
                    raster::fill(pixels, size[0], triangle, texture, part);
                }
            });
        }

        for id in textures.free.drain() {
            self.textures.free(id);
        }
        let changes = digests.changes_since(self.earlier.front());
        self.earlier.push_front(digests);
        self.earlier.truncate(OLDEST_BUFFER);
        changes
    }
}

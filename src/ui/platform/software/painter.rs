//! Turns a frame's triangles into pixels, wherever those are out of date.

use std::collections::VecDeque;

use egui::epaint::{ClippedPrimitive, Primitive};
use egui::{Color32, Context, FullOutput, TexturesDelta};

use super::damage::{Digests, Layer, Screen};
use super::raster;
use super::textures::{Texture, Textures};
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
    /// That of the last frame, as are the layers.
    screen: Screen,
    layers: Vec<Layer>,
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
        let screen = Screen { size: canvas.size, pixels_per_point };
        if screen != self.screen {
            self.screen = screen;
            self.layers.clear();
            self.earlier.clear();
        }
        self.take_layers(primitives);
        let digests = Digests::new(canvas.size, background, &self.layers);
        let in_canvas = canvas.age.checked_sub(1).and_then(|frames| self.earlier.get(frames));
        self.repaint(canvas, background, &digests.changes_since(in_canvas));

        for id in textures.free.drain() {
            self.textures.free(id);
        }
        let changes = digests.changes_since(self.earlier.front());
        self.earlier.push_front(digests);
        self.earlier.truncate(OLDEST_BUFFER);
        changes
    }

    fn take_layers(&mut self, primitives: Vec<ClippedPrimitive>) {
        let mut old_layers = std::mem::take(&mut self.layers).into_iter();
        for primitive in primitives {
            let version = self.texture_of(&primitive).map(|texture| texture.version);
            let old = old_layers.next().filter(|old| old.is_of(&primitive, version));
            self.layers.push(old.unwrap_or_else(|| Layer::new(primitive, version, self.screen)));
        }
    }

    fn repaint(&self, Canvas { pixels, size, .. }: Canvas, background: Color32, stale: &[Region]) {
        let Some(all) = stale.iter().cloned().reduce(Region::union) else { return };
        for Region { columns, rows } in stale {
            for y in rows.clone() {
                raster::fill_span(
                    &mut pixels[y * size[0]..][columns.clone()],
                    background.to_opaque(),
                );
            }
        }
        for Layer { primitive, .. } in &self.layers {
            let texture = self.texture_of(primitive);
            for_each_triangle(primitive, self.screen.pixels_per_point, &all, |triangle| {
                for part in stale.iter().filter_map(|region| region.intersect(&triangle.bounds)) {
                    raster::fill(pixels, size[0], triangle, texture, part);
                }
            });
        }
    }

    fn texture_of(&self, primitive: &ClippedPrimitive) -> Option<&Texture> {
        let Primitive::Mesh(mesh) = &primitive.primitive else { return None };
        self.textures.get(mesh.texture_id)
    }
}

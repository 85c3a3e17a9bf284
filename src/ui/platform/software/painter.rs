//! Turns a frame's shapes into pixels, wherever those are out of date.

use std::collections::VecDeque;

use egui::epaint::{ClippedShape, ImageDelta};
use egui::{Color32, Context, FullOutput, TexturesDelta};

use super::damage::Digests;
use super::layer::{Layer, Viewport};
use super::raster;
use super::textures::Textures;
use super::triangle::{Region, for_each_triangle};

/// A system that takes turns between more buffers than this gets whole repaints.
const OLDEST_BUFFER: usize = 3;

/// All that egui has drawn in one pass.
#[derive(Clone)]
pub struct Frame {
    /// It knows how to cut the shapes into triangles, until its next pass.
    pub context: Context,
    pub background: Color32,
    pub pixels_per_point: f32,
    pub shapes: Vec<ClippedShape>,
    pub textures: TexturesDelta,
}

impl Frame {
    pub fn take_from(output: &mut FullOutput, context: &Context, background: Color32) -> Self {
        Self {
            context: context.clone(),
            background,
            pixels_per_point: output.pixels_per_point,
            shapes: std::mem::take(&mut output.shapes),
            textures: std::mem::take(&mut output.textures_delta),
        }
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
    screen: Viewport,
    layers: Vec<Layer>,
    /// Of the last few frames, the latest first.
    earlier: VecDeque<Digests>,
}

impl Painter {
    /// Returns where this frame differs from the last one.
    pub fn paint(&mut self, canvas: Canvas, frame: Frame) -> Vec<Region> {
        let Frame { context, background, pixels_per_point, shapes, mut textures } = frame;
        let size = canvas.size;
        let screen = Viewport { size, pixels_per_point };
        if screen != self.screen {
            self.screen = screen;
            self.earlier.clear();
        }
        let in_canvas = canvas.age.checked_sub(1).filter(|&frames| frames < self.earlier.len());
        // A whole repaint relies on nothing earlier. A new texture may change any shape's look.
        if in_canvas.is_none() || textures.set.values().flatten().any(ImageDelta::is_whole) {
            self.layers.clear();
        }
        for (id, deltas) in textures.set.drain() {
            for delta in deltas {
                self.textures.set(id, delta);
            }
        }
        self.handle_shapes(shapes, &context);
        let digests = self.digests(background);
        let stale = digests.changes_since(in_canvas.map(|frames| &self.earlier[frames]), size);
        self.repaint(canvas, background, stale);

        for id in textures.free.drain() {
            self.textures.free(id);
        }
        let changes = digests.changes_since(self.earlier.front(), size);
        self.earlier.push_front(digests);
        self.earlier.truncate(OLDEST_BUFFER);
        changes
    }

    fn handle_shapes(&mut self, shapes: Vec<ClippedShape>, context: &Context) {
        self.layers.truncate(shapes.len());
        for (place, shape) in shapes.into_iter().enumerate() {
            let layer_of = |shape| Layer::new(shape, context, &self.textures, self.screen);
            match self.layers.get_mut(place) {
                Some(old) if old.is_of(&shape) => {}
                Some(old) => *old = layer_of(shape),
                None => self.layers.push(layer_of(shape)),
            }
        }
    }

    fn digests(&self, background: Color32) -> Digests {
        let whole = Region::whole(self.screen.size);
        let mut digests = Digests::blank(&whole);
        digests.add(&whole, u32::from_ne_bytes(background.to_array()).into());
        for layer in &self.layers {
            digests.cover_with(&layer.digests);
        }
        digests
    }

    fn repaint(&self, canvas: Canvas, background: Color32, stale: Vec<Region>) {
        let Canvas { pixels, size: [width, _], .. } = canvas;
        // From the front, to find the parts in which each layer can be seen.
        let (mut uncovered, mut seen) = (stale, Vec::new());
        for layer in self.layers.iter().rev() {
            let parts: Vec<_> =
                uncovered.iter().filter_map(|region| region.intersect(&layer.bounds)).collect();
            if !parts.is_empty() {
                seen.push((layer, parts));
            }
            if let Some(hidden) = &layer.hides {
                uncovered = uncovered.iter().flat_map(|region| region.without(hidden)).collect();
            }
        }
        for Region { columns, rows } in uncovered {
            for y in rows {
                raster::fill_span(
                    &mut pixels[y * width..][columns.clone()],
                    background.to_opaque(),
                );
            }
        }
        for (layer, parts) in seen.into_iter().rev() {
            self.paint_layer(pixels, layer, &parts);
        }
    }

    fn paint_layer(&self, pixels: &mut [u32], layer: &Layer, parts: &[Region]) {
        let Viewport { size: [width, _], pixels_per_point } = self.screen;
        let all = parts.iter().cloned().reduce(Region::union).unwrap_or_default();
        for primitive in &layer.primitives {
            let texture = self.textures.of(primitive);
            for_each_triangle(primitive, pixels_per_point, &all, |triangle| {
                for part in parts.iter().filter_map(|part| part.intersect(&triangle.bounds)) {
                    raster::fill(pixels, width, triangle, texture, part);
                }
            });
        }
    }
}

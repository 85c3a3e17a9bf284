//! The six block styles, each as the colour of a pixel in a tile.

use egui::Color32;

use super::Skin;
use crate::engine::{Block, Kind};
use crate::named::Named;
use crate::store::options::BlockStyle;

/// Smaller tiles have no room for a gap, a bevel or a mark.
const SMALLEST_DETAILED: usize = 6;

pub fn pixel(skin: Skin, block: Block, x: usize, y: usize, size: usize) -> Color32 {
    let style = skin.style;
    let base = skin.block_color(block);
    if size < SMALLEST_DETAILED {
        // With no room for a mark, brightness tells the kinds apart.
        return match (style, block) {
            (BlockStyle::Symbols, Block::Piece(kind)) => {
                Color32::from_gray(255 - 30 * kind.index() as u8)
            }
            (BlockStyle::Symbols, Block::Garbage) => Color32::from_gray(50),
            _ => base,
        };
    }
    let face = size - size.div_ceil(32);
    if x >= face || y >= face {
        return Color32::BLACK;
    }
    let pixel = FacePixel { x, y, face };
    let light = match block {
        Block::Piece(kind) => light_on_piece(style, kind, &pixel),
        Block::Garbage => light_on_garbage(style, &pixel),
    };
    base.lerp_to_gamma(if light > 0.0 { Color32::WHITE } else { Color32::BLACK }, light.abs())
}

/// From −1 for black to 1 for white.
fn light_on_piece(style: BlockStyle, kind: Kind, pixel: &FacePixel) -> f32 {
    match style {
        BlockStyle::Sky => pixel.bevel(9, 0.34),
        BlockStyle::DeepBlue => pixel.bevel(6, 0.45),
        BlockStyle::Stripes if pixel.edge_distance() == 0 => 0.25,
        BlockStyle::Stripes => -0.38 * pixel.coverage(|u, v| (u + v + 2.0) % 1.0 < 0.45),
        BlockStyle::Flat | BlockStyle::Mono => 0.0,
        BlockStyle::Symbols => -0.88 * pixel.coverage(|u, v| in_mark(kind, u, v)),
    }
}

/// A plate with a rivet in each corner, which no piece has in any style.
fn light_on_garbage(style: BlockStyle, pixel: &FacePixel) -> f32 {
    let plate = match style {
        BlockStyle::Sky | BlockStyle::DeepBlue => pixel.bevel(9, 0.25),
        BlockStyle::Stripes if pixel.edge_distance() == 0 => 0.25,
        BlockStyle::Stripes | BlockStyle::Flat | BlockStyle::Mono | BlockStyle::Symbols => 0.0,
    };
    let rivet = pixel.coverage(|u, v| (u.abs() - 0.46).hypot(v.abs() - 0.46) < 0.17);
    egui::lerp(plate..=-0.7, rivet)
}

/// A pixel of a block's face, which is the tile less its gap.
struct FacePixel {
    x: usize,
    y: usize,
    face: usize,
}

impl FacePixel {
    /// A point within the pixel, from −1 to 1 across the face.
    fn point(&self, dx: f32, dy: f32) -> (f32, f32) {
        let across = |pixel: f32| 2.0 * pixel / self.face as f32 - 1.0;
        (across(self.x as f32 + dx), across(self.y as f32 + dy))
    }

    fn edge_distance(&self) -> usize {
        self.x.min(self.y).min(self.face - 1 - self.x).min(self.face - 1 - self.y)
    }

    /// The light on a face whose rim is one of so many parts wide, lit from the top left.
    fn bevel(&self, parts: usize, depth: f32) -> f32 {
        let (u, v) = self.point(0.5, 0.5);
        if self.edge_distance() >= (self.face / parts).max(1) {
            -0.09 * v
        } else if u.abs() > v.abs() {
            -0.55 * depth * u.signum()
        } else {
            -depth * v.signum()
        }
    }

    /// The share of the pixel that lies within a shape, from sixteen samples.
    fn coverage(&self, is_within: impl Fn(f32, f32) -> bool) -> f32 {
        const OFFSETS: [f32; 4] = [0.125, 0.375, 0.625, 0.875];
        let samples = OFFSETS.iter().flat_map(|&dy| OFFSETS.map(|dx| self.point(dx, dy)));
        samples.filter(|&(u, v)| is_within(u, v)).count() as f32 / 16.0
    }
}

/// A bar, a ring, a triangle, a plus, a square, a slash and a cross.
fn in_mark(kind: Kind, u: f32, v: f32) -> bool {
    let within = u.abs().max(v.abs()) < 0.6;
    match kind {
        Kind::I => within && v.abs() < 0.2,
        Kind::O => (0.36..0.64).contains(&u.hypot(v)),
        Kind::T => v < 0.5 && u.abs() < (v + 0.6) * 0.58,
        Kind::J => within && u.abs().min(v.abs()) < 0.17,
        Kind::L => u.abs().max(v.abs()) < 0.44,
        Kind::S => (u + v).abs() < 0.27 && (u - v).abs() < 1.1,
        Kind::Z => within && (u.abs() - v.abs()).abs() < 0.2,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn garbage_differs_from_every_piece_in_its_pattern() {
        for &style in BlockStyle::ALL {
            let skin = Skin::new(style, &crate::store::Options::default());
            for size in [12, 22, 48] {
                let dark = |block| {
                    let face = skin.block_color(block).intensity();
                    let light = |at| pixel(skin, block, at % size, at / size, size).intensity();
                    (0..size * size).map(|at| light(at) < 0.55 * face).collect::<Vec<_>>()
                };
                for &kind in Kind::ALL {
                    let pairs = dark(Block::Garbage).into_iter().zip(dark(Block::Piece(kind)));
                    let differing = pairs.filter(|(one, other)| one != other).count();
                    assert!(differing >= 4, "{kind:?} in {style:?} at {size}");
                }
            }
        }
    }

    #[test]
    fn symbols_differ_in_more_than_colour() {
        let skin = Skin::new(BlockStyle::Symbols, &crate::store::Options::default());
        for size in [10, 16, 25, 48] {
            let dark = |kind| {
                let is_dark = move |at| {
                    pixel(skin, Block::Piece(kind), at % size, at / size, size).intensity() < 0.35
                };
                (0..size * size).map(is_dark)
            };
            for (place, &one) in Kind::ALL.iter().enumerate() {
                for &other in &Kind::ALL[..place] {
                    let differing =
                        dark(one).zip(dark(other)).filter(|(one, other)| one != other).count();
                    assert!(differing * 25 >= size * size, "{one:?} and {other:?} at {size}");
                }
            }
        }
    }
}

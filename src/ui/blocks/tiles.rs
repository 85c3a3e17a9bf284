//! The six block styles, each as the colour of a pixel in a tile.

use egui::Color32;

use crate::engine::Kind;
use crate::named::Named;
use crate::store::options::BlockStyle;
use crate::ui::theme::rgb;

const PALETTE: [Color32; 7] = [
    rgb(0x55c2ff),
    rgb(0xff8f73),
    rgb(0xffd166),
    rgb(0xa48bfa),
    rgb(0x4fdcb0),
    rgb(0xff8ac4),
    rgb(0xb2de5c),
];
/// Smaller tiles have no room for a gap, a bevel or a mark.
const SMALLEST_DETAILED: usize = 6;

pub fn color(style: BlockStyle, kind: Kind) -> Color32 {
    match style {
        BlockStyle::DeepBlue => rgb(0x2a63e0),
        BlockStyle::Mono => Color32::WHITE,
        _ => PALETTE[kind.index()],
    }
}

pub fn pixel(style: BlockStyle, kind: Kind, x: usize, y: usize, size: usize) -> Color32 {
    let base = color(style, kind);
    if size < SMALLEST_DETAILED {
        // With no room for a mark, brightness tells the kinds apart.
        let grey = Color32::from_gray(255 - 30 * kind.index() as u8);
        return if style == BlockStyle::Symbols { grey } else { base };
    }
    let face = size - size.div_ceil(32);
    if x >= face || y >= face {
        return Color32::BLACK;
    }
    // From −1 to 1 across the face.
    let across = |pixel: f32| 2.0 * pixel / face as f32 - 1.0;
    let (u, v) = (across(x as f32 + 0.5), across(y as f32 + 0.5));
    let from_edge = x.min(y).min(face - 1 - x).min(face - 1 - y);
    let bevel =
        |width: usize, depth: f32| match (from_edge < (face / width).max(1), u.abs() > v.abs()) {
            (false, _) => -0.09 * v,
            (true, true) => -0.55 * depth * u.signum(),
            (true, false) => -depth * v.signum(),
        };
    let covered = |shape: &dyn Fn(f32, f32) -> bool| {
        let samples =
            (0..16_u8).map(|n| (f32::from(n % 4) / 4.0 + 0.125, f32::from(n / 4) / 4.0 + 0.125));
        samples.filter(|(dx, dy)| shape(across(x as f32 + dx), across(y as f32 + dy))).count()
            as f32
            / 16.0
    };
    let light = match style {
        BlockStyle::Sky => bevel(9, 0.34),
        BlockStyle::DeepBlue => bevel(6, 0.45),
        BlockStyle::Stripes if from_edge == 0 => 0.25,
        BlockStyle::Stripes => -0.38 * covered(&|u, v| (u + v + 2.0) % 1.0 < 0.45),
        BlockStyle::Flat | BlockStyle::Mono => 0.0,
        BlockStyle::Symbols => -0.88 * covered(&|u, v| in_mark(kind, u, v)),
    };
    base.lerp_to_gamma(if light > 0.0 { Color32::WHITE } else { Color32::BLACK }, light.abs())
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
    fn symbols_differ_in_more_than_colour() {
        for size in [10, 16, 25, 48] {
            let dark = |kind| {
                let is_dark = move |at| {
                    pixel(BlockStyle::Symbols, kind, at % size, at / size, size).intensity() < 0.35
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

//! Fills one triangle as OpenGL would: by pixel centres, with premultiplied colours in gamma space.
//!
//! A pixel's colour follows from its own place alone, and never from where a fill began. So a
//! repaint of any part gives exactly the pixels that a whole one does.

use std::ops::Range;

use egui::{Color32, Pos2};

use super::textures::Texture;
use super::triangle::{Region, Triangle};

/// Corners are rounded to this fraction of a pixel, so that neighbours share an edge exactly.
const SUBPIXELS: i64 = 256;
/// In pixels. It keeps the products of coordinates within range.
const FARTHEST: f32 = 1e6;

/// `pixels` are `0x00RRGGBB`, in rows of `width`. `region` lies within the triangle's bounds.
pub fn fill(
    pixels: &mut [u32],
    width: usize,
    triangle: &Triangle,
    texture: Option<&Texture>,
    region: Region,
) {
    let places = triangle.corners.map(|corner| corner.pos);
    let Some(edges) = edges(places) else { return };
    let colors = triangle.corners.map(|corner| corner.color);
    let color = Plane::new(places, colors.map(|color| color.to_array().map(f32::from)));
    let is_flat = colors == [colors[0]; 3];
    let texture = if triangle.is_textured { texture } else { None };
    let texels = texture.map(|texture| {
        let [width, height] = texture.size();
        let points = triangle.corners.map(|corner| [corner.uv.x * width, corner.uv.y * height]);
        (texture, Plane::new(places, points))
    });
    for y in region.rows {
        let span = edges.iter().fold(region.columns.clone(), |span, edge| edge.cut(span, y));
        if span.is_empty() {
            continue;
        }
        let row = &mut pixels[y * width..][span.clone()];
        let row_color = if is_flat { colors[0] } else { rounded(color.at(0, y)) };
        let color_at = |x| if color.is_level { row_color } else { rounded(color.at(x, y)) };
        match &texels {
            None if color.is_level => fill_span(row, row_color),
            None => {
                for (pixel, x) in row.iter_mut().zip(span) {
                    *pixel = blend(*pixel, color_at(x));
                }
            }
            // Upright blocks, which may cover most of the screen.
            Some((texture, texels))
                if color.is_level
                    && texels.per_column[1] == 0.0
                    && let Some(source) = texture.unfiltered_row(texels.at(0, y)[1]) =>
            {
                let ([left, _], [step, _]) = (texels.at(0, y), texels.per_column);
                for (pixel, x) in row.iter_mut().zip(span) {
                    let place = usize::from((left + step * f32::from(x as u16)) as u16);
                    *pixel = blend(*pixel, tinted(source[place.min(source.len() - 1)], row_color));
                }
            }
            Some((texture, texels)) => {
                for (pixel, x) in row.iter_mut().zip(span) {
                    let [u, v] = texels.at(x, y);
                    *pixel = blend(*pixel, tinted(texture.sample(u, v), color_at(x)));
                }
            }
        }
    }
}

pub fn fill_span(row: &mut [u32], color: Color32) {
    if color.is_opaque() {
        row.fill(packed(color));
    } else {
        for pixel in row {
            *pixel = mixed(*pixel, color);
        }
    }
}

/// A pixel is inside where `per_column * x + per_row * y + offset` is not negative.
struct Edge {
    per_column: i64,
    per_row: i64,
    offset: i64,
}

/// `None` if the triangle has no area.
fn edges(corners: [Pos2; 3]) -> Option<[Edge; 3]> {
    let snap = |place: f32| (place.clamp(-FARTHEST, FARTHEST) * SUBPIXELS as f32).round() as i64;
    let [a, b, c] = corners.map(|corner| (snap(corner.x), snap(corner.y)));
    let area = (b.0 - a.0) * (c.1 - a.1) - (b.1 - a.1) * (c.0 - a.0);
    let sides = match area.signum() {
        0 => return None,
        1 => [(a, b), (b, c), (c, a)],
        _ => [(b, a), (c, b), (a, c)],
    };
    Some(sides.map(|(from, to)| Edge::new(from, to)))
}

impl Edge {
    /// The inside is on its right.
    fn new(from: (i64, i64), to: (i64, i64)) -> Self {
        let (across, down) = (from.1 - to.1, to.0 - from.0);
        let at_first_centre = across * (SUBPIXELS / 2 - from.0) + down * (SUBPIXELS / 2 - from.1);
        // A centre that lies on a shared edge belongs to one side only.
        let owns_line = across > 0 || (across == 0 && down < 0);
        Self {
            per_column: across * SUBPIXELS,
            per_row: down * SUBPIXELS,
            offset: at_first_centre - i64::from(!owns_line),
        }
    }

    /// The part of a row's span that is inside. It may be empty, or even reversed.
    fn cut(&self, span: Range<usize>, y: usize) -> Range<usize> {
        let rest = self.per_row * y as i64 + self.offset;
        let column = |x: i64| x.max(0) as usize;
        match self.per_column.signum() {
            0 if rest >= 0 => span,
            0 => 0..0,
            1 => span.start.max(column(-rest.div_euclid(self.per_column)))..span.end,
            _ => span.start..span.end.min(column(rest.div_euclid(-self.per_column) + 1)),
        }
    }
}

/// Values that are given at the corners, and change evenly between them.
struct Plane<const N: usize> {
    origin: Pos2,
    at_origin: [f32; N],
    per_column: [f32; N],
    per_row: [f32; N],
    /// Whether they are the same all along a row, as in a flat colour or the sky.
    is_level: bool,
}

impl<const N: usize> Plane<N> {
    fn new([a, b, c]: [Pos2; 3], [at_a, at_b, at_c]: [[f32; N]; 3]) -> Self {
        let (ab, ac) = (b - a, c - a);
        let area = ab.x * ac.y - ab.y * ac.x;
        let slope = |to_b: f32, to_c: f32| {
            std::array::from_fn(|i| {
                ((at_b[i] - at_a[i]) * to_b + (at_c[i] - at_a[i]) * to_c) / area
            })
        };
        let (per_column, per_row) = (slope(ac.y, -ab.y), slope(-ac.x, ab.x));
        Self { origin: a, at_origin: at_a, per_column, per_row, is_level: per_column == [0.0; N] }
    }

    fn at(&self, x: usize, y: usize) -> [f32; N] {
        let (right, down) = (x as f32 + 0.5 - self.origin.x, y as f32 + 0.5 - self.origin.y);
        std::array::from_fn(|i| {
            self.at_origin[i] + self.per_row[i] * down + self.per_column[i] * right
        })
    }
}

fn rounded(channels: [f32; 4]) -> Color32 {
    let channel = |i: usize| (channels[i] + 0.5) as u8;
    Color32::from_rgba_premultiplied(channel(0), channel(1), channel(2), channel(3))
}

fn packed(color: Color32) -> u32 {
    u32::from_be_bytes([0, color.r(), color.g(), color.b()])
}

fn tinted(texel: Color32, tint: Color32) -> Color32 {
    if tint == Color32::WHITE {
        return texel;
    }
    let channel = |i| product(texel[i], tint[i]);
    Color32::from_rgba_premultiplied(channel(0), channel(1), channel(2), channel(3))
}

fn blend(pixel: u32, color: Color32) -> u32 {
    if color.is_opaque() { packed(color) } else { mixed(pixel, color) }
}

/// Two channels share each multiplication. With no branch, the compiler does several pixels at once.
fn mixed(pixel: u32, color: Color32) -> u32 {
    const EVERY_OTHER: u32 = 0x00ff_00ff;
    let over = |below: u32, above: u32| {
        let scaled = (below & EVERY_OTHER) * u32::from(255 - color.a()) + 0x0080_0080;
        // This divides by 255.
        let kept = ((scaled + ((scaled >> 8) & EVERY_OTHER)) >> 8) & EVERY_OTHER;
        let sum = kept + (above & EVERY_OTHER);
        let overflow = (sum >> 8) & EVERY_OTHER;
        (sum | (overflow * 255)) & EVERY_OTHER
    };
    over(pixel, packed(color)) | (over(pixel >> 8, packed(color) >> 8) << 8)
}

/// Of two fractions of 255.
fn product(one: u8, other: u8) -> u8 {
    ((u16::from(one) * u16::from(other) + 127) / 255) as u8
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_channel_is_blended_by_itself_and_stops_at_its_brightest() {
        for alpha in 0..=255 {
            for below in 0..=u8::MAX {
                let color = Color32::from_rgba_premultiplied(alpha, 200, alpha / 2, alpha);
                let [r, g, b] = [below, 255 - below, below.reverse_bits()];
                let over = |below, above: u8| above.saturating_add(product(below, 255 - alpha));
                let expected = [0, over(r, color.r()), over(g, color.g()), over(b, color.b())];
                assert_eq!(mixed(u32::from_be_bytes([0, r, g, b]), color).to_be_bytes(), expected);
            }
        }
    }
}

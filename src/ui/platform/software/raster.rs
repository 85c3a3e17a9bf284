//! Fills one triangle as OpenGL would: by pixel centres, with premultiplied colours in gamma space.
//!
//! A pixel's colour follows from its own place alone, and never from where a fill began. So a
//! repaint of any part gives exactly the pixels that a whole one does.

use egui::{Color32, Pos2};

use super::spans::{Span, Spans};
use super::textures::Texture;
use super::triangle::{Region, Triangle};

/// `pixels` are `0x00RRGGBB`, in rows of `width`. `region` lies within the triangle's bounds.
pub fn fill(
    pixels: &mut [u32],
    width: usize,
    triangle: &Triangle,
    texture: Option<&Texture>,
    region: Region,
) {
    if triangle.is_rectangle {
        let Region { columns, rows } = region;
        fill_spans(pixels, width, triangle, texture, rows.map(|y| (y, columns.clone())));
    } else if let Some(spans) = Spans::new(triangle.corners.map(|corner| corner.pos), region) {
        fill_spans(pixels, width, triangle, texture, spans);
    }
}

fn fill_spans(
    pixels: &mut [u32],
    width: usize,
    triangle: &Triangle,
    texture: Option<&Texture>,
    spans: impl Iterator<Item = Span>,
) {
    let colors = triangle.corners.map(|corner| corner.color);
    let flat = (colors == [colors[0]; 3]).then_some(colors[0]);
    let texture = if triangle.is_textured { texture } else { None };

    // Nearly all is either plain, or blocks and letters at their own size.
    match (flat, texture) {
        (Some(color), None) => {
            for (y, span) in spans {
                fill_span(&mut pixels[y * width..][span], color);
            }
        }
        (Some(tint), Some(texture)) if let Some([right, down]) = texture.shift(triangle) => {
            for (y, span) in spans {
                let texels = texture.row(y.saturating_add_signed(down));
                copy_span(
                    &mut pixels[y * width..][span.clone()],
                    texels,
                    span.start as isize + right,
                    tint,
                );
            }
        }
        _ => interpolate(pixels, width, triangle, texture, spans),
    }
}

fn interpolate(
    pixels: &mut [u32],
    width: usize,
    triangle: &Triangle,
    texture: Option<&Texture>,
    spans: impl Iterator<Item = Span>,
) {
    let places = triangle.corners.map(|corner| corner.pos);
    let colors = triangle.corners.map(|corner| corner.color.to_array().map(f32::from));
    let color = Plane::new(places, colors);
    let texels = texture.map(|texture| {
        (texture, Plane::new(places, texture.corners(triangle).map(<[f32; 2]>::from)))
    });
    for (y, span) in spans {
        let row = &mut pixels[y * width..][span.clone()];
        let row_color = rounded(color.at(0, y));
        let color_at = |x| if color.is_level { row_color } else { rounded(color.at(x, y)) };
        match &texels {
            None if color.is_level => fill_span(row, row_color),
            None => {
                for (pixel, x) in row.iter_mut().zip(span) {
                    *pixel = blend(*pixel, color_at(x));
                }
            }
            Some((texture, texels)) => {
                for (pixel, x) in row.iter_mut().zip(span) {
                    let [u, v] = texels.at(x, y);
                    stamp(pixel, texture.sample(u, v), color_at(x));
                }
            }
        }
    }
}

/// `first` is the place of the first pixel's texel. Beyond the texels' ends, those go on.
fn copy_span(row: &mut [u32], texels: &[Color32], first: isize, tint: Color32) {
    let within = usize::try_from(first).ok().and_then(|first| texels.get(first..first + row.len()));
    match within {
        // As in every block that lies still.
        Some(texels) if tint == Color32::WHITE && texels.iter().all(Color32::is_opaque) => {
            for (pixel, &texel) in row.iter_mut().zip(texels) {
                *pixel = packed(texel);
            }
        }
        _ => {
            for (pixel, x) in row.iter_mut().zip(first..) {
                stamp(pixel, texels[x.clamp(0, texels.len() as isize - 1) as usize], tint);
            }
        }
    }
}

#[inline]
fn stamp(pixel: &mut u32, texel: Color32, tint: Color32) {
    // Most of what is around a letter is empty.
    if texel != Color32::TRANSPARENT {
        *pixel = blend(*pixel, tinted(texel, tint));
    }
}

#[inline]
pub fn fill_span(row: &mut [u32], color: Color32) {
    if color.is_opaque() {
        row.fill(packed(color));
    } else {
        for pixel in row {
            *pixel = mixed(*pixel, color);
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
        let (right, down) = (centre(x) - self.origin.x, centre(y) - self.origin.y);
        std::array::from_fn(|i| {
            self.at_origin[i] + self.per_row[i] * down + self.per_column[i] * right
        })
    }
}

/// No screen has more pixels than this counts, and a narrow number is quicker to convert.
fn centre(pixel: usize) -> f32 {
    f32::from(pixel as u16) + 0.5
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
    if texel == Color32::WHITE {
        return tint;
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

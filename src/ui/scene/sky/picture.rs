//! Paints the air, the stars, the sun or the moon, a few clouds and far hills.

use std::f32::consts::{PI, TAU};

use egui::emath::GuiRounding;
use egui::{Color32, Id, Mesh, Painter, Pos2, Rect, Shape, Stroke, Vec2, pos2, vec2};

use super::SkyColors;
use crate::ui::board::{gradient, scatter};
use crate::ui::widgets::theme::rgb;

const BANDS: usize = 8;
const SUN: Color32 = rgb(0xfff6d8);
const LOW_SUN: Color32 = rgb(0xffd9a8);
/// A brighter one would draw the eye from the board.
const DARK_SKY_SUN: Color32 = rgb(0xd9a35b);
const MOON: Color32 = rgb(0xf6f7ff);
/// The times of day at which the sun has set, and the first stars come out.
const SUNSET: f32 = 0.88;
const STARLIGHT: f32 = 0.7;
/// How far out in its margin each cloud is, how far down, and its size. None hides the sun or
/// the moon of a stage of Classic.
const LEFT_CLOUDS: [(f32, f32, f32); 3] = [(0.15, 0.28, 0.7), (0.85, 0.53, 1.0), (0.3, 0.68, 0.55)];
const RIGHT_CLOUDS: [(f32, f32, f32); 3] =
    [(0.3, 0.11, 0.55), (0.9, 0.41, 1.05), (0.15, 0.55, 0.7)];
/// How far down the room under a panel begins and ends.
const NOOK: [f32; 2] = [0.71, 0.87];
/// In the cloud's own unit.
const CLOUD_WIDTH: f32 = 4.6;

/// All that the sky's look depends on.
#[derive(Clone, Copy, PartialEq)]
struct Picture {
    whole: Rect,
    front: Rect,
    time_of_day: f32,
    is_dark: bool,
    pixels_per_point: f32,
}

/// `front` holds the fields and the panels. Nothing bright goes behind their text.
pub fn paint(painter: &Painter, whole: Rect, front: Rect, time_of_day: f32, is_dark: bool) {
    let pixels_per_point = painter.pixels_per_point();
    let picture = Picture { whole, front, time_of_day, is_dark, pixels_per_point };
    // It seldom changes, so its shapes are kept.
    let shapes = painter.ctx().data_mut(|data| {
        let (kept, shapes) =
            data.get_temp_mut_or_default::<(Option<Picture>, Vec<Shape>)>(Id::unique("sky"));
        if *kept != Some(picture) {
            (*kept, *shapes) = (Some(picture), shapes_of(picture));
        }
        shapes.clone()
    });
    painter.extend(shapes);
}

fn shapes_of(picture: Picture) -> Vec<Shape> {
    let Picture { whole, front, time_of_day, is_dark, pixels_per_point } = picture;
    let colors = SkyColors::at(time_of_day, is_dark);
    let mut shapes = vec![Shape::mesh(air(whole, colors, pixels_per_point))];
    add_stars(&mut shapes, whole, front, time_of_day);
    add_in_margin(&mut shapes, whole, front, time_of_day, is_dark);
    add_clouds(&mut shapes, whole, front, colors);
    add_hills(&mut shapes, whole, 0.085, 0.0, colors.horizon.lerp_to_gamma(colors.hill, 0.5));
    add_hills(&mut shapes, whole, 0.045, 2.4, colors.hill);
    shapes
}

pub(super) fn air(whole: Rect, colors: SkyColors, pixels_per_point: f32) -> Mesh {
    let mut mesh = Mesh::default();
    for band in 0..BANDS {
        let [upper, lower] = [band, band + 1].map(|edge| edge as f32 / BANDS as f32);
        let strip =
            Rect::from_min_max(whole.lerp_inside([0.0, upper]), whole.lerp_inside([1.0, lower]));
        // On whole pixels it is quicker to fill in software.
        let strip = strip.round_to_pixels(pixels_per_point);
        mesh.append(gradient(strip, colors.air(upper), colors.air(lower)));
    }
    mesh
}

fn add_stars(shapes: &mut Vec<Shape>, whole: Rect, front: Rect, time_of_day: f32) {
    let darkness = (time_of_day - STARLIGHT) / (1.0 - STARLIGHT);
    let count = (darkness * whole.area() / 5000.0).min(220.0) as usize;
    for star in 0..count {
        let place = whole.lerp_inside([scatter(star, 1), 0.8 * scatter(star, 2)]);
        if !front.expand(3.0).contains(place) {
            let color = Color32::WHITE.gamma_multiply(0.4 + 0.6 * scatter(star, 3));
            shapes.push(Shape::circle_filled(place, 0.7 + scatter(star, 4).powi(3), color));
        }
    }
}

/// Where the panels leave no margin, the sun or the moon stands low in the left one, if its text
/// leaves room. `panel` is what that text takes up.
pub fn paint_under_panel(
    painter: &Painter,
    whole: Rect,
    panel: Rect,
    time_of_day: f32,
    is_dark: bool,
) {
    let margin = whole.with_max_x(panel.left());
    let [top, bottom] = NOOK.map(|depth| whole.lerp_inside([0.0, depth]).y);
    if radius_in(margin).is_some() || panel.bottom() > top {
        return;
    }
    let colors = SkyColors::at(time_of_day, is_dark);
    let nook = Rect::from_x_y_ranges(panel.x_range(), top..=bottom);
    let radius = nook.height() / 6.0;
    let way = if time_of_day > SUNSET { 0.4 } else { time_of_day / SUNSET };
    let center = nook.lerp_inside([0.2 + 0.6 * way, 0.8 - 0.42 * altitude(time_of_day)]);
    let air = colors.air((center.y - whole.top()) / whole.height());
    let mut shapes = Vec::new();
    add_sun_or_moon(&mut shapes, center, radius, air, time_of_day, is_dark);
    let cloud = air.lerp_to_gamma(colors.cloud, 0.6);
    add_cloud(&mut shapes, nook.lerp_inside([0.62, 0.88]), 0.75 * radius, cloud);
    painter.extend(shapes);
}

/// The sun rises in the left margin and sets in the right one.
fn add_in_margin(
    shapes: &mut Vec<Shape>,
    whole: Rect,
    front: Rect,
    time_of_day: f32,
    is_dark: bool,
) {
    let is_night = time_of_day > SUNSET;
    let is_on_left = is_night || time_of_day < SUNSET / 2.0;
    let margin =
        if is_on_left { whole.with_max_x(front.left()) } else { whole.with_min_x(front.right()) };
    let Some(radius) = radius_in(margin) else { return };
    // It keeps to the middle of a narrow margin, and crosses a wide one.
    let way = if is_night { 0.5 } else { (2.0 * time_of_day / SUNSET).fract() };
    let x = margin.center().x + (way - 0.5) * 0.6 * (margin.width() - 4.4 * radius);
    let depth = 0.88 - 0.76 * altitude(time_of_day);
    let center = pos2(x, whole.lerp_inside([0.0, depth]).y);
    let air = SkyColors::at(time_of_day, is_dark).air(depth);
    add_sun_or_moon(shapes, center, radius, air, time_of_day, is_dark);
}

/// The sun's, unless the margin is too narrow for one.
fn radius_in(margin: Rect) -> Option<f32> {
    let radius = (margin.width() / 4.4).min(margin.height() / 20.0);
    (radius >= 9.0).then_some(radius)
}

/// From 0 at the horizon to 1 at noon.
fn altitude(time_of_day: f32) -> f32 {
    if time_of_day > SUNSET { 0.97 } else { (PI * time_of_day / SUNSET).sin() }
}

fn add_sun_or_moon(
    shapes: &mut Vec<Shape>,
    center: Pos2,
    radius: f32,
    air: Color32,
    time_of_day: f32,
    is_dark: bool,
) {
    if time_of_day > SUNSET {
        return add_crescent(shapes, center, 0.8 * radius, air);
    }
    let color =
        if is_dark { DARK_SKY_SUN } else { LOW_SUN.lerp_to_gamma(SUN, altitude(time_of_day)) };
    shapes.push(Shape::mesh(glow(center, 2.1 * radius, color.gamma_multiply(0.55))));
    shapes.push(Shape::circle_filled(center, radius, color));
}

/// A disc that fades to nothing at its rim.
fn glow(center: Pos2, radius: f32, color: Color32) -> Mesh {
    const SPOKES: u32 = 40;
    let mut mesh = Mesh::default();
    mesh.colored_vertex(center, color);
    for spoke in 0..SPOKES {
        let angle = TAU * spoke as f32 / SPOKES as f32;
        mesh.colored_vertex(center + radius * Vec2::angled(angle), Color32::TRANSPARENT);
        mesh.add_triangle(0, 1 + spoke, 1 + (spoke + 1) % SPOKES);
    }
    mesh
}

fn add_crescent(shapes: &mut Vec<Shape>, center: Pos2, radius: f32, air: Color32) {
    shapes.push(Shape::circle_filled(center, radius, MOON));
    shapes.push(Shape::circle_filled(center + vec2(0.42, -0.24) * radius, 0.86 * radius, air));
}

/// They keep to the margins, clear of the text. In a narrow one they run off the window's edge.
fn add_clouds(shapes: &mut Vec<Shape>, whole: Rect, front: Rect, colors: SkyColors) {
    let margins =
        [(LEFT_CLOUDS, front.left(), whole.left()), (RIGHT_CLOUDS, front.right(), whole.right())];
    for (clouds, inner, outer) in margins {
        let margin = (outer - inner).abs();
        for (outward, depth, size) in clouds {
            let unit = size * whole.height() / 24.0;
            let nearest = (CLOUD_WIDTH / 2.0 + 0.8) * unit;
            // A sliver would not look like a cloud.
            if margin < nearest - unit / 2.0 {
                continue;
            }
            let distance = nearest + outward * (margin - nearest).max(0.0);
            let x = inner + distance.copysign(outer - inner);
            let color = colors.air(depth).lerp_to_gamma(colors.cloud, 0.6);
            add_cloud(shapes, pos2(x, whole.lerp_inside([0.0, depth]).y), unit, color);
        }
    }
}

/// A flat base with two puffs. They are opaque, so no seam shows where they overlap.
fn add_cloud(shapes: &mut Vec<Shape>, center: Pos2, unit: f32, color: Color32) {
    let base = Rect::from_center_size(center, vec2(CLOUD_WIDTH, 1.0) * unit);
    shapes.push(Shape::rect_filled(base, unit / 2.0, color));
    shapes.push(Shape::circle_filled(center + vec2(-0.55, -0.5) * unit, 0.95 * unit, color));
    shapes.push(Shape::circle_filled(center + vec2(0.75, -0.25) * unit, 0.7 * unit, color));
}

/// `height` is a share of the picture's.
fn add_hills(shapes: &mut Vec<Shape>, whole: Rect, height: f32, phase: f32, color: Color32) {
    const STEPS: u32 = 48;
    let mut ground = Mesh::default();
    let mut ridge = Vec::new();
    for step in 0..=STEPS {
        let x = whole.lerp_inside([step as f32 / STEPS as f32, 0.0]).x;
        let along = (x - whole.center().x) / whole.height();
        let swell = 0.3 * (5.0 * along + phase).sin() + 0.15 * (11.0 * along + 2.0 * phase).sin();
        let top = pos2(x, whole.bottom() - whole.height() * height * (1.0 + swell));
        ridge.push(top);
        ground.colored_vertex(top, color);
        ground.colored_vertex(pos2(x, whole.bottom()), color);
        if step > 0 {
            ground.add_triangle(2 * step - 2, 2 * step - 1, 2 * step);
            ground.add_triangle(2 * step - 1, 2 * step, 2 * step + 1);
        }
    }
    shapes.push(Shape::mesh(ground));
    // A mesh has hard edges, and a line has smooth ones.
    shapes.push(Shape::line(ridge, Stroke::new(1.5, color)));
}

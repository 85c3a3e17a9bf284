//! What Console and Arcade stand in front of: a town of big pixels, and a floor of light.

use egui::{Color32, Mesh, Painter, Rect, pos2, vec2};

use super::SkyColors;
use super::picture::air;
use crate::ui::board::{console_colors, gradient, scatter};
use crate::ui::widgets::theme::rgb;

const NIGHT: Color32 = rgb(0x0a0c18);
/// Pixels of the town, from the top of the window to its bottom.
const TOWN_PIXELS: f32 = 96.0;
const HOUSE_PIXELS: usize = 7;
/// One for each hundred levels, from cold to hot.
const ARCADE_GLOWS: [u32; 10] = [
    0x2f7fe0, 0x22a8c8, 0x28b48a, 0x86b030, 0xd8a020, 0xe87428, 0xe04040, 0xd8358c, 0xa040d8,
    0xc8c8e8,
];

fn night_air(painter: &Painter, whole: Rect, glow: Color32) {
    let horizon = NIGHT.lerp_to_gamma(glow, 0.24);
    let colors = SkyColors { zenith: NIGHT, horizon, cloud: horizon, hill: NIGHT };
    painter.add(air(whole, colors, painter.pixels_per_point()));
}

pub fn paint_console(painter: &Painter, whole: Rect, front: Rect, level: u32) {
    let [glow, lamp] = console_colors(level);
    night_air(painter, whole, glow);
    let pixel = (whole.height() / TOWN_PIXELS).round().max(3.0);
    let block = |x: usize, y: usize, width: usize, height: usize| {
        let corner = whole.left_bottom().round() + vec2(x as f32, -((y + height) as f32)) * pixel;
        Rect::from_min_size(corner, vec2(width as f32, height as f32) * pixel)
    };
    // Nothing bright goes behind the panels' text.
    let is_clear = |rect: Rect| !rect.intersects(front.expand(pixel));
    let columns = (whole.width() / pixel) as usize + 1;
    let mut mesh = Mesh::default();
    for star in 0..columns / 3 {
        let (x, y) =
            (columns as f32 * scatter(star, 1), TOWN_PIXELS * (0.35 + 0.62 * scatter(star, 2)));
        let place = block(x as usize, y as usize, 1, 1).shrink((pixel / 4.0).floor());
        if is_clear(place) {
            mesh.add_colored_rect(
                place,
                NIGHT.lerp_to_gamma(Color32::WHITE, 0.25 + 0.4 * scatter(star, 3)),
            );
        }
    }
    for (house, x) in (0..columns).step_by(HOUSE_PIXELS).enumerate() {
        let floors = 2 + (7.0 * scatter(house, 4)) as usize;
        let wall = NIGHT.lerp_to_gamma(glow, 0.04 + 0.06 * scatter(house, 5));
        mesh.add_colored_rect(block(x, 0, HOUSE_PIXELS, 3 * floors + 1), wall);
        for window in (0..3 * floors).filter(|&window| scatter(31 * house + window, 6) < 0.3) {
            let place = block(x + 1 + 2 * (window % 3), 1 + 3 * (window / 3), 1, 1);
            mesh.add_colored_rect(
                place,
                wall.lerp_to_gamma(lamp, if is_clear(place) { 0.6 } else { 0.16 }),
            );
        }
    }
    painter.add(mesh);
}

pub fn paint_arcade(painter: &Painter, whole: Rect, level: u32) {
    let glow = rgb(ARCADE_GLOWS[level as usize / 100 % ARCADE_GLOWS.len()]);
    night_air(painter, whole, glow);
    let floor = whole.with_min_y(whole.lerp_inside([0.0, 0.84]).y.round());
    let haze = floor.with_min_y(floor.top() - 0.1 * whole.height()).with_max_y(floor.top());
    painter.add(gradient(haze, Color32::TRANSPARENT, glow.gamma_multiply(0.16)));
    painter.rect_filled(floor, 0, NIGHT);
    let line = (1.0, NIGHT.lerp_to_gamma(glow, 0.42));
    for step in 0..6 {
        painter.hline(
            floor.x_range(),
            floor.top() + floor.height() * (step as f32 / 5.5).powi(2),
            line,
        );
    }
    let pitch = 0.3 * floor.height();
    let rays = (floor.width() / 2.0 / pitch) as i32;
    for ray in -rays..=rays {
        let across = ray as f32 * pitch;
        let [far, near] = [(1.0, floor.top()), (3.5, floor.bottom())]
            .map(|(spread, y)| pos2(floor.center().x + across * spread, y));
        painter.with_clip_rect(floor).line_segment([far, near], line);
    }
}

//! The turning points of a game: a perfect clear, a stage, a new best, a win and a loss.

use std::f32::consts::{PI, TAU};
use std::time::Duration;

use egui::emath::Rot2;
use egui::{Color32, Mesh, Painter, Pos2, Rect, Vec2, vec2};

use super::timing::{between, ease_out};
use crate::engine::{Kind, LAST_STAGE};
use crate::named::Named;
use crate::ui::board::{Field, Look, gradient, scatter};
use crate::ui::widgets::theme::{GOLD, SKY};

const CONFETTI: usize = 110;
const SPARKS_A_ROCKET: usize = 48;

/// Rings spread over the empty board, and stars come out in it.
pub fn paint_perfect_clear(painter: &Painter, field: &Field, look: Look, age: Duration) {
    let glow = (PI * between(age, 0.0, 1600.0)).sin();
    let lower = field.rect.with_min_y(field.rect.lerp_inside([0.0, 0.3]).y);
    painter.add(gradient(lower, Color32::TRANSPARENT, SKY.gamma_multiply(0.3 * glow)));
    for (start, color) in [(0.0, Color32::WHITE), (160.0, SKY), (320.0, GOLD)] {
        let progress = between(age, start, start + 1000.0);
        let radius = ease_out(progress) * field.rect.size().max_elem();
        let stroke = (0.14 * field.unit(), color.gamma_multiply(0.7 * (1.0 - progress)));
        painter.circle_stroke(field.rect.center_bottom(), radius, stroke);
    }
    let mut stars = Mesh::default();
    for star in 0..36 {
        let start = 150.0 + 650.0 * scatter(star, 1);
        let shine = (PI * between(age, start, start + 800.0)).sin().max(0.0);
        let place = field.rect.lerp_inside([scatter(star, 2), 0.1 + 0.88 * scatter(star, 3)]);
        let color =
            look.skin.color(Kind::ALL[star % Kind::ALL.len()]).lerp_to_gamma(Color32::WHITE, 0.5);
        add_star(&mut stars, place, shine * field.unit() * (0.2 + 0.3 * scatter(star, 4)), color);
    }
    painter.add(stars);
}

pub fn paint_sweep(painter: &Painter, field: &Field, progress: f32) {
    let whole = field.with_headroom();
    let tail = 5.0 * field.unit();
    let front = whole.bottom() - (whole.height() + tail) * progress;
    let band = Rect::from_x_y_ranges(whole.x_range(), front..=front + tail);
    painter.add(gradient(band, SKY.gamma_multiply(0.34), Color32::TRANSPARENT));
}

/// The frame turns to gold, and stars rise along the walls.
pub fn paint_best(painter: &Painter, field: &Field, progress: f32) {
    field.paint_frame(painter, GOLD.gamma_multiply((4.0 * (PI * progress).sin()).clamp(0.0, 1.0)));
    let mut stars = Mesh::default();
    for star in 0..24 {
        let own = ((progress - 0.4 * scatter(star, 1)) / 0.6).clamp(0.0, 1.0);
        let from_wall = 0.03 + 0.1 * scatter(star, 2);
        let across = if star % 2 == 0 { from_wall } else { 1.0 - from_wall };
        let place = field.rect.lerp_inside([across, 0.3 + 0.68 * scatter(star, 3) - 0.25 * own]);
        add_star(&mut stars, place, 0.34 * field.unit() * (PI * own).sin().max(0.0), GOLD);
    }
    painter.add(stars);
}

/// Small blocks shoot up from both lower corners, and flutter down.
pub fn paint_confetti(painter: &Painter, field: &Field, look: Look, age: Duration) {
    let opacity = 1.0 - between(age, 2300.0, 2800.0);
    let mut mesh = Mesh::default();
    for piece in 0..CONFETTI {
        let start = 350.0 * scatter(piece, 1);
        let rise = ease_out(between(age, start, start + 750.0));
        let fall = between(age, start + 350.0, 2800.0);
        if rise == 0.0 {
            continue;
        }
        let reach = 0.05 + 0.9 * scatter(piece, 2);
        let across = if piece % 2 == 0 { reach * rise } else { 1.0 - reach * rise };
        let sway = 0.03 * (fall * 9.0 + TAU * scatter(piece, 3)).sin() * fall;
        let down = 1.0 - (0.4 + 0.62 * scatter(piece, 4)) * rise + 0.55 * fall.powf(1.4);
        let place = field.rect.lerp_inside([across + sway, down]);
        let angle = TAU * (scatter(piece, 5) + (scatter(piece, 6) - 0.5) * 2.0 * (rise + fall));
        let color = look.skin.color(Kind::ALL[piece % Kind::ALL.len()]).gamma_multiply(opacity);
        add_kite(&mut mesh, place, Vec2::splat(0.2 * field.unit()), angle, color);
    }
    painter.add(mesh);
}

/// A rocket for each stage, which bursts in the colour of a piece, while the frame shines in gold.
pub fn paint_fireworks(painter: &Painter, field: &Field, look: Look, age: Duration) {
    let shine = between(age, 0.0, 300.0) - between(age, 4400.0, 5200.0);
    field.paint_frame(painter, GOLD.gamma_multiply(shine));
    let mut mesh = Mesh::default();
    for rocket in 0..LAST_STAGE as usize {
        let start = 560.0 * rocket as f32;
        let (rise, burst) =
            (between(age, start, start + 600.0), between(age, start + 600.0, start + 2300.0));
        let across = if rocket % 2 == 0 { 0.2 } else { 0.55 } + 0.25 * scatter(rocket, 1);
        // The card of the result has the middle.
        let height = if rocket % 3 == 2 { 0.68 } else { 0.12 + 0.14 * scatter(rocket, 2) };
        let top = field.rect.lerp_inside([across, height]);
        if rise > 0.0 && burst == 0.0 {
            let place = field.rect.lerp_inside([across, 1.0]).lerp(top, ease_out(rise));
            add_kite(&mut mesh, place, vec2(0.1, 0.5) * field.unit(), 0.0, GOLD);
        }
        let color = look.skin.color(Kind::ALL[rocket % Kind::ALL.len()]);
        for spark in (0..SPARKS_A_ROCKET).filter(|_| burst > 0.0 && burst < 1.0) {
            let way = Vec2::angled(TAU * spark as f32 / SPARKS_A_ROCKET as f32);
            let reach = [3.6, 2.6, 1.5][spark % 3] * ease_out(burst);
            let place = top + (way * reach + vec2(0.0, 1.2 * burst * burst)) * field.unit();
            let glow = color.lerp_to_gamma(Color32::WHITE, 0.6 * (1.0 - burst));
            add_star(
                &mut mesh,
                place,
                0.34 * field.unit(),
                glow.gamma_multiply(1.0 - burst * burst),
            );
        }
    }
    painter.with_clip_rect(field.with_headroom()).add(mesh);
}

/// Once it is over, the whole stack stays dim, and the piece that did not fit stands out.
pub fn paint_dusk(painter: &Painter, field: &Field, progress: f32) {
    let whole = field.with_headroom();
    let shade = Color32::from_black_alpha(125);
    let edge = 3.0 * field.unit();
    let front = whole.top() + (whole.height() + edge) * progress;
    painter.add(gradient(
        Rect::from_x_y_ranges(whole.x_range(), whole.top() - edge..=front - edge),
        shade,
        shade,
    ));
    painter.add(gradient(
        Rect::from_x_y_ranges(whole.x_range(), front - edge..=front),
        shade,
        Color32::TRANSPARENT,
    ));
}

fn add_star(mesh: &mut Mesh, center: Pos2, radius: f32, color: Color32) {
    add_kite(mesh, center, vec2(radius, radius / 4.0), 0.0, color);
    add_kite(mesh, center, vec2(radius / 4.0, radius), 0.0, color);
}

/// Four corners, which lie `reach` from the centre along two axes.
fn add_kite(mesh: &mut Mesh, center: Pos2, reach: Vec2, angle: f32, color: Color32) {
    let first = mesh.vertices.len() as u32;
    for direction in [Vec2::UP, Vec2::RIGHT, Vec2::DOWN, Vec2::LEFT] {
        mesh.colored_vertex(center + Rot2::from_angle(angle) * (direction * reach), color);
    }
    mesh.add_triangle(first, first + 1, first + 2);
    mesh.add_triangle(first, first + 2, first + 3);
}

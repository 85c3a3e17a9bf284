//! Rows that are cleared. `progress` goes from 0 to 1 over the effect's life.

use std::f32::consts::TAU;

use egui::emath::{GuiRounding, Rot2};
use egui::{Color32, Mesh, Painter, Rect, Vec2, vec2};

use super::timing::ease_out;
use crate::engine::{Clear, Lock};
use crate::ui::board::{Blocks, Field, Look, Motion, scatter};

/// Where a cleared block is, against where it was. Lengths are in cells, with y down.
#[derive(Debug, PartialEq)]
pub struct Fragment {
    pub offset: Vec2,
    pub size: f32,
    pub angle: f32,
    pub opacity: f32,
}

/// How far above its place a row of the stack is drawn, in rows. `cleared` is lowest first.
pub fn lift(cleared: &[i32], y: i32, progress: f32) -> f32 {
    let was_at = cleared.iter().fold(y, |y, &row| if row <= y { y + 1 } else { y });
    // It hangs for a moment, so that the cleared rows are seen, and then falls.
    (was_at - y) as f32 * (1.0 - progress.powi(3))
}

/// A copy of the stack's mesh with each row lifted, by whole pixels, which are quicker to fill.
pub fn raised(stack: &Mesh, field: &Field, cleared: &[i32], progress: f32) -> Mesh {
    let mut mesh = stack.clone();
    for block in mesh.vertices.chunks_mut(4) {
        let y = ((field.rect.bottom() - block[0].pos.y) / field.cell).round() as i32 - 1;
        let lift = (lift(cleared, y, progress) * field.cell).round_to_pixels(1.0 / field.pixel);
        for corner in block {
            corner.pos.y -= lift;
        }
    }
    mesh
}

/// One row only crumbles, and each further row throws the blocks harder.
pub fn force(lock: &Lock, motion: Motion) -> f32 {
    if motion == Motion::Full { lock.rows.len() as f32 - 1.0 } else { 0.0 }
}

/// The break spreads from the piece that made the clear.
pub fn fragment(
    lock: &Lock,
    x: i32,
    y: i32,
    columns: i32,
    motion: Motion,
    progress: f32,
) -> Fragment {
    let from_piece = (x as f32 + 0.5 - middle(lock).x) / columns as f32;
    let start = 0.08 + 0.25 * from_piece.abs();
    let own = ((progress - start) / (1.0 - start)).clamp(0.0, 1.0);
    let force = force(lock, motion);
    let chance = |aspect| scatter((100 * y + x) as usize, aspect);
    let throw = vec2(3.0 * from_piece + chance(1) - 0.5, -0.4 - 1.3 * chance(2));
    Fragment {
        offset: force * (throw * ease_out(own) + vec2(0.0, 0.9 * own * own)),
        size: 1.0 - 0.55 * ease_out(own) - 0.45 * own,
        angle: force * (chance(3) - 0.5) * 2.0 * own,
        opacity: 1.0 - own * own,
    }
}

/// The middle of the piece, in cells from the left wall and the floor.
pub fn middle(lock: &Lock) -> Vec2 {
    let cells = lock.piece.cells().map(|(x, y)| vec2(x as f32 + 0.5, y as f32 + 0.5));
    cells.into_iter().fold(Vec2::ZERO, |sum, cell| sum + cell) / 4.0
}

pub fn paint_break(painter: &Painter, field: &Field, look: Look, lock: &Lock, progress: f32) {
    let columns = field.area().columns();
    let mut blocks = Blocks::new(painter.ctx(), look.skin, field.cell);
    let mut fragments = Vec::new();
    for row in &lock.cleared {
        for x in 0..columns {
            let Some(block) = row.cell(x) else { continue };
            let fragment = fragment(lock, x, row.y, columns, look.motion, progress);
            let cell = field.cell_rect(x, row.y);
            blocks.add(cell.min, block, Color32::WHITE.gamma_multiply(fragment.opacity));
            fragments.push((cell.center(), fragment));
        }
    }
    let mut mesh = blocks.into_mesh();
    for (block, (center, fragment)) in mesh.vertices.chunks_mut(4).zip(fragments) {
        let turn = Rot2::from_angle(fragment.angle);
        for corner in block {
            corner.pos = center
                + fragment.offset * field.cell
                + turn * (corner.pos - center) * fragment.size;
        }
    }
    painter.add(mesh);
}

/// Faint enough for the rows' own colours to show through.
pub fn paint_flash(painter: &Painter, field: &Field, lock: &Lock, progress: f32) {
    let light = Color32::WHITE.gamma_multiply(0.35 * (1.0 - progress));
    let mut mesh = Mesh::default();
    for &y in &lock.rows {
        mesh.add_colored_rect(field.cell_rect(0, y).with_max_x(field.rect.right()), light);
    }
    painter.add(mesh);
}

pub fn spark_count(lock: &Lock) -> usize {
    match lock.rows.len() {
        _ if Clear::is_big_clear(lock.rows.len(), lock.spin) => 56,
        3 => 20,
        _ => 0,
    }
}

pub fn paint_sparks(painter: &Painter, field: &Field, look: Look, lock: &Lock, progress: f32) {
    let columns = field.area().columns();
    let mut mesh = Mesh::default();
    for spark in 0..spark_count(lock) {
        let row = &lock.cleared[spark % lock.cleared.len()];
        let x = scatter(spark, 1) * columns as f32;
        let Some(block) = row.cell(x as i32) else { continue };
        let direction = Vec2::angled(-TAU / 4.0 + (scatter(spark, 2) - 0.5) * 1.4);
        let flight = direction * (2.0 + 6.0 * scatter(spark, 3)) * ease_out(progress);
        let place = field.point(x, row.y as f32 + 0.5)
            + (flight + vec2(0.0, progress * progress)) * field.unit();
        let size = field.unit() * (0.08 + 0.1 * scatter(spark, 4));
        let color = look.skin.block_color(block).lerp_to_gamma(Color32::WHITE, 0.5);
        let square = Rect::from_center_size(place, Vec2::splat(size));
        mesh.add_colored_rect(square, color.gamma_multiply(1.0 - progress * progress));
    }
    painter.add(mesh);
}

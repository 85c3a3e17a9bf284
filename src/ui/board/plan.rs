//! The coach's plan on a field: the placement, the pieces after it, and the place that they are for.

use egui::{Align2, Color32, Mesh, Painter, Pos2, Rect, Shape, Stroke, Vec2, vec2};

use super::{Field, Look, marks};
use crate::coach::{Advice, Sketch};
use crate::ui::widgets::fonts;
use crate::ui::widgets::theme::GOLD;

/// In a smaller cell, a figure could not be read.
const SMALLEST_NUMBERED: f32 = 9.0;

type Cell = (i32, i32);

/// The ghost is a box for each cell. So the placement has one line around it, and later pieces dashes.
pub fn paint(painter: &Painter, field: &Field, advice: &Advice, look: Look) {
    let strength = if look.has_sky() { 0.7 } else { 1.0 };
    let mut pieces = vec![(advice.placement.piece.cells(), Color32::WHITE)];
    for &Sketch { kind, cells } in &advice.later {
        let color = look.skin.color(kind);
        painter.add(marks::wash(field, &cells, color.gamma_multiply(0.13)));
        painter.add(dashes(field, &cells, color.gamma_multiply(strength)));
        pieces.push((cells, color.lerp_to_gamma(Color32::WHITE, 0.35)));
    }
    for (x, y) in field.drawn(&advice.placement.piece.cells()) {
        painter.rect_filled(field.cell_rect(x, y), 0, Color32::WHITE.gamma_multiply(0.2));
    }
    painter.add(marks::outline(field, &advice.placement.piece.cells(), Color32::WHITE));

    let mut marked = advice.mark.clone();
    if pieces.len() > 1 && field.cell >= SMALLEST_NUMBERED {
        let font = fonts::bold((0.55 * field.cell).round().max(SMALLEST_NUMBERED));
        for (number, (cells, color)) in (1..).zip(pieces) {
            let (x, y) = cell_for_number(cells, &marked);
            marked.retain(|&cell| cell != (x, y));
            if y < field.drawn_rows() {
                let center = field.cell_rect(x, y).center();
                painter.text(center, Align2::CENTER_CENTER, number, font.clone(), color);
            }
        }
    }
    for (x, y) in field.drawn(&marked) {
        let radius = (0.22 * field.cell).max(1.5);
        painter.add(diamond(field.cell_rect(x, y).center(), radius, look.accent(GOLD)));
    }
}

/// A white grid would drown a white plan, so it is taken from under the plan's pieces.
pub fn clear_grid(painter: &Painter, field: &Field, advice: &Advice) {
    let later = advice.later.iter().flat_map(|sketch| sketch.cells);
    let cells: Vec<_> = later.chain(advice.placement.piece.cells()).collect();
    let mut mesh = Mesh::default();
    for (x, y) in field.drawn(&cells) {
        let cell = field.cell_rect(x, y);
        let with_lines = Rect::from_min_max(cell.min - Vec2::splat(field.pixel), cell.max);
        mesh.add_colored_rect(with_lines.intersect(field.with_headroom()), Color32::BLACK);
    }
    painter.add(mesh);
}

/// The one nearest to the middle of the piece, and clear of the mark if it can be.
fn cell_for_number(cells: [Cell; 4], marked: &[Cell]) -> Cell {
    let spread = |(x, y): Cell| cells.iter().map(|(u, v)| (u - x).abs() + (v - y).abs()).sum();
    let rank = |cell: &Cell| -> (bool, i32) { (marked.contains(cell), spread(*cell)) };
    cells.into_iter().min_by_key(rank).unwrap_or(cells[0])
}

/// They lie inside the piece, clear of the grid and of the piece next to it.
fn dashes(field: &Field, cells: &[Cell], color: Color32) -> Mesh {
    let width = (field.cell / 16.0).round().clamp(1.0, 3.0);
    let inset = (field.cell / 12.0).round();
    let margin = (field.cell / 5.0).round();
    let mut mesh = Mesh::default();
    for (x, y) in field.drawn(cells) {
        let face = field.face_rect(x, y);
        let (upright, level) =
            (face.shrink2(vec2(inset, margin)), face.shrink2(vec2(margin, inset)));
        let edges = [
            ((x - 1, y), upright.with_max_x(upright.left() + width)),
            ((x + 1, y), upright.with_min_x(upright.right() - width)),
            ((x, y + 1), level.with_max_y(level.top() + width)),
            ((x, y - 1), level.with_min_y(level.bottom() - width)),
        ];
        for (_, dash) in edges.into_iter().filter(|(neighbour, _)| !cells.contains(neighbour)) {
            mesh.add_colored_rect(dash, color);
        }
    }
    mesh
}

fn diamond(center: Pos2, radius: f32, color: Color32) -> Shape {
    let corners = [Vec2::UP, Vec2::RIGHT, Vec2::DOWN, Vec2::LEFT].map(|way| center + way * radius);
    Shape::convex_polygon(corners.to_vec(), color, Stroke::NONE)
}

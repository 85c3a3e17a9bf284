//! Flat shapes that pieces, signs and effects are made of.

use egui::{Color32, Mesh, Rect, Vec2};

use super::Field;

/// One line around a group of cells, and none between them.
pub fn outline(field: &Field, cells: &[(i32, i32)], color: Color32) -> Mesh {
    let width = (field.cell / 10.0).round().clamp(1.0, 4.0);
    let mut mesh = Mesh::default();
    for &(x, y) in cells.iter().filter(|&&(_, y)| y < field.drawn_rows()) {
        let cell = field.cell_rect(x, y);
        let edges = [
            ((x - 1, y), cell.with_max_x(cell.left())),
            ((x + 1, y), cell.with_min_x(cell.right())),
            ((x, y + 1), cell.with_max_y(cell.top())),
            ((x, y - 1), cell.with_min_y(cell.bottom())),
        ];
        for (neighbour, edge) in edges {
            if !cells.contains(&neighbour) {
                mesh.add_colored_rect(edge.expand(width / 2.0), color);
            }
        }
    }
    mesh
}

/// A colour over the faces of some cells.
pub fn wash(field: &Field, cells: &[(i32, i32)], color: Color32) -> Mesh {
    let mut mesh = Mesh::default();
    for &(x, y) in cells.iter().filter(|&&(_, y)| y < field.drawn_rows()) {
        let cell = field.cell_rect(x, y);
        mesh.add_colored_rect(
            Rect::from_min_max(cell.min, cell.max - Vec2::splat(field.pixel)),
            color,
        );
    }
    mesh
}

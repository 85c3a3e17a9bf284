//! Flat shapes that pieces, signs and effects are made of.

use egui::{Color32, Mesh, Rect};

use super::Field;

/// One line around a group of cells, and none between them.
pub fn outline(field: &Field, cells: &[(i32, i32)], color: Color32) -> Mesh {
    let width = (field.cell / 10.0).round().clamp(1.0, 4.0);
    let mut mesh = Mesh::default();
    for (x, y) in field.drawn(cells) {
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
    for face in faces(field, cells) {
        mesh.add_colored_rect(face, color);
    }
    mesh
}

/// The same with a line around each face. It lies on whole pixels, which are sharp and quick to fill.
pub fn hollow(
    field: &Field,
    cells: &[(i32, i32)],
    width: f32,
    edge: Color32,
    fill: Color32,
) -> Mesh {
    let width = (width / field.pixel).round().max(1.0) * field.pixel;
    let mut mesh = Mesh::default();
    for face in faces(field, cells) {
        let inside = face.shrink(width);
        if !inside.is_positive() {
            mesh.add_colored_rect(face, edge);
            continue;
        }
        let between = face.with_min_y(inside.top()).with_max_y(inside.bottom());
        mesh.add_colored_rect(inside, fill);
        mesh.add_colored_rect(face.with_max_y(inside.top()), edge);
        mesh.add_colored_rect(face.with_min_y(inside.bottom()), edge);
        mesh.add_colored_rect(between.with_max_x(inside.left()), edge);
        mesh.add_colored_rect(between.with_min_x(inside.right()), edge);
    }
    mesh
}

fn faces(field: &Field, cells: &[(i32, i32)]) -> impl Iterator<Item = Rect> {
    field.drawn(cells).map(|(x, y)| field.face_rect(x, y))
}

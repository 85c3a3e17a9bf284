//! What the board and the sky both draw with.

use egui::{Color32, Mesh, Rect};

/// A rectangle that goes from one colour at its top to another at its bottom.
pub fn gradient(rect: Rect, top: Color32, bottom: Color32) -> Mesh {
    let mut mesh = Mesh::default();
    mesh.colored_vertex(rect.left_top(), top);
    mesh.colored_vertex(rect.right_top(), top);
    mesh.colored_vertex(rect.left_bottom(), bottom);
    mesh.colored_vertex(rect.right_bottom(), bottom);
    mesh.add_triangle(0, 1, 2);
    mesh.add_triangle(2, 1, 3);
    mesh
}

/// A number from 0 to 1 that looks random, and is the same in every frame.
pub fn scatter(item: usize, aspect: u32) -> f32 {
    let mut bits = (item as u32).wrapping_mul(0x9e37_79b9) ^ aspect.wrapping_mul(0x85eb_ca6b);
    for _ in 0..2 {
        bits = (bits ^ (bits >> 15)).wrapping_mul(0x2c1b_3c6d).wrapping_add(0x297a_2d39);
    }
    (bits >> 8) as f32 / (1 << 24) as f32
}

//! A bar for the time of each piece.

use egui::{Mesh, Rect, Ui};

use super::accent;

/// The bar at `marked` stands out. Where pieces are narrower than a point, the slowest shows.
pub fn paint_time_bars(ui: &Ui, rect: Rect, times: &[u32], marked: &[usize]) {
    let longest = times.iter().copied().max().unwrap_or(0).max(1) as f32;
    let a_bar = times.len().div_ceil((rect.width() as usize).max(1)).max(1);
    let pitch = rect.width() * a_bar as f32 / times.len().max(1) as f32;
    let mut mesh = Mesh::default();
    let mut add = |place: usize, time: u32, least_width: f32, color| {
        let left = (rect.left() + (place / a_bar) as f32 * pitch).floor();
        let width = if pitch >= 3.0 { pitch.floor() - 1.0 } else { pitch.ceil() };
        let top = (rect.bottom() - rect.height() * time as f32 / longest).min(rect.bottom() - 1.0);
        mesh.add_colored_rect(
            Rect::from_x_y_ranges(
                left..=left + width.max(least_width),
                top.round()..=rect.bottom(),
            ),
            color,
        );
    };
    let usual = accent(ui).lerp_to_gamma(ui.visuals().extreme_bg_color, 0.45);
    for (bar, times) in times.chunks(a_bar).enumerate() {
        add(bar * a_bar, times.iter().copied().max().unwrap_or(0), 1.0, usual);
    }
    for &place in marked {
        add(place, times[place], 2.0, ui.visuals().warn_fg_color);
    }
    ui.painter().add(mesh);
}

/// The piece whose bar is here, or a marked one that is near.
pub fn time_bar_at(x: f32, rect: Rect, pieces: usize, marked: &[usize]) -> usize {
    let pitch = rect.width() / pieces.max(1) as f32;
    let is_near = |&&place: &&usize| (rect.left() + (place as f32 + 0.5) * pitch - x).abs() <= 4.0;
    let under = (((x - rect.left()) / pitch) as usize).min(pieces.saturating_sub(1));
    marked.iter().find(is_near).copied().unwrap_or(under)
}

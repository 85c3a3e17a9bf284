//! Rows of text in columns that share the width there is.

use egui::text::{LayoutJob, TextWrapping};
use egui::{Color32, FontId, Rect, Ui, pos2, vec2};

use crate::text::{Text, tr};

pub const ROW: f32 = 24.0;
const PADDING: f32 = 5.0;

/// A title's message id, a share of the width, and how cells line up.
pub struct Column(pub &'static str, pub f32, pub Side);

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Side {
    Left,
    Right,
}

/// `spare` is kept free on the right.
pub fn header(ui: &mut Ui, text: &Text, columns: &[Column], spare: f32) {
    let (_, rect) = ui.allocate_space(vec2(ui.available_width(), ROW - 4.0));
    let titles: Vec<_> = columns.iter().map(|column| tr!(text, column.0)).collect();
    paint_row(
        ui,
        rect.with_max_x(rect.right() - spare),
        columns,
        &titles,
        ui.visuals().weak_text_color(),
    );
    ui.painter().hline(rect.x_range(), rect.bottom(), ui.visuals().window_stroke);
}

/// The last cell takes the room of any columns that have none.
pub fn paint_row(ui: &Ui, rect: Rect, columns: &[Column], cells: &[String], color: Color32) {
    let unit = rect.width() / columns.iter().map(|column| column.1).sum::<f32>();
    let (font, mut left) =
        (FontId::proportional(if unit < 1.0 { 11.5 } else { 13.0 }), rect.left());
    for (place, (Column(_, share, side), cell)) in columns.iter().zip(cells).enumerate() {
        let right = if place + 1 == cells.len() { rect.right() } else { left + share * unit };
        let mut job = LayoutJob::simple_singleline(cell.clone(), font.clone(), color);
        job.wrap = TextWrapping::truncate_at_width(right - left - PADDING);
        let galley = ui.painter().layout_job(job);
        let x =
            if *side == Side::Left { left + PADDING } else { right - PADDING - galley.size().x };
        ui.painter().galley(pos2(x, rect.center().y - galley.size().y / 2.0), galley, color);
        left = right;
    }
}

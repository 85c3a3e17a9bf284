//! Rows of text in columns that share the width there is.

use egui::text::{LayoutJob, TextWrapping};
use egui::{Color32, FontId, Rect, Ui, pos2, vec2};

use crate::text::{Message, Text, tr};

pub const ROW: f32 = 24.0;
const PADDING: f32 = 5.0;

pub struct Column {
    title: Message,
    /// Its share of the width.
    share: f32,
    is_right_aligned: bool,
}

impl Column {
    pub const fn left(title: Message, share: f32) -> Self {
        Self { title, share, is_right_aligned: false }
    }

    pub const fn right(title: Message, share: f32) -> Self {
        Self { title, share, is_right_aligned: true }
    }
}

/// `spare` is kept free on the right.
pub fn header(ui: &mut Ui, text: &Text, columns: &[Column], spare: f32) {
    let (_, rect) = ui.allocate_space(vec2(ui.available_width(), ROW - 4.0));
    let titles: Vec<_> = columns.iter().map(|column| tr!(text, column.title)).collect();
    let color = ui.visuals().weak_text_color();
    paint_row(ui, rect.with_max_x(rect.right() - spare), columns, &titles, color);
    ui.painter().hline(rect.x_range(), rect.bottom(), ui.visuals().window_stroke);
}

/// The last cell takes the room of any columns that have none.
pub fn paint_row(ui: &Ui, rect: Rect, columns: &[Column], cells: &[String], color: Color32) {
    let unit = rect.width() / columns.iter().map(|column| column.share).sum::<f32>();
    let font = FontId::proportional(if unit < 1.0 { 11.5 } else { 13.0 });
    let mut left = rect.left();
    for (place, (column, cell)) in columns.iter().zip(cells).enumerate() {
        let is_last = place + 1 == cells.len();
        let right = if is_last { rect.right() } else { left + column.share * unit };
        let mut job = LayoutJob::simple_singleline(cell.clone(), font.clone(), color);
        job.wrap = TextWrapping::truncate_at_width(right - left - PADDING);
        let galley = ui.painter().layout_job(job);
        let x = if column.is_right_aligned {
            right - PADDING - galley.size().x
        } else {
            left + PADDING
        };
        ui.painter().galley(pos2(x, rect.center().y - galley.size().y / 2.0), galley, color);
        left = right;
    }
}

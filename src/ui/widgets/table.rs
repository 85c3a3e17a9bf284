//! Rows of text in columns that share the width there is.

use egui::accesskit::Role;
use egui::text::{LayoutJob, TextWrapping};
use egui::{Color32, FontId, Pos2, Rect, Sense, Shape, Stroke, Ui, WidgetInfo, pos2, vec2};

use super::{accent, fitted, ring_if_focused};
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

/// The column that a table is sorted by.
#[derive(Clone, Copy)]
pub struct Sorting {
    pub column: usize,
    pub is_descending: bool,
}

/// A header whose titles are buttons. Returns the place of the one that was pressed.
pub fn sorting_header(
    ui: &mut Ui,
    text: &Text,
    columns: &[Column],
    spare: f32,
    sorting: Sorting,
) -> Option<usize> {
    let (id, rect) = ui.allocate_space(vec2(ui.available_width(), ROW + 2.0));
    let row = rect.with_max_x(rect.right() - spare);
    let mut pressed = None;
    for (place, (column, cell)) in columns.iter().zip(cell_rects(row, columns)).enumerate() {
        let response = ui.interact(cell, id.with(place), Sense::click());
        let title = tr!(text, column.title);
        let (label, color) = if place != sorting.column {
            (tr!(text, "sort-by", column = &title), ui.visuals().weak_text_color())
        } else if sorting.is_descending {
            (tr!(text, "sorted-descending", column = &title), accent(ui))
        } else {
            (tr!(text, "sorted-ascending", column = &title), accent(ui))
        };
        response.widget_info(|| WidgetInfo::labeled(Role::Button, true, &label));
        if response.hovered() {
            ui.painter().rect_filled(cell, 3, ui.visuals().widgets.inactive.weak_bg_fill);
        }
        let words = paint_cell(ui, cell, column, title, font(row, columns), color);
        if place == sorting.column {
            paint_arrowhead(ui, pos2(words.center().x, cell.top() + 4.5), sorting.is_descending);
        }
        ring_if_focused(ui, &response);
        if response.clicked() {
            pressed = Some(place);
        }
    }
    ui.painter().hline(rect.x_range(), rect.bottom(), ui.visuals().window_stroke);
    pressed
}

/// Above its title, so that a narrow column needs no room for it.
fn paint_arrowhead(ui: &Ui, center: Pos2, points_down: bool) {
    let tip = if points_down { 2.0 } else { -2.0 };
    let corners = [vec2(-4.0, -tip), vec2(4.0, -tip), vec2(0.0, tip)];
    let corners = corners.map(|corner| center + corner).to_vec();
    ui.painter().add(Shape::convex_polygon(corners, accent(ui), Stroke::NONE));
}

/// For screen readers: each cell after the title of its column.
pub fn spoken_row(text: &Text, columns: &[Column], cells: &[String]) -> String {
    // A lone cell, such as the name of a file that cannot be read, is in no column.
    if let [cell] = cells {
        return cell.clone();
    }
    let filled = columns.iter().zip(cells).filter(|(_, cell)| !cell.is_empty());
    let named = filled.map(|(column, cell)| format!("{}: {cell}", tr!(text, column.title)));
    named.collect::<Vec<_>>().join(", ")
}

/// The last cell takes the room of any columns that have none.
pub fn paint_row(ui: &Ui, row: Rect, columns: &[Column], cells: &[String], color: Color32) {
    let places = columns.iter().zip(cell_rects(row, columns));
    for (place, ((column, rect), cell)) in places.zip(cells).enumerate() {
        let rect = if place + 1 == cells.len() { rect.with_max_x(row.right()) } else { rect };
        paint_cell(ui, rect, column, cell.clone(), font(row, columns), color);
    }
}

/// The width of one share.
fn unit(row: Rect, columns: &[Column]) -> f32 {
    row.width() / columns.iter().map(|column| column.share).sum::<f32>()
}

fn font(row: Rect, columns: &[Column]) -> FontId {
    FontId::proportional(if unit(row, columns) < 1.0 { 11.5 } else { 13.0 })
}

fn cell_rects(row: Rect, columns: &[Column]) -> impl Iterator<Item = Rect> {
    let unit = unit(row, columns);
    let mut rest = row;
    columns.iter().map(move |column| {
        let (cell, after) = rest.split_left_right_at_x(rest.left() + column.share * unit);
        rest = after;
        cell
    })
}

/// Returns where the words are.
fn paint_cell(
    ui: &Ui,
    rect: Rect,
    column: &Column,
    words: String,
    font: FontId,
    color: Color32,
) -> Rect {
    let mut job =
        fitted(ui, LayoutJob::simple_singleline(words, font, color), rect.width() - PADDING);
    job.wrap = TextWrapping::truncate_at_width(rect.width() - PADDING);
    let galley = ui.painter().layout_job(job);
    let x = if column.is_right_aligned {
        rect.right() - PADDING - galley.size().x
    } else {
        rect.left() + PADDING
    };
    let place =
        Rect::from_min_size(pos2(x, rect.center().y - galley.size().y / 2.0), galley.size());
    ui.painter().galley(place.min, galley, color);
    place
}

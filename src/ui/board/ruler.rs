//! The numbers of the columns, along the floor, for reading the coach's reasons.

use egui::{Align2, Color32, FontId, Painter, Rangef, Rect};

use super::{Field, Look};
use crate::coach::{Columns, Flaw, Purpose, Reason, Use};
use crate::engine::Piece;
use crate::ui::widgets::fonts;
use crate::ui::widgets::theme::SKY;

/// How far it reaches below a field.
pub const RULER_HEIGHT: f32 = 13.0;
const FONT_SIZE: f32 = 10.0;
/// Between two numbers.
const LEAST_GAP: f32 = 2.5;

/// `first` is the column at the field's left wall. The `named` columns are bold, and are the last
/// to be left out where there is no room for all.
pub fn paint_ruler(painter: &Painter, field: &Field, look: Look, first: i32, named: &[i32]) {
    let floor = field.rect.bottom();
    let strip = Rect::from_x_y_ranges(field.frame().x_range(), floor..=floor + RULER_HEIGHT);
    painter.rect_filled(strip, 1, look.accent(SKY));

    let columns = first..first + field.area().columns();
    let width_of = |number: i32| {
        let font = FontId::proportional(FONT_SIZE);
        painter.layout_no_wrap(number.to_string(), font, Color32::BLACK).size().x
    };
    let pitch = (width_of(columns.end) + width_of(columns.end - 1)) / 2.0 + LEAST_GAP;
    let step = [1, 5, 10].into_iter().find(|&step| step as f32 * field.cell >= pitch).unwrap_or(20);
    let regular = columns.clone().filter(|x| (x + 1) % step == 0);
    let mut taken: Vec<Rangef> = Vec::new();
    for x in named.iter().copied().filter(|x| columns.contains(x)).chain(regular) {
        let half = width_of(x + 1) / 2.0;
        let middle = field.cell_rect(x - first, 0).center().x;
        let middle = middle.min(strip.right() - half).max(strip.left() + half);
        let span = Rangef::point(middle).expand(half + LEAST_GAP / 2.0);
        if taken.iter().any(|other| other.intersects(span)) {
            continue;
        }
        taken.push(span);
        let is_named = named.contains(&x);
        let font = if is_named { fonts::bold(FONT_SIZE) } else { FontId::proportional(FONT_SIZE) };
        let ink = Color32::from_black_alpha(if is_named || !look.has_sky() { 255 } else { 190 });
        painter.text([middle, strip.center().y].into(), Align2::CENTER_CENTER, x + 1, font, ink);
    }
}

/// The columns that the words of a reason have numbers for.
pub fn named_columns(reason: Reason) -> Vec<i32> {
    let mut named = vec![reason.place.0, reason.place.1];
    match reason.purpose {
        Purpose::Uncovers(column)
        | Purpose::DigsToward(column)
        | Purpose::DigsThrough(column)
        | Purpose::RoofsAhead(column)
        | Purpose::KeepsOut(column)
        | Purpose::LevelsWith(column)
        | Purpose::SparesWell(column)
        | Purpose::Roofs { column, .. }
        | Purpose::Shapes { column, .. }
        | Purpose::FillsForSpin { column, .. }
        | Purpose::FillsForFour { column, .. }
        | Purpose::Readies { well: column, .. } => named.push(column),
        Purpose::LeavesRoom { place: Columns(left, right), .. } => named.extend([left, right]),
        Purpose::Quick(_)
        | Purpose::Solves { .. }
        | Purpose::PerfectClear { .. }
        | Purpose::Spin { .. }
        | Purpose::Cancels(_)
        | Purpose::Digs(_)
        | Purpose::Combo(_)
        | Purpose::Clears(_)
        | Purpose::Tucks
        | Purpose::CoversForNow(_)
        | Purpose::CoversUntilClear(_)
        | Purpose::Beds(_)
        | Purpose::FillsDip
        | Purpose::FillsForClear(_)
        | Purpose::LiesLower
        | Purpose::CoversFewer(_)
        | Purpose::Evens
        | Purpose::Fits
        | Purpose::Buries(_) => {}
    }
    match reason.hold.map(|hold| hold.later_use) {
        Some(Use::Spin(column) | Use::Well(column)) => named.push(column),
        Some(Use::Place { place: Columns(left, right), .. }) => named.extend([left, right]),
        Some(Use::PerfectClear | Use::None) | None => {}
    }
    named
}

/// The outermost columns of a piece that was played, and any that the words of its flaw name.
pub fn played_columns(piece: Piece, flaw: Option<Flaw>) -> Vec<i32> {
    let [(left, _), .., (right, _)] = piece.sorted_cells();
    [left, right].into_iter().chain(flaw.and_then(Flaw::column)).collect()
}

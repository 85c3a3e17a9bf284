//! The figures that competitive players watch, in the place of the list of keys.

use super::column::Column;
use crate::store::record::{Counts, Figure};
use crate::text::Message;

/// Each on a line, for as far as there is room.
pub fn show(column: &mut Column) {
    let counts = counts(column);
    for figure in Figure::all_for(column.scene.game.rules()) {
        if column.ui.available_height() >= column.scaled(26.0) {
            column.figure(Message::of(figure), column.text().figure(figure, counts));
        }
    }
}

/// The same, closer together.
pub fn show_in_brief(column: &mut Column) {
    let (text, counts) = (column.text(), counts(column));
    for figure in Figure::all_for(column.scene.game.rules()) {
        column.small_figure(text.name(figure), text.figure(figure, counts));
    }
}

pub fn value(column: &Column, figure: Figure) -> String {
    column.text().figure(figure, counts(column))
}

fn counts(column: &Column) -> Counts {
    column.scene.app.session().counts(column.scene.seat).unwrap_or_default()
}

//! The figures that competitive players watch, in the place of the list of keys.

use super::column::Column;
use crate::store::record::Figure;
use crate::text::Message;

/// Each on a line, for as far as there is room.
pub fn show(column: &mut Column) {
    for figure in Figure::all_for(column.scene.game.rules()) {
        if column.ui.available_height() >= column.scaled(26.0) {
            column.figure(Message::of(figure), value(column, figure));
        }
    }
}

/// The same, closer together.
pub fn show_in_brief(column: &mut Column) {
    for figure in Figure::all_for(column.scene.game.rules()) {
        column.small_figure(column.text().name(figure), value(column, figure));
    }
}

pub fn value(column: &Column, figure: Figure) -> String {
    let (app, seat) = (column.scene.app, column.scene.seat);
    app.text().figure(figure, app.session().counts(seat).unwrap_or_default())
}

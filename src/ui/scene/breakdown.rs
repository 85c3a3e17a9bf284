//! How a finished game was played: its clears, its finesse and its splits.

use super::column::Column;
use super::{rates, splits};
use crate::engine::Clear;
use crate::named::Named;
use crate::store::record::Figure;
use crate::text::{Message, msg};
use crate::ui::requests::Requests;

pub fn show(column: &mut Column, requests: &mut Requests) {
    let game = column.scene.game;
    let has_splits = !game.tally().splits.is_empty();
    for &clear in Clear::ALL {
        let count = game.tally().clears(clear);
        // A player meets the name of a clear by making one.
        if count > 0 {
            column.figure(Message::of(clear), column.text().grouped(count));
        }
    }
    // A match has its finesse between the boards, where a narrow window shows it too.
    if game.rules().is_match() {
        return;
    }
    let Some(own) = column.scene.app.session().summary() else { return };
    if let Some(finesse) = own.finesse.filter(|_| column.scene.app.options().shows_finesse()) {
        column.space(8.0);
        column.figure(msg!("result-faults"), column.text().grouped(finesse.faults));
    }
    if column.scene.app.options().live_figures {
        column.space(4.0);
        rates::show_in_brief(column);
    } else if column.scene.app.options().shows_finesse() {
        column.figure(Message::of(Figure::KeysAPiece), rates::value(column, Figure::KeysAPiece));
    }
    if has_splits {
        column.space(8.0);
        splits::show(column, &own, requests);
    }
}

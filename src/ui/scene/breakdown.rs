//! How a finished game was played: its clears, its finesse and its splits.

use super::column::Column;
use super::splits;
use crate::engine::Clear;
use crate::named::Named;
use crate::text::{Message, grouped, msg};

pub fn show(column: &mut Column) {
    let game = column.scene.game;
    let has_splits = !game.tally().splits.is_empty();
    for &clear in Clear::ALL {
        let count = game.tally().clears(clear);
        // A player meets the name of a clear by making one.
        if count > 0 {
            column.figure(Message::of(clear), grouped(count));
        }
    }
    // A match has its finesse between the boards, where a narrow window shows it too.
    if game.rules().is_match() {
        return;
    }
    let Some(own) = column.scene.app.session().summary() else { return };
    if let Some(finesse) = own.finesse.filter(|_| column.scene.app.options().shows_finesse()) {
        column.space(8.0);
        column.figure(msg!("result-faults"), grouped(finesse.faults));
        column.figure(msg!("result-keys-a-piece"), format!("{:.2}", finesse.keys_a_piece()));
    }
    if has_splits {
        column.space(8.0);
        splits::show(column, &own);
    }
}

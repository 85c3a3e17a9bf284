//! The figures of a finished round, and the ways on. They take the place of the queues.

use egui::{Align, Layout, RichText};

use crate::engine::{Game, Match};
use crate::input::Side;
use crate::play::Status;
use crate::store::record::{Figure, Unranked};
use crate::text::{Message, msg, tr};
use crate::ui::requests::Requests;
use crate::ui::scene::column::Column;
use crate::ui::scene::{rates, result};

/// Who plays these has no use yet for an expert's rates.
const GENTLE_LEVELS: u32 = 2;

pub fn show(column: &mut Column, state: &Match, requests: &mut Requests) {
    let text = column.text();
    column.space(8.0);
    let is_gentle =
        column.scene.app.players().versus_level().is_some_and(|it| it.number() <= GENTLE_LEVELS);
    let app = column.scene.app;
    let rate = |figure| {
        Side::SEATS
            .map(|seat| app.text().figure(figure, app.session().counts(seat).unwrap_or_default()))
    };
    let count =
        |count: fn(&Game) -> u32| Side::SEATS.map(|seat| text.grouped(count(state.game(seat))));
    if column.scene.shows_rates() {
        for figure in [
            Figure::AttackAMinute,
            Figure::PiecesASecond,
            Figure::VersusScore,
            Figure::AttackAPiece,
        ] {
            column.compared(Message::of(figure), rate(figure));
        }
    } else {
        if !is_gentle {
            column.compared(msg!("attack-a-minute"), rate(Figure::AttackAMinute));
            column.compared(msg!("pieces-a-second"), rate(Figure::PiecesASecond));
        }
        column.compared(msg!("attack"), count(|game| game.tally().attack));
        column.compared(msg!("lines"), count(Game::lines));
    }
    if column.scene.status == Status::Over {
        finesse(column);
        record(column);
        column.space(12.0);
        result::show(column, requests);
    }
}

/// The wins and losses against this level, or why this round is not among them.
fn record(column: &mut Column) {
    let app = column.scene.app;
    let (Some(computer), Some(catalog)) = (app.players().versus_level(), app.catalog()) else {
        return;
    };
    let text = app.text();
    let words = match app.session().summary().and_then(|round| round.unranked) {
        None | Some(Unranked::Match) => {
            [tr!(text, "at-this-level"), text.wins(catalog.versus_record(computer))].join("\n")
        }
        Some(reason) => text.name(reason),
    };
    centred(column, words);
}

/// Of a lone player.
fn finesse(column: &mut Column) {
    let app = column.scene.app;
    if app.players().has_lone_player()
        && app.options().shows_finesse()
        && let Some(finesse) = app.session().summary().and_then(|round| round.finesse)
    {
        let keys = rates::value(column, Figure::KeysAPiece);
        centred(column, tr!(app.text(), "round-finesse", faults = finesse.faults, keys = keys));
    }
}

fn centred(column: &mut Column, words: String) {
    let size = column.font_size(12.5);
    column.space(6.0);
    column.ui.with_layout(Layout::top_down(Align::Center), |ui| {
        ui.label(RichText::new(words).size(size));
    });
}

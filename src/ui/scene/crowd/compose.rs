//! Puts the boards together.

use egui::{Sense, Ui};

use super::layout::Layout;
use super::{captions, messages};
use crate::app::{App, Command, PlaybackCommand};
use crate::engine::Match;
use crate::play::Status;
use crate::text::tr;
use crate::ui::board::{BoardPainters, Crossing};
use crate::ui::requests::Requests;
use crate::ui::scene::column::Column;
use crate::ui::scene::duel::panels;
use crate::ui::scene::state::{Scene, look_of};
use crate::ui::scene::{field, setting};

pub fn show(
    ui: &mut Ui,
    app: &App,
    state: &Match,
    boards: &mut BoardPainters,
    requests: &mut Requests,
) {
    let own_seat = app.players().own_seat();
    let rivals: Vec<_> = state.seats().filter(|&seat| seat != own_seat).collect();
    let (area, look) = (state.first().rules().area, look_of(app, own_seat));
    let layout = Layout::new(ui.ctx(), ui.max_rect(), area, look, rivals.len());
    let own = Scene::new(app, state, own_seat, layout.scale);
    setting::paint(ui, own, layout.occupied());

    for (&seat, place) in [own_seat].iter().chain(&rivals).zip(layout.places()) {
        let scene = Scene::new(app, state, seat, layout.scale);
        ui.push_id(seat.index(), |ui| {
            let label = tr!(app.text(), "board-of", name = scene.name());
            field::show(ui, scene, &place.field, label, boards.of(seat), requests);
            if scene.shows_pieces() {
                field::show_meter(ui, scene, &place.meter);
            }
            captions::show(ui, scene, place);
            let turn = Command::Playback(PlaybackCommand::WatchSeat(seat));
            if app.row(turn).enabled
                && ui.interact(place.field.rect, ui.scope_id().with("turn"), Sense::CLICK).clicked()
            {
                requests.run = Some(turn);
            }
        });
    }
    if own.shows_pieces() {
        panels::queue(&mut Column::new(ui, layout.queue, own), true);
    }
    if own.shows_pieces() && !own.has_result() {
        let last_sender = state
            .last_attacker_of(own_seat)
            .and_then(|from| rivals.iter().position(|&it| it == from));
        let from = layout.rivals.get(last_sender.unwrap_or(0)).unwrap_or(&layout.own);
        let crossing =
            Crossing { from: &from.meter, to: &layout.own.meter, waiting: own.game.waiting_rows() };
        boards.of(own_seat).effects.paint_attacks(ui.painter(), crossing, app.session().now());
    }
    if own.status == Status::Paused && !layout.scale.is_reduced() && !app.players().is_onlooker() {
        panels::keys_on_field(ui, own, &layout.own.field);
    }
    messages::show(ui, own, layout.own.field.rect, requests);
}

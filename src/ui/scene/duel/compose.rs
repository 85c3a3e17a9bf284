//! Puts the two halves together.

use egui::{Rect, Ui};

use super::layout::{Footer, Half, Layout};
use super::{messages, panels, result};
use crate::app::App;
use crate::engine::{Match, Seat};
use crate::input::Side;
use crate::play::{Coaching, Status};
use crate::text::tr;
use crate::ui::board::{BoardPainters, Crossing};
use crate::ui::requests::Requests;
use crate::ui::scene::column::Column;
use crate::ui::scene::panels::left as outer_panel;
use crate::ui::scene::state::{Scene, look_of};
use crate::ui::scene::{advice, field, finesse, setting};

pub fn show(
    ui: &mut Ui,
    app: &App,
    state: &Match,
    boards: &mut BoardPainters,
    requests: &mut Requests,
) {
    let own_seat = app.players().own_seat();
    let footer = match app.session() {
        session if session.has_used_coach() => Footer::Advice,
        session if session.playback().is_some() => Footer::None,
        _ => Footer::Line,
    };
    let look = look_of(app, own_seat);
    let layout = Layout::new(ui.ctx(), ui.max_rect(), state.first().rules().area, look, footer);
    let scene_of = |seat| Scene::new(app, state, seat, layout.scale);
    let own = scene_of(own_seat);
    setting::paint(ui, own, layout.occupied());

    panels::scoreboard(ui, own, layout.scoreboard);
    for seat in state.seats() {
        ui.push_id(seat.index(), |ui| {
            show_half(ui, scene_of(seat), layout.of(seat), boards, requests);
        });
    }
    if own.has_result() {
        result::show(&mut Column::new(ui, layout.middle(), own), state, requests);
    }
    if let Some(footer) = layout.footer {
        show_footer(ui, footer, own, &layout, Side::SEATS.map(scene_of));
    }
    if own.shows_pieces() && !own.has_result() {
        for seat in state.seats() {
            let crossing = Crossing {
                from: &layout.of(Side::of(seat).other().seat()).meter,
                to: &layout.of(seat).meter,
                waiting: state.game(seat).waiting_rows(),
            };
            boards.of(seat).effects.paint_attacks(ui.painter(), crossing, app.session().now());
        }
    }
    messages::show(ui, scene_of(result_seat(app, state)), &layout, requests);
}

/// The coach's words come first. Otherwise each board has its player's last fault under it.
fn show_footer(ui: &mut Ui, footer: Rect, own: Scene, layout: &Layout, scenes: [Scene; 2]) {
    if matches!(own.coaching(), Coaching::Confirming | Coaching::Advice(_)) {
        return advice::show_in_footer(&mut Column::new(ui, footer, own));
    }
    for scene in scenes {
        let across = layout.of(scene.seat).field.frame().x_range();
        let place = Rect::from_x_y_ranges(across, footer.y_range());
        finesse::show_in_footer(&mut Column::new(ui, place, scene));
    }
}

fn show_half(
    ui: &mut Ui,
    scene: Scene,
    half: &Half,
    boards: &mut BoardPainters,
    requests: &mut Requests,
) {
    let label = tr!(scene.app.text(), "board-of", name = scene.name());
    panels::name(ui, scene, half.name);
    field::show(ui, scene, &half.field, label, boards.of(scene.seat), requests);
    // Otherwise a card stands in their place.
    if scene.shows_pieces() {
        field::show_meter(ui, scene, &half.meter);
        if !scene.has_result() {
            panels::queue(&mut Column::new(ui, half.queue, scene), half.panel.is_none());
        }
    }
    match half.panel {
        Some(place) => outer_panel(&mut Column::new(ui, place, scene), requests),
        None if matches!(scene.status, Status::Idle | Status::Paused) => {
            panels::keys_on_field(ui, scene, &half.field);
        }
        None => {}
    }
}

/// The seat on whose board the result is told: a lone player's own, or else the winner's.
fn result_seat(app: &App, state: &Match) -> Seat {
    let players = app.players();
    match state.winner() {
        Some(winner) if !players.has_lone_player() => winner,
        _ => players.own_seat(),
    }
}

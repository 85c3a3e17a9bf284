//! Puts the scene together.

use egui::{CentralPanel, Color32, Ui, Visuals};

use super::column::Column;
use super::layout::{Layout, has_left_panel};
use super::sky;
use super::state::{Scene, look_of};
use super::{crowd, duel, field, messages, panels, setting};
use crate::app::App;
use crate::engine::{Match, Mode, Seat};
use crate::text::tr;
use crate::ui::board::BoardPainters;
use crate::ui::requests::Requests;

pub fn backdrop(app: &App, visuals: &Visuals) -> Color32 {
    let is_monochrome = app.setup().turning.is_monochrome();
    if is_monochrome { Color32::BLACK } else { visuals.faint_bg_color }
}

pub fn show(ui: &mut Ui, app: &App, boards: &mut BoardPainters, requests: &mut Requests) {
    // With no match on screen, a blank one gives the empty board its figures.
    let state = match app.session().shown() {
        Some(shown) => shown.state,
        None => &Match::new(app.setup()),
    };
    CentralPanel::no_frame().show(ui, |ui| {
        if app.setup().mode == Mode::Network {
            crowd::show(ui, app, state, boards, requests);
        } else if !state.is_solo() {
            duel::show(ui, app, state, boards, requests);
        } else {
            show_solo(ui, app, state, boards, requests);
        }
    });
}

/// Fills `ui` with one field, its panels and its messages.
fn show_solo(
    ui: &mut Ui,
    app: &App,
    state: &Match,
    boards: &mut BoardPainters,
    requests: &mut Requests,
) {
    let seat = Seat::FIRST;
    let game = state.game(seat);
    let look = look_of(app, seat);
    let whole = ui.max_rect();
    let layout =
        Layout::new(ui.ctx(), whole, game.rules().area, look, has_left_panel(game.rules()));
    let scene = Scene::new(app, state, seat, layout.scale);
    setting::paint(ui, scene, layout.occupied());

    field::show(ui, scene, &layout.field, tr!(app.text(), "board"), boards.of(seat), requests);
    if game.waiting_rows() > 0 {
        field::show_meter(ui, scene, &layout.meter());
    }
    messages::show(ui, scene, &layout.field, requests);
    if let Some(place) = layout.left_panel {
        let mut column = Column::new(ui, place, scene);
        panels::left(&mut column, requests);
        if look.has_sky() {
            let used = place.with_max_y(column.ui.cursor().top());
            let is_dark = ui.visuals().dark_mode;
            sky::paint_under_panel(ui.painter(), whole, used, sky::time_of_day(game), is_dark);
        }
    }
    panels::right(&mut Column::new(ui, layout.right_panel, scene), requests);
}

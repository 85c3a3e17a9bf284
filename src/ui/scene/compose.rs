//! Puts the scene together.

use egui::accesskit::Role;
use egui::{CentralPanel, Color32, Rect, Sense, Ui, Visuals, WidgetInfo};

use super::column::Column;
use super::layout::Layout;
use super::sky::{self, Foreground};
use super::state::Scene;
use super::{messages, panels};
use crate::app::{App, Command};
use crate::engine::{Game, Match, Seat};
use crate::play::Status;
use crate::text::tr;
use crate::ui::board::{BoardPainter, BoardPainters, BoardView, Field, Look, Signs};
use crate::ui::requests::Requests;
use crate::ui::widgets::{self, theme};

pub fn backdrop(app: &App, visuals: &Visuals) -> Color32 {
    let is_monochrome = app.setup().rule_set().rules().is_monochrome;
    if is_monochrome { Color32::BLACK } else { visuals.faint_bg_color }
}

pub fn look_of(app: &App, _seat: Seat) -> Look {
    Look::new(app.options(), app.setup().rule_set())
}

pub fn show(ui: &mut Ui, app: &App, boards: &mut BoardPainters, requests: &mut Requests) {
    // With no match on screen, a blank one gives the empty board its figures.
    let state = match app.session().shown_match() {
        Some(state) => state,
        None => &Match::new(app.setup()),
    };
    CentralPanel::no_frame().show(ui, |ui| {
        show_seat(ui, app, state.game(Seat::FIRST), boards.of(Seat::FIRST), requests);
    });
}

/// Fills `ui` with one seat's field, panels and messages.
fn show_seat(
    ui: &mut Ui,
    app: &App,
    game: &Game,
    board: &mut BoardPainter,
    requests: &mut Requests,
) {
    let session = app.session();
    let look = Look::new(app.options(), game.setup().rule_set());
    let whole = ui.max_rect();
    let layout = Layout::new(ui.ctx(), whole, game.setup().area, look, game.rules().has_hold);
    let has_sky = !look.monochrome && !look.high_contrast;
    let is_dark = ui.visuals().dark_mode;
    if look.monochrome {
        *ui.visuals_mut() = theme::retro();
    } else if has_sky {
        *ui.visuals_mut() = theme::on_sky(is_dark);
        let front = Foreground { field: layout.field.with_headroom(), all: layout.occupied() };
        sky::paint(ui.painter(), whole, &front, sky::time_of_day(game), is_dark);
    }
    if layout.scale.is_small() {
        theme::compact(ui.style_mut());
    }

    sense_field(ui, app, &layout.field, requests);
    layout.field.paint_empty(ui.painter());
    if session.shows_pieces() {
        let hint = session.advice().map(|advice| advice.placement.piece);
        let is_clock_running =
            session.is_running() && session.deadline().is_some() && session.countdown().is_none();
        let signs = Signs::of(game, is_clock_running && session.demo().is_none());
        let view =
            BoardView { hint, signs, text: Some(app.text()), ..BoardView::of_game(game, look) };
        board.paint(ui.painter(), &layout.field, view, session.now());
        if let Some(callout) = board.effects.spoken(app.text(), session.now()) {
            speak(ui, &layout.field, "callout", callout);
        }
        if signs.is_in_danger {
            speak(ui, &layout.field, "danger", tr!(app.text(), "danger"));
        }
    }

    let scene = Scene { app, game, status: session.status(), look, scale: layout.scale };
    messages::show(ui, scene, &layout.field, requests);
    if let Some(place) = layout.left_panel {
        let mut column = Column::new(ui, place, scene);
        panels::left(&mut column);
        if has_sky {
            let used = place.with_max_y(column.ui.cursor().top());
            sky::paint_under_panel(ui.painter(), whole, used, sky::time_of_day(game), is_dark);
        }
    }
    panels::right(&mut Column::new(ui, layout.right_panel, scene), requests);
}

/// A click on the field starts a game, or continues one.
fn sense_field(ui: &Ui, app: &App, field: &Field, requests: &mut Requests) {
    let response = ui.interact(field.rect, ui.scope_id().with("field"), Sense::CLICK);
    response.widget_info(|| WidgetInfo::labeled(Role::Canvas, true, tr!(app.text(), "board")));
    if response.clicked() {
        match app.session().status() {
            Status::Idle => requests.run = Some(Command::Start),
            Status::Paused => requests.run = Some(Command::Pause),
            Status::Playing | Status::Over | Status::Watching => {}
        }
    }
}

/// Gives screen readers the words for something that is painted on the field.
fn speak(ui: &Ui, field: &Field, id: &str, words: String) {
    let response =
        ui.interact(Rect::from_pos(field.rect.min), ui.scope_id().with(id), Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(Role::Label, true, &words));
    widgets::announce(&response);
}

//! One seat's field, with all that is on it.

use egui::accesskit::Role;
use egui::{Rect, Sense, Ui, WidgetInfo};

use super::puzzle;
use super::state::Scene;
use crate::app::Command;
use crate::engine::Gravity;
use crate::play::Status;
use crate::text::tr;
use crate::ui::board::{BoardPainter, BoardView, Field, Meter, Signs, named_columns, paint_ruler};
use crate::ui::input::pointer;
use crate::ui::requests::Requests;
use crate::ui::widgets;

pub fn show(
    ui: &Ui,
    scene: Scene,
    field: &Field,
    label: String,
    board: &mut BoardPainter,
    requests: &mut Requests,
) {
    let session = scene.app.session();
    let text = scene.app.text();
    sense(ui, scene, field, label, requests);
    field.paint_empty(ui.painter());
    if !scene.shows_pieces() {
        return;
    }
    let view = view(scene);
    puzzle::paint_places(ui, scene, field);
    board.paint(ui.painter(), field, view, session.now());
    let is_own_puzzle = scene.app.puzzle().is_some_and(|place| place.puzzle.played.is_some());
    if scene.coaching().is_on() || is_own_puzzle || scene.app.dead_end().is_some() {
        let named = view.advice.map(|advice| named_columns(advice.reason));
        paint_ruler(ui.painter(), field, scene.look, 0, &named.unwrap_or_default());
    }
    if scene.is_opponent() {
        return;
    }
    if let Some(callout) = board.effects.spoken(text, session.now()) {
        speak(ui, field, "callout", callout);
    }
    // With gravity, there would be no time to listen.
    if scene.game.rules().gravity == Gravity::None
        && scene.shows_whole_stack()
        && let Some(landing) = scene.game.ghost()
    {
        speak(ui, field, "heights", text.heights(scene.game.board()));
        speak(ui, field, "piece", text.landing(landing));
    }
    if view.signs.is_in_danger {
        speak(ui, field, "danger", tr!(text, "danger"));
    }
}

pub fn show_meter(ui: &Ui, scene: Scene, meter: &Meter) {
    let (waiting, ripe) = (scene.game.waiting_rows(), scene.game.ripe_rows());
    meter.paint(ui.painter(), waiting, ripe, ui.visuals().text_color());
    let response = ui.interact(meter.rect, ui.scope_id().with("meter"), Sense::hover());
    let label = || tr!(scene.app.text(), "meter", name = scene.name(), rows = waiting, ripe = ripe);
    response.widget_info(|| WidgetInfo::labeled(Role::ProgressIndicator, true, label()));
    if !scene.is_opponent() {
        widgets::announce(&response);
    }
}

fn view(scene: Scene) -> BoardView {
    let session = scene.app.session();
    let advice = scene.coaching().advice();
    let is_clock_running =
        session.is_running() && session.deadline().is_some() && session.countdown().is_none();
    // A running lock delay asks for every frame.
    let shows_lock_delay = is_clock_running && !session.is_demo() && !scene.is_opponent();
    let fault = session.shown_fault(scene.seat).and_then(|last| last.marked_piece());
    let view = BoardView::of_game(scene.game, scene.look);
    BoardView {
        advice,
        hidden_by: view.hidden_by.filter(|_| !scene.shows_whole_stack()),
        signs: Signs { fault, ..Signs::of(scene.game, shows_lock_delay) },
        text: Some(scene.app.text()),
        ..view
    }
}

/// A click on the field starts a game, or continues one.
fn sense(ui: &Ui, scene: Scene, field: &Field, label: String, requests: &mut Requests) {
    let id = if scene.is_own() { pointer::field_id() } else { ui.scope_id().with("field") };
    let response = ui.interact(field.rect, id, Sense::CLICK);
    response.widget_info(|| WidgetInfo::labeled(Role::Canvas, true, &label));
    if response.clicked() {
        match scene.status {
            Status::Idle => requests.run = Some(Command::Start),
            Status::Paused if scene.app.session().is_in_round() => {}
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

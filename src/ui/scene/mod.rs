//! The middle of the window: the field, the panels beside it, and the messages over it.

mod advice;
mod column;
pub mod field;
mod figures;
mod messages;
mod panels;

use egui::accesskit::Role;
use egui::{CentralPanel, Color32, Rect, Sense, Ui, UiBuilder, Visuals, WidgetInfo, pos2, vec2};

use super::app::{App, Wishes};
use super::command::Command;
use super::theme;
use crate::engine::{Game, RuleSet};
use crate::play::Status;
use crate::text::tr;
use column::Column;
use field::{Field, Look};

const MARGIN: f32 = 14.0;
const GAP: f32 = 20.0;
const PANEL_WIDTH: f32 = 164.0;
const SMALL_SCALE: f32 = 0.8;
/// The room that a scale of 1 takes, with one panel and with two.
const USUAL_HEIGHT: f32 = 540.0;
const USUAL_WIDTHS: [f32; 2] = [540.0, 600.0];

/// What all parts of the scene draw from.
#[derive(Clone, Copy)]
struct Scene<'a> {
    app: &'a App,
    game: &'a Game,
    status: Status,
    look: Look,
    /// Panels and messages grow with the window.
    scale: f32,
    /// A low window may still have the width for more.
    width_scale: f32,
}

impl Scene<'_> {
    fn shows_pieces(self) -> bool {
        self.app.session.shows_pieces()
    }
}

pub fn backdrop(app: &App, visuals: &Visuals) -> Color32 {
    if app.setup().rule_set() == RuleSet::Retro { Color32::BLACK } else { visuals.faint_bg_color }
}

pub fn show(ui: &mut Ui, app: &App, wishes: &mut Wishes) {
    CentralPanel::no_frame().show(ui, |ui| {
        let game = app.game_or_blank();
        let look = Look::new(app.options(), game.setup().rule_set());
        if look.retro {
            *ui.visuals_mut() = theme::retro();
        }
        let (room, has_left) = (ui.max_rect().shrink(MARGIN), game.rules().has_hold);
        let fitting =
            (room.height() / USUAL_HEIGHT).min(room.width() / USUAL_WIDTHS[usize::from(has_left)]);
        // In steps, so that resizing does not rasterise the font at every size.
        let stepped = |scale: f32| (scale * 10.0).floor() / 10.0;
        // In a small window the field gives way before the text does.
        let scale = stepped(fitting).max(stepped(fitting * 1.3).min(SMALL_SCALE)).clamp(0.4, 2.2);
        let width_scale = scale.max(stepped(room.width() / USUAL_WIDTHS[1] * 1.1).min(SMALL_SCALE));
        let scene =
            Scene { app, game: &game, status: app.session.status(), look, scale, width_scale };
        if scale < SMALL_SCALE {
            theme::compact(ui.style_mut());
        }

        let beside = (PANEL_WIDTH + GAP) * width_scale;
        let middle = room
            .with_max_x(room.right() - beside)
            .with_min_x(room.left() + if has_left { beside } else { 0.0 });
        let field = Field::fit(ui.ctx(), middle, game.setup().area, look);
        board(ui, scene, &field, wishes);
        messages::show(ui, scene, &field, wishes);

        // Beside a squat or a narrow field, the panels keep the room that they and the messages need.
        let top = field
            .frame()
            .top()
            .min(room.center().y - USUAL_HEIGHT / 2.0 * scale)
            .max(ui.max_rect().top() + 8.0);
        let reach = field.rect.width().max(messages::LEAST_WIDTH * width_scale) / 2.0 + GAP * scale;
        let mut panel = |left: f32| {
            let size = vec2((PANEL_WIDTH * width_scale).round(), room.bottom() + 8.0 - top);
            Column::new(
                ui.new_child(
                    UiBuilder::new().max_rect(Rect::from_min_size(pos2(left, top).round(), size)),
                ),
                scene,
            )
        };
        if has_left {
            panels::left(&mut panel(field.rect.center().x - reach - PANEL_WIDTH * width_scale));
        }
        panels::right(&mut panel(field.rect.center().x + reach), wishes);
    });
}

fn board(ui: &Ui, scene: Scene, field: &Field, wishes: &mut Wishes) {
    let Scene { app, game, .. } = scene;
    let response = ui.interact(field.rect, ui.scope_id().with("field"), Sense::CLICK);
    response.widget_info(|| WidgetInfo::labeled(Role::Canvas, true, tr!(app.text, "board")));
    match scene.status {
        Status::Idle if response.clicked() => wishes.run = Some(Command::Start),
        Status::Paused if response.clicked() => wishes.run = Some(Command::Pause),
        _ => {}
    }
    field.paint_empty(ui.painter());
    if scene.shows_pieces() {
        field.paint_game(ui.painter(), game);
        if let Some(advice) = app.advice() {
            field.paint_outline(ui.painter(), advice.placement.piece);
        }
        if let Some((rows, strength)) = app.feedback.flash(app.session.now()) {
            field.paint_flash(ui.painter(), rows, strength);
        }
    }
}

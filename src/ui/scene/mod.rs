//! The middle of the window: the field, the panel beside it, and the messages over it.

pub mod field;
mod messages;
mod panel;

use egui::accesskit::Role;
use egui::{CentralPanel, Color32, Rect, Sense, Ui, UiBuilder, Visuals, WidgetInfo, pos2, vec2};

use super::app::{App, Wishes};
use super::command::Command;
use super::theme;
use crate::engine::RuleSet;
use crate::play::Status;
use crate::text::tr;
use field::{Field, Look};

const MARGIN: f32 = 14.0;
const GAP: f32 = 20.0;
const PANEL_WIDTH: f32 = 164.0;

pub fn backdrop(app: &App, visuals: &Visuals) -> Color32 {
    if app.setup().rule_set() == RuleSet::Retro { Color32::BLACK } else { visuals.faint_bg_color }
}

pub fn show(ui: &mut Ui, app: &App, wishes: &mut Wishes) {
    CentralPanel::no_frame().show(ui, |ui| {
        let (game, status) = (app.game_or_blank(), app.session.status());
        let look = Look::new(app.options(), game.setup().rule_set());
        if look.retro {
            *ui.visuals_mut() = theme::retro();
        }
        let room = ui.max_rect().shrink(MARGIN);
        // In steps, so that resizing does not rasterise the font at every size.
        let scale =
            ((room.height() / 540.0).min(room.width() / 540.0) * 10.0).floor().clamp(8.0, 22.0)
                / 10.0;
        let beside = (PANEL_WIDTH + GAP) * scale;
        let field =
            Field::fit(ui.ctx(), room.with_max_x(room.right() - beside), game.setup().area, look);

        let response = ui.interact(field.rect, ui.scope_id().with("field"), Sense::CLICK);
        response.widget_info(|| WidgetInfo::labeled(Role::Canvas, true, tr!(app.text, "board")));
        match status {
            Status::Idle if response.clicked() => wishes.run = Some(Command::Start),
            Status::Paused if response.clicked() => wishes.run = Some(Command::Pause),
            _ => {}
        }
        field.paint_empty(ui.painter());
        if status != Status::Idle {
            field.paint_game(ui.painter(), &game);
        }
        if let Some((rows, strength)) = app.feedback.flash(app.session.now()) {
            field.paint_flash(ui.painter(), rows, strength);
        }

        // Beside a squat field the panel keeps the height that it needs.
        let top =
            field.frame().top().min(room.center().y - 260.0 * scale).max(ui.max_rect().top() + 8.0);
        let corner = pos2(field.rect.right() + GAP * scale, top).round();
        let column = Rect::from_min_size(
            corner,
            vec2((PANEL_WIDTH * scale).round(), room.bottom() + 4.0 - top),
        );
        messages::show(ui, app, &game, &field, scale, wishes);
        panel::show(
            &mut ui.new_child(UiBuilder::new().max_rect(column)),
            app,
            &game,
            look,
            scale,
            wishes,
        );
    });
}

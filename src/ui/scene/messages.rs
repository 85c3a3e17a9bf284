//! What is said over the field: how to start, the countdown, the pause, a stage passed, the ending.

use egui::{Align, Color32, Frame, Layout, Rect, RichText, Ui, UiBuilder, vec2};

use super::Scene;
use super::field::Field;
use crate::engine::{Ending, Goal};
use crate::input::Action;
use crate::play::Status;
use crate::text::tr;
use crate::ui::app::Wishes;
use crate::ui::command::Command;
use crate::ui::{theme, widgets};

pub const LEAST_WIDTH: f32 = 168.0;
const MOST_WIDTH: f32 = 204.0;

pub(super) fn show(ui: &mut Ui, scene: Scene, field: &Field, wishes: &mut Wishes) {
    let Scene { app, game, width_scale: scale, status, .. } = scene;
    let text = &app.text;
    let title = |ui: &mut Ui, title: String| {
        widgets::announce(&ui.label(widgets::strong(title, 22.0 * scale)))
    };
    let prompt = |ui: &mut Ui, prompt: String| {
        _ = ui.label(RichText::new(prompt).size(12.5 * scale.max(0.9)).weak())
    };
    let start_key = || app.key_for(Action::Start).unwrap_or_else(|| "Enter".to_owned());
    match (status, game.ending(), app.session.countdown()) {
        (Status::Idle, ..) => card(ui, scene, field, 44.0, |ui| {
            let prompt = tr!(text, "start-prompt", key = start_key());
            ui.label(widgets::strong(prompt, 16.0 * scale).color(widgets::accent(ui)));
        }),
        (Status::Paused, ..) => {
            ui.painter().rect_filled(field.with_headroom(), 0, Color32::from_black_alpha(90));
            card(ui, scene, field, 124.0, |ui| {
                title(ui, tr!(text, "paused"));
                widgets::command_buttons(
                    ui,
                    app,
                    wishes,
                    &[("continue", Command::Pause), ("new-game", Command::Start)],
                );
            });
        }
        // Slim, so that the final board stays in view. The result is in the panel.
        (_, Some(ending), _) => card(ui, scene, field, 72.0, |ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            title(
                ui,
                match (ending, game.setup().mode.spec().goal) {
                    (Ending::Won, Goal::Time(_)) => tr!(text, "time-up"),
                    (Ending::Won, Goal::Lines(_) | Goal::Pieces(_)) => tr!(text, "finished"),
                    _ => text.name("ending", ending),
                },
            );
            if status == Status::Over {
                prompt(ui, tr!(text, "again-prompt", key = start_key()));
            }
        }),
        (.., Some(count)) => {
            let place = Rect::from_center_size(
                field.rect.lerp_inside([0.5, 0.4]),
                vec2(96.0, 110.0) * scale,
            );
            let digit = widgets::strong(count.to_string(), 72.0 * scale).color(Color32::WHITE);
            widgets::announce(&ui.place(place, egui::Label::new(digit)));
        }
        _ if game.is_stuck() => card(ui, scene, field, 124.0, |ui| {
            title(ui, tr!(text, "no-room"));
            widgets::command_buttons(
                ui,
                app,
                wishes,
                &[("undo", Command::Undo), ("restart", Command::Restart)],
            );
        }),
        _ if game.is_between_stages() => card(ui, scene, field, 52.0, |ui| {
            title(ui, tr!(text, "stage-passed", stage = game.tally().stage()))
        }),
        _ => {}
    }
}

/// A card of about `height`, a little above the middle of the field.
fn card(
    ui: &mut Ui,
    Scene { width_scale: scale, look, .. }: Scene,
    field: &Field,
    height: f32,
    content: impl FnOnce(&mut Ui),
) {
    let width = (field.rect.width() - 12.0).clamp(LEAST_WIDTH * scale, MOST_WIDTH * scale);
    let rect =
        Rect::from_center_size(field.rect.lerp_inside([0.5, 0.45]), vec2(width, height * scale));
    let mut ui =
        ui.new_child(UiBuilder::new().max_rect(rect).layout(Layout::top_down(Align::Center)));
    if !look.retro {
        *ui.visuals_mut() = theme::on_field(look.high_contrast);
    }
    let frame = Frame::window(ui.style()).shadow(egui::Shadow::NONE).inner_margin(10.0 * scale);
    frame.fill(ui.visuals().panel_fill.gamma_multiply(0.92)).show(&mut ui, |ui| {
        ui.set_width(ui.available_width());
        content(ui);
    });
}

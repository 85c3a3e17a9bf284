//! What is said over the field: how to start, the pause, a stage passed, the ending.

use egui::{Align, Color32, Frame, Layout, Rect, RichText, Ui, UiBuilder, vec2};

use super::field::Field;
use crate::engine::Game;
use crate::input::Action;
use crate::play::Status;
use crate::text::tr;
use crate::ui::app::{App, Wishes};
use crate::ui::command::Command;
use crate::ui::{theme, widgets};

pub fn show(ui: &mut Ui, app: &App, game: &Game, field: &Field, scale: f32, wishes: &mut Wishes) {
    let text = &app.text;
    let title = |ui: &mut Ui, title: String| _ = ui.label(widgets::strong(title, 22.0 * scale));
    let start_key = || app.key_for(Action::Start).unwrap_or_else(|| "Enter".to_owned());
    match (app.session.status(), game.ending()) {
        (Status::Idle, _) => card(ui, field, scale, 0.45, 44.0, |ui| {
            let prompt = tr!(text, "start-prompt", key = start_key());
            ui.label(widgets::strong(prompt, 16.0 * scale).color(widgets::accent(ui)));
        }),
        (Status::Paused, _) => {
            ui.painter().rect_filled(field.rect, 0, Color32::from_black_alpha(90));
            card(ui, field, scale, 0.45, 124.0, |ui| {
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
        (_, Some(ending)) => card(ui, field, scale, 0.45, 72.0, |ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            title(ui, text.name("ending", ending));
            if app.session.status() == Status::Over {
                let prompt = RichText::new(tr!(text, "again-prompt", key = start_key()));
                ui.label(prompt.size(12.5 * scale.max(0.9)).weak());
            }
        }),
        _ if game.is_between_stages() => {
            card(ui, field, scale, 0.45, 52.0, |ui| {
                title(ui, tr!(text, "stage-passed", stage = game.tally().stage()))
            });
        }
        _ => {}
    }
}

/// A card of about `height`, centred at a fraction of the way down the field.
fn card(
    ui: &mut Ui,
    field: &Field,
    scale: f32,
    down: f32,
    height: f32,
    content: impl FnOnce(&mut Ui),
) {
    let width = (field.rect.width() - 12.0).clamp(168.0 * scale, 204.0 * scale);
    let rect =
        Rect::from_center_size(field.rect.lerp_inside([0.5, down]), vec2(width, height * scale));
    let mut ui =
        ui.new_child(UiBuilder::new().max_rect(rect).layout(Layout::top_down(Align::Center)));
    if !field.look.retro {
        *ui.visuals_mut() = theme::on_field();
    }
    let frame = Frame::window(ui.style()).shadow(egui::Shadow::NONE).inner_margin(10.0 * scale);
    frame.fill(ui.visuals().panel_fill.gamma_multiply(0.92)).show(&mut ui, |ui| {
        ui.set_width(ui.available_width());
        content(ui);
    });
}

//! What is said over the field: how to start, the countdown, the pause, a stage passed, the ending.

use egui::{
    Align, Color32, Frame, Label, Layout, Pos2, Rect, RichText, Shadow, Ui, UiBuilder, vec2,
};

use super::buttons::command_buttons;
use super::layout::LEAST_MESSAGE_WIDTH;
use super::state::Scene;
use super::{puzzle, welcome};
use crate::engine::{Ending, Goal};
use crate::input::{Action, KeyName};
use crate::play::Status;
use crate::store::GameKind;
use crate::text::{Message, msg, tr};
use crate::ui::board::Field;
use crate::ui::requests::Requests;
use crate::ui::widgets;
use crate::ui::widgets::theme::{self, GOLD, RED, SKY};

const MOST_WIDTH: f32 = 204.0;

pub fn show(ui: &mut Ui, scene: Scene, field: &Field, requests: &mut Requests) {
    let Scene { app, game, status, .. } = scene;
    if status == Status::Idle {
        start_prompt(ui, scene, field.rect, requests);
    } else if status == Status::Paused {
        ui.painter().rect_filled(field.with_headroom(), 0, Color32::from_black_alpha(90));
        pause_card(ui, scene, field.rect, requests);
    } else if let Some(ending) = game.ending() {
        result(ui, scene, field.rect, ending);
    } else if let Some(seconds) = app.session().countdown() {
        countdown(ui, scene, field.rect.lerp_inside([0.5, 0.4]), seconds);
    } else if game.is_stuck() && app.kind().is_solvable() {
        wrong_answer(ui, scene, field.rect, requests);
    } else if game.is_stuck() {
        choice(ui, scene, field.rect, msg!("no-room"), requests);
    } else if game.is_between_stages() {
        let passed = tr!(app.text(), "stage-passed", stage = game.stage());
        card(ui, scene, field.rect, 52.0, Some(SKY), |ui| title(ui, scene, passed, Some(SKY)));
    } else if game.is_between_boards() {
        let words = tr!(app.text(), "fresh-board");
        card(ui, scene, field.rect, 52.0, Some(SKY), |ui| title(ui, scene, words, Some(SKY)));
    } else {
        puzzle::show_lesson(ui, scene, field);
    }
}

pub fn start_prompt(ui: &mut Ui, scene: Scene, over: Rect, requests: &mut Requests) {
    let content = |ui: &mut Ui| welcome::show(ui, scene, start_key(scene), requests);
    // It stays high over a position, so that the stack can be seen.
    let over = if scene.app.session().is_staged() {
        over.with_max_y(over.lerp_inside([0.0, 0.7]).y)
    } else {
        over
    };
    card(ui, scene, over, welcome::HEIGHT, None, content);
}

pub fn pause_card(ui: &mut Ui, scene: Scene, over: Rect, requests: &mut Requests) {
    choice(ui, scene, over, msg!("paused"), requests);
}

fn choice(ui: &mut Ui, scene: Scene, over: Rect, heading: Message, requests: &mut Requests) {
    card(ui, scene, over, 124.0, None, |ui| {
        title(ui, scene, tr!(scene.app.text(), heading), None);
        command_buttons(ui, scene.app, requests, &scene.app.offers());
    });
}

/// It stays high on the board, so that the cells that it speaks of can be seen.
fn wrong_answer(ui: &mut Ui, scene: Scene, over: Rect, requests: &mut Requests) {
    let text = scene.app.text();
    let words = match scene.app.dead_end().zip(scene.game.goal()) {
        Some((dead_end, goal)) => text.paragraph(vec![text.dead_end(dead_end, goal)]),
        None => tr!(text, "no-way-on"),
    };
    card(ui, scene, over.with_max_y(over.center().y), 150.0, None, |ui| {
        let words = RichText::new(words).size(13.5 * scene.scale.width.max(0.9));
        widgets::announce(&ui.add(Label::new(words).wrap()));
        command_buttons(ui, scene.app, requests, &scene.app.offers());
    });
}

fn result(ui: &mut Ui, scene: Scene, over: Rect, ending: Ending) {
    if ending == Ending::Won && scene.app.kind().is_solvable() {
        let prompt = if scene.app.kind() == GameKind::Puzzle && !scene.app.is_dealt_afresh() {
            msg!("next-prompt")
        } else {
            msg!("again-prompt")
        };
        return ending_card(ui, scene, over, tr!(scene.app.text(), "solved"), Some(GOLD), prompt);
    }
    let heading = match (ending, scene.game.goal()) {
        (Ending::Won, None) | (Ending::TimeUp, _) => msg!("time-up"),
        (Ending::Won, Some(Goal::Lines(_) | Goal::Pieces(_))) => msg!("finished"),
        (Ending::Won, Some(Goal::Garbage)) => msg!("dug-out"),
        (Ending::Won, _) => msg!("ending-won"),
        (Ending::TopOut, _) => msg!("ending-top_out"),
        _ => msg!("ending-abandoned"),
    };
    let accent = match ending {
        Ending::Won => Some(GOLD),
        Ending::TopOut => Some(RED),
        _ => None,
    };
    ending_card(ui, scene, over, tr!(scene.app.text(), heading), accent, msg!("again-prompt"));
}

/// Slim, so that the final board stays in view. The figures are in the panel.
pub fn ending_card(
    ui: &mut Ui,
    scene: Scene,
    over: Rect,
    heading: String,
    accent: Option<Color32>,
    prompt: Message,
) {
    card(ui, scene, over, 72.0, accent, |ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        title(ui, scene, heading, accent);
        if scene.status == Status::Over {
            let prompt = tr!(scene.app.text(), prompt, key = start_key(scene));
            ui.label(RichText::new(prompt).size(12.5 * scene.scale.width.max(0.9)).weak());
        }
    });
}

pub fn countdown(ui: &mut Ui, scene: Scene, center: Pos2, seconds: u64) {
    let scale = scene.scale.width;
    let place = Rect::from_center_size(center, vec2(96.0, 110.0) * scale);
    let digit = widgets::strong(seconds.to_string(), 72.0 * scale).color(Color32::WHITE);
    widgets::announce(&ui.place(place, Label::new(digit)));
}

/// Enter always starts a game, whatever is bound. After a puzzle, Start leaves the puzzles.
fn start_key(scene: Scene) -> String {
    let own = if scene.app.kind() == GameKind::Puzzle && scene.status != Status::Idle {
        None
    } else {
        scene.app.key_label(Action::Start)
    };
    own.unwrap_or_else(|| scene.app.text().key(KeyName::Enter))
}

pub fn title(ui: &mut Ui, scene: Scene, title: String, accent: Option<Color32>) {
    let color = accent.map_or(ui.visuals().text_color(), |accent| scene.look.accent(accent));
    widgets::announce(&ui.label(widgets::strong(title, 22.0 * scene.scale.width).color(color)));
}

/// A card of about `height`, a little above the middle of `over`.
pub fn card(
    ui: &mut Ui,
    scene: Scene,
    over: Rect,
    height: f32,
    accent: Option<Color32>,
    content: impl FnOnce(&mut Ui),
) {
    let scale = scene.scale.width;
    let width = (over.width() - 12.0).clamp(LEAST_MESSAGE_WIDTH * scale, MOST_WIDTH * scale);
    let rect = Rect::from_center_size(over.lerp_inside([0.5, 0.45]), vec2(width, height * scale));
    let mut ui =
        ui.new_child(UiBuilder::new().max_rect(rect).layout(Layout::top_down(Align::Center)));
    if !scene.look.monochrome {
        *ui.visuals_mut() = theme::on_field(scene.look.high_contrast);
    }
    let mut frame = Frame::window(ui.style()).shadow(Shadow::NONE).inner_margin(10.0 * scale);
    if let Some(accent) = accent {
        frame = frame.stroke((2.0, scene.look.accent(accent)));
    }
    frame.fill(ui.visuals().panel_fill.gamma_multiply(0.92)).show(&mut ui, |ui| {
        ui.set_width(ui.available_width());
        content(ui);
    });
}

//! What is said over a match. Each message is there once, between the boards, but for the result,
//! which lies on one of them, or on both after a draw.

use egui::{Color32, Rect, Ui};

use super::layout::Layout;
use crate::engine::Ending;
use crate::play::Status;
use crate::text::{msg, tr};
use crate::ui::requests::Requests;
use crate::ui::scene::messages::{countdown, ending_card, pause_card, start_prompt};
use crate::ui::scene::state::Scene;
use crate::ui::widgets::theme::{GOLD, RED, SKY};

/// `scene` is of the seat on whose board the result is told.
pub fn show(ui: &mut Ui, scene: Scene, layout: &Layout, requests: &mut Requests) {
    let state = scene.state;
    let middle = layout.middle();
    if scene.status == Status::Idle {
        start_prompt(ui, scene, middle, requests);
    } else if scene.status == Status::Paused {
        pause_card(ui, scene, middle, requests);
    } else if state.is_draw() {
        for seat in state.seats() {
            let (field, heading) =
                (layout.of(seat).field.rect, tr!(scene.app.text(), "round-drawn"));
            ui.push_id(seat.index(), |ui| {
                ending_card(ui, scene, field, heading, Some(SKY), msg!("next-round-prompt"))
            });
        }
    } else if let Some(ending) = scene.game.ending().filter(|_| scene.has_result()) {
        result(ui, scene, layout.of(scene.seat).field.rect, ending);
    } else if let Some(seconds) = scene.app.session().countdown() {
        // It keeps below the queues, which are studied meanwhile.
        let center = middle.lerp_inside([0.5, 0.85]);
        let radius = 46.0 * scene.scale.width;
        ui.painter().circle(center, radius, Color32::BLACK, (2.0, SKY));
        countdown(ui, scene, center, seconds);
    }
}

fn result(ui: &mut Ui, scene: Scene, field: Rect, ending: Ending) {
    let text = scene.app.text();
    let is_yours = scene.app.players().has_lone_player() && scene.status == Status::Over;
    let is_decided = scene.is_match_decided();
    let (heading, accent) = match ending {
        Ending::Won if is_decided && is_yours => (tr!(text, "match-won"), Some(GOLD)),
        Ending::Won if is_decided => (tr!(text, "match-won-by", name = scene.name()), Some(GOLD)),
        Ending::TopOut if is_decided && is_yours => (tr!(text, "match-lost"), Some(RED)),
        Ending::Won if is_yours => (tr!(text, "ending-won"), Some(GOLD)),
        Ending::Won => (tr!(text, "round-won-by", name = scene.name()), Some(GOLD)),
        Ending::TopOut if is_yours => (tr!(text, "round-lost"), Some(RED)),
        Ending::TopOut => (tr!(text, "ending-top_out"), Some(RED)),
        _ => (tr!(text, "ending-abandoned"), None),
    };
    let prompt = if is_decided { msg!("again-prompt") } else { msg!("next-round-prompt") };
    ending_card(ui, scene, field, heading, accent, prompt);
}

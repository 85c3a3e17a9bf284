//! What an idle board says: which game this is, its goal, the best so far, and how to begin.

use egui::{Label, Link, RichText, Ui};

use super::buttons::command_buttons;
use super::state::Scene;
use crate::app::Command;
use crate::engine::Mode;
use crate::store::GameKind;
use crate::store::puzzles::Pack;
use crate::text::{Message, excerpt, tr};
use crate::ui::requests::Requests;
use crate::ui::widgets;

/// At a scale of 1.
pub const HEIGHT: f32 = 190.0;
/// Help lists all the changes of a player's own rules.
const LONGEST_SENTENCE: usize = 90;

pub fn show(ui: &mut Ui, scene: Scene, start_key: String, requests: &mut Requests) {
    let (app, text) = (scene.app, scene.app.text());
    let size = |points: f32| (points * scene.scale.width.max(0.9)).round();
    ui.spacing_mut().item_spacing.y = (4.0 * scene.scale.height).round();
    let name = app.puzzle().map_or_else(|| app.game_name(), |place| text.puzzle_name(place));
    ui.add(widgets::one_line(ui, widgets::strong(name, size(20.0)).color(widgets::accent(ui))));
    if let GameKind::Mode(mode) = app.kind() {
        let goal = match app.own_rules().filter(|_| mode == Mode::Custom) {
            Some(file) => excerpt(&text.rules_sentence(file), LONGEST_SENTENCE),
            None => tr!(text, Message::of(mode).hint()),
        };
        ui.add(Label::new(RichText::new(goal).size(size(13.0))).wrap());
        if let Some(best) = app.best_in_words(app.setup()) {
            ui.label(widgets::strong(best, size(13.0)));
        }
    }
    ui.add_space(2.0);
    command_buttons(ui, app, requests, &app.offers());
    ui.label(RichText::new(tr!(text, "start-prompt", key = start_key)).size(size(12.0)).weak());
    if app.is_new_player() && !app.session().is_staged() && !scene.scale.is_small() {
        let link = ui.add(Link::new(RichText::new(tr!(text, "new-here")).size(size(12.0))));
        widgets::ring_if_focused(ui, &link);
        if link.clicked() {
            requests.run = Some(Command::PlayPack(Pack::FirstSteps));
        }
    }
}

//! The panels beside the field. Only the rules that have hold have one on the left.

use egui::Color32;

use super::column::Column;
use super::state::Scene;
use super::{advice, figures, result};
use crate::app::PlaybackCommand;
use crate::engine::Clear;
use crate::input::Action;
use crate::named::Named;
use crate::play::Status;
use crate::text::{Message, grouped, msg, tr};
use crate::ui::requests::Requests;
use crate::ui::widgets;

/// Kept free for the streak, so that the keys below it stay still.
const STREAK_HEIGHT: f32 = 76.0;

pub fn left(column: &mut Column) {
    let Scene { game, status, scale, .. } = column.scene;
    if status == Status::Over {
        for &clear in Clear::ALL {
            column.figure(Message::of(clear), grouped(game.tally().clears(clear)));
        }
        return;
    }
    let tint = if game.can_hold() { Color32::WHITE } else { Color32::from_gray(110) };
    column.well(msg!("held"), game.held().as_slice(), 1, tint);
    let top = column.ui.cursor().top();
    streak(column);
    let used = column.ui.cursor().top() - top;
    column.ui.add_space((STREAK_HEIGHT * scale.height - used).max(0.0));
    advice_or_keys(column);
}

pub fn right(column: &mut Column, requests: &mut Requests) {
    let Scene { game, status, .. } = column.scene;
    if status != Status::Over {
        column.well(msg!("next"), game.preview(), game.preview().len(), Color32::WHITE);
    }
    figures::show(column);
    column.space(12.0);
    if status == Status::Over {
        result::show(column, requests);
    } else if !game.rules().has_hold {
        advice_or_keys(column);
    }
}

/// What the next clear could build on.
fn streak(column: &mut Column) {
    let text = column.scene.app.text();
    let streak = column.scene.game.tally().streak;
    if streak.is_back_to_back_ready() {
        column.badge(tr!(text, "back-to-back"));
        column.space(2.0);
    }
    if streak.combo() > 0 {
        column.badge(tr!(text, "combo", count = streak.combo()));
    }
}

fn advice_or_keys(column: &mut Column) {
    let session = column.scene.app.session();
    if session.is_confirming_hint() {
        advice::show_confirmation(column);
    } else if let Some(advice) = session.advice() {
        advice::show(column, advice);
    } else if session.is_coached() {
        // The coach is thinking. The keys would only flicker.
    } else if !column.scene.app.options().key_legend {
        // The player has hidden them.
    } else if session.status() == Status::Watching {
        playback_keys(column);
    } else {
        game_keys(column);
    }
}

fn playback_keys(column: &mut Column) {
    let text = column.scene.app.text();
    for (name, keys) in PlaybackCommand::KEYS {
        key_line(column, tr!(text, name), keys.iter().map(|&(key, _)| text.key(key)).collect());
    }
}

fn game_keys(column: &mut Column) {
    let Scene { app, game, .. } = column.scene;
    for &action in Action::ALL {
        let is_listed = action.steers() || matches!(action, Action::Pause | Action::Hint);
        if is_listed && action.applies_in(game.setup().mode) {
            key_line(column, app.text().name(action), app.key_labels(action));
        }
    }
}

/// Left out if there is no room for it.
fn key_line(column: &mut Column, name: String, keys: Vec<String>) {
    let size = column.font_size(12.5);
    if column.ui.available_height() >= 1.7 * size {
        widgets::key_line(&mut column.ui, name, keys, size);
    }
}

//! The panels beside the field.

use egui::{Color32, Sense};

use super::column::Column;
use super::layout::has_left_panel;
use super::state::Scene;
use super::{advice, breakdown, figures, finesse, legend, presets, puzzle, rates, result};
use crate::engine::Points;
use crate::play::{Coaching, Status};
use crate::text::{Message, msg, tr};
use crate::ui::input::pointer;
use crate::ui::requests::Requests;

/// Kept free for the streak, so that the keys below it stay still.
const STREAK_HEIGHT: f32 = 76.0;

pub fn left(column: &mut Column, requests: &mut Requests) {
    let Scene { app, game, status, scale, .. } = column.scene;
    let is_solvable = app.kind().is_solvable();
    if status == Status::Over && is_solvable {
        return;
    }
    if status == Status::Over {
        breakdown::show(column, requests);
        column.space(8.0);
        return presets::left(column);
    }
    hold(column);
    if !game.rules().is_match() {
        presets::left(column);
    }
    if game.rules().scoring != Points::Modern {
        return advice_or_keys(column);
    }
    let top = column.ui.cursor().top();
    streak(column, msg!("back-to-back"));
    let used = column.ui.cursor().top() - top;
    // A puzzle seldom earns both badges, and has more keys to list.
    let kept = if is_solvable { STREAK_HEIGHT / 2.0 } else { STREAK_HEIGHT };
    column.ui.add_space((kept * scale.height - used).max(0.0));
    advice_or_keys(column);
}

pub fn right(column: &mut Column, requests: &mut Requests) {
    let Scene { app, game, status, .. } = column.scene;
    if status != Status::Over && game.rules().previews > 0 {
        column.well(msg!("next"), game.preview(), puzzle::preview_slots(game), Color32::WHITE);
    }
    match game.position_goal() {
        Some(goal) => puzzle::panel(column, goal, requests),
        None => figures::show(column),
    }
    column.space(12.0);
    if status == Status::Over && !app.kind().is_solvable() {
        result::show(column, requests);
    } else if status != Status::Over && !has_left_panel(game.rules()) {
        advice_or_keys(column);
    }
}

pub fn hold(column: &mut Column) {
    let game = column.scene.game;
    if !game.rules().has_hold() {
        return;
    }
    let tint = if game.can_hold() { Color32::WHITE } else { Color32::from_gray(110) };
    let well = column.well(msg!("held"), game.held().as_slice(), 1, tint);
    if column.scene.is_own() {
        column.ui.interact(well, pointer::hold_id(), Sense::hover());
    }
}

/// What the next clear could build on. A narrow column has a shorter name for back-to-back.
pub fn streak(column: &mut Column, back_to_back: Message) {
    let text = column.text();
    let streak = column.scene.game.tally().streak;
    if streak.is_back_to_back_ready() {
        column.badge(tr!(text, back_to_back));
        column.space(2.0);
    }
    if streak.combo() > 0 {
        column.badge(tr!(text, "combo", count = streak.combo()));
    }
}

fn advice_or_keys(column: &mut Column) {
    finesse::show(column);
    match column.scene.coaching() {
        Coaching::Off if column.scene.shows_rates() => rates::show(column),
        Coaching::Off => legend::show(column),
        Coaching::Confirming => advice::show_confirmation(column),
        // The keys would only flicker.
        Coaching::Thinking => {}
        Coaching::Advice(advice) => advice::show(column, advice),
        Coaching::Nudge(nudge) => puzzle::show_nudge(column, nudge),
    }
}

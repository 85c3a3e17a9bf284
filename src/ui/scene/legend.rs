//! The list of keys: a player's own, or those of a replay.

use super::column::Column;
use super::puzzle;
use crate::app::PlaybackCommand;
use crate::input::Action;
use crate::named::Named;
use crate::play::Status;
use crate::text::tr;
use crate::ui::widgets;

const SIZE: f32 = 12.5;
/// Where there is no room for all, the last go first.
const BY_NEED: [Action; 12] = [
    Action::HardDrop,
    Action::Pause,
    Action::Clockwise,
    Action::Left,
    Action::Right,
    Action::SoftDrop,
    Action::Hold,
    Action::Undo,
    Action::Hint,
    Action::CounterClockwise,
    Action::HalfTurn,
    Action::Redo,
];

pub fn show(column: &mut Column) {
    let scene = column.scene;
    if !scene.app.options().key_legend || scene.is_opponent() {
        return;
    }
    if scene.status != Status::Watching {
        game_keys(column);
    } else if scene.is_own() {
        playback_keys(column);
    }
}

fn playback_keys(column: &mut Column) {
    let text = column.text();
    let has_two_seats = column.scene.game.rules().is_match();
    key_line(column, text.name(Action::Hint), column.scene.key_labels(Action::Hint));
    for (name, keys) in PlaybackCommand::KEYS {
        let is_listed = match keys {
            [(_, PlaybackCommand::TakeOverSeat(_)), ..] => has_two_seats,
            [(_, PlaybackCommand::SaveRules)] => column.scene.app.own_rules().is_some(),
            [(_, PlaybackCommand::NextSeat)] => column.scene.app.players().are_apart(),
            _ => true,
        };
        if is_listed {
            let keys = keys.iter().map(|&(key, _)| text.key(key)).collect();
            key_line(column, tr!(text, name), keys);
        }
    }
}

fn game_keys(column: &mut Column) {
    let scene = column.scene;
    let is_puzzle = scene.app.kind().is_solvable();
    let is_listed = |action: &Action| match action {
        // A puzzle needs none of these, and its own keys need their room.
        Action::HalfTurn | Action::Redo | Action::Pause if is_puzzle => false,
        Action::Hint => scene.is_own() && !scene.app.session().is_in_round(),
        _ => action.applies_to(scene.game.rules()),
    };
    let puzzle_keys = if is_puzzle { puzzle::keys(scene) } else { Vec::new() };
    let room = ((column.ui.available_height() / line_height(column)) as usize)
        .saturating_sub(puzzle_keys.len());
    let mut kept: Vec<_> = BY_NEED.into_iter().filter(is_listed).take(room).collect();
    // It makes no sense without Right.
    kept.pop_if(|last| *last == Action::Left);
    for &action in Action::ALL.iter().filter(|action| kept.contains(action)) {
        key_line(column, scene.app.text().name(action), scene.key_labels(action));
    }
    for (name, keys) in puzzle_keys {
        key_line(column, name, keys);
    }
}

fn line_height(column: &Column) -> f32 {
    widgets::key_line_height(column.font_size(SIZE))
}

/// Left out if there is no room for it.
fn key_line(column: &mut Column, name: String, keys: Vec<String>) {
    let size = column.font_size(SIZE);
    if column.ui.available_height() >= line_height(column) {
        widgets::key_line(&mut column.ui, name, keys, size);
    }
}

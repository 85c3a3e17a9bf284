//! The panels beside the field. Only the rules that have hold have one on the left.

use egui::Color32;

use super::column::Column;
use super::{Scene, advice, figures};
use crate::engine::{Clear, Lock};
use crate::input::Action;
use crate::named::Named;
use crate::play::Status;
use crate::text::{Text, grouped, tr};
use crate::ui::app::Wishes;
use crate::ui::command::{Command, ViewerCommand};
use crate::ui::key_names::fixed_key_label;
use crate::ui::widgets;

/// Kept free for callouts, so that the keys below them stay still.
const CALLOUT_HEIGHT: f32 = 100.0;

pub fn left(column: &mut Column) {
    let Scene { app, game, status, .. } = column.scene;
    if status == Status::Over {
        return Clear::ALL.iter().for_each(|&clear| {
            column.figure(&format!("clears-{}", clear.name()), grouped(game.tally().clears(clear)))
        });
    }
    let tint = if game.can_hold() { Color32::WHITE } else { Color32::from_gray(110) };
    column.well("held", game.held().as_slice(), 1, tint);
    let top = column.ui.cursor().top();
    if let Some(lock) = app.feedback.callout(app.session.now()) {
        column.news(callout(lock, &app.text), widgets::accent(&column.ui));
    }
    let used = column.ui.cursor().top() - top;
    column.ui.add_space((CALLOUT_HEIGHT * column.scene.scale - used).max(0.0));
    keys(column);
}

pub fn right(column: &mut Column, wishes: &mut Wishes) {
    let Scene { app, game, status, .. } = column.scene;
    let previews = game.preview();
    if status != Status::Over {
        column.well("next", previews, previews.len(), Color32::WHITE);
    }
    figures::show(column);
    column.space(12.0);
    if status == Status::Over {
        column.ui.spacing_mut().item_spacing.y = 6.0;
        let buttons = [
            ("play-again", Command::Start),
            ("watch-replay", Command::WatchLastGame),
            ("review", Command::Review),
        ];
        let has_record = app.session.whole_record_path().is_some();
        widgets::command_buttons(
            &mut column.ui,
            app,
            wishes,
            &buttons[..if has_record { 3 } else { 1 }],
        );
    } else if !game.rules().has_hold {
        keys(column);
    }
}

fn callout(lock: &Lock, text: &Text) -> String {
    let clear = lock.clear().filter(|clear| clear.is_big());
    let lines = [
        lock.bonus.back_to_back.then(|| tr!(text, "back-to-back")),
        clear.map(|clear| tr!(text, &format!("callout-{}", clear.name()), rows = lock.rows.len())),
        (lock.bonus.combo > 0).then(|| tr!(text, "combo", count = lock.bonus.combo)),
        lock.bonus.perfect.then(|| tr!(text, "perfect-clear")),
        Some(format!("+{}", grouped(lock.points))),
    ];
    lines.into_iter().flatten().collect::<Vec<_>>().join("\n")
}

/// As many as there is room for.
fn keys(column: &mut Column) {
    let (Scene { app, game, status, .. }, size) = (column.scene, column.font_size(12.5));
    if advice::show(column) {
        return;
    }
    if status == Status::Watching {
        for (name, keys) in ViewerCommand::KEYS {
            let keys = keys.iter().filter_map(|&(key, _)| fixed_key_label(key, &app.text));
            if column.ui.available_height() >= 1.7 * size {
                widgets::key_line(&mut column.ui, tr!(app.text, name), keys.collect(), size);
            }
        }
        return;
    }
    let is_main = |action: &&Action| {
        (action.steers() || matches!(action, Action::Pause | Action::Hint))
            && action.applies_in(game.setup().mode)
    };
    for &action in Action::ALL.iter().filter(is_main) {
        if column.ui.available_height() >= 1.7 * size {
            widgets::action_line(&mut column.ui, app, action, size);
        }
    }
}

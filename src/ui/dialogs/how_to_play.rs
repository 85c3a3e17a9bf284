//! The rules of the mode on screen, and the player's own keys.

use egui::{Context, Ui, Vec2, vec2};

use super::Answer;
use crate::app::App;
use crate::engine::Points;
use crate::input::{Action, Side};
use crate::named::Named;
use crate::store::GameKind;
use crate::store::record::Players;
use crate::text::{Message, msg, tr};
use crate::ui::widgets::theme::BODY;
use crate::ui::widgets::{self, DialogFrame};

const KEY_SIZE: f32 = 13.0;
const KEY_SPACING: Vec2 = vec2(28.0, 1.0);

pub fn show(context: &Context, app: &App) -> Option<Answer> {
    let text = app.text();
    let setup = app.setup();
    let frame = DialogFrame::new(text, msg!("how-to-play"), 480.0, Answer::Close).prose();
    frame.button(msg!("close"), Answer::Close).show(context, |ui| {
        ui.label(tr!(text, "help-basics"));
        ui.label(widgets::strong(app.game_name(), BODY));
        ui.label(match app.kind() {
            GameKind::Mode(mode) => tr!(text, Message::of(mode).help()),
            _ => tr!(text, "help-position"),
        });
        if let Some(file) = app.own_rules() {
            ui.label(text.rules_in_full(file).join("\n"));
        }
        if setup.mode.seats() > 1 || setup.rules().garbage.backfire > 0 {
            ui.label(tr!(text, "help-garbage"));
        }
        if setup.rules().scoring == Points::Modern && app.own_rules().is_none() {
            ui.label(tr!(text, "help-modern"));
        }
        if app.players().shares_keyboard() {
            ui.scope(|ui| keys_of_two(ui, app));
        } else {
            ui.label(widgets::strong(tr!(text, "help-keys"), BODY));
            ui.scope(|ui| keys(ui, app));
            if app.options().mouse {
                ui.label(tr!(text, "help-mouse"));
            }
        }
        ui.weak(tr!(text, "help-menus"));
        ui.label(widgets::strong(tr!(text, "help-words"), BODY));
        ui.label(tr!(text, "help-words-basic"));
        if setup.rules().scoring == Points::Modern {
            ui.label(tr!(text, "help-words-modern"));
        }
    })
}

/// Those that steer on the left, and commands on the right.
fn keys(ui: &mut Ui, app: &App) {
    ui.spacing_mut().item_spacing = KEY_SPACING;
    ui.columns_const(|[steering, commands]| {
        for &action in Action::ALL.iter().filter(|action| action.applies_to(&app.setup().rules())) {
            let column = if action.steers() { &mut *steering } else { &mut *commands };
            widgets::key_line(column, app.text().name(action), app.key_labels(action), KEY_SIZE);
        }
    });
}

/// Each player's on their side, and below them the commands, which both share.
fn keys_of_two(ui: &mut Ui, app: &App) {
    let text = app.text();
    ui.spacing_mut().item_spacing = KEY_SPACING;
    ui.columns(Side::ALL.len(), |columns| {
        for (column, &side) in columns.iter_mut().zip(Side::ALL) {
            column.label(widgets::strong(text.player(side), BODY));
            let keys = app.options().keys_of(Players::TWO_PEOPLE, side.seat());
            for &action in Action::ALL.iter().filter(|action| action.is_each_players_own()) {
                let labels = keys.of(action).iter().map(|&key| text.chord(key, app.layout()));
                widgets::key_line(column, text.name(action), labels.collect(), KEY_SIZE);
            }
        }
    });
    ui.add_space(8.0);
    ui.label(widgets::strong(tr!(text, "help-either-player"), BODY));
    let commands: Vec<_> = Action::ALL.iter().copied().filter(|action| !action.steers()).collect();
    ui.columns(2, |columns| {
        for (column, half) in columns.iter_mut().zip(commands.chunks(commands.len().div_ceil(2))) {
            for &action in half {
                widgets::key_line(column, text.name(action), app.key_labels(action), KEY_SIZE);
            }
        }
    });
}

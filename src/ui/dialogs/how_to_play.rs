//! The rules of the mode on screen, and the player's own keys.

use egui::{Context, Ui, vec2};

use super::Answer;
use crate::app::App;
use crate::engine::Mode;
use crate::input::Action;
use crate::named::Named;
use crate::text::{Message, msg, tr};
use crate::ui::widgets::theme::BODY;
use crate::ui::widgets::{self, DialogFrame};

pub fn show(context: &Context, app: &App) -> Option<Answer> {
    let text = app.text();
    let setup = app.setup();
    let frame = DialogFrame::new(text, msg!("how-to-play"), 480.0, Answer::Close).prose();
    frame.button(msg!("close"), Answer::Close).show(context, |ui| {
        ui.label(tr!(text, "help-basics"));
        ui.label(widgets::strong(text.name(setup.mode), BODY));
        ui.label(tr!(text, rules_of(setup.mode)));
        if setup.rule_set().rules().has_bonuses {
            ui.label(tr!(text, "help-modern"));
        }
        ui.label(widgets::strong(tr!(text, "help-keys"), BODY));
        ui.scope(|ui| keys(ui, app, setup.mode));
        ui.weak(tr!(text, "help-menus"));
    })
}

fn rules_of(mode: Mode) -> Message {
    match mode {
        Mode::Classic => msg!("help-classic"),
        Mode::Endless => msg!("help-endless"),
        Mode::Retro => msg!("help-retro"),
        Mode::Marathon => msg!("help-marathon"),
        Mode::Sprint => msg!("help-sprint"),
        Mode::Ultra => msg!("help-ultra"),
        Mode::Daily => msg!("help-daily"),
        Mode::Practice => msg!("help-practice"),
        Mode::Dig | Mode::Versus | Mode::TwoPlayers => msg!("help-basics"),
    }
}

/// Those that steer on the left, and commands on the right.
fn keys(ui: &mut Ui, app: &App, mode: Mode) {
    ui.spacing_mut().item_spacing = vec2(28.0, 1.0);
    ui.columns_const(|[steering, commands]| {
        for &action in Action::ALL.iter().filter(|action| action.applies_in(mode)) {
            let column = if action.steers() { &mut *steering } else { &mut *commands };
            widgets::key_line(column, app.text().name(action), app.key_labels(action), 13.0);
        }
    });
}

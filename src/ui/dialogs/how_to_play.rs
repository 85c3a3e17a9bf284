use egui::Context;

use super::Flow;
use super::frame::DialogFrame;
use crate::input::Action;
use crate::named::Named;
use crate::text::tr;
use crate::ui::app::App;
use crate::ui::theme::BODY;
use crate::ui::widgets;

/// The rules of the mode on screen, and the player's own keys.
pub fn show(context: &Context, app: &App) -> Flow {
    let (text, mode) = (&app.text, app.setup().mode);
    DialogFrame::read(context, text, "how-to-play", 480.0, |ui| {
        ui.label(tr!(text, "help-basics"));
        ui.label(widgets::strong(text.name("mode", mode), BODY));
        ui.label(text.name("help", mode));
        if app.setup().rule_set().rules().has_bonuses {
            ui.label(tr!(text, "help-modern"));
        }
        ui.label(widgets::strong(tr!(text, "help-keys"), BODY));
        ui.scope(|ui| {
            ui.spacing_mut().item_spacing = egui::vec2(28.0, 1.0);
            ui.columns(2, |columns| {
                for &action in Action::ALL.iter().filter(|action| action.applies_in(mode)) {
                    widgets::action_line(
                        &mut columns[usize::from(!action.steers())],
                        app,
                        action,
                        13.0,
                    );
                }
            });
        });
        ui.weak(tr!(text, "help-menus"));
    })
}

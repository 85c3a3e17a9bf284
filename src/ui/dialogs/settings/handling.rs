//! The page for handling, with a small board to try it on.

use egui::accesskit::Role;
use egui::{Context, Id, Sense, Slider, WidgetInfo, vec2};

use crate::engine::{Game, SoftDrop};
use crate::input::{Handling, HandlingPreset};
use crate::named::Named;
use crate::store::Options;
use crate::text::tr;
use crate::ui::dialogs::form::Form;
use crate::ui::scene::field::{Field, Look};
use crate::ui::widgets;

fn board_id() -> Id {
    Id::unique("trial board")
}

/// The mouse gives a slider no focus, so one can drag it and try the result at once.
pub fn has_keys(context: &Context) -> bool {
    context.memory(|memory| memory.focused()).is_none_or(|focused| focused == board_id())
}

pub fn page(form: &mut Form, options: &mut Options, game: &Game) {
    let (text, handling) = (form.text, &mut options.handling);
    let presets = HandlingPreset::ALL
        .iter()
        .map(|&preset| (preset.handling(), text.name("handling", preset)));
    form.pick("preset", handling, presets);
    form.slider("repeat-delay", &mut handling.repeat_delay_ms, Handling::DELAYS, " ms");
    form.slider("repeat-interval", &mut handling.repeat_interval_ms, Handling::INTERVALS, " ms");
    speed(form, &mut handling.soft_drop_speed);
    form.note("handling-note");
    let look = Look::new(options, game.setup().rule_set());
    form.row(&tr!(text, "try-it"), |ui, _| {
        let (_, room) = ui.allocate_space(vec2(176.0, 168.0));
        let field = Field::fit(ui.ctx(), room.shrink(4.0), game.setup().area, look);
        let response = ui.interact(field.frame().expand(3.0), board_id(), Sense::click());
        response.widget_info(|| WidgetInfo::labeled(Role::Canvas, true, tr!(text, "trial-board")));
        if response.clicked() {
            response.request_focus();
        }
        field.paint_empty(ui.painter());
        field.paint_game(ui.painter(), game);
        widgets::ring_if_focused(ui, &response);
    });
}

/// The slider's last notch is the instant drop.
fn speed(form: &mut Form, speed: &mut SoftDrop) {
    let (slowest, beyond) = (*Handling::SPEEDS.start() as u8, *Handling::SPEEDS.end() as u8 + 1);
    let mut notch = if *speed == SoftDrop::INSTANT { beyond } else { speed.0 };
    let instant = tr!(form.text, "instant");
    let words =
        |notch: f64, _| if notch as u8 == beyond { instant.clone() } else { format!("{notch}×") };
    let number = |typed: &str| typed.trim().trim_end_matches('×').parse().ok();
    form.named_slider(
        "soft-drop-speed",
        Slider::new(&mut notch, slowest..=beyond).custom_formatter(words).custom_parser(number),
    );
    *speed = if notch == beyond { SoftDrop::INSTANT } else { SoftDrop(notch) };
}

//! The page for handling, with a small board to try it on.

use std::time::Duration;

use egui::accesskit::Role;
use egui::{Context, Id, Sense, Slider, WidgetInfo, vec2};

use crate::engine::{Game, SoftDrop};
use crate::input::{Handling, HandlingPreset, Side};
use crate::named::Named;
use crate::store::Options;
use crate::text::{msg, tr};
use crate::ui::board::{BoardPainter, BoardView, Field, Look};
use crate::ui::widgets::{self, Form};

fn board_id() -> Id {
    Id::unique("handling preview")
}

/// The mouse gives a slider no focus, so one can drag it and try the result at once.
pub fn has_keys(context: &Context) -> bool {
    context.memory(|memory| memory.focused()).is_none_or(|focused| focused == board_id())
}

/// The usual handling, or that of one of two players.
pub fn page(
    form: &mut Form,
    options: &mut Options,
    side: Option<Side>,
    game: &Game,
    board: &mut BoardPainter,
) {
    let text = form.text;
    let handling = match side {
        Some(side) => &mut options.two_players.player_mut(side).handling,
        None => &mut options.handling,
    };
    let presets = HandlingPreset::ALL.iter().map(|&preset| (preset.handling(), text.name(preset)));
    form.pick(msg!("preset"), handling, presets);
    form.slider(
        msg!("repeat-delay"),
        &mut handling.repeat_delay_ms,
        Handling::DELAYS,
        msg!("after-millis"),
    );
    form.slider(
        msg!("repeat-interval"),
        &mut handling.repeat_interval_ms,
        Handling::INTERVALS,
        msg!("after-millis"),
    );
    form.slider(
        msg!("cut-delay"),
        &mut handling.cut_delay_ms,
        Handling::CUT_DELAYS,
        msg!("after-millis"),
    );
    speed(form, &mut handling.soft_drop_speed);
    form.note(msg!("handling-note"));
    let look = Look::new(options, game.rules().turning);
    form.row(&tr!(text, "try-it"), |ui, _| {
        let (_, room) = ui.allocate_space(vec2(176.0, 168.0));
        let field = Field::fit(ui.ctx(), room.shrink(4.0), game.rules().area, look);
        let response = ui.interact(field.frame().expand(3.0), board_id(), Sense::click());
        response.widget_info(|| WidgetInfo::labeled(Role::Canvas, true, tr!(text, "trial-board")));
        if response.clicked() {
            response.request_focus();
        }
        field.paint_empty(ui.painter());
        // It has no effects, so the time makes no difference.
        board.paint(ui.painter(), &field, BoardView::of_game(game, look), Duration::ZERO);
        widgets::ring_if_focused(ui, &response);
    });
}

/// The slider's last notch is the instant drop.
fn speed(form: &mut Form, speed: &mut SoftDrop) {
    let slowest = *Handling::SPEEDS.start() as u8;
    let last = *Handling::SPEEDS.end() as u8 + 1;
    let mut notch = if *speed == SoftDrop::INSTANT { last } else { speed.0 };
    let instant = tr!(form.text, "instant");
    let words =
        |notch: f64, _| if notch as u8 == last { instant.clone() } else { format!("{notch}×") };
    let number = |typed: &str| typed.trim().trim_end_matches('×').parse().ok();
    form.named_slider(
        msg!("soft-drop-speed"),
        Slider::new(&mut notch, slowest..=last).custom_formatter(words).custom_parser(number),
    );
    *speed = if notch == last { SoftDrop::INSTANT } else { SoftDrop(notch) };
}

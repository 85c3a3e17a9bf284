//! A hint or notice on the left; the mode, the level being played and the area on the right.

use egui::{Align, Frame, Layout, Margin, Panel, RichText, Separator, Ui};

use crate::app::{App, Command};
use crate::play::Status;
use crate::text::tr;
use crate::ui::widgets::{self, theme::SMALL};

pub const HEIGHT: f32 = 26.0;
/// The width of a separator with the space around it.
const GAP: f32 = 22.0;
/// The buttons of the mouse are named for so many pieces of a game.
const PIECES_TO_LEARN: u32 = 10;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Device {
    Keyboard,
    Mouse,
    Gamepad,
}

pub fn show(
    ui: &mut Ui,
    app: &App,
    explained: Option<Command>,
    is_menu_open: bool,
    device: Device,
) {
    // A pointer that happens to rest on the toolbar must not hide a notice.
    let shows_hints = is_menu_open || app.notices().current().is_none();
    let hint = if shows_hints { explained.and_then(|command| app.row(command).hint) } else { None };
    let message = hint.map(|hint| tr!(app.text(), hint)).or_else(|| news(app, device));
    let frame = Frame::new().fill(ui.visuals().panel_fill).inner_margin(Margin::symmetric(10, 0));
    Panel::bottom("status bar").frame(frame).exact_size(HEIGHT).resizable(false).show(ui, |ui| {
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            for part in setup_that_fits(ui, app, message.as_ref()).iter().rev() {
                ui.label(RichText::new(part).small());
                ui.add(Separator::default().shrink(6.0));
            }
            let Some(message) = message else { return };
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                let label = ui.add(widgets::one_line(ui, RichText::new(message).small().weak()));
                // A hint follows the pointer, and need not be spoken.
                if hint.is_none() {
                    widgets::announce(&label);
                }
            });
        });
    });
}

/// In a narrow window, a message that is cut short is worse than a missing label.
fn setup_that_fits(ui: &Ui, app: &App, message: Option<&String>) -> Vec<String> {
    let needed = |parts: &[String]| {
        let widths =
            parts.iter().chain(message).map(|part| widgets::text_width(ui, part, SMALL) + GAP);
        widths.sum::<f32>() - GAP
    };
    let mut parts = app.text().setup_with_area_name(app.setup_in_play(), app.own_rules());
    parts[0] = app.game_name();
    while !parts.is_empty() && needed(&parts) > ui.available_width() {
        parts.pop();
    }
    parts
}

fn news(app: &App, device: Device) -> Option<String> {
    let text = app.text();
    if let Some(notice) = app.notices().current() {
        Some(tr!(text, notice.message()))
    } else if device == Device::Mouse
        && app.session().game().is_some_and(|game| game.tally().pieces < PIECES_TO_LEARN)
    {
        Some(tr!(text, "mouse-on-board"))
    } else if device == Device::Gamepad && app.session().playback().is_some() {
        Some(tr!(text, "pad-in-replay"))
    } else if device == Device::Gamepad
        && matches!(app.session().status(), Status::Idle | Status::Paused | Status::Over)
    {
        Some(tr!(text, "pad-on-board"))
    } else if let Some(playback) = app.session().playback() {
        Some(tr!(text, "replay-of", date = text.date(playback.replay().record().header.date)))
    } else if app.session().is_demo() {
        Some(tr!(text, "demo-note"))
    } else if app.has_change_for_next_game() {
        Some(tr!(text, "next-game"))
    } else {
        None
    }
}

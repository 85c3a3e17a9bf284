//! Where a press of a gamepad's button goes. Outside play it stands for a key.

use egui::{Key, Modifiers};

use super::{Layer, Route, Situation, Target};
use crate::input::{Action, Binding, Pad, PadButton};
use crate::play::Status;

pub fn route(pad: Pad, button: PadButton, situation: &Situation) -> Route {
    let binding = situation.controls.button(pad, button);
    let action = binding.map(|binding| binding.action);
    match situation.layer {
        Layer::Capture => Route::BindButton(button),
        Layer::Board | Layer::NameField if situation.has_just_ended => Route::Nowhere,
        Layer::Board | Layer::NameField => around_play(button, situation)
            .or(binding.map(|binding| on_board(binding, situation)))
            .unwrap_or(Route::Nowhere),
        Layer::HandlingPreview(side) => match binding {
            Some(binding) if tries_handling(binding.action) && binding.side == side => {
                Route::Press(Target::HandlingPreview, binding.action)
            }
            _ => in_dialog(button, situation),
        },
        Layer::Help if action == Some(Action::Help) => Route::CloseDialog,
        Layer::Help | Layer::Dialog | Layer::Menu => in_dialog(button, situation),
    }
}

/// The other buttons must still lead away from the small board.
fn tries_handling(action: Action) -> bool {
    matches!(action, Action::Left | Action::Right | Action::SoftDrop | Action::HardDrop)
}

fn key(key: Key) -> Route {
    Route::AsKey(key, Modifiers::NONE)
}

fn arrow(button: PadButton) -> Option<Key> {
    match button {
        PadButton::PadLeft | PadButton::StickLeft => Some(Key::ArrowLeft),
        PadButton::PadRight | PadButton::StickRight => Some(Key::ArrowRight),
        PadButton::PadUp | PadButton::StickUp => Some(Key::ArrowUp),
        PadButton::PadDown | PadButton::StickDown => Some(Key::ArrowDown),
        _ => None,
    }
}

fn as_tab(button: PadButton) -> Option<Route> {
    match arrow(button)? {
        Key::ArrowDown => Some(key(Key::Tab)),
        Key::ArrowUp => Some(Route::AsKey(Key::Tab, Modifiers::SHIFT)),
        _ => None,
    }
}

/// The menus take the same.
fn in_dialog(button: PadButton, situation: &Situation) -> Route {
    // A field would keep these arrows for itself, and a gamepad cannot type.
    if situation.is_typing
        && let Some(route) = as_tab(button)
    {
        return route;
    }
    match button {
        PadButton::South | PadButton::Start => key(Key::Enter),
        PadButton::East => key(Key::Escape),
        PadButton::West => key(Key::Space),
        PadButton::RightShoulder => key(Key::Tab),
        PadButton::LeftShoulder => Route::AsKey(Key::Tab, Modifiers::SHIFT),
        PadButton::RightTrigger => Route::AsKey(Key::PageDown, Modifiers::CTRL),
        PadButton::LeftTrigger => Route::AsKey(Key::PageUp, Modifiers::CTRL),
        _ => arrow(button).map_or(Route::Nowhere, key),
    }
}

/// While no piece is being steered.
fn around_play(button: PadButton, situation: &Situation) -> Option<Route> {
    Some(match (situation.status, button) {
        // A puzzle that is lost offers buttons, though its game is not over.
        (Status::Playing, PadButton::South) => Route::Command(situation.on_enter?),
        (Status::Playing, _) => return None,
        (Status::Watching, PadButton::East) => key(Key::Escape),
        (Status::Watching, _) if situation.is_demo => return None,
        (Status::Watching, PadButton::South) => key(Key::Space),
        (Status::Watching, PadButton::North) => key(Key::Enter),
        (Status::Watching, PadButton::West) => key(Key::F10),
        (Status::Watching, _) => key(arrow(button)?),
        (_, PadButton::South) => key(Key::Enter),
        (_, PadButton::East) => key(Key::F10),
        // Left or right may be held for the first piece.
        (_, _) => as_tab(button)?,
    })
}

fn on_board(binding: Binding, situation: &Situation) -> Route {
    // One button is enough to start, pause and play again.
    if binding.action == Action::Pause && matches!(situation.status, Status::Idle | Status::Over) {
        return situation.on_enter.map_or(Route::Nowhere, Route::Command);
    }
    situation.route_of(binding)
}

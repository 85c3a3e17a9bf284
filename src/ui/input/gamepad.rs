//! Where a press of a gamepad's button goes.

use super::{Layer, Route, Situation, Target};
use crate::app::Command;
use crate::input::{Action, Binding, Pad, PadButton};
use crate::play::Status;

pub fn route(pad: Pad, button: PadButton, situation: &Situation) -> Route {
    if situation.layer == Layer::Capture {
        return Route::BindButton(button);
    }
    let Some(binding) = situation.controls.button(pad, button) else { return Route::Nowhere };
    let action = binding.action;
    match situation.layer {
        Layer::Board | Layer::NameField => on_board(binding, situation),
        Layer::HandlingPreview(side) if action.steers() && binding.side == side => {
            Route::Press(Target::HandlingPreview, action)
        }
        Layer::Help if action == Action::Help => Route::CloseDialog,
        _ => Route::Nowhere,
    }
}

fn on_board(binding: Binding, situation: &Situation) -> Route {
    let action = binding.action;
    if situation.has_just_ended {
        return Route::Nowhere;
    }
    // One button is enough to start, pause and play again.
    if action == Action::Pause && matches!(situation.status, Status::Idle | Status::Over) {
        return situation.on_enter.map_or(Route::Nowhere, Route::Command);
    }
    // Starting anew would ask first, and a pad cannot answer.
    if action == Action::Start && situation.status == Status::Paused {
        return Route::Command(Command::Pause);
    }
    situation.route_of(binding)
}

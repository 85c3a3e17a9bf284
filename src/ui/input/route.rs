//! What routing starts from, and what it ends in.

use std::time::Duration;

use egui::{Key, Modifiers};

use super::Controls;
use crate::app::Command;
use crate::engine::Seat;
use crate::input::{Action, Binding, Chord, PadButton, Side};
use crate::play::Status;
use crate::ui::chrome::menu::MenuKey;

/// All that a route depends on.
pub struct Situation {
    pub controls: Controls,
    pub now: Duration,
    pub has_undo: bool,
    /// Those that open a menu with Alt.
    pub menu_letters: Vec<char>,
    pub layer: Layer,
    pub status: Status,
    pub is_demo: bool,
    pub on_enter: Option<Command>,
    pub has_name_field: bool,
    /// Whether that field has the focus only because it asks for a name.
    pub is_asking_name: bool,
    pub has_puzzle_keys: bool,
    pub has_just_ended: bool,
    pub is_full_screen: bool,
    /// Whether Ctrl is down as a game key.
    pub is_ctrl_steering: bool,
    /// Whether the Ctrl or Alt on the right, beside the right player's keys, is down.
    pub is_right_modifier_down: bool,
    /// Whether a widget has the keyboard's focus.
    pub has_focused_widget: bool,
    /// Whether that widget is a text field.
    pub is_typing: bool,
}

impl Situation {
    /// What a key or button with this binding does on the main board.
    pub fn route_of(&self, binding: Binding) -> Route {
        match Command::of_action(binding.action) {
            Some(command) => Route::Command(command),
            None => Route::Press(Target::Seat(self.controls.seat(binding)), binding.action),
        }
    }
}

/// What is in front.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layer {
    Board,
    Menu,
    /// A result, with the focus in its name field.
    NameField,
    /// How to play, which a gamepad can close.
    Help,
    /// Settings, with the small board ready for the usual game keys, or those of one of two players.
    HandlingPreview(Option<Side>),
    /// Settings, waiting for a key or a button to bind.
    Capture,
    /// Any other dialog.
    Dialog,
}

impl Layer {
    pub fn takes_text(self) -> bool {
        !matches!(self, Self::Board | Self::Menu)
    }
}

/// A board that can be steered.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    Seat(Seat),
    HandlingPreview,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Route {
    Press(Target, Action),
    Release(Target, Action),
    Command(Command),
    Menu(MenuKey),
    /// `None` gives up.
    BindKey(Option<Chord>),
    /// Ctrl, while a key is being chosen. It may yet start a chord, so it is bound on release.
    AwaitChord(Chord),
    /// Alt, which goes to the menu bar on release, unless it has been used with another key.
    AwaitAltRelease,
    BindButton(PadButton),
    CloseDialog,
    /// A gamepad's button is a tap of this key.
    AsKey(Key, Modifiers),
    /// To the name field, which first takes the focus.
    BeginName,
    /// To egui, for the dialog or the name field.
    Dialog,
    /// To egui, for a button of the main window.
    Widget,
    Nowhere,
}

impl Route {
    /// Anything else is taken out before egui sees it. That keeps Space and Tab away from the
    /// buttons, and paints one frame for a key instead of three.
    pub fn goes_to_egui(self) -> bool {
        matches!(self, Self::BeginName | Self::Dialog | Self::Widget)
    }
}

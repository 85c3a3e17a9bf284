//! Keeps track of what is held down, so that repeats and releases go where the press went.

use std::time::Duration;

use egui::Key;

use super::drop_guard::DropGuard;
use super::{KeyPress, Layer, Route, Situation, gamepad, keyboard};
use crate::app::{Command, PlaybackCommand};
use crate::input::{Action, KeyName, Pad, PadButton};
use crate::play::{Seek, Status};
use crate::ui::chrome::menu::MenuKey;

#[derive(Default)]
pub struct Router {
    /// In the order of pressing.
    held: Vec<Held>,
    drops: DropGuard,
}

#[derive(Clone, Copy)]
struct Held {
    source: Source,
    route: Route,
    is_ctrl: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Source {
    /// By its position, because Shift can change its meaning between press and release.
    Key(Key),
    Button(Pad, PadButton),
}

impl Router {
    /// The system's repeats come here too, and look like presses.
    pub fn key_down(&mut self, press: KeyPress, situation: &Situation) -> Route {
        let source = Source::Key(press.physical);
        match self.held.iter().find(|held| held.source == source) {
            Some(held) if repeats(held.route, press, situation) => {
                keyboard::route(press, situation)
            }
            Some(_) => Route::Nowhere,
            None => {
                self.cancel_alt();
                let route = if self.drops.is_late(press, situation) {
                    Route::Nowhere
                } else {
                    self.drops.unless_bounced(keyboard::route(press, situation), situation.now)
                };
                self.held.push(Held {
                    source,
                    route,
                    is_ctrl: press.name() == Some(KeyName::Ctrl),
                });
                route
            }
        }
    }

    pub fn key_up(&mut self, physical: Key) -> Route {
        // egui may have seen the press of a key that is not known here.
        self.let_go(Source::Key(physical)).unwrap_or(Route::Widget)
    }

    pub fn button_down(&mut self, pad: Pad, button: PadButton, situation: &Situation) -> Route {
        let route = match gamepad::route(pad, button, situation) {
            Route::Press(_, Action::HardDrop) if self.makes_diagonal(pad, button) => Route::Nowhere,
            route => self.drops.unless_bounced(route, situation.now),
        };
        self.held.push(Held { source: Source::Button(pad, button), route, is_ctrl: false });
        route
    }

    /// A thumb that rolls from left to right can touch up or down on its way.
    fn makes_diagonal(&self, pad: Pad, button: PadButton) -> bool {
        let is_across = |held: &Held| matches!(held.source, Source::Button(its, other) if its == pad && button.beside().contains(&other));
        self.held.iter().any(is_across)
    }

    pub fn button_up(&mut self, pad: Pad, button: PadButton) -> Route {
        self.let_go(Source::Button(pad, button)).unwrap_or(Route::Nowhere)
    }

    /// For when no releases will come.
    pub fn forget_held(&mut self) {
        self.held.clear();
    }

    pub fn note_pause(&mut self, now: Duration) {
        self.disarm_held();
        self.drops.note_pause(now);
    }

    /// What is held counts for nothing until it is pressed afresh.
    pub fn disarm_held(&mut self) {
        for held in &mut self.held {
            if matches!(held.route, Route::Press(..)) {
                held.route = Route::Nowhere;
            }
        }
    }

    /// Alt has been used with something else, and so will not go to the menu bar.
    pub fn cancel_alt(&mut self) {
        for held in &mut self.held {
            if held.route == Route::AwaitAltRelease {
                held.route = Route::Nowhere;
            }
        }
    }

    /// The presses that still count when a game or a countdown begins.
    pub fn lasting_presses(&self) -> Vec<Route> {
        let lasts = |route: &Route| {
            matches!(route, Route::Press(_, Action::Left | Action::Right | Action::SoftDrop))
        };
        self.held.iter().map(|held| held.route).filter(lasts).collect()
    }

    pub fn is_ctrl_steering(&self) -> bool {
        self.held.iter().any(|held| held.is_ctrl && matches!(held.route, Route::Press(..)))
    }

    pub fn is_right_modifier_down(&self) -> bool {
        self.held.iter().any(|held| {
            matches!(held.source, Source::Key(Key::ControlRight | Key::AltRight | Key::SuperRight))
        })
    }

    pub fn forget_buttons(&mut self) {
        self.held.retain(|held| matches!(held.source, Source::Key(_)));
    }

    /// Not the text of a key that was used up, such as the one that opened the dialog.
    pub fn lets_text_through(&self, layer: Layer) -> bool {
        let last_key = self.held.iter().rfind(|held| matches!(held.source, Source::Key(_)));
        layer.takes_text() && last_key.is_none_or(|held| held.route.goes_to_egui())
    }

    fn let_go(&mut self, source: Source) -> Option<Route> {
        let place = self.held.iter().position(|held| held.source == source)?;
        let pressed = self.held.remove(place).route;
        let is_still_held = self.held.iter().any(|held| held.route == pressed);
        Some(match pressed {
            Route::Press(target, action) if !is_still_held => Route::Release(target, action),
            Route::AwaitChord(ctrl) => Route::BindKey(Some(ctrl)),
            Route::AwaitAltRelease => {
                Route::Menu(MenuKey { key: Key::AltLeft, mnemonic: None, with_alt: false })
            }
            Route::BeginName => Route::Dialog,
            Route::Dialog | Route::Widget => pressed,
            _ => Route::Nowhere,
        })
    }
}

/// Whether a held key repeats. It does so only while what its press went to is still in front.
fn repeats(pressed: Route, press: KeyPress, situation: &Situation) -> bool {
    match pressed {
        Route::Menu(_) => {
            situation.layer == Layer::Menu && matches!(press.logical, Key::ArrowUp | Key::ArrowDown)
        }
        Route::Command(Command::Playback(PlaybackCommand::Seek(
            Seek::PreviousPiece | Seek::NextPiece,
        ))) => situation.layer == Layer::Board && situation.status == Status::Watching,
        Route::Press(_, Action::Undo | Action::Redo) => {
            keyboard::route(press, situation) == pressed
        }
        Route::Dialog => {
            matches!(
                situation.layer,
                Layer::Dialog | Layer::Help | Layer::HandlingPreview(_) | Layer::NameField
            ) && keyboard::route(press, situation) == Route::Dialog
                && !matches!(press.logical, Key::Enter | Key::Escape)
        }
        _ => false,
    }
}

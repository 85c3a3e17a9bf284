//! Keeps track of what is held down, so that repeats and releases go where the press went.

use egui::Key;

use super::{KeyPress, Layer, Route, Situation, gamepad, keyboard};
use crate::app::{Command, PlaybackCommand};
use crate::input::{Chord, KeyName, PadButton};
use crate::play::{Seek, Status};

#[derive(Default)]
pub struct Router {
    /// In the order of pressing.
    held: Vec<Held>,
}

#[derive(Clone, Copy)]
struct Held {
    source: Source,
    route: Route,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Source {
    /// By its position, because Shift can change its meaning between press and release.
    Key(Key),
    Button(PadButton),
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
            None => self.hold(source, keyboard::route(press, situation)),
        }
    }

    pub fn key_up(&mut self, physical: Key) -> Route {
        // egui may have seen the press of a key that is not known here.
        self.let_go(Source::Key(physical)).unwrap_or(Route::Widget)
    }

    pub fn button_down(&mut self, button: PadButton, situation: &Situation) -> Route {
        self.hold(Source::Button(button), gamepad::route(button, situation))
    }

    pub fn button_up(&mut self, button: PadButton) -> Route {
        self.let_go(Source::Button(button)).unwrap_or(Route::Nowhere)
    }

    /// For when no releases will come.
    pub fn forget_held(&mut self) {
        self.held.clear();
    }

    pub fn forget_buttons(&mut self) {
        self.held.retain(|held| matches!(held.source, Source::Key(_)));
    }

    /// Text is for dialogs, but not that of a key that was used up, such as the one that opened it.
    pub fn lets_text_through(&self, layer: Layer) -> bool {
        let last_key = self.held.iter().rfind(|held| matches!(held.source, Source::Key(_)));
        layer.is_dialog() && last_key.is_none_or(|held| held.route.goes_to_egui())
    }

    fn hold(&mut self, source: Source, route: Route) -> Route {
        self.held.push(Held { source, route });
        route
    }

    fn let_go(&mut self, source: Source) -> Option<Route> {
        let place = self.held.iter().position(|held| held.source == source)?;
        let pressed = self.held.remove(place).route;
        let is_still_held = self.held.iter().any(|held| held.route == pressed);
        Some(match pressed {
            Route::Press(target, action) if !is_still_held => Route::Release(target, action),
            Route::AwaitChord => Route::BindKey(Some(Chord::single(KeyName::Ctrl))),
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
        Route::Dialog => {
            matches!(situation.layer, Layer::Dialog | Layer::Help | Layer::HandlingPreview)
                && keyboard::route(press, situation) == Route::Dialog
                && !matches!(press.logical, Key::Enter | Key::Escape)
        }
        _ => false,
    }
}

//! Every option in one dialog. Changes show at once, and are saved by OK.

mod bindings;
mod handling;
mod pages;

use std::time::Duration;

use egui::{Context, Key};

use super::Flow;
use super::form::{self, Form};
use super::frame::{DialogFrame, Reply};
use crate::input::{Action, Chord, KeyName, PadButton};
use crate::named::named_enum;
use crate::play::HandlingPreview;
use crate::store::Options;
use crate::ui::app::App;

named_enum! {
    enum Tab {
        Game = "game",
        Look = "look",
        Sound = "sound",
        Handling = "handling",
        Keys = "keys",
        Gamepad = "gamepad",
        Accessibility = "accessibility",
    }
}

pub struct Settings {
    pub draft: Options,
    pub trial: HandlingPreview,
    tab: Tab,
    /// The action that the next key or button is for.
    capture: Option<Action>,
}

impl Settings {
    pub fn new(draft: Options, now: Duration) -> Self {
        Self {
            trial: HandlingPreview::new(draft.handling, now),
            draft,
            tab: Tab::Game,
            capture: None,
        }
    }

    /// Whether game keys go to the small board.
    pub fn is_trying(&self, context: &Context) -> bool {
        self.tab == Tab::Handling && handling::has_keys(context)
    }

    pub fn is_capturing(&self) -> bool {
        self.capture.is_some()
    }

    /// Esc gives up, except where it is a likely choice. So does a key that cannot be bound.
    pub fn capture_key(&mut self, chord: Option<Chord>) {
        if let (Tab::Keys, Some(action), Some(chord)) = (self.tab, self.capture.take(), chord)
            && (chord.key != KeyName::Esc || action == Action::Pause)
        {
            self.draft.keys.bind(action, chord);
        }
    }

    /// Returns whether a button was wanted.
    pub fn capture_button(&mut self, button: PadButton) -> bool {
        let action = self.capture.take_if(|_| self.tab == Tab::Gamepad);
        action.map(|action| self.draft.buttons.bind(action, button)).is_some()
    }

    pub fn show(&mut self, context: &Context, app: &mut App) -> Flow {
        let (text, before) = (&app.text, self.draft.clone());
        let ends_typing =
            context.text_edit_focused() && context.input(|input| input.key_pressed(Key::Enter));
        let frame =
            DialogFrame::new(text, "settings-title", 570.0, &["ok", "cancel", "restore-defaults"]);
        let reply = frame.body_height(380.0).show(
            context,
            self,
            |ui, settings| {
                let tab = settings.tab;
                form::tabs(ui, text, &mut settings.tab);
                settings.capture.take_if(|_| settings.tab != tab);
            },
            |ui, settings| {
                let form = &mut Form { ui, text };
                match settings.tab {
                    Tab::Game => pages::game(form, &mut settings.draft),
                    Tab::Look => pages::look(form, &mut settings.draft),
                    Tab::Sound => pages::sound(form, &mut settings.draft),
                    Tab::Handling => {
                        handling::page(form, &mut settings.draft, settings.trial.game())
                    }
                    Tab::Keys => bindings::keys(form, &mut settings.draft, &mut settings.capture),
                    Tab::Gamepad => {
                        bindings::buttons(form, &mut settings.draft, &mut settings.capture)
                    }
                    Tab::Accessibility => pages::accessibility(form, &mut settings.draft),
                }
            },
        );
        match reply {
            _ if ends_typing => {}
            Reply::None => {}
            Reply::Button("restore-defaults") => self.draft = Options::default(),
            Reply::Button("ok") => {
                app.change_options(|file| file.adopt(self.draft.clone()));
                return Flow::Break(());
            }
            _ => return Flow::Break(()),
        }
        if self.draft != before {
            context.request_repaint();
        }
        Flow::Continue(())
    }
}

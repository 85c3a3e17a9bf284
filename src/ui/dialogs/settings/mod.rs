//! The options that belong to no one game. Most changes show at once, and OK saves them.

mod bindings;
mod colour_editor;
mod handling;
mod pages;
mod tab;
use std::time::Duration;

use egui::{Context, Key, Ui};

use super::Answer;
use crate::app::{App, Request};
use crate::input::{Action, Binding, Chord, KeyName, PadButton, Side};
use crate::named::Named;
use crate::play::HandlingPreview;
use crate::store::Options;
use crate::text::{Text, msg, tr};
use crate::ui::board::BoardPainter;
use crate::ui::widgets::{self, DialogFrame, Form};
use colour_editor::ColourEditor;

use crate::store::options::BlockStyle;
pub use tab::Tab;
use tab::{Part, Section};

#[derive(Clone, Copy)]
enum Button {
    Ok,
    Cancel,
    RestoreDefaults,
}

pub struct Settings {
    draft: Options,
    tab: Tab,
    /// Whether the open page's name is to get the focus.
    wants_focus: bool,
    part: Part,
    /// What the next key or button is for.
    capture: Option<Binding>,
    preview: HandlingPreview,
    preview_board: BoardPainter,
    colour_editor: ColourEditor,
    /// The last that was not Symbols.
    plain_style: BlockStyle,
}

impl Settings {
    pub fn new(draft: Options, tab: Tab, now: Duration) -> Self {
        Self {
            preview: HandlingPreview::new(draft.handling, now),
            preview_board: BoardPainter::default(),
            colour_editor: ColourEditor::new(),
            plain_style: BlockStyle::Sky,
            draft,
            tab,
            wants_focus: true,

            part: Part::FIRST,
            capture: None,
        }
    }

    pub fn draft(&self) -> &Options {
        &self.draft
    }

    pub fn preview(&mut self) -> &mut HandlingPreview {
        &mut self.preview
    }

    pub fn advance_to(&mut self, now: Duration) {
        let handling = match self.side() {
            Some(side) => self.draft.two_players.player(side).handling,
            None => self.draft.handling,
        };
        self.preview.advance_to(now, handling);
    }

    pub fn deadline(&self) -> Option<Duration> {
        self.preview.deadline()
    }

    /// The one of two players whom the open page is about.
    pub fn side(&self) -> Option<Side> {
        self.part.side.filter(|_| self.tab == Tab::Controls)
    }

    /// Whether game keys go to the small board.
    pub fn is_previewing(&self, context: &Context) -> bool {
        self.shows(Section::Handling) && handling::has_keys(context)
    }

    pub fn is_capturing(&self) -> bool {
        self.capture.is_some()
    }

    /// Esc gives up, except where it is a likely choice. So does a key that cannot be bound.
    pub fn bind_key(&mut self, chord: Option<Chord>) {
        let Some(Binding { side, action }) = self.capture.take() else { return };
        let Some(chord) = chord else { return };
        let gives_up = chord.key == KeyName::Esc && action != Action::Pause;
        if self.shows(Section::Gamepad) || gives_up {
            return;
        }
        match side {
            Some(side) => self.draft.two_players.player_mut(side).keys.bind(action, chord),
            None => self.draft.keys.bind(action, chord),
        }
    }

    /// Where a key is awaited, it gives up.
    pub fn bind_button(&mut self, button: PadButton) {
        if let Some(Binding { action, .. }) = self.capture.take()
            && self.shows(Section::Gamepad)
        {
            self.draft.buttons.bind(action, button);
        }
    }

    pub fn show(&mut self, context: &Context, app: &App) -> Option<Answer> {
        let text = app.text();
        let before = self.draft.clone();
        let ends_typing = widgets::ends_typing(context);
        let frame = DialogFrame::new(text, msg!("settings-title"), 590.0, Button::Cancel)
            .button(msg!("ok"), Button::Ok)
            .button(msg!("cancel"), Button::Cancel)
            .button(msg!("restore-defaults"), Button::RestoreDefaults)
            .body_height(456.0);
        let mut is_entered = false;
        let button = frame.show_with_header(
            context,
            self,
            |ui, settings| is_entered = settings.tabs(ui, text),
            |ui, settings| settings.page(&mut Form { ui, text }, app),
        );
        match if is_entered { Some(Button::Ok) } else { button } {
            Some(Button::Ok) if !ends_typing => {
                return Some(Answer::AskAndClose(Request::KeepOptions(Box::new(
                    self.draft.clone(),
                ))));
            }
            Some(Button::Cancel) => return Some(Answer::Close),
            Some(Button::RestoreDefaults) => self.tab.restore_defaults(self.part, &mut self.draft),
            Some(Button::Ok) | None => {}
        }
        if self.draft != before {
            context.request_repaint();
        }
        None
    }

    /// Returns whether Enter was pressed on the open page's name, where it means OK.
    fn tabs(&mut self, ui: &mut Ui, text: &Text) -> bool {
        let before = self.tab;
        let names = Tab::ALL.iter().map(|&tab| (tab, tr!(text, tab.title())));
        let open = widgets::tabs(ui, &mut self.tab, names);
        if self.tab != before {
            self.capture = None;
        }
        if self.wants_focus && !ui.is_sizing_pass() {
            self.wants_focus = false;
            open.request_focus();
            return false;
        }
        open.has_focus() && ui.input(|input| input.key_pressed(Key::Enter))
    }

    fn page(&mut self, form: &mut Form, app: &App) {
        let draft = &mut self.draft;
        match self.tab {
            Tab::General => pages::general(form, draft, app.options_path()),
            Tab::Look => pages::look(form, draft, &mut self.colour_editor),
            Tab::Sound => pages::sound(form, draft),
            Tab::Controls => self.controls(form, app),
            Tab::Accessibility => {
                pages::accessibility(form, draft, &mut self.colour_editor, &mut self.plain_style)
            }
        }
    }

    fn controls(&mut self, form: &mut Form, app: &App) {
        let before = self.part;
        self.part.choose(form);
        if self.part != before {
            self.capture = None;
        }
        form.ui.separator();
        let (draft, capture) = (&mut self.draft, &mut self.capture);
        match (self.part.section, self.part.side) {
            (Section::Keys, None) => bindings::keys(form, draft, app.layout(), capture),
            (Section::Keys, Some(side)) => {
                bindings::players_keys(form, draft, side, app.layout(), capture)
            }
            (Section::Handling, side) => {
                handling::page(form, draft, side, self.preview.game(), &mut self.preview_board);
            }
            (Section::Gamepad, None) => bindings::buttons(form, draft, capture),
            (Section::Gamepad, Some(side)) => bindings::players_gamepad(form, draft, side),
        }
    }

    fn shows(&self, section: Section) -> bool {
        self.tab == Tab::Controls && self.part.section == section
    }
}

//! Every option in one dialog. Changes show at once, and are saved by OK.

mod bindings;
mod colour_editor;
mod handling;
mod pages;
mod tab;
mod two_players;

use std::time::Duration;

use egui::{Context, FocusDirection, Key, Modifiers, Ui};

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
pub use tab::Tab;
use two_players::{Part, Section};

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
    /// Of the page for two players.
    part: Part,
    /// What the next key or button is for.
    capture: Option<Binding>,
    preview: HandlingPreview,
    preview_board: BoardPainter,
    starting_boards: [BoardPainter; 2],
    colour_editor: ColourEditor,
}

impl Settings {
    pub fn new(draft: Options, tab: Tab, now: Duration) -> Self {
        Self {
            preview: HandlingPreview::new(draft.handling, now),
            preview_board: BoardPainter::default(),
            starting_boards: Default::default(),
            colour_editor: ColourEditor::new(),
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
        (self.tab == Tab::TwoPlayers).then_some(self.part.side)
    }

    /// Whether game keys go to the small board.
    pub fn is_previewing(&self, context: &Context) -> bool {
        let has_board = match self.tab {
            Tab::TwoPlayers => self.part.section == Section::Handling,
            tab => tab == Tab::Handling,
        };
        has_board && handling::has_keys(context)
    }

    pub fn is_capturing(&self) -> bool {
        self.capture.is_some()
    }

    /// Esc gives up, except where it is a likely choice. So does a key that cannot be bound.
    pub fn bind_key(&mut self, chord: Option<Chord>) {
        let Some(Binding { side, action }) = self.capture.take() else { return };
        let Some(chord) = chord else { return };
        let gives_up = chord.key == KeyName::Esc && action != Action::Pause;
        if self.tab == Tab::Gamepad || gives_up {
            return;
        }
        match side {
            Some(side) => self.draft.two_players.player_mut(side).keys.bind(action, chord),
            None => self.draft.keys.bind(action, chord),
        }
    }

    pub fn bind_button(&mut self, button: PadButton) {
        if self.tab == Tab::Gamepad
            && let Some(Binding { action, .. }) = self.capture.take()
        {
            self.draft.buttons.bind(action, button);
        }
    }

    pub fn show(&mut self, context: &Context, app: &App) -> Option<Answer> {
        let text = app.text();
        let before = self.draft.clone();
        let ends_typing =
            context.text_edit_focused() && context.input(|input| input.key_pressed(Key::Enter));
        let frame = DialogFrame::new(text, msg!("settings-title"), 570.0, Button::Cancel)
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
            Some(Button::RestoreDefaults) => self.tab.restore_defaults(&mut self.draft),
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
        self.turn_page_by_key(ui);
        let names = Tab::ALL.iter().map(|&tab| (tab, tr!(text, tab.title())));
        let open = widgets::tabs(ui, &mut self.tab, names);
        if self.tab != before {
            self.capture = None;
        }
        let Some(open) = open else { return false };
        if self.wants_focus && !ui.is_sizing_pass() {
            self.wants_focus = false;
            open.request_focus();
            return false;
        }
        open.has_focus() && ui.input(|input| input.key_pressed(Key::Enter))
    }

    fn turn_page_by_key(&mut self, ui: &Ui) {
        let is_pressed = |modifiers, key| ui.input_mut(|input| input.consume_key(modifiers, key));
        let ctrl = Modifiers::CTRL;
        if is_pressed(ctrl | Modifiers::SHIFT, Key::Tab) || is_pressed(ctrl, Key::PageUp) {
            self.tab = self.tab.previous();
        } else if is_pressed(ctrl, Key::Tab) || is_pressed(ctrl, Key::PageDown) {
            self.tab = self.tab.next();
        } else {
            return;
        }
        self.wants_focus = true;
        ui.memory_mut(|memory| memory.move_focus(FocusDirection::None));
    }

    fn page(&mut self, form: &mut Form, app: &App) {
        let draft = &mut self.draft;
        match self.tab {
            Tab::Game => pages::game(form, draft, app.options_path()),
            Tab::Look => pages::look(form, draft, &mut self.colour_editor),
            Tab::Sound => pages::sound(form, draft),
            Tab::Handling => {
                handling::page(form, draft, None, self.preview.game(), &mut self.preview_board)
            }
            Tab::Keys => bindings::keys(form, draft, app.layout(), &mut self.capture),
            Tab::Gamepad => bindings::buttons(form, draft, &mut self.capture),
            Tab::TwoPlayers => self.two_players_page(form, app),
            Tab::Accessibility => pages::accessibility(form, draft),
        }
    }

    fn two_players_page(&mut self, form: &mut Form, app: &App) {
        let before = self.part;
        self.part.choose(form);
        if self.part != before {
            self.capture = None;
        }
        let (draft, side) = (&mut self.draft, self.part.side);
        match self.part.section {
            Section::Handicap => {
                two_players::handicaps(form, draft);
                two_players::starting_boards(form, draft, &mut self.starting_boards);
            }
            Section::Controls => {
                two_players::controls(form, draft, side, app.layout(), &mut self.capture)
            }
            Section::Handling => handling::page(
                form,
                draft,
                Some(side),
                self.preview.game(),
                &mut self.preview_board,
            ),
        }
    }
}

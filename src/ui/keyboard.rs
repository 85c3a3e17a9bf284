//! Routes each key, in the order of arrival, to a dialog, a menu, a command or the game.
//!
//! What is not meant for a widget is taken out before egui sees it. That keeps Space and Tab
//! away from the buttons, and paints one frame for a key instead of three.

use egui::{Event, Key};

use super::app::App;
use super::command::{Command, ViewerCommand};
use super::dialogs::Dialog;
use super::key_names::Press;
use super::menu::OpenMenus;
use crate::engine::Game;
use crate::input::{Action, Chord, KeyName};
use crate::play::Status;

#[derive(Default)]
pub struct Keyboard {
    /// The keys that are down, by position, with what each one's press went to.
    held: Vec<(Key, Receiver)>,
    /// A new window is told that it has lost the focus before it first gets it.
    has_had_focus: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Receiver {
    Game(Action),
    Menu,
    Viewer,
    Dialog,
    /// Ctrl, while a key is being chosen: it may yet start a chord.
    Capture(Chord),
    /// A button of the main window.
    Widget,
    /// Used up, so its repeats do nothing.
    Spent,
}

impl App {
    /// Returns whether the event is used up.
    pub fn take_event(&mut self, event: &Event) -> bool {
        match *event {
            Event::Key { key, physical_key, pressed, modifiers, .. } => {
                let press =
                    Press { logical: key, physical: physical_key.unwrap_or(key), modifiers };
                let receiver =
                    if pressed { self.key_down(press) } else { self.key_up(press.physical) };
                self.session.set_menu_open(self.menus.is_open());
                !matches!(receiver, Receiver::Dialog | Receiver::Widget)
            }
            Event::Text(_) => {
                self.dialog.is_none()
                    || self.keyboard.held.last().is_some_and(|held| held.1 == Receiver::Spent)
            }
            Event::WindowFocused(true) => {
                self.keyboard.has_had_focus = true;
                false
            }
            Event::WindowFocused(false) if self.keyboard.has_had_focus => {
                // Their releases will go to another window.
                self.keyboard.held.clear();
                self.menus = OpenMenus::default();
                self.let_go();
                false
            }
            _ => false,
        }
    }

    fn key_down(&mut self, press: Press) -> Receiver {
        self.keyboard.has_had_focus = true;
        let held = self.keyboard.held.iter().find(|(key, _)| *key == press.physical);
        match held.map(|&(_, receiver)| receiver) {
            None => {
                let receiver = self.route(press);
                self.keyboard.held.push((press.physical, receiver));
                receiver
            }
            // The system's repeat serves only where the press went.
            Some(Receiver::Menu) if self.menus.is_open() => self.route(press),
            Some(Receiver::Viewer) if self.session.status() == Status::Watching => {
                self.route(press)
            }
            Some(Receiver::Dialog)
                if self.dialog.is_some() && !matches!(press.logical, Key::Enter | Key::Escape) =>
            {
                Receiver::Dialog
            }
            Some(_) => Receiver::Spent,
        }
    }

    fn key_up(&mut self, key: Key) -> Receiver {
        let released = self.keyboard.held.extract_if(.., |(held, _)| *held == key).last();
        let receiver = released.map_or(Receiver::Widget, |(_, receiver)| receiver);
        if let Receiver::Game(action) = receiver
            && self.keyboard.held.iter().all(|&(_, other)| other != receiver)
        {
            self.steer(action, false);
        }
        if let (Receiver::Capture(ctrl), Some(Dialog::Settings(settings))) =
            (receiver, &mut self.dialog)
        {
            settings.capture_key(Some(ctrl));
        }
        receiver
    }

    fn route(&mut self, press: Press) -> Receiver {
        let keys = self.keys();
        let bound = |chord: Option<Chord>| keys.actions(chord?).next();
        let action = bound(press.chord()).or_else(|| bound(press.single()));
        if self.dialog.is_some() {
            return self.route_to_dialog(press, action);
        }
        if bound(press.chord()).is_some_and(|action| !action.steers()) {
            // The menus show these chords, so they work there too.
            self.menus = OpenMenus::default();
            self.session.set_menu_open(false);
        }
        if self.route_to_menus(press) {
            let is_arrow = matches!(press.logical, Key::ArrowUp | Key::ArrowDown);
            return if is_arrow { Receiver::Menu } else { Receiver::Spent };
        }
        if let Some(action) =
            action.filter(|action| action.steers() && self.session.demo().is_some())
        {
            return self.perform(action);
        }
        if let Some(command) = ViewerCommand::for_key(press.logical)
            .filter(|_| self.session.status() == Status::Watching)
        {
            self.run(Command::Viewer(command));
            return if matches!(command, ViewerCommand::Step { .. }) {
                Receiver::Viewer
            } else {
                Receiver::Spent
            };
        }
        if self.session.status() != Status::Playing {
            let focused = self.context.memory(|memory| memory.focused().is_some());
            match press.logical {
                Key::Enter | Key::Space if self.session.has_just_ended() => return Receiver::Spent,
                Key::Tab => return Receiver::Widget,
                Key::Enter | Key::Space if focused => return Receiver::Widget,
                Key::Enter => {
                    self.confirm();
                    return Receiver::Spent;
                }
                _ => {}
            }
        }
        let is_stuck = self.session.game().is_some_and(Game::is_stuck);
        match (is_stuck && press.logical == Key::Enter).then_some(Action::Undo).or(action) {
            Some(action) => self.perform(action),
            None => Receiver::Spent,
        }
    }

    fn route_to_dialog(&mut self, press: Press, action: Option<Action>) -> Receiver {
        if let Some(Dialog::Settings(settings)) = &mut self.dialog
            && settings.is_capturing()
        {
            match press.chord().or(press.single()) {
                Some(ctrl) if ctrl.key == KeyName::Ctrl => return Receiver::Capture(ctrl),
                chord => settings.capture_key(chord),
            }
            return Receiver::Spent;
        }
        let leaves_board = matches!(press.logical, Key::Tab | Key::Escape)
            || press.single().is_some_and(|key| key.key == KeyName::Shift);
        match action {
            Some(action) if action.steers() && self.is_trying_handling() && !leaves_board => {
                return self.perform(action);
            }
            Some(Action::Exit) if press.chord().is_some() => self.run(Command::Exit),
            _ => {}
        }
        Receiver::Dialog
    }

    /// Returns whether the menus took the key.
    fn route_to_menus(&mut self, press: Press) -> bool {
        let mut menus = self.menus.clone();
        let with_alt = press.mnemonic().filter(|_| press.modifiers.alt && !press.modifiers.ctrl);
        let mut picked = None;
        if menus.is_open() {
            // Alt may still be down from opening the menu, so its own entries come first.
            picked = menus.press(press.logical, press.mnemonic(), self);
            if let Some(letter) = with_alt.filter(|_| menus == self.menus) {
                menus.open_by_mnemonic(letter, self);
            }
        } else if press.logical == Key::F10 {
            menus.open_top(0, self);
        } else if !with_alt.is_some_and(|letter| menus.open_by_mnemonic(letter, self)) {
            return false;
        }
        self.menus = menus;
        picked.into_iter().for_each(|command| self.run(command));
        true
    }

    /// Enter, when nothing has the focus.
    fn confirm(&mut self) {
        self.run(if self.session.status() == Status::Paused {
            Command::Pause
        } else {
            Command::Start
        });
    }

    fn perform(&mut self, action: Action) -> Receiver {
        if action.steers() {
            self.steer(action, true);
            return Receiver::Game(action);
        }
        self.run_shortcut(action);
        Receiver::Spent
    }
}

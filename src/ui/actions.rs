//! What an action does, whether a key or a gamepad asked for it.

use super::app::App;
use super::command::{Command, ViewerCommand};
use super::dialogs::Dialog;
use super::menu;
use crate::input::Action;

impl App {
    /// Sends a press or a release to the board that is in front.
    pub fn steer(&mut self, action: Action, down: bool) {
        match &mut self.dialog {
            Some(Dialog::Settings(settings)) if down => settings.trial.press(action),
            Some(Dialog::Settings(settings)) => settings.trial.release(action),
            _ if down && self.session.demo().is_some() => {
                self.run(Command::Viewer(ViewerCommand::TakeOver))
            }
            _ if down => self.session.press(crate::engine::Seat::FIRST, action),
            _ => self.session.release(crate::engine::Seat::FIRST, action),
        }
    }

    pub fn is_trying_handling(&self) -> bool {
        matches!(&self.dialog, Some(Dialog::Settings(settings)) if settings.is_trying(&self.context))
    }

    /// For when the player's hands are gone, and no releases will come.
    pub fn let_go(&mut self) {
        self.session.pause();
        if let Some(Dialog::Settings(settings)) = &mut self.dialog {
            settings.trial.release_all();
        }
    }

    pub fn run_shortcut(&mut self, action: Action) {
        if let Some(command) =
            menu::commands().find(|command| command.row(self).shortcut == Some(action))
        {
            self.run(command);
        }
    }
}

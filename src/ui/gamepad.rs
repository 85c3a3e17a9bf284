//! Routes a gamepad's buttons, as `keyboard` does keys.

use super::app::App;
use super::command::Command;
use super::dialogs::Dialog;
use crate::input::{Action, PadButton, PadEvent, PadListener};
use crate::play::Status;

#[derive(Default)]
pub struct Gamepad {
    listener: Option<PadListener>,
    /// The buttons that are steering.
    held: Vec<(PadButton, Action)>,
}

impl App {
    /// Starts or stops listening, as the option says.
    pub fn follow_gamepad_option(&mut self) {
        if !self.options().gamepad {
            self.gamepad = Gamepad::default();
        } else if self.gamepad.listener.is_none() {
            let mailbox = self.inbox.mailbox.clone();
            self.gamepad.listener = Some(PadListener::start(move |event| {
                mailbox.post(move |app| app.take_pad_event(event))
            }));
        }
    }

    pub fn take_pad_event(&mut self, event: PadEvent) {
        match event {
            // A pad reaches every program, whichever has the focus.
            PadEvent::Pressed(button) if self.context.input(|input| input.focused) => {
                self.button_down(button)
            }
            PadEvent::Pressed(_) => {}
            PadEvent::Released(button) => {
                let released = self.gamepad.held.extract_if(.., |(held, _)| *held == button).last();
                if let Some((_, action)) = released.filter(|&(_, action)| {
                    self.gamepad.held.iter().all(|&(_, other)| other != action)
                }) {
                    self.steer(action, false);
                }
            }
            PadEvent::Unplugged => {
                self.gamepad.held.clear();
                self.let_go();
                self.notices.say("pad-unplugged");
            }
        }
    }

    fn button_down(&mut self, button: PadButton) {
        if let Some(Dialog::Settings(settings)) = &mut self.dialog
            && settings.capture_button(button)
        {
            return;
        }
        let Some(action) = self.options().buttons.actions(button).next() else { return };
        let is_covered = self.dialog.is_some() || self.menus.is_open();
        match action {
            _ if action.steers() && (!is_covered || self.is_trying_handling()) => {
                self.gamepad.held.push((button, action));
                self.steer(action, true);
            }
            Action::Help if matches!(self.dialog, Some(Dialog::HowToPlay)) => self.dialog = None,
            _ if is_covered || self.session.has_just_ended() => {}
            // One button is enough to start, pause and play again.
            Action::Pause if matches!(self.session.status(), Status::Idle | Status::Over) => {
                self.run(Command::Start)
            }
            _ => self.run_shortcut(action),
        }
    }
}

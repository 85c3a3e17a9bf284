//! Holds the window open for as long as closing it could lose something.

use egui::{Context, ViewportCommand};

use super::dialogs::Confirmation;
use crate::app::App;

#[derive(Default, PartialEq)]
pub enum ExitGuard {
    #[default]
    Watching,
    /// The window was told to close, and waits to hear how the last saves went.
    AwaitingDisk,
    /// The player has agreed to lose what is unsaved.
    Waived,
}

impl ExitGuard {
    /// Returns what the player must be asked. A second request does not wait for a disk that hangs.
    pub fn handle_close_request(&mut self, context: &Context, app: &App) -> Option<Confirmation> {
        let question = match self {
            Self::Waived => return None,
            _ if app.session().is_needed_in_round() => Some(Confirmation::ExitRound),
            _ => app.has_unsaved().then_some(Confirmation::ExitUnsaved),
        };
        if question.is_some() {
            *self = Self::Watching;
            context.send_viewport_cmd(ViewportCommand::CancelClose);
            context.send_viewport_cmd(ViewportCommand::Minimized(false));
        } else if app.is_saving() && *self == Self::Watching {
            *self = Self::AwaitingDisk;
            context.send_viewport_cmd(ViewportCommand::CancelClose);
        }
        question
    }

    /// Tries to close again once the disk has answered.
    pub fn update(&mut self, context: &Context, app: &App) {
        if *self == Self::AwaitingDisk && !app.is_saving() {
            *self = Self::Watching;
            context.send_viewport_cmd(ViewportCommand::Close);
        }
    }
}

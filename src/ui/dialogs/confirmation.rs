//! Asks before something that a slip of the hand should not do.

use egui::Context;

use super::{Answer, Confirmation};
use crate::text::{Text, msg, tr};
use crate::ui::widgets::theme::BODY;
use crate::ui::widgets::{self, DialogFrame};

/// Enter and Esc both say no, so that a second slip does no harm either.
pub fn show(context: &Context, text: &Text, confirmation: &Confirmation) -> Option<Answer> {
    let (title, note, yes) = match confirmation {
        Confirmation::NewGame => {
            (msg!("ask-new-game"), msg!("ask-new-game-note"), msg!("new-game"))
        }
        Confirmation::End => (msg!("ask-end"), msg!("ask-end-note"), msg!("end-game")),
        Confirmation::Review(_) => (msg!("ask-review"), msg!("ask-review-note"), msg!("review")),
        Confirmation::DeleteRules { .. } => {
            (msg!("ask-delete-rules"), msg!("ask-delete-rules-note"), msg!("delete"))
        }
        Confirmation::DeletePuzzle { .. } => {
            (msg!("ask-delete-puzzle"), msg!("delete-note"), msg!("delete"))
        }
        Confirmation::ExitRound => {
            (msg!("ask-exit-round"), msg!("ask-exit-round-note"), msg!("exit-anyway"))
        }
        Confirmation::ExitUnsaved => (msg!("ask-exit"), msg!("ask-exit-note"), msg!("exit-anyway")),
    };
    let frame = DialogFrame::new(text, title, 360.0, Answer::Close)
        .button(msg!("cancel"), Answer::Close)
        .button(yes, Answer::Yes(confirmation.clone()));
    frame.show(context, |ui| {
        if let Confirmation::DeleteRules { name, .. } | Confirmation::DeletePuzzle { name, .. } =
            confirmation
        {
            ui.label(widgets::strong(name, BODY));
        }
        ui.label(tr!(text, note));
    })
}

//! What the shell does with a dialog's answer.

use super::Shell;

use crate::app::{Command, Request, RoomRequest};
use crate::ui::dialogs::{Answer, Confirmation};
use crate::ui::exit_guard::ExitGuard;

impl Shell {
    pub(super) fn handle_answer(&mut self, answer: Answer) {
        // A notice in a dialog stands in place of details, which may be about to change.
        if self.dialogs.shows_notices() {
            self.app.handle(Request::ClearNotice);
        }
        // To close a review stops its work.
        let closes_review = self.dialogs.is_review_in_front() && answer.closes_dialog();
        if answer.closes_dialog() {
            self.dialogs.close();
        }
        match answer {
            Answer::Close => {}
            Answer::Ask(request) | Answer::AskAndClose(request) => self.app.handle(request),
            Answer::Run(command) => self.run(command),
            Answer::Browse(pack) => self.dialogs.browse(pack, &self.app),
            Answer::Name(subject, name) => self.dialogs.ask_for_name(subject, name),
            Answer::EditRules(draft) => self.dialogs.edit_rules(*draft, &self.app),
            Answer::Confirm(confirmation) => self.dialogs.confirm(confirmation),
            Answer::Yes(Confirmation::DeleteRules { path, .. }) => {
                self.app.handle(Request::DeleteRules(path))
            }
            Answer::Yes(Confirmation::DeletePuzzle { id, .. }) => {
                self.app.handle(Request::DeletePuzzle(id))
            }
            Answer::ChooseFile(request) => self.file_request = Some(request),
            Answer::Yes(Confirmation::NewGame) => self.app.handle(Request::StartAnyway),
            Answer::Yes(Confirmation::Review(path)) => self.app.handle(Request::ReviewAnyway(path)),
            Answer::Yes(Confirmation::End) => self.app.run(Command::End),
            Answer::Yes(Confirmation::ExitRound) => {
                self.app.handle(Request::Room(RoomRequest::Leave));
                self.app.run(Command::Exit);
            }
            Answer::Yes(Confirmation::ExitUnsaved) => {
                self.exit_guard = ExitGuard::Waived;
                self.app.run(Command::Exit);
            }
        }
        if closes_review {
            self.app.handle(Request::CloseReview);
        }
    }

    pub(super) fn confirm(&mut self, confirmation: Confirmation) {
        self.app.handle(Request::Pause);
        self.menus.close();
        self.dialogs.confirm(confirmation);
        self.context.request_repaint();
    }
}

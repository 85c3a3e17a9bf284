//! Carries out what a dialog has answered.

use super::Shell;
use crate::app::Command;
use crate::ui::dialogs::{Answer, Confirmation};
use crate::ui::exit_guard::ExitGuard;
use crate::ui::platform::FileRequest;

impl Shell {
    pub(super) fn take_answer(&mut self, answer: Answer) {
        // History shows the notice in place of its details, which may be about to change.
        if self.dialogs.is_history_in_front() {
            self.app.clear_notice();
        }
        // Every answer of a review closes it, and that stops its work.
        let is_from_review = self.dialogs.is_review_in_front();
        match answer {
            Answer::Close => self.dialogs.close(),
            Answer::Yes(confirmation) => {
                self.dialogs.close();
                if confirmation == Confirmation::ExitUnsaved {
                    self.exit_guard = ExitGuard::Waived;
                }
                self.app.run(match confirmation {
                    Confirmation::NewGame => Command::Start,
                    Confirmation::End => Command::End,
                    Confirmation::ExitUnsaved => Command::Exit,
                });
            }
            Answer::ChooseArea(area) => {
                self.app.choose_area(area);
                self.dialogs.close();
            }
            Answer::KeepOptions(options) => {
                self.app.keep_options(*options);
                self.dialogs.close();
            }
            Answer::FilterHistory(filter) => self.app.choose_history_filter(filter),
            Answer::Watch(path) => {
                self.app.watch(path);
            }
            Answer::Continue(path) => match self.app.continue_game(&path) {
                Ok(()) => self.dialogs.close(),
                Err(problem) => self.dialogs.show_failure(problem),
            },
            Answer::Review(path) => self.app.start_review(path),
            Answer::Export(path) => self.file_request = Some(FileRequest::Export(path)),
            Answer::Delete(path) => {
                if let Err(problem) = self.app.delete_game(&path) {
                    self.dialogs.show_failure(problem);
                }
            }
            Answer::TryAgain(moment) => {
                self.app.try_again(moment);
                self.dialogs.close_all();
            }
            Answer::OpenPosition => self.file_request = Some(FileRequest::OpenPosition),
            Answer::SavePosition(drawing) => {
                self.file_request = Some(FileRequest::SavePosition(drawing));
            }
            Answer::AskCoach(exercise) => {
                self.app.practise(*exercise);
                self.app.run(Command::Hint);
                self.dialogs.close_all();
            }
            Answer::Practise(exercise) => {
                self.app.practise(*exercise);
                self.dialogs.close_all();
            }
        }
        if is_from_review {
            self.app.close_review();
        }
    }
}

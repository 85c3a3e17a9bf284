//! Takes the answers of file dialogs, and what has come of the files.

use std::path::PathBuf;

use super::Shell;
use crate::app::{DialogKind, FileOutcome, Notice, Request, Signal};
use crate::engine::Stack;
use crate::store::positions::Pages;
use crate::store::source::Source;
use crate::text::tr;
use crate::ui::platform::FileRequest;

impl Shell {
    pub(super) fn handle_chosen_file(&mut self, request: FileRequest, path: PathBuf) {
        match request {
            FileRequest::OpenReplay | FileRequest::OpenPosition | FileRequest::OpenRules => {
                self.app.handle(Request::Open(Source::File(path)))
            }
            FileRequest::Export(record) => self.app.handle(Request::Export { record, to: path }),
            FileRequest::SavePosition(drawing) => {
                self.app.handle(Request::SavePosition(drawing, path))
            }
        }
    }

    pub(super) fn tell_of_no_file_dialog(&mut self) {
        if let Some(editor) = self.dialogs.rules_editor() {
            return editor.tell_of_failure(tr!(self.app.text(), Notice::NoFileDialog.message()));
        }
        match self.dialogs.editor() {
            Some(editor) => editor.tell_of(Notice::NoFileDialog, self.app.text()),
            None => self.app.handle(Request::Say(Notice::NoFileDialog)),
        }
    }

    /// The editor covers the banner, so it tells of its own files.
    pub(super) fn handle_file(&mut self, outcome: FileOutcome) {
        // The editor opens in front of a game, where a position would take its place.
        let is_in_game = self.app.session().status().is_in_progress();
        let needs_editor =
            matches!(&outcome, FileOutcome::Read(_, pages) if is_in_game || needs_editor(pages));
        if needs_editor && self.dialogs.editor().is_none() {
            self.make_way_for_board();
            self.dialogs.open(DialogKind::Editor, &self.app);
        }
        match (self.dialogs.editor(), outcome) {
            (Some(editor), outcome) => editor.handle_file(outcome, self.app.text()),
            (None, FileOutcome::Read(path, pages)) => self.app.handle(Request::Stage(path, pages)),
            (None, FileOutcome::Failed(problem)) => self.handle_signal(Signal::Failed(problem)),
            (None, FileOutcome::Saved(_)) => {}
        }
    }

    pub(super) fn make_way_for_board(&mut self) {
        self.menus.close();
        self.app.handle(Request::CloseReview);
        self.dialogs.put_behind_replay();
        self.dialogs.forget_behind_replay();
    }
}

/// Only the editor can turn pages, or show the full rows of an opener, which play would clear.
fn needs_editor(pages: &Pages) -> bool {
    let has_full_row = |stack: &Stack| (0..stack.height()).any(|y| stack.is_full(y));
    pages.count() > 1 || pages.get(1).is_ok_and(|page| has_full_row(&page.drawing.position.stack))
}

//! What the app asks of the view.

use super::Shell;

use egui::ViewportCommand;

use crate::app::{Notice, Request, Signal};
use crate::engine::{Ending, Event, Goal, Seat, SeatEvent};
use crate::play::Update;
use crate::ui::board::BoardPainters;
use crate::ui::dialogs::{Confirmation, RulesDraft};
use crate::ui::platform::FileRequest;
use crate::ui::scene;

impl Shell {
    pub(in crate::ui) fn handle_signal(&mut self, signal: Signal) {
        match signal {
            Signal::Update(Update::Event(SeatEvent { seat, event })) => {
                let look = scene::look_of(&self.app, seat);
                let (effects, now) = (&mut self.boards.of(seat).effects, self.app.session().now());
                if event == Event::Ended(Ending::Won)
                    && self.app.setup().rules().goal == Some(Goal::LastStage)
                {
                    effects.cheer_last_stage(look, now);
                }
                effects.handle_event(event, look, now);
            }
            Signal::Update(Update::Cut) => {
                self.boards = BoardPainters::default();
                if self.app.session().playback().is_none() {
                    self.dialogs.forget_behind_replay();
                }
            }
            Signal::NewBest => {
                let look = scene::look_of(&self.app, Seat::FIRST);
                self.boards.of(Seat::FIRST).effects.cheer_new_best(look, self.app.session().now());
            }
            Signal::Open(kind) => self.dialogs.open(kind, &self.app),
            Signal::ConfirmStart => self.confirm(Confirmation::NewGame),
            Signal::ConfirmReview(path) => self.confirm(Confirmation::Review(path)),
            Signal::AskName if self.dialogs.is_open() => {}
            Signal::AskName => self.begin_name_entry(),
            Signal::Staged => self.make_way_for_board(),
            Signal::ShowRules(file) => {
                self.menus.close();
                self.dialogs.edit_rules(RulesDraft::new(*file, &self.app), &self.app);
            }
            Signal::GameOpened => {
                self.menus.close();
                self.dialogs.close_all();
            }
            Signal::Failed(problem) => {
                if let Some(untold) = self.dialogs.show_failure(problem, self.app.text()) {
                    self.app.handle(Request::Report(untold));
                }
            }
            Signal::ChooseReplay => self.file_request = Some(FileRequest::OpenReplay),
            Signal::PuzzleKept => {
                if let Some(editor) = self.dialogs.editor() {
                    editor.tell_of(Notice::PuzzleKept, self.app.text());
                }
            }
            Signal::Copy(text) => self.context.copy_text(text),
            Signal::AskForPaste => {
                self.context.send_viewport_cmd(ViewportCommand::RequestPaste);
                self.awaits_paste = true;
            }
            Signal::ReplayOpened => {
                self.dialogs.put_behind_replay();
                if self.dialogs.is_open() {
                    self.app.handle(Request::Pause);
                }
            }
            Signal::File(outcome) => self.handle_file(outcome),
            Signal::ReviewFailed => self.dialogs.close_review(),
            Signal::Exit => self.context.send_viewport_cmd(ViewportCommand::Close),
        }
    }
}

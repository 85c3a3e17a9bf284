//! What each request does.

use std::path::{Path, PathBuf};

use super::App;
use crate::app::dealing::Then;
use crate::app::files::{Finished, LoadedReplay};
use crate::app::replay_mistakes::ReplayMistakes;
use crate::app::reviewing::Reviewing;
use crate::app::{Command, Notice, PlaybackCommand, Request, RoomRequest, Signal};
use crate::play::{Playback, Watched};
use crate::store::{Problem, Summary};

impl App {
    pub fn handle(&mut self, request: Request) {
        match request {
            // Another game would take this machine out of its room.
            Request::ChooseRules(_)
            | Request::PlayRules(_)
            | Request::Continue(_)
            | Request::PlayFrom(_)
            | Request::Stage(..)
            | Request::Practise(_)
            | Request::AskCoach(_)
            | Request::Drill(_)
                if self.session.room().is_some() =>
            {
                self.notices.say(Notice::InRoom)
            }
            // In the demo, any game key takes over.
            Request::Press(..) if self.session.is_demo() => {
                self.run(Command::Playback(PlaybackCommand::TakeOver));
            }
            Request::Press(seat, action) => self.session.with_live(|live| live.press(seat, action)),
            Request::Point(seat, action) => self.session.with_live(|live| live.point(seat, action)),
            Request::Release(seat, action) => {
                self.session.with_live(|live| live.release(seat, action))
            }
            Request::Pause => self.session.pause(),
            Request::StartAnyway => self.start(),
            Request::Room(request) => self.handle_room(request),

            Request::SetLayout(layout) => self.layout = layout,
            Request::KeepOptions(options) => self.options_file.adopt(*options),
            Request::SetUp(mode, option) => self.set_up(mode, option),
            Request::ChooseRules(file) => self.choose_game(|options| options.choose_rules(&file)),
            Request::PlayRules(file) => self.play(|options| options.choose_rules(&file)),
            Request::KeepRules(saved) => self.keep_rules(*saved),
            Request::DeleteRules(path) => self.rules.delete(path, &mut self.saver),
            Request::ChooseFullScreen(is_on) => self.choose(|options| options.full_screen = is_on),
            Request::FilterHistory(filter) => self.choose(|options| options.history = filter),
            Request::TypeName(typed) => self.type_name(&typed),

            Request::Say(notice) => self.notices.say(notice),
            Request::ClearNotice => self.notices.clear_current(),
            Request::Report(problem) => self.notices.report([problem]),
            Request::DismissProblems(count) => self.notices.dismiss_first(count),

            Request::Watch(path) => self.watch(path),
            Request::Continue(path) => match self.continue_game(&path) {
                Ok(()) => self.signals.push(Signal::GameOpened),
                Err(problem) => self.signals.push(Signal::Failed(problem)),
            },
            Request::Review(path) => self.ask_to_review(path),
            Request::ReviewAnyway(path) => self.start_review(path),
            Request::Rename(path, name) => self.rename(&path, &name),
            Request::Delete(path) => self.delete_game(&path),
            Request::Export { record, to } => {
                let given_name = self.library.given_name(&record);
                self.files.export(record, given_name, to, &*self.executor);
            }

            Request::PlayFrom(at) => self.play_from(at),
            Request::CopyReviewed(place) => self.copy_reviewed(place),
            Request::CloseReview => self.reviewing = Reviewing::default(),

            Request::Open(_) if self.session.is_in_round() => self.notices.say(Notice::InRound),
            Request::Open(source) => {
                self.session.pause();
                self.files.open(source, &*self.executor);
            }
            Request::SavePosition(drawing, to) => {
                self.files.save_position(*drawing, to, &*self.executor);
            }
            Request::KeepDrawing(drawing) => self.saver.push(self.drawing.replace(*drawing)),
            Request::Stage(path, pages) => self.stage_first_page(&path, &pages),
            Request::Practise(start) => self.practise(*start, Then::Play),
            Request::AskCoach(start) => self.practise(*start, Then::AskCoach),
            Request::Drill(drill) => self.drill(*drill),
            Request::KeepPuzzle(puzzle) => _ = self.keep_puzzle(*puzzle),
            Request::RenamePuzzle(id, title) => self.puzzles.rename(&id, &title, &mut self.saver),
            Request::DeletePuzzle(id) => self.puzzles.delete(&id, &mut self.saver),
            Request::SharePuzzle(id) => {
                if let Some(place) = self.puzzles().find(&id) {
                    self.copy(place.puzzle.shared());
                }
            }
        }
    }

    fn type_name(&mut self, typed: &str) {
        if let Some(result) = self.session.result() {
            self.names.set_field(result.header.id(), typed);
        }
        self.library.show_names(&self.names);
        self.choose(|options| options.player_name = typed.trim().to_owned());
    }

    fn rename(&mut self, record: &Path, name: &str) {
        if let Some(game) = self.library.game_in(record) {
            self.names.rename(game, record, name, self.session.records_mut());
        }
        self.library.show_names(&self.names);
    }

    /// The replay shows once it has been read.
    pub(super) fn watch(&mut self, path: PathBuf) {
        // It may be the record of the game in progress, which a pause brings up to date.
        self.session.pause();
        self.files.open_record(path, &*self.executor);
    }

    pub(super) fn continue_game(&mut self, path: &Path) -> Result<(), Problem> {
        self.session.continue_from(path)?;
        self.note_new_game();
        Ok(())
    }

    /// A result on screen goes with its record, or it would claim a place that it has lost.
    fn delete_game(&mut self, path: &Path) {
        if let Err(problem) = self.session.records_mut().delete(path) {
            return self.signals.push(Signal::Failed(problem));
        }
        let is_gone =
            |result: Summary| self.session.records().path_of(result.header.id()).is_none();
        if self.session.result().is_some_and(is_gone) {
            self.session.dismiss_result();
        }
    }

    pub(super) fn poll_files(&mut self) {
        for finished in self.files.poll() {
            match finished {
                Finished::Replay(loaded) => self.show_replay(*loaded),
                Finished::Rules(file) => self.show_rules(*file),
                Finished::Invitation(_) if self.session.room().is_some() => {
                    self.notices.say(Notice::InRoom)
                }
                Finished::Invitation(invitation) => self.handle_room(RoomRequest::Join(invitation)),
                Finished::Notice(notice) => self.notices.say(notice),
                Finished::Problem(problem) => self.notices.report([problem]),
                Finished::Signal(signal) => self.signals.push(signal),
            }
        }
    }

    pub(super) fn show_replay(&mut self, LoadedReplay { path, replay, damage }: LoadedReplay) {
        if self.library.is_secret(replay.record(), &self.session) {
            self.notices.say(Notice::TimedGameHidden);
            return;
        }
        self.notices.report(damage);
        self.dealing.cancel();
        self.reviewing = Reviewing::default();
        self.replay_mistakes = ReplayMistakes::default();
        self.replay_path = Some(path);
        self.session.watch(Watched::Playback(Box::new(Playback::new(replay, self.session.now()))));
        self.signals.push(Signal::ReplayOpened);
    }
}

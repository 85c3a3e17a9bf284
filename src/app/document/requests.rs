//! What keys, dialogs and the desktop ask for, beside commands.

use std::path::{Path, PathBuf};

use super::App;
use crate::app::library::LoadedReplay;
use crate::app::replay_mistakes::ReplayMistakes;
use crate::app::{Command, Notice, PlaybackCommand, Signal};
use crate::engine::{Area, Seat};
use crate::input::{Action, Layout};
use crate::play::{Playback, Screen};
use crate::store::options::HistoryFilter;
use crate::store::{Options, Problem, Summary};

impl App {
    /// In the demo, any game key takes over.
    pub fn press(&mut self, seat: Seat, action: Action) {
        if self.session.demo().is_some() {
            self.run(Command::Playback(PlaybackCommand::TakeOver));
        } else {
            self.session.press(seat, action);
        }
    }

    pub fn release(&mut self, seat: Seat, action: Action) {
        self.session.release(seat, action);
    }

    pub fn pause(&mut self) {
        self.session.pause();
    }

    pub fn set_menu_open(&mut self, is_open: bool) {
        self.session.set_menu_open(is_open);
    }

    pub fn set_layout(&mut self, layout: Layout) {
        self.layout = layout;
    }

    pub fn set_draft(&mut self, draft: Option<Options>) {
        self.draft = draft;
    }

    pub fn keep_options(&mut self, options: Options) {
        self.change_options(|file| file.adopt(options));
    }

    pub fn choose_area(&mut self, area: Area) {
        self.choose(|options| options.area = area);
    }

    pub fn choose_full_screen(&mut self, is_on: bool) {
        self.choose(|options| options.full_screen = is_on);
    }

    pub fn choose_history_filter(&mut self, filter: HistoryFilter) {
        self.choose(|options| options.history = filter);
    }

    /// Names the result on screen, and the games to come.
    pub fn type_name(&mut self, typed: &str) {
        if let Some(result) = self.session.result() {
            self.names.set_field(result.header.id(), typed);
        }
        self.library.show_names(&self.names);
        self.choose(|options| options.player_name = typed.trim().to_owned());
    }

    pub fn notify(&mut self, notice: Notice) {
        self.notices.say(notice);
    }

    pub fn clear_notice(&mut self) {
        self.notices.clear_passing();
    }

    pub fn dismiss_problems(&mut self, count: usize) {
        self.notices.dismiss_first(count);
    }

    /// The replay shows once it has been read.
    pub fn watch(&mut self, path: PathBuf) {
        // It may be the record of the game in progress, which a pause brings up to date.
        self.session.pause();
        self.library.load_replay(path, &*self.executor);
    }

    pub fn continue_game(&mut self, path: &Path) -> Result<(), Problem> {
        self.session.continue_from(path)?;
        self.follow_new_game();
        Ok(())
    }

    /// A result on screen goes with its record, or it would claim a place that it has lost.
    pub fn delete_game(&mut self, path: &Path) -> Result<(), Problem> {
        self.session.records_mut().delete(path)?;
        let is_gone =
            |result: Summary| self.session.records().path_of(result.header.id()).is_none();
        if self.session.result().is_some_and(is_gone) {
            self.session.dismiss_result();
        }
        Ok(())
    }

    pub fn export(&mut self, record: &Path, to: &Path) {
        self.exports.start(record.to_owned(), to.to_owned(), &*self.executor);
    }

    pub(super) fn show_replay(&mut self, LoadedReplay { replay, damage }: LoadedReplay) {
        if self.library.is_secret(replay.record(), &self.session) {
            self.notices.say(Notice::TimedGameHidden);
            return;
        }
        self.notices.report(damage);
        self.close_review();
        self.replay_mistakes = ReplayMistakes::start(&replay, &*self.executor);
        self.session.watch(Screen::Playback(Box::new(Playback::new(replay, self.session.now()))));
        self.signals.push(Signal::ReplayOpened);
    }
}

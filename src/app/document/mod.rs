//! The `App`: the parts of the program, and what goes between them.

mod advice;
mod commands;
mod games;
mod offers;
mod positions;
mod puzzles;
mod reading;
mod requests;
mod reviews;
mod rooms;
mod rounds;
mod rules;
mod sharing;
mod standing;

use std::path::PathBuf;
use std::sync::mpsc::Sender;
use std::time::Duration;

use super::best::BestWatch;
use super::coach::Coach;
use super::dead_ends::DeadEnds;
use super::dealing::Dealing;
use super::files::{Files, LoadedReplay};
use super::goal_check::GoalCheck;
use super::library::Library;
use super::names::Names;
use super::puzzle_library::PuzzleLibrary;
use super::replay_mistakes::ReplayMistakes;
use super::reviewing::Reviewing;
use super::rules_library::RulesLibrary;
use super::saver::Saver;
use super::sound::Sound;
use super::{DialogKind, Executor, Launch, Notice, Notices, Rooms, Signal};
use crate::audio::Cue;
use crate::input::Layout;
use crate::play::{Session, Status, Update};
use crate::store::puzzles::Puzzle;
use crate::store::{
    DraftFile, Fault, GameKind, Games, Options, OptionsFile, Problem, RecordEvent, Save,
};
use crate::text::Text;

pub struct App {
    session: Session,
    options_file: OptionsFile,
    /// A copy of the options being edited in Settings, which show at once, until Cancel.
    draft: Option<Options>,
    /// From the command line.
    seed: Option<u64>,
    /// Whether another game, or this one set up otherwise, has been chosen since the last start.
    has_chosen_next: bool,
    /// The last game that advice has unranked. The catalog is late to show that.
    unranked: Option<jiff::Timestamp>,
    drawing: DraftFile,
    text: Text,
    layout: Layout,
    notices: Notices,
    library: Library,
    puzzles: PuzzleLibrary,
    rules: RulesLibrary,
    rooms: Rooms,
    names: Names,
    saver: Saver,
    files: Files,
    best: BestWatch,
    coach: Coach,
    reviewing: Reviewing,
    replay_mistakes: ReplayMistakes,
    /// Of the replay that was opened last.
    replay_path: Option<PathBuf>,
    dead_ends: DeadEnds,
    dealing: Dealing,
    goal_check: GoalCheck,
    /// What the position that waits for Start would be as a drill.
    offered_drill: Option<Puzzle>,
    sound: Sound,
    executor: Box<dyn Executor>,
    signals: Vec<Signal>,
}

/// From launch to exit. A frame calls `advance_to`, then whatever its input asks for, then `settle`.
impl App {
    pub fn new(launch: Launch, executor: Box<dyn Executor>, cues: Sender<Cue>) -> Self {
        let games = Games::new(&launch.folders);
        let mut notices = Notices::default();
        let (drawing, problem) = DraftFile::open(&launch.folders);
        notices.report(problem);
        launch.network.set_wake(executor.wake());
        let mut app = Self {
            session: Session::new(games.clone(), launch.options.get()),
            text: Text::new(launch.options.get().language),
            options_file: launch.options,
            layout: Layout::default(),
            draft: None,
            seed: launch.seed,
            has_chosen_next: false,
            unranked: None,
            drawing,
            library: Library::new(games),
            puzzles: PuzzleLibrary::new(&launch.folders, &mut notices),
            rules: RulesLibrary::new(&launch.folders),
            rooms: Rooms::new(launch.network),
            notices,
            names: Names::default(),
            saver: Saver::default(),
            files: Files::default(),
            best: BestWatch::default(),
            coach: Coach::default(),
            reviewing: Reviewing::default(),
            replay_mistakes: ReplayMistakes::default(),
            replay_path: None,
            dead_ends: DeadEnds::default(),
            dealing: Dealing::default(),
            goal_check: GoalCheck::default(),
            offered_drill: None,
            sound: Sound::new(cues),
            executor,
            signals: Vec::new(),
        };
        app.options_file.set_aside_if_broken();
        if launch.resume {
            app.resume_last_game();
        }
        if let Some((loaded, path)) = launch.replay {
            app.show_replay(LoadedReplay::new(loaded, &path));
        }
        if let Some(mut start) = launch.position {
            start.puzzle = launch.drill.map(|drill| app.keep_drill(drill, &start));
            app.stage(start);
        }
        match launch.visit {
            Some(visit) => app.enter_room(Ok(visit)),
            None if launch.resume => app.offer_return(),
            None => {}
        }
        app
    }

    #[cfg(test)]
    pub fn set_text(&mut self, text: Text) {
        self.text = text;
    }

    /// Lets time pass, and takes in the answers of jobs.
    pub fn advance_to(&mut self, now: Duration) {
        self.session.advance_to(now);
        self.coach.poll(&mut self.session, &mut self.notices);
        self.poll_review();
        self.puzzles.poll(&mut self.saver, &mut self.notices);
        self.rules.poll(&mut self.notices);
        self.replay_mistakes.poll();
        self.dead_ends.poll();
        self.goal_check.poll();
        self.poll_dealing();
        self.poll_files();
        self.library.poll(&self.names, &mut self.puzzles, &mut self.notices);
    }

    /// When `advance_to` next has something to do.
    pub fn deadline(&self) -> Option<Duration> {
        [self.session.deadline(), self.saver.deadline()].into_iter().flatten().min()
    }

    /// Brings everything that follows from the state into line with it, and returns what the
    /// view must do. `draft` is the options that Settings is editing.
    #[must_use]
    pub fn settle(&mut self, is_menu_open: bool, draft: Option<Options>) -> Vec<Signal> {
        self.draft = draft;
        self.session.with_live(|live| live.set_menu_open(is_menu_open));
        self.session.apply_options(self.options_file.get());
        self.settle_room();
        self.notices.report(self.options_file.take_problems());
        self.offer_name_field();
        self.offer_free_advice();
        self.note_advice();
        self.save();
        let options = self.draft.as_ref().unwrap_or(self.options_file.get());
        self.text.switch_to(options.language);

        let updates = self.session.take_updates();
        self.sound.update(&self.session, &updates, options);
        if updates.contains(&Update::Cut) {
            self.best = BestWatch::default();
        }
        if self.best.update(&self.session, self.library.catalog()) {
            self.sound.new_best();
            self.signals.push(Signal::NewBest);
        }
        updates.into_iter().map(Signal::Update).chain(self.signals.drain(..)).collect()
    }

    /// This comes after drawing, so that no job delays the first frame or a key's.
    pub fn start_jobs(&mut self) {
        self.library.scan_if_stale(&*self.executor);
        if self.kind() == GameKind::Puzzle {
            self.puzzles.load(&*self.executor);
        }

        self.coach.ask(&self.session, &*self.executor);
        let is_solving = self.kind().is_solvable() && self.session.status() == Status::Playing;
        self.dead_ends.watch(self.session.game().filter(|_| is_solving), &*self.executor);
    }

    /// Saves everything, and waits for the disk.
    pub fn shut_down(&mut self) {
        self.files.finish();
        self.puzzles.finish(&mut self.saver);
        self.session.leave_room();
        self.session.pause();
        self.queue_changes();
        self.saver.finish(self.session.records_mut());
    }

    fn resume_last_game(&mut self) {
        let Some(path) = self.session.records().games().played_last() else { return };
        match self.continue_game(&path) {
            Ok(()) => {}
            Err(Problem { fault: Fault::InUse, .. }) => self.notices.say(Notice::LastGameInUse),
            Err(problem) => self.notices.report([problem]),
        }
    }

    fn offer_name_field(&mut self) {
        if let (Some(result), Some(catalog)) = (self.session.result(), self.library.catalog())
            && self.names.field(result.header.id()).is_none()
            && catalog.earned_place(&result).is_some()
        {
            let remembered = &self.options_file.get().player_name;
            self.names.open_field(&result, remembered, self.session.records());
            self.library.show_names(&self.names);
            if self.name_field() == Some("") && self.kept_options().ask_for_name {
                self.choose(|options| options.ask_for_name = false);
                self.signals.push(Signal::AskName);
            }
        }
    }

    fn queue_changes(&mut self) {
        self.names.save_changes(self.session.records(), &mut self.saver);
        self.puzzles.save_progress(&mut self.saver, &mut self.notices);
        if let Some(save) = self.options_file.take_save() {
            self.saver.push(Save::Options(Box::new(save)));
        }
    }

    /// Unlike other jobs, this one must start while the window is minimised too.
    fn save(&mut self) {
        self.queue_changes();
        let now = self.session.now();
        let records = self.session.records_mut();
        self.saver.update(records, now, &*self.executor, &mut self.notices);

        for event in records.take_events() {
            match event {
                RecordEvent::Problem(problem) => self.notices.report([problem]),
                RecordEvent::SetAside => self.notices.say(Notice::SetAside),
                RecordEvent::ListChanged => self.library.mark_stale(),
            }
        }
    }
}

/// Steps that commands and other requests share.
impl App {
    /// A game has been started, continued or taken over.
    fn note_new_game(&mut self) {
        self.has_chosen_next = false;
        self.choose_game_on_screen();
        self.files.cancel_opening();
        self.dealing.cancel();
        self.offered_drill = None;
        self.notices.withdraw(|problem| matches!(problem.fault, Fault::Position(_)));
    }

    fn open(&mut self, dialog: DialogKind) {
        self.session.pause();
        self.dealing.cancel();
        self.signals.push(Signal::Open(dialog));
    }

    fn choose(&mut self, choice: impl Fn(&mut Options)) {
        self.options_file.choose(choice);
    }
}

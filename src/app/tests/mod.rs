//! The app with no view: commands in, state, signals and sound out.

mod advice;
mod commands;
mod jobs;
mod names;
mod saving;
mod sound;

use std::sync::mpsc::{self, Receiver};

use tempfile::TempDir;

use super::*;
use crate::audio::{Cue, Effect};
use crate::engine::testing::ms;
use crate::engine::{AreaPreset, Level, Mode, Seat};
use crate::input::Action;
use crate::named::Named;
use crate::play::{Seek, SpeedChange, Status};
use crate::store::options::{BlockStyle, Colours, Language, Theme};
use crate::store::puzzles::Pack;
use crate::store::{Folders, OptionsFile};

/// An app with its own folder, whose jobs run when the test says.
struct Bench {
    app: App,
    jobs: Queue,
    cues: Receiver<Cue>,
    folder: TempDir,
}

impl Bench {
    fn new(options: &str, seed: Option<u64>) -> Self {
        let folder = TempDir::new().unwrap();
        std::fs::write(Folders::within(folder.path()).options(), options).unwrap();
        Self::within(folder, seed, false)
    }

    fn within(folder: TempDir, seed: Option<u64>, resume: bool) -> Self {
        let folders = Folders::within(folder.path());
        let options = OptionsFile::open(folders.options());
        let jobs = Queue::default();
        let (sender, cues) = mpsc::channel();
        let launch = Launch { seed, resume, ..Launch::plain(folders, options) };
        Self { app: App::new(launch, Box::new(jobs.clone()), sender), jobs, cues, folder }
    }

    fn relaunch(mut self) -> Self {
        self.app.shut_down();
        let mut bench = Self::within(self.folder, None, true);
        bench.finish_jobs();
        bench
    }

    /// A game of seed 1, whose Classic pieces are S, S, I, S, O, L.
    fn started(options: &str) -> Self {
        let mut bench = Self::new(options, Some(1));
        bench.run(Command::Start);
        bench
    }

    fn run(&mut self, command: Command) -> Vec<Signal> {
        self.app.run(command);
        self.end_frame()
    }

    fn tap(&mut self, actions: &[Action]) {
        for &action in actions {
            self.app.handle(Request::Press(Seat::FIRST, action));
            self.app.handle(Request::Release(Seat::FIRST, action));
        }
        self.end_frame();
    }

    fn wait(&mut self, millis: u64) {
        let until = self.app.session().now() + ms(millis);
        while self.app.session().now() < until {
            self.app.advance_to(self.app.deadline().unwrap_or(until).min(until));
            self.end_frame();
        }
    }

    fn end_frame(&mut self) -> Vec<Signal> {
        let signals = self.app.settle(false, None);
        self.app.start_jobs();
        signals
    }

    fn finish_jobs(&mut self) -> Vec<Signal> {
        let mut signals = self.end_frame();
        while self.jobs.run_all() > 0 {
            self.app.advance_to(self.app.session().now());
            signals.extend(self.end_frame());
        }
        signals
    }

    fn status(&self) -> Status {
        self.app.session().status()
    }

    /// The sound effects since the last call.
    fn heard(&self) -> Vec<Effect> {
        effects(&self.cues)
    }
}

pub fn effects(cues: &Receiver<Cue>) -> Vec<Effect> {
    let effects = cues.try_iter().filter_map(|cue| match cue {
        Cue::Effect(effect) => Some(effect),
        _ => None,
    });
    effects.collect()
}

/// A command that is missing here leaves its hint unused, which fails the test of the messages.
pub fn every_command() -> Vec<Command> {
    use Command::{
        About, AlwaysHint, CustomArea, Demo, End, Exit, FullScreen, Ghost, Grid, Hint, HowToPlay,
        Music, OpenReplay, Pause, Records, Redo, Restart, Review, Settings, SoundEffects, Start,
        Undo, WatchLastGame,
    };
    use PlaybackCommand::{Close, PlayOrPause, TakeOver};
    let mut commands = vec![
        Start,
        Pause,
        End,
        Restart,
        Undo,
        Redo,
        Records,
        Command::ChooseGame,
        Command::Room,
        Command::GoOn,
        Command::Playback(PlaybackCommand::NextSeat),
        Command::NextLevel,
        Command::PlayLatest(0),
        OpenReplay,
        WatchLastGame,
        Exit,
        CustomArea,
        Grid,
        Music,
        SoundEffects,
        Ghost,
        FullScreen,
        Settings,
        Hint,
        AlwaysHint,
        Demo,
        Review,
        HowToPlay,
        About,
        Command::Puzzles,
        Command::NextPuzzle,
        Command::EditPosition,
        Command::Copy,
        Command::Paste,
        Command::Drill,
        Command::Mirror,
        Command::FadeOutlines,
        Command::Playback(PlaybackCommand::Mark),
        Command::Playback(PlaybackCommand::ShowKeys),
    ];
    let seeks = [Seek::PreviousPiece, Seek::NextPiece, Seek::Start, Seek::End];
    let speeds = [SpeedChange::Slower, SpeedChange::Faster];
    commands.extend(
        [PlayOrPause, TakeOver, PlaybackCommand::Review, PlaybackCommand::SaveRules, Close]
            .map(Command::Playback),
    );
    commands.extend(seeks.map(PlaybackCommand::Seek).map(Command::Playback));
    commands.extend(speeds.map(PlaybackCommand::Speed).map(Command::Playback));
    commands.extend(Mode::ALL.iter().copied().map(Command::Mode));
    commands.extend(Level::all().map(Command::Level));
    commands.extend(AreaPreset::ALL.iter().copied().map(Command::Area));
    commands.extend(BlockStyle::ALL.iter().copied().map(Command::Style));
    commands.extend(Colours::ALL.iter().copied().map(Command::Colours));
    commands.extend(Theme::ALL.iter().copied().map(Command::Theme));
    commands.extend(Mode::ALL.iter().copied().map(Command::Play));
    commands.extend(Pack::ALL.iter().copied().map(Command::PlayPack));
    commands.extend(Language::ALL.iter().copied().map(Command::Language));
    commands
}

/// The rows of all commands, both playing and paused.
pub fn every_row() -> Vec<Row> {
    let mut bench = Bench::started("{}");
    let mut rows = Vec::new();
    for _ in 0..2 {
        rows.extend(every_command().into_iter().map(|command| bench.app.row(command)));
        bench.run(Command::Pause);
    }
    rows
}

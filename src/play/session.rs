//! The state machine: idle, playing, paused, over, watching.
//!
//! A replay or a demo is shown in front of the player's own game, which waits for it, paused.

use std::path::Path;
use std::time::Duration;

use super::keeper::{Keeper, News};
use super::live::Live;
use super::run::Run;
use super::{Demo, Show, Viewer};
use crate::engine::{Event, Game};
use crate::input::{Action, Handling};
use crate::store::record::{Header, Moment, Record, RecordFile, Recorder};
use crate::store::{Games, Problem, Summary};

const COUNTDOWN: Duration = Duration::from_secs(3);
const RESTART_COUNTDOWN: Duration = Duration::from_secs(1);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    Idle,
    Playing,
    Paused,
    Over,
    Watching,
}

pub struct Session {
    now: Duration,
    live: Option<Live>,
    show: Option<Show>,
    keeper: Keeper,
    handling: Handling,
    events: Vec<Event>,
}

impl Session {
    pub fn new(games: Games, handling: Handling) -> Self {
        Self {
            now: Duration::ZERO,
            live: None,
            show: None,
            keeper: Keeper::new(games),
            handling,
            events: Vec::new(),
        }
    }

    pub fn status(&self) -> Status {
        if self.show.is_some() {
            Status::Watching
        } else {
            self.live.as_ref().map_or(Status::Idle, Live::status)
        }
    }

    pub fn is_in_progress(&self) -> bool {
        matches!(self.status(), Status::Playing | Status::Paused)
    }

    /// Whether pieces are falling, in a game or a replay.
    pub fn is_running(&self) -> bool {
        self.status() == Status::Playing || self.show.as_ref().is_some_and(Show::is_playing)
    }

    pub fn has_just_ended(&self) -> bool {
        self.show.is_none() && self.live.as_ref().is_some_and(|live| live.has_just_ended(self.now))
    }

    /// The game on screen.
    pub fn game(&self) -> Option<&Game> {
        self.show.as_ref().map(Show::game).or(self.live.as_ref().map(Live::game))
    }

    /// Of the player's own game, while it is on screen.
    pub fn summary(&self) -> Option<Summary> {
        self.live.as_ref().filter(|_| self.show.is_none()).map(|live| live.run.recorder().summary())
    }

    /// Where the player's present or last game is kept.
    pub fn record_path(&self) -> Option<&Path> {
        self.keeper.path()
    }

    /// The same, unless the disk has refused some of it.
    pub fn whole_record_path(&self) -> Option<&Path> {
        self.record_path().filter(|_| self.keeper.deadline().is_none())
    }

    /// Whether this is the record of the player's unfinished game.
    pub fn is_playing_from(&self, path: &Path) -> bool {
        self.record_path() == Some(path)
            && self.live.as_ref().is_some_and(|live| live.status() != Status::Over)
    }

    pub fn games(&self) -> &Games {
        self.keeper.games()
    }

    pub fn viewer(&self) -> Option<&Viewer> {
        if let Some(Show::Replay(viewer)) = &self.show { Some(viewer) } else { None }
    }

    pub fn demo(&self) -> Option<&Demo> {
        if let Some(Show::Demo(demo)) = &self.show { Some(demo) } else { None }
    }

    pub fn show_mut(&mut self) -> Option<&mut Show> {
        self.show.as_mut()
    }

    pub fn now(&self) -> Duration {
        self.now
    }

    /// Brings everything up to `now`, which is read from any monotonic clock.
    pub fn tick(&mut self, now: Duration) {
        let elapsed = now.saturating_sub(self.now);
        self.now += elapsed;
        self.events.extend(self.show.iter_mut().flat_map(|show| show.pass(elapsed)));
        self.change(Live::tick);
        self.keeper.retry_if_due(self.now);
    }

    /// When `tick` next has something to do.
    pub fn deadline(&self) -> Option<Duration> {
        let show = self.show.as_ref().and_then(Show::wait).map(|wait| self.now + wait);
        [show, self.live.as_ref().and_then(|live| live.deadline(self.now)), self.keeper.deadline()]
            .into_iter()
            .flatten()
            .min()
    }

    pub fn take_events(&mut self) -> Vec<Event> {
        std::mem::take(&mut self.events)
    }

    pub fn take_news(&mut self) -> Vec<News> {
        self.keeper.take_news()
    }

    pub fn start(&mut self, header: Header) {
        self.open_new(Recorder::new(header));
        self.resume();
    }

    /// Ends the game in progress first.
    pub fn restart(&mut self, header: Header) {
        self.end();
        self.open_new(Recorder::new(header));
        self.change(|live, now| live.resume(now, RESTART_COUNTDOWN));
    }

    /// The whole seconds to show.
    pub fn countdown(&self) -> Option<u64> {
        self.live.as_ref()?.count(self.now)
    }

    pub fn set_handling(&mut self, handling: Handling) {
        self.handling = handling;
        self.live.iter_mut().for_each(|live| live.run.handling = handling);
    }

    /// Shows an unfinished game, paused. A finished one changes nothing.
    pub fn continue_from(&mut self, path: &Path) -> Result<(), Problem> {
        if self.is_playing_from(path) {
            self.stop_watching();
        } else if let Some((reading, file)) = self.keeper.reopen(path)? {
            self.put_on_screen(file, Recorder::after(reading));
        }
        Ok(())
    }

    /// Makes a new game, paused, of a record's moves up to a moment.
    pub fn take_over(&mut self, record: &Record, at: Moment, player: &str) {
        let header = record.header.taken_over_by(player);
        self.open_new(Recorder::retracing(header, record, at));
    }

    /// Shows a game, paused, that has no file yet.
    pub fn open_new(&mut self, recorder: Recorder) {
        self.put_on_screen(self.keeper.new_file(&recorder.summary().header), recorder);
    }

    pub fn delete_record(&mut self, path: &Path) -> Result<(), Problem> {
        self.keeper.delete(path)
    }

    pub fn watch(&mut self, show: Show) {
        self.pause();
        self.show = Some(show);
    }

    pub fn stop_watching(&mut self) -> Option<Show> {
        self.show.take()
    }

    pub fn pause(&mut self) {
        self.show.iter_mut().for_each(|show| show.set_playing(false));
        self.change(|live, _| live.pause());
    }

    pub fn resume(&mut self) {
        if self.status() == Status::Paused {
            self.change(|live, now| live.resume(now, COUNTDOWN));
            self.keeper.note_played();
        }
    }

    pub fn set_menu_open(&mut self, open: bool) {
        self.change(|live, now| live.set_menu_open(open, now));
    }

    pub fn end(&mut self) {
        self.change(Live::end);
    }

    /// Goes back to the empty board, if the game is over.
    pub fn dismiss_result(&mut self) {
        self.live.take_if(|live| live.status() == Status::Over);
    }

    pub fn press(&mut self, action: Action) {
        self.change(|live, now| live.press(action, now));
    }

    pub fn release(&mut self, action: Action) {
        self.change(|live, now| live.steer(now, |run| run.release(action)));
    }

    pub fn note_hint(&mut self) {
        self.change(|live, _| live.run.recorder_mut().note_hint());
    }

    /// Saves the game as it stands, and waits for the disk.
    pub fn shut_down(&mut self) {
        self.pause();
        self.keeper.write(&[], true, self.now);
        self.keeper.finish();
    }

    /// Sets the game in progress aside, unfinished.
    fn put_on_screen(&mut self, file: RecordFile, mut recorder: Recorder) {
        self.pause();
        self.discard_if_blank();
        self.keeper.adopt(file, &recorder.take_text(), self.now);
        self.live = Some(Live::new(Run::new(recorder, self.handling)));
        self.show = None;
    }

    /// Every change to the player's game goes through here, so that its record keeps up.
    fn change(&mut self, change: impl FnOnce(&mut Live, Duration)) {
        let Some(live) = &mut self.live else { return };
        let was_playing = live.status() == Status::Playing;
        change(live, self.now);
        self.events.extend(live.run.take_events());
        let (lines, status) = (live.run.recorder_mut().take_text(), live.status());
        let has_stopped = status != Status::Playing;
        if !lines.is_empty() || (was_playing && has_stopped) {
            self.keeper.write(&lines, has_stopped, self.now);
        }
        if status == Status::Over {
            self.discard_if_blank();
            self.keeper.shelve();
        }
    }

    fn discard_if_blank(&mut self) {
        if self.live.as_ref().is_some_and(|live| live.game().is_blank()) {
            self.keeper.discard();
        }
    }
}

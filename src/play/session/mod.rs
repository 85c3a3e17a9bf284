//! The state machine: idle, playing, paused, over, watching.
//!
//! A replay or a demo is shown in front of the player's own game, which waits for it, paused.

mod advice;
mod figures;
mod room;
mod watching;

use std::path::Path;
use std::time::Duration;

use super::live::LiveMatch;
use super::runner::Runner;
use super::{Demo, Playback, Shown, Status, Visit, Watched, random_seed};
use crate::engine::{Game, Seat, SeatEvent};
use crate::net::{End, Room};
use crate::store::record::{Check, Header, Moment, Record, RecordFile, Recorder};
use crate::store::{GameKind, Games, Options, Problem, Records, Summary};

const COUNTDOWN: Duration = Duration::from_secs(3);
const RESTART_COUNTDOWN: Duration = Duration::from_secs(1);

/// A change to the match on screen.
#[derive(Clone, Debug, PartialEq)]
pub enum Update {
    Event(SeatEvent),
    /// Another match, or another moment of it, is on screen. Earlier events no longer show.
    Cut,
}

/// What the app has yet to hear of the room.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RoomEvent {
    RoundOpened,
    Ended(End),
}

pub struct Session {
    now: Duration,
    live: Option<LiveMatch>,
    /// What is watched in front of `live`, if anything.
    watched: Option<Watched>,
    records: Records,
    options: Options,
    /// False while Always show hints would unrank another game.
    allows_unasked_hints: bool,
    updates: Vec<Update>,
    visit: Option<Visit>,
    room_events: Vec<RoomEvent>,
}

/// What is on screen.
impl Session {
    pub fn new(games: Games, options: &Options) -> Self {
        Self {
            now: Duration::ZERO,
            live: None,
            watched: None,
            records: Records::new(games),
            options: options.clone(),
            allows_unasked_hints: true,
            updates: Vec::new(),
            visit: None,
            room_events: Vec::new(),
        }
    }

    pub fn now(&self) -> Duration {
        self.now
    }

    pub fn status(&self) -> Status {
        match (&self.watched, &self.live) {
            (Some(Watched::Staged(..)), _) => Status::Idle,
            (Some(_), _) => Status::Watching,
            (None, Some(live)) => live.status(),
            (None, None) => Status::Idle,
        }
    }

    /// Whether pieces are falling, in a game or a replay.
    pub fn is_running(&self) -> bool {
        self.status() == Status::Playing || self.watched.as_ref().is_some_and(Watched::is_playing)
    }

    pub fn has_just_ended(&self) -> bool {
        self.live_on_screen().is_some_and(LiveMatch::has_just_ended)
    }

    pub fn shown(&self) -> Option<Shown<'_>> {
        let (header, state) = match (&self.watched, &self.live) {
            (Some(watched), _) => (watched.header(), watched.state()),
            (None, Some(live)) => (live.header(), live.state()),
            (None, None) => return None,
        };
        Some(Shown { header, state, status: self.status() })
    }

    /// The own seat's game in the match on screen.
    pub fn game(&self) -> Option<&Game> {
        self.shown().map(Shown::game)
    }

    /// Of the player's own game, while it is on screen.
    pub fn summary(&self) -> Option<Summary> {
        self.live_on_screen().map(LiveMatch::summary)
    }

    /// The same, once it has ended.
    pub fn result(&self) -> Option<Summary> {
        if self.status() == Status::Over { self.summary() } else { None }
    }

    /// Of the player's own game until it ends, even behind a replay. One with no piece placed
    /// holds nothing to lose, and does not count.
    pub fn unfinished(&self) -> Option<Summary> {
        let live = self.live.as_ref()?;
        (live.status() != Status::Over && !live.state().is_blank()).then(|| live.summary())
    }

    /// Of the player's own game, even behind a replay.
    pub fn own_kind(&self) -> Option<GameKind> {
        Some(GameKind::of(self.live.as_ref()?.header()))
    }

    /// The whole seconds to show.
    pub fn countdown(&self) -> Option<u64> {
        self.live.as_ref()?.countdown()
    }

    pub fn playback(&self) -> Option<&Playback> {
        match &self.watched {
            Some(Watched::Playback(playback)) => Some(playback),
            _ => None,
        }
    }

    /// Whether a position waits for Start.
    pub fn is_staged(&self) -> bool {
        matches!(self.watched, Some(Watched::Staged(..)))
    }

    pub fn is_demo(&self) -> bool {
        self.demo().is_some()
    }

    fn demo(&self) -> Option<&Demo> {
        match &self.watched {
            Some(Watched::Demo(demo)) => Some(demo),
            _ => None,
        }
    }

    pub fn records(&self) -> &Records {
        &self.records
    }

    pub fn records_mut(&mut self) -> &mut Records {
        &mut self.records
    }

    pub fn take_updates(&mut self) -> Vec<Update> {
        std::mem::take(&mut self.updates)
    }

    fn live_on_screen(&self) -> Option<&LiveMatch> {
        if self.watched.is_some() { None } else { self.live.as_ref() }
    }
}

/// Time, and the player's own game.
impl Session {
    /// Brings everything up to `now`, which is read from any monotonic clock.
    pub fn advance_to(&mut self, now: Duration) {
        self.now = self.now.max(now);
        if let Some(watched) = &mut self.watched {
            self.updates.extend(watched.advance_to(self.now).into_iter().map(Update::Event));
        }
        // The clock here may run only as far as what has arrived allows.
        self.settle_room();
        let now = self.now;
        self.with_live(|live| live.advance_to(now));
    }

    /// When `advance_to` next has something to do.
    pub fn deadline(&self) -> Option<Duration> {
        let watched = self.watched.as_ref().and_then(Watched::deadline);
        let live = self.live.as_ref().and_then(LiveMatch::deadline);
        [watched, live, self.room().and_then(Room::deadline)].into_iter().flatten().min()
    }

    pub fn apply_options(&mut self, options: &Options) {
        if self.options != *options {
            self.options = options.clone();
            if let Some(live) = &mut self.live {
                live.runner.apply_options(options);
            }
        }
    }

    pub fn start(&mut self, header: Header) {
        self.open_new(Recorder::new(self.as_next_round(header)));
        self.resume();
    }

    /// Ends the game in progress first.
    pub fn restart(&mut self, header: Header) {
        self.with_live(|live| {
            live.runner.recorder.note_restart();
            live.end();
        });
        self.open_new(Recorder::new(self.as_next_round(header)));
        self.with_live(|live| live.resume(RESTART_COUNTDOWN));
    }

    /// Shows an unfinished game, paused. A finished one changes nothing.
    pub fn continue_from(&mut self, path: &Path) -> Result<(), Problem> {
        if self.records.is_in_use(path) {
            self.stop_watching();
            return Ok(());
        }
        match self.records.reopen(path) {
            // It can go on only in its room.
            Ok(Some((loaded, _))) if loaded.record.header.room.is_some() => {}
            Ok(Some((loaded, file))) => self.open(file, Recorder::after(loaded)),
            Ok(None) => {}
            // The game in progress is this record's copy.
            Err(problem) if self.records.is_in_use(&problem.file) => {
                self.stop_watching();
            }
            Err(problem) => return Err(problem),
        }
        Ok(())
    }

    /// Makes a new game, paused, of a record's moves up to a moment.
    pub fn take_over(&mut self, record: &Record, at: Moment, player: &str, seat: Seat) {
        self.open_new(Recorder::copying(record.header.taken_over_by(player, seat), record, at));
    }

    pub fn pause(&mut self) {
        self.set_watched_playing(false);
        self.with_live(LiveMatch::pause);
        self.records.mend();
    }

    pub(super) fn resume(&mut self) {
        if self.status() == Status::Paused {
            self.with_live(|live| live.resume(COUNTDOWN));
            self.records.note_played();
        }
    }

    /// Pauses or continues whatever is on screen.
    pub fn toggle_pause(&mut self) {
        if self.is_in_round() {
            self.toggle_room_pause();
        } else if self.is_running() {
            self.pause();
        } else {
            self.set_watched_playing(true);
            self.resume();
        }
    }

    /// Goes back to the empty board, if the game is over or has not begun.
    pub fn dismiss_result(&mut self) {
        let staged = self.watched.take_if(|watched| matches!(watched, Watched::Staged(..)));
        let over = self.live.take_if(|live| live.status() == Status::Over);
        if staged.is_some() || over.is_some() {
            self.updates.push(Update::Cut);
        }
    }

    fn as_next_round(&self, header: Header) -> Header {
        match &self.live {
            Some(live) => header.after_round(live.header(), live.state().winner()),
            None => header,
        }
    }

    fn open_new(&mut self, recorder: Recorder) {
        let path = self.records.games().path_for(recorder.header(), random_seed());
        self.open(RecordFile::new(path), recorder);
    }

    /// Shows a game, paused.
    fn open(&mut self, mut file: RecordFile, mut recorder: Recorder) {
        self.set_aside();
        file.sync_seldom(recorder.header().room.is_some());
        self.records.adopt(recorder.header().id(), file, &recorder.take_lines());
        self.live = Some(LiveMatch::new(Runner::for_humans(recorder, &self.options), self.now));
    }

    /// Goes back to the empty board. A game in progress is kept, unfinished, and a room is left.
    pub fn set_aside(&mut self) {
        self.leave_room();
        self.pause();
        self.discard_if_blank();
        self.records.set_aside();
        (self.live, self.watched) = (None, None);
        self.updates.push(Update::Cut);
    }

    /// Changes the player's own match, if there is one, and brings its record up to date.
    pub fn with_live(&mut self, change: impl FnOnce(&mut LiveMatch)) {
        let Some(live) = &mut self.live else { return };
        let was_playing = live.status() == Status::Playing;
        change(live);
        self.updates.extend(live.runner.take_events().into_iter().map(Update::Event));

        let lines = live.runner.recorder.take_lines();
        let is_playing = live.status() == Status::Playing;
        if !lines.is_empty() || (was_playing && !is_playing) {
            let check = if is_playing { Check::Quick } else { Check::Thorough };
            self.records.write(&lines, check);
        }
        if live.status() == Status::Over {
            self.discard_if_blank();
            self.records.close();
        }
    }

    fn discard_if_blank(&mut self) {
        if self.live.as_ref().is_some_and(|live| live.state().is_blank()) {
            self.records.discard();
        }
    }
}

//! The state machine: idle, playing, paused, over, watching.
//!
//! A replay or a demo is shown in front of the player's own game, which waits for it, paused.

use std::path::Path;
use std::time::Duration;

use super::autosave::{Autosave, SaveEvent};
use super::hints::Question;
use super::live::LiveMatch;
use super::runner::Runner;
use super::{Demo, Playback, Screen, Seek, SpeedChange, Status};
use crate::bot::Advice;
use crate::engine::{Game, Match, Seat, SeatEvent};
use crate::input::{Action, Handling};
use crate::store::record::{Check, Header, Moment, Record, RecordFile, Recorder};
use crate::store::{Games, Options, Problem, Summary, SyncBatch};

const COUNTDOWN: Duration = Duration::from_secs(3);
const RESTART_COUNTDOWN: Duration = Duration::from_secs(1);

/// A change to the match on screen.
#[derive(Clone, Debug, PartialEq)]
pub enum Update {
    Event(SeatEvent),
    /// Another match, or another moment of it, is on screen. Earlier events no longer show.
    Cut,
}

pub struct Session {
    now: Duration,
    live: Option<LiveMatch>,
    /// What is watched in front of `live`, if anything.
    screen: Option<Screen>,
    autosave: Autosave,
    handling: Handling,
    always_hint: bool,
    updates: Vec<Update>,
}

/// What is on screen.
impl Session {
    pub fn new(games: Games, options: &Options) -> Self {
        Self {
            now: Duration::ZERO,
            live: None,
            screen: None,
            autosave: Autosave::new(games),
            handling: options.handling,
            always_hint: options.always_hint,
            updates: Vec::new(),
        }
    }

    pub fn now(&self) -> Duration {
        self.now
    }

    pub fn status(&self) -> Status {
        match (&self.screen, &self.live) {
            (Some(_), _) => Status::Watching,
            (None, Some(live)) => live.status(),
            (None, None) => Status::Idle,
        }
    }

    pub fn is_in_progress(&self) -> bool {
        matches!(self.status(), Status::Playing | Status::Paused)
    }

    /// Whether pieces are falling, in a game or a replay.
    pub fn is_running(&self) -> bool {
        self.status() == Status::Playing || self.screen.as_ref().is_some_and(Screen::is_playing)
    }

    pub fn has_just_ended(&self) -> bool {
        self.live_on_screen().is_some_and(|live| live.has_just_ended(self.now))
    }

    /// A timed game cannot be studied while its clock stands still.
    pub fn shows_pieces(&self) -> bool {
        let Some(state) = self.shown_match() else { return false };
        !(self.status() == Status::Paused && state.setup().mode.spec().is_timed)
    }

    /// The match on screen.
    pub fn shown_match(&self) -> Option<&Match> {
        match &self.screen {
            Some(screen) => Some(screen.state()),
            None => self.live.as_ref().map(LiveMatch::state),
        }
    }

    /// The first seat's game in the match on screen.
    pub fn game(&self) -> Option<&Game> {
        self.shown_match().map(Match::first)
    }

    /// Of the player's own game, while it is on screen.
    pub fn summary(&self) -> Option<Summary> {
        self.live_on_screen().map(LiveMatch::summary)
    }

    /// Of the player's own game until it ends, even behind a replay. One with no piece placed
    /// holds nothing to lose, and does not count.
    pub fn unfinished(&self) -> Option<Summary> {
        let live = self.live.as_ref()?;
        (live.status() != Status::Over && !live.state().is_blank()).then(|| live.summary())
    }

    /// The whole seconds to show.
    pub fn countdown(&self) -> Option<u64> {
        self.live.as_ref()?.countdown(self.now)
    }

    pub fn playback(&self) -> Option<&Playback> {
        match &self.screen {
            Some(Screen::Playback(playback)) => Some(playback),
            _ => None,
        }
    }

    pub fn demo(&self) -> Option<&Demo> {
        match &self.screen {
            Some(Screen::Demo(demo)) => Some(demo),
            _ => None,
        }
    }

    pub fn take_updates(&mut self) -> Vec<Update> {
        std::mem::take(&mut self.updates)
    }

    fn live_on_screen(&self) -> Option<&LiveMatch> {
        if self.screen.is_some() { None } else { self.live.as_ref() }
    }
}

/// Time, and the player's own game.
impl Session {
    /// Brings everything up to `now`, which is read from any monotonic clock.
    pub fn advance_to(&mut self, now: Duration) {
        self.now = self.now.max(now);
        if let Some(screen) = &mut self.screen {
            self.updates.extend(screen.advance_to(self.now).into_iter().map(Update::Event));
        }
        self.change(LiveMatch::advance_to);
        self.autosave.retry_if_due(self.now);
    }

    /// When `advance_to` next has something to do.
    pub fn deadline(&self) -> Option<Duration> {
        let screen = self.screen.as_ref().and_then(Screen::deadline);
        let live = self.live.as_ref().and_then(|live| live.deadline(self.now));
        [screen, live, self.autosave.deadline()].into_iter().flatten().min()
    }

    pub fn follow_options(&mut self, options: &Options) {
        self.handling = options.handling;
        self.always_hint = options.always_hint;
        if let Some(live) = &mut self.live {
            live.set_handling(options.handling);
        }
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

    /// Shows an unfinished game, paused. A finished one changes nothing.
    pub fn continue_from(&mut self, path: &Path) -> Result<(), Problem> {
        if self.is_playing_from(path) {
            self.stop_watching();
            return Ok(());
        }
        match self.autosave.reopen(path) {
            Ok(Some((loaded, file))) => self.open(file, Recorder::after(loaded)),
            Ok(None) => {}
            // The game in progress is this record's copy.
            Err(problem) if self.is_playing_from(&problem.file) => {
                self.stop_watching();
            }
            Err(problem) => return Err(problem),
        }
        Ok(())
    }

    /// Makes a new game, paused, of a record's moves up to a moment.
    pub fn take_over(&mut self, record: &Record, at: Moment, player: &str) {
        self.open_new(Recorder::copying(record.header.taken_over_by(player), record, at));
    }

    pub fn pause(&mut self) {
        self.set_screen_playing(false);
        self.change(|live, _| live.pause());
        self.autosave.mend(self.now);
    }

    pub fn resume(&mut self) {
        if self.status() == Status::Paused {
            self.change(|live, now| live.resume(now, COUNTDOWN));
            self.autosave.note_played();
        }
    }

    /// Pauses or continues whatever is on screen.
    pub fn toggle_pause(&mut self) {
        if self.is_running() {
            self.pause();
        } else {
            self.set_screen_playing(true);
            self.resume();
        }
    }

    pub fn set_menu_open(&mut self, is_open: bool) {
        self.change(|live, now| live.set_menu_open(is_open, now));
    }

    pub fn end(&mut self) {
        self.change(LiveMatch::end);
    }

    /// Goes back to the empty board, if the game is over.
    pub fn dismiss_result(&mut self) {
        if self.live.take_if(|live| live.status() == Status::Over).is_some() {
            self.updates.push(Update::Cut);
        }
    }

    pub fn press(&mut self, seat: Seat, action: Action) {
        self.change(|live, now| live.press(seat, action, now));
    }

    pub fn release(&mut self, seat: Seat, action: Action) {
        self.change(|live, now| live.release(seat, action, now));
    }

    fn open_new(&mut self, recorder: Recorder) {
        self.open(self.autosave.new_file(recorder.header()), recorder);
    }

    /// Shows a game, paused, and sets the one in progress aside, unfinished.
    fn open(&mut self, file: RecordFile, mut recorder: Recorder) {
        self.pause();
        self.discard_if_blank();
        self.autosave.adopt(file, &recorder.take_lines(), self.now);
        self.live = Some(LiveMatch::new(Runner::for_human(recorder, self.handling)));
        self.screen = None;
        self.updates.push(Update::Cut);
    }

    /// Every change that the record must follow goes through here.
    fn change(&mut self, change: impl FnOnce(&mut LiveMatch, Duration)) {
        let Some(live) = &mut self.live else { return };
        let was_playing = live.status() == Status::Playing;
        change(live, self.now);
        self.updates.extend(live.take_events().into_iter().map(Update::Event));

        let lines = live.take_lines();
        let is_playing = live.status() == Status::Playing;
        if !lines.is_empty() || (was_playing && !is_playing) {
            let check = if is_playing { Check::Quick } else { Check::Thorough };
            self.autosave.write(&lines, check, self.now);
        }
        if live.status() == Status::Over {
            self.discard_if_blank();
            self.autosave.close(self.now);
        }
    }

    fn discard_if_blank(&mut self) {
        if self.live.as_ref().is_some_and(|live| live.state().is_blank()) {
            self.autosave.discard();
        }
    }
}

/// Watching a replay or the demo.
impl Session {
    pub fn watch(&mut self, screen: Screen) {
        self.pause();
        self.screen = Some(screen);
        self.updates.push(Update::Cut);
    }

    pub fn stop_watching(&mut self) -> Option<Screen> {
        let screen = self.screen.take()?;
        self.updates.push(Update::Cut);
        Some(screen)
    }

    /// From its end, a replay plays from the start.
    fn set_screen_playing(&mut self, playing: bool) {
        if playing && self.playback().is_some_and(|playback| playback.replay().is_at_end()) {
            self.seek(Seek::Start);
        }
        if let Some(screen) = &mut self.screen {
            screen.set_playing(playing);
        }
    }

    pub fn seek(&mut self, to: Seek) {
        if let Some(Screen::Playback(playback)) = &mut self.screen {
            playback.seek(to);
            self.updates.push(Update::Cut);
        }
    }

    pub fn change_speed(&mut self, change: SpeedChange) {
        if let Some(Screen::Playback(playback)) = &mut self.screen {
            playback.change_speed(change);
        }
    }

    /// A replay is taken over paused, and a demo on the move.
    pub fn take_over_screen(&mut self, player: &str) {
        match self.stop_watching() {
            Some(Screen::Playback(playback)) => {
                self.take_over(playback.replay().record(), playback.replay().at(), player);
            }
            Some(Screen::Demo(demo)) => {
                if let Some(record) = demo.into_record() {
                    self.take_over(&record, record.end, player);
                    self.resume();
                }
            }
            None => {}
        }
    }
}

/// The coach's advice, for the demo or as hints.
impl Session {
    pub fn ask_for_hint(&mut self) {
        if self.is_in_progress() {
            self.change(LiveMatch::ask_for_hint);
        }
    }

    /// Whether the first hint of a ranked game waits for a second press.
    pub fn is_confirming_hint(&self) -> bool {
        let is_waiting = |live: &LiveMatch| live.hints().confirmation_deadline(self.now).is_some();
        self.is_in_progress() && self.live.as_ref().is_some_and(is_waiting)
    }

    /// Whether advice is showing, or on its way.
    pub fn is_coached(&self) -> bool {
        self.demo().is_some() || self.hinted_match().is_some()
    }

    pub fn advice(&self) -> Option<&Advice> {
        if let Some(demo) = self.demo() {
            return demo.advice();
        }
        let live = self.hinted_match()?;
        live.hints().advice(live.state().first())
    }

    /// What the coach should think about now, if anything.
    pub fn question(&self) -> Option<Question> {
        if let Some(demo) = self.demo() {
            return demo.question();
        }
        let live = self.hinted_match()?;
        live.hints().question(live.state().first())
    }

    /// Whether the answer to an earlier question would still be shown.
    pub fn awaits(&self, question: &Question) -> bool {
        match self.demo() {
            Some(demo) => demo.awaits(question),
            None => self
                .hinted_match()
                .is_some_and(|live| question.is_about_turn_of(live.state().first())),
        }
    }

    pub fn take_advice(&mut self, question: Question, advice: Advice) {
        if !self.awaits(&question) {
            return;
        }
        match &mut self.screen {
            Some(Screen::Demo(demo)) => demo.follow(advice),
            _ => self.change(|live, _| live.show_hint(question, advice)),
        }
    }

    /// The player's match, while hints are wanted in it.
    fn hinted_match(&self) -> Option<&LiveMatch> {
        let live = self.live_on_screen()?;
        let is_wanted = self.always_hint || live.hints().is_asked_for();
        (is_wanted && live.status() == Status::Playing).then_some(live)
    }
}

/// The records on disk.
impl Session {
    /// Where the player's present or last game is kept.
    pub fn record_path(&self) -> Option<&Path> {
        self.autosave.path()
    }

    /// The same, unless the disk has refused some of it.
    pub fn whole_record_path(&self) -> Option<&Path> {
        self.autosave.whole_path()
    }

    /// Whether the disk has every record.
    pub fn is_saved(&self) -> bool {
        self.autosave.is_saved()
    }

    /// Whether a save has failed, and a fresh try fails too.
    pub fn has_unsaved(&self) -> bool {
        self.autosave.has_unsaved()
    }

    /// What waits for a sync. Its outcome must go to `finish_sync` before the next call.
    pub fn start_sync(&mut self) -> Option<SyncBatch> {
        self.autosave.start_sync()
    }

    pub fn finish_sync(&mut self, outcome: Result<(), Problem>) {
        self.autosave.finish_sync(outcome, self.now);
    }

    /// Whether this is the record of the player's unfinished game.
    pub fn is_playing_from(&self, path: &Path) -> bool {
        self.record_path() == Some(path)
            && self.live.as_ref().is_some_and(|live| live.status() != Status::Over)
    }

    pub fn games(&self) -> &Games {
        self.autosave.games()
    }

    pub fn take_save_events(&mut self) -> Vec<SaveEvent> {
        self.autosave.take_events()
    }

    pub fn delete_record(&mut self, path: &Path) -> Result<(), Problem> {
        self.autosave.delete(path)
    }

    /// Saves the game as it stands, and waits for the disk.
    pub fn shut_down(&mut self) {
        self.pause();
        self.autosave.finish(self.now);
    }
}

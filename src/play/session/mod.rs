//! The state machine: idle, playing, paused, over, watching.
//!
//! A replay or a demo is shown in front of the player's own game, which waits for it, paused.

mod advice;
mod finesse;

mod watching;

use std::path::Path;
use std::time::Duration;

use super::live::LiveMatch;
use super::runner::Runner;
use super::{Demo, Playback, Screen, Status, random_seed};
use crate::engine::{Game, Match, Seat, SeatEvent};
use crate::input::Action;

use crate::store::record::{Check, Header, Moment, Players, Record, RecordFile, Recorder};
use crate::store::{Games, Options, Problem, Records, Summary};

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
    records: Records,
    options: Options,
    updates: Vec<Update>,
}

/// What is on screen.
impl Session {
    pub fn new(games: Games, options: &Options) -> Self {
        Self {
            now: Duration::ZERO,
            live: None,
            screen: None,
            records: Records::new(games),
            options: options.clone(),
            updates: Vec::new(),
        }
    }

    pub fn now(&self) -> Duration {
        self.now
    }

    pub fn status(&self) -> Status {
        match (&self.screen, &self.live) {
            (Some(Screen::Staged(..)), _) => Status::Idle,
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
        !(self.status() == Status::Paused && state.first().rules().is_timed())
    }

    /// The match on screen.
    pub fn shown_match(&self) -> Option<&Match> {
        match &self.screen {
            Some(screen) => Some(screen.state()),
            None => self.live.as_ref().map(LiveMatch::state),
        }
    }

    /// Who plays the match on screen.
    pub fn players(&self) -> Option<Players> {
        self.shown_header().map(Header::players)
    }

    /// The own seat's game in the match on screen.
    pub fn game(&self) -> Option<&Game> {
        Some(self.shown_match()?.game(self.players()?.own_seat()))
    }

    /// The same, while it stands at a position that may be studied.
    pub fn studied_game(&self) -> Option<&Game> {
        let game = self.game()?;
        let is_racing = self.is_in_progress() && game.rules().is_timed();
        if is_racing || game.piece().is_none() { None } else { Some(game) }
    }

    /// The rounds that each seat has won, with the one on screen once it has ended.
    pub fn rounds(&self) -> Vec<u32> {
        match (self.shown_header(), self.shown_match()) {
            (Some(header), Some(state)) => header.rounds_after(state.winner()),
            _ => Vec::new(),
        }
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

    /// Whether the game on screen has started from a position.
    pub fn shows_position(&self) -> bool {
        self.shown_header().is_some_and(|header| header.position.is_some())
    }

    /// The id of the puzzle on screen.
    pub fn shown_puzzle(&self) -> Option<&str> {
        self.shown_header()?.puzzle.as_deref()
    }

    pub fn is_own_game_a_puzzle(&self) -> bool {
        self.live.as_ref().is_some_and(|live| live.header().has_task())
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

    pub fn records(&self) -> &Records {
        &self.records
    }

    pub fn records_mut(&mut self) -> &mut Records {
        &mut self.records
    }

    pub fn take_updates(&mut self) -> Vec<Update> {
        std::mem::take(&mut self.updates)
    }

    /// Of the match on screen.
    pub fn shown_header(&self) -> Option<&Header> {
        match &self.screen {
            Some(screen) => Some(screen.header()),
            None => self.live.as_ref().map(LiveMatch::header),
        }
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
    }

    /// When `advance_to` next has something to do.
    pub fn deadline(&self) -> Option<Duration> {
        let screen = self.screen.as_ref().and_then(Screen::deadline);
        let live = self.live.as_ref().and_then(|live| live.deadline(self.now));
        [screen, live].into_iter().flatten().min()
    }

    pub fn follow_options(&mut self, options: &Options) {
        if self.options != *options {
            self.options = options.clone();
            if let Some(live) = &mut self.live {
                live.apply_options(options);
            }
        }
    }

    pub fn start(&mut self, header: Header) {
        self.open_new(Recorder::new(self.as_next_round(header)));
        self.resume();
    }

    /// Ends the game in progress first.
    pub fn restart(&mut self, header: Header) {
        self.change(LiveMatch::end_for_restart);
        self.open_new(Recorder::new(self.as_next_round(header)));
        self.change(|live, now| live.resume(now, RESTART_COUNTDOWN));
    }

    /// Shows an unfinished game, paused. A finished one changes nothing.
    pub fn continue_from(&mut self, path: &Path) -> Result<(), Problem> {
        if self.records.is_in_use(path) {
            self.stop_watching();
            return Ok(());
        }
        match self.records.reopen(path) {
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
        self.set_screen_playing(false);
        self.change(|live, _| live.pause());
        self.records.mend();
    }

    pub fn resume(&mut self) {
        if self.status() == Status::Paused {
            self.change(|live, now| live.resume(now, COUNTDOWN));
            self.records.note_played();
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

    /// Goes back to the empty board, if the game is over or has not begun.
    pub fn dismiss_result(&mut self) {
        let staged = self.screen.take_if(|screen| matches!(screen, Screen::Staged(..)));
        let over = self.live.take_if(|live| live.status() == Status::Over);
        if staged.is_some() || over.is_some() {
            self.updates.push(Update::Cut);
        }
    }

    pub fn press(&mut self, seat: Seat, action: Action) {
        self.change(|live, now| live.press(seat, action, now));
    }

    pub fn release(&mut self, seat: Seat, action: Action) {
        self.change(|live, now| live.release(seat, action, now));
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

    /// Shows a game, paused, and sets the one in progress aside, unfinished.
    fn open(&mut self, file: RecordFile, mut recorder: Recorder) {
        self.pause();
        self.discard_if_blank();
        self.records.adopt(recorder.header().id(), file, &recorder.take_lines());
        self.live = Some(LiveMatch::new(Runner::for_humans(recorder, &self.options)));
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

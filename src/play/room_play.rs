//! The computer playing in a room, in real time and with no window.

use std::collections::VecDeque;
use std::path::PathBuf;
use std::sync::atomic::AtomicBool;
use std::thread;
use std::time::{Duration, Instant};

use super::{RoomEvent, Session, Status, Visit};
use crate::engine::{Game, Match};
use crate::net::{Change, End, PATIENCE, Trouble};
use crate::store::record::{self, Header};
use crate::store::{Games, Options};

const REMINDER: Duration = Duration::from_millis(500);
/// For a room that has never been reached. A command must fail within ten seconds.
const FIRST_PATIENCE: Duration = Duration::from_secs(8);

pub struct RoomPlay {
    session: Session,
    began: Instant,
    /// Those that ended before a crash.
    earlier: VecDeque<PlayedRound>,
    /// They are deleted on leaving.
    records: Vec<PathBuf>,
    /// Since when the room has been out of reach, and how long that may last.
    lost: Option<Instant>,
    patience: Duration,
    /// For which edition of the room, and when.
    said_ready: Option<(u32, Duration)>,
}

pub struct PlayedRound {
    pub game: Game,
    pub has_won: bool,
    pub record: Option<PathBuf>,
    has_verdict: bool,
}

impl PlayedRound {
    /// `None` unless it is over, and this machine had a seat in it.
    fn of(header: &Header, state: &Match, record: Option<PathBuf>) -> Option<Self> {
        let seat = header.room.as_ref()?.own.filter(|_| state.ending().is_some())?;
        let has_verdict = state.winner().is_some() || state.is_draw();
        Some(Self {
            game: state.game(seat).clone(),
            has_won: state.winner() == Some(seat),
            record,
            has_verdict,
        })
    }
}

impl RoomPlay {
    /// The room's link must wake this thread.
    pub fn new(games: Games, visit: Visit) -> Self {
        let records = visit.records.clone();
        let played = |path: &PathBuf| {
            let loaded = record::read_to_look(path).ok()?;
            PlayedRound::of(&loaded.record.header, &loaded.state, Some(path.clone()))
        };
        let earlier = records.iter().filter_map(played).collect();
        let mut session = Session::new(games, &Options::default());
        session.enter_room(visit);
        Self {
            session,
            began: Instant::now(),
            earlier,
            records,
            lost: None,
            patience: FIRST_PATIENCE,
            said_ready: None,
        }
    }

    /// Plays the next round that it has a seat in.
    pub fn play_round(&mut self) -> Result<PlayedRound, End> {
        if let Some(round) = self.earlier.pop_front() {
            return Ok(round);
        }
        let mut has_begun = false;
        loop {
            self.session.advance_to(self.began.elapsed());
            self.session.settle_room();
            self.session.take_updates();
            if let Some(visit) = self.session.visit() {
                self.records.clone_from(&visit.records);
            }
            let mut end = None;
            for event in self.session.take_room_events() {
                match event {
                    RoomEvent::RoundOpened => has_begun = true,
                    RoomEvent::Ended(why) => end = Some(why),
                }
            }
            // The host may leave in the moment that the last round ends.
            match (self.finished_round().filter(|_| has_begun), end) {
                (Some(round), _) if end.is_none() || round.has_verdict => return Ok(round),
                (_, Some(end)) => return Err(end),
                _ => {}
            }
            self.mind_room()?;
            self.think_or_sleep();
        }
    }

    /// Where the room is only out of reach, the seat and the records are kept for another try.
    pub fn leave(mut self) {
        if self.lost.is_some() && self.session.is_in_round() {
            return;
        }
        self.session.leave_room();
        // A round that was broken off has been written anew, after the room was last seen.
        self.records.extend(self.session.records().latest_path().map(PathBuf::from));
        for path in &self.records {
            _ = self.session.records_mut().delete(path);
        }
    }

    fn finished_round(&self) -> Option<PlayedRound> {
        let shown = self.session.shown().filter(|_| self.session.status() == Status::Over)?;
        PlayedRound::of(
            shown.header,
            shown.state,
            self.session.records().whole_path().map(PathBuf::from),
        )
    }

    fn mind_room(&mut self) -> Result<(), End> {
        let room = self.session.room().ok_or(End::HostLeft)?;
        let is_lost = !room.is_in_touch() || room.trouble() == Some(Trouble::NoRelay);
        if !is_lost {
            self.lost = None;
            if room.view().members.len() > 1 {
                self.patience = 2 * PATIENCE;
            }
        } else if self.lost.get_or_insert_with(Instant::now).elapsed() > self.patience {
            return Err(End::Failed(room.trouble().unwrap_or(Trouble::NoAnswer)));
        }
        let edition = room.view().edition;
        if room.may_go_on() {
            self.session.change_room(Change::GoOn);
        } else if !room.is_in_round()
            && room.me().is_some_and(|me| !me.is_ready)
            && room.is_in_touch()
        {
            self.say_ready(edition);
        }
        Ok(())
    }

    /// Not with every frame, while the answer is on its way.
    fn say_ready(&mut self, edition: u32) {
        let now = self.session.now();
        if self.said_ready.is_none_or(|(said, at)| said != edition || now > at + REMINDER) {
            self.said_ready = Some((edition, now));
            self.session.say_ready();
        }
    }

    fn think_or_sleep(&mut self) {
        let questions = self.session.questions();
        let has_thought = !questions.is_empty();
        for question in questions {
            let advice = question.answer(&AtomicBool::new(false));
            self.session.handle_advice(question, advice);
        }
        if !has_thought {
            let wait = self
                .session
                .deadline()
                .map_or(REMINDER, |at| at.saturating_sub(self.began.elapsed()));
            thread::park_timeout(wait.min(REMINDER));
        }
    }
}

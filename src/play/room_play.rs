//! The computer playing in a room, in real time and with no window.

use std::path::PathBuf;
use std::sync::atomic::AtomicBool;
use std::thread;
use std::time::{Duration, Instant};

use super::{RoomEvent, Session, Status, Visit};
use crate::engine::Game;
use crate::net::{Change, End, PATIENCE, Trouble};
use crate::store::{Games, Options};

const REMINDER: Duration = Duration::from_millis(500);

pub struct RoomPlay {
    session: Session,
    began: Instant,
    /// Since when the room has been out of reach, and how long that may last.
    lost: Option<Instant>,
    patience: Duration,
    /// For which edition of the room, and when.
    said_ready: Option<(u32, Duration)>,
}

impl RoomPlay {
    /// The room's link must wake this thread.
    pub fn new(games: Games, visit: Visit) -> Self {
        let mut session = Session::new(games, &Options::default());
        session.enter_room(visit);
        Self {
            session,
            began: Instant::now(),
            lost: None,
            patience: Duration::from_secs(8),
            said_ready: None,
        }
    }

    /// Plays the next round that it has a seat in. Returns its own game, whether it has won, and the record.
    pub fn play_round(&mut self) -> Result<(Game, bool, Option<PathBuf>), End> {
        let mut is_seated = false;
        loop {
            self.session.advance_to(self.began.elapsed());
            self.session.settle_room();
            self.session.take_updates();
            for event in self.session.take_room_events() {
                let is_over = self.session.status() == Status::Over;
                match event {
                    RoomEvent::RoundOpened => is_seated = self.has_seat(),
                    // The host may leave in the moment that the last round ends.
                    RoomEvent::Ended(End::HostLeft)
                        if is_seated && is_over && self.has_verdict() => {}
                    RoomEvent::Ended(end) => return Err(end),
                }
            }
            if let Some(game) =
                self.session.game().filter(|_| is_seated && self.session.status() == Status::Over)
            {
                let has_won = self.session.result().is_some_and(|result| result.is_won());
                return Ok((
                    game.clone(),
                    has_won,
                    self.session.records().whole_path().map(PathBuf::from),
                ));
            }
            self.mind_room()?;
            self.think_or_sleep();
        }
    }

    /// Its records were only for a crash.
    pub fn leave(mut self) {
        self.session.leave_room();
        let records = self.session.records_mut();
        for path in records.known_paths() {
            _ = records.delete(&path);
        }
    }

    fn has_seat(&self) -> bool {
        self.session.shown().is_some_and(|shown| !shown.header.players().is_onlooker())
    }

    fn has_verdict(&self) -> bool {
        self.session
            .shown()
            .is_some_and(|shown| shown.state.winner().is_some() || shown.state.is_draw())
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

//! The room that this machine is in: its rounds become the player's own game.

use super::{COUNTDOWN, RoomEvent, Session};
use crate::engine::Seat;
use crate::net::{Change, Hold, News, Room, Wish};
use crate::play::{LiveMatch, Visit};
use crate::store::record::{Header, Recorder};

impl Session {
    pub fn visit(&self) -> Option<&Visit> {
        self.visit.as_ref()
    }

    pub fn room(&self) -> Option<&Room> {
        self.visit().map(Visit::room)
    }

    pub fn is_in_round(&self) -> bool {
        self.room().is_some_and(Room::is_in_round)
    }

    /// Whether to leave now would give up a seat, or break off the others' round.
    pub fn is_needed_in_round(&self) -> bool {
        let is_playing = self.live.as_ref().is_some_and(|live| {
            !live.header().players().is_onlooker() && live.own_game().ending().is_none()
        });
        self.room().is_some_and(|room| room.is_in_round() && (is_playing || room.is_host()))
    }

    /// The seat that is so far behind that this machine's clock stands still.
    pub fn waits_for(&self) -> Option<Seat> {
        self.live.as_ref()?.waits_for()
    }

    pub fn take_room_events(&mut self) -> Vec<RoomEvent> {
        std::mem::take(&mut self.room_events)
    }

    /// After a crash, the round goes on in its record.
    pub fn enter_room(&mut self, mut visit: Visit) {
        self.set_aside();
        if visit.room.is_in_round() {
            match visit.records.last().map(|path| self.records.reopen(path)) {
                Some(Ok(Some((loaded, file)))) => {
                    self.open(file, Recorder::after(loaded));
                    self.room_events.push(RoomEvent::RoundOpened);
                }
                _ => visit.room.tell_round_again(),
            }
        }
        self.visit = Some(visit);
        self.settle_room();
    }

    /// A seat that is still in the round is given up.
    pub fn leave_room(&mut self) {
        if self.is_in_round() {
            self.with_live(LiveMatch::end);
            self.settle_room();
        }
        self.with_room(Room::leave);
    }

    pub fn wish(&mut self, wish: Wish) {
        self.with_room(|room| room.wish(wish));
    }

    pub fn say_ready(&mut self) {
        self.with_room(|room| room.wish(Wish::Ready(room.view().edition)));
    }

    pub fn change_room(&mut self, change: Change) {
        self.with_room(|room| room.change(change));
    }

    pub(super) fn toggle_room_pause(&mut self) {
        let is_paused =
            self.room().is_some_and(|it| matches!(it.view().hold, Some(Hold::PausedBy(_))));
        self.wish(Wish::Pause(!is_paused));
    }

    /// Takes in what has arrived, and sends what is due.
    pub fn settle_room(&mut self) {
        self.with_room(|_| {});
    }

    fn with_room(&mut self, change: impl FnOnce(&mut Room)) {
        // While it is out, to open a round does not count as leaving it.
        let Some(mut visit) = self.visit.take() else { return };
        self.submit_batches(&mut visit);
        visit.receive(self.now);
        change(&mut visit.room);
        visit.room.settle();
        self.follow_news(&mut visit);
        let is_running = visit.room.is_running();
        self.with_live(|live| live.follow_room(is_running, COUNTDOWN));
        self.submit_batches(&mut visit);
        if let Err(problem) = visit.send() {
            self.records.report(problem);
        }
        match visit.room.end() {
            Some(end) => {
                self.room_events.push(RoomEvent::Ended(end));
                visit.finish();
            }
            None => self.visit = Some(visit),
        }
    }

    fn submit_batches(&mut self, visit: &mut Visit) {
        for batch in
            self.live.as_mut().map(|it| it.runner.recorder.take_unsent()).unwrap_or_default()
        {
            visit.room.submit(batch);
        }
    }

    fn follow_news(&mut self, visit: &mut Visit) {
        let mut batches = Vec::new();
        for news in visit.room.take_news() {
            match news {
                News::Batch(batch) => batches.push(batch),
                News::Round(round, setup) => {
                    self.with_live(|live| batches.drain(..).for_each(|it| live.add_batch(&it)));
                    batches.clear();
                    self.open_round(Header::of_round(&round, setup, visit.room.own_id()), visit);
                }
            }
        }
        self.with_live(|live| batches.iter().for_each(|batch| live.add_batch(batch)));
    }

    /// A round that is told again takes the place of its first record.
    fn open_round(&mut self, header: Header, visit: &mut Visit) {
        let earlier = self.records.path_of(header.id()).map(ToOwned::to_owned);
        self.open_new(Recorder::new(header));
        visit.records.retain(|path| Some(path) != earlier.as_ref());
        visit.records.extend(self.records.latest_path().map(ToOwned::to_owned));
        match earlier {
            Some(path) => _ = self.records.delete(&path),
            None => self.room_events.push(RoomEvent::RoundOpened),
        }
    }
}

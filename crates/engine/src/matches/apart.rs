//! A match whose seats may be at different machines.
//!
//! A seat learns of an attack, and of an opponent's end, only by a move of its own. So each board
//! follows from the moves alone, in whatever order those of different seats have arrived.

use std::time::Duration;

use super::contact::News;
use super::{Delivery, Match};
use crate::{Batch, Ending, Event, Exit, Foul, Move, Seat, SeatEvent, SeatMove, next_whole_ms};

/// No seat runs further ahead of the slowest, or leaves news untaken for longer.
pub const LONGEST_LEAD: Duration = Duration::from_secs(2);

impl Match {
    pub fn exit_of(&self, seat: Seat) -> Option<Exit> {
        self.states[seat.index()].exit
    }

    pub fn last_attacker_of(&self, seat: Seat) -> Option<Seat> {
        self.states[seat.index()].last_attacker
    }

    /// When a seat should next play [`Move::Take`], and from whom.
    pub fn next_take(&self, seat: Seat) -> Option<(Duration, Seat)> {
        let (at, from) = self.oldest_news(seat).filter(|_| self.is_living(seat))?;
        Some((self.game(seat).clock().max(at + Duration::from_millis(1)), from))
    }

    /// The living opponent whose clock is furthest behind.
    pub fn slowest_beside(&self, seat: Seat) -> Option<Seat> {
        self.living().filter(|&other| other != seat).min_by_key(|&other| self.game(other).clock())
    }

    /// Plays a seat's next batch, if it keeps the rules. After a foul the match is of no use.
    pub fn play_batch(&mut self, batch: &Batch) -> Result<Vec<SeatEvent>, Foul> {
        let seat = batch.seat;
        if !self.is_living(seat) {
            return Err(Foul::RefusedMove);
        }
        let mut events = Vec::new();
        for (at, action) in batch.moves_after(self.game(seat).clock())? {
            events.extend(self.advance_within_limits(seat, at)?);
            events.extend(self.play(SeatMove { seat, action }).ok_or(Foul::RefusedMove)?);
        }
        events.extend(self.advance_within_limits(seat, batch.until())?);
        if self.game(seat).checksum() == batch.sum { Ok(events) } else { Err(Foul::WrongSum) }
    }

    fn advance_within_limits(&mut self, seat: Seat, to: Duration) -> Result<Vec<SeatEvent>, Foul> {
        let is_past = |limit: Duration| self.is_living(seat) && to > limit + LONGEST_LEAD;
        if self.slowest_beside(seat).is_some_and(|slowest| is_past(self.game(slowest).clock())) {
            Err(Foul::TimeAhead)
        } else if self.oldest_news(seat).is_some_and(|(at, _)| is_past(at)) {
            Err(Foul::NewsUntaken)
        } else {
            Ok(self.advance_seat_to(seat, to))
        }
    }

    fn oldest_news(&self, seat: Seat) -> Option<(Duration, Seat)> {
        let contacts = &self.states[seat.index()].contacts;
        let oldest = |from: Seat| Some((contacts.get(from.index())?.oldest_news_at()?, from));
        self.seats().filter_map(oldest).min_by_key(|&(at, _)| at)
    }

    /// The moves that are the match's, and not the game's.
    pub(super) fn play_apart(&mut self, seat: Seat, action: Move) -> Option<Vec<Event>> {
        if self.delivery != Delivery::ByMove || !self.is_living(seat) {
            return None;
        }
        match action {
            Move::Take(from) => self.take(seat, from),
            Move::Leave(exit) => {
                self.states[seat.index()].exit = Some(exit);
                Some(self.close(seat))
            }
            _ => None,
        }
    }

    /// News is taken later than it happened, so the moves of all seats can be played in order of time.
    fn take(&mut self, seat: Seat, from: Seat) -> Option<Vec<Event>> {
        let state = &mut self.states[seat.index()];
        let contact = &mut state.contacts[from.index()];
        contact.oldest_news_at().filter(|&at| at < state.game.clock())?;
        let rows = contact.take();
        state.game.receive(rows);
        state.last_attacker = (rows > 0).then_some(from).or(state.last_attacker);
        if self.target_of(seat).is_some() {
            return Some(Vec::from_iter((rows > 0).then_some(Event::Attacked(rows))));
        }
        if self.has_outlasted_only_silence(seat) {
            return Some(self.close(seat));
        }
        let game = &mut self.states[seat.index()].game;
        Some(game.win_at(game.clock()))
    }

    fn close(&mut self, seat: Seat) -> Vec<Event> {
        self.states[seat.index()].game.abandon();
        vec![Event::Ended(Ending::Abandoned)]
    }

    pub(super) fn post_attack(&mut self, from: Seat, to: Seat, rows: u32, at: Duration) {
        let news = self.states[from.index()].contacts[to.index()].attack(rows);
        self.states[to.index()].contacts[from.index()].post(next_whole_ms(at), news);
    }

    pub(super) fn post_end(&mut self, seat: Seat) {
        let at = next_whole_ms(self.game(seat).clock());
        for other in self.seats().filter(|&other| other != seat) {
            self.states[other.index()].contacts[seat.index()].post(at, News::Out);
        }
    }

    /// Those that lasted longest without a foul, once every board has ended.
    pub(super) fn last_standing(&self) -> Vec<Seat> {
        if self.living().next().is_some() {
            return Vec::new();
        }
        let fair = self.seats().filter(|&seat| self.exit_of(seat) != Some(Exit::Foul));
        let stayed =
            self.latest(fair.clone().filter(|&seat| self.exit_of(seat) != Some(Exit::GaveUp)));
        // To give up is to lose to one who was still playing, however far their moves had come.
        match stayed[..] {
            [last] if self.exit_of(last) == Some(Exit::Absent) => stayed,
            _ => self.latest(fair),
        }
    }

    /// Silence is no loss, so nobody wins by it. Of two that fell silent, nobody knows who would have lasted.
    pub(super) fn has_outlasted_only_silence(&self, seat: Seat) -> bool {
        let is_absent = |seat: Seat| self.exit_of(seat) == Some(Exit::Absent);
        let mut others = self.seats().filter(|&other| other != seat);
        self.latest(others.clone()).into_iter().all(is_absent)
            || (is_absent(seat) && others.any(is_absent))
    }

    fn latest(&self, seats: impl Iterator<Item = Seat> + Clone) -> Vec<Seat> {
        let end = seats.clone().map(|seat| self.end_of(seat)).max();
        seats.filter(|&seat| Some(self.end_of(seat)) == end).collect()
    }
}

//! The host's end of one connection, and what it has yet to send there.

use std::time::Duration;

use super::allowance::Allowance;
use super::feed::Feed;
use super::round::Round;
use super::table::{SILENCE, Table};
use crate::message::{LineId, Message, Order};
use crate::view::{MemberId, View};

const PING_INTERVAL: Duration = Duration::from_secs(1);
const VIEW_INTERVAL: Duration = Duration::from_millis(100);
/// A hundred a second, and what a line that was stalled may bring at once.
const MESSAGE_INTERVAL: Duration = Duration::from_millis(10);
const MESSAGE_BURST: u32 = 1000;

pub struct Line {
    pub id: LineId,
    /// Once it has said hello.
    pub member: Option<MemberId>,
    pub has_our_version: bool,
    pub heard_at: Duration,
    pub messages: Allowance,
    pub feed: Option<Feed>,
    shown: Option<View>,
    next_view_at: Duration,
    next_ping_at: Duration,
}

impl Line {
    pub fn new(id: LineId, now: Duration) -> Self {
        Self {
            id,
            member: None,
            has_our_version: false,
            heard_at: now,
            messages: Allowance::new(MESSAGE_INTERVAL, MESSAGE_BURST),
            feed: None,
            shown: None,
            next_view_at: now,
            next_ping_at: now,
        }
    }

    /// `last` is the round before the table's, whose end a guest may have missed.
    pub fn send_due(&mut self, table: &mut Table, last: Option<&Round>) {
        let Some(member) = self.member else { return };
        let (now, mut messages) = (table.now, Vec::new());
        let rounds = [table.round.as_ref(), last];
        if let Some(round) = &table.round
            && self.is_drained(rounds)
            && self.fed(rounds).is_none_or(|fed| fed.setup.number != round.setup.number)
            && (!round.is_over() || round.setup.seat_of(member).is_some())
        {
            messages.push(Message::Round(round.setup.clone()));
            self.feed = Some(Feed::from_start(round));
        }
        if let Some((round, feed)) = self.fed(rounds).zip(self.feed.as_mut()) {
            messages.extend(feed.next_if_due(round, now));
        }
        if self.is_drained(rounds) && self.next_view(table).is_some_and(|at| at <= now) {
            messages.push(Message::View(table.view.clone()));
            (self.shown, self.next_view_at) = (Some(table.view.clone()), now + VIEW_INTERVAL);
        }
        if now >= self.next_ping_at {
            messages.push(Message::Ping(now.as_millis() as u64));
            self.next_ping_at = now + PING_INTERVAL;
        }
        table.orders.extend(messages.into_iter().map(|message| Order::Send(self.id, message)));
    }

    /// Before the room closes.
    pub fn send_rest(&mut self, table: &mut Table) {
        let Some(feed) = &mut self.feed else { return };
        let Some(round) = table.round.as_ref().filter(|it| it.setup.number == feed.have.round)
        else {
            return;
        };
        while let Some(message) = feed.next(round) {
            table.orders.push(Order::Send(self.id, message));
        }
    }

    pub fn deadline(&self, table: &Table, last: Option<&Round>) -> Option<Duration> {
        let fed = self.fed([table.round.as_ref(), last]).zip(self.feed.as_ref());
        let next =
            fed.and_then(|(round, feed)| feed.deadline(round)).or_else(|| self.next_view(table));
        let sending =
            [next, Some(self.next_ping_at)].into_iter().flatten().filter(|_| self.member.is_some());
        sending.chain([self.heard_at + SILENCE]).min()
    }

    fn next_view(&self, table: &Table) -> Option<Duration> {
        (self.shown.as_ref() != Some(&table.view)).then_some(self.next_view_at)
    }

    fn fed<'a>(&self, rounds: [Option<&'a Round>; 2]) -> Option<&'a Round> {
        let number = self.feed.as_ref()?.have.round;
        rounds.into_iter().flatten().find(|round| round.setup.number == number)
    }

    fn is_drained(&self, rounds: [Option<&Round>; 2]) -> bool {
        self.fed(rounds).zip(self.feed.as_ref()).is_none_or(|(round, feed)| feed.is_drained(round))
    }
}

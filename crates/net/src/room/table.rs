//! What a host and a guest both keep: the room as they see it, and its round.

use std::time::Duration;

use skyblue_engine::{Batch, Exit, Foul, Seat, Setup};

use super::round::{ReadRules, Round};
use crate::message::{LineId, Message, Order, Refusal, Trouble};
use crate::view::{MemberId, RoundSetup, View};

/// A line that is silent for so long is given up.
pub const SILENCE: Duration = Duration::from_secs(5);

/// What the machine's own game and record must follow.
#[derive(Clone, Debug, PartialEq)]
pub enum News {
    /// It may be the same round again, told from its start, if a seat here has been put out.
    Round(Box<RoundSetup>, Setup),
    /// It has passed its check.
    Batch(Batch),
}

/// Why this machine is no longer in the room.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum End {
    Left,
    HostLeft,
    Refused(Refusal),
    Failed(Trouble),
    HostIsOlder,
    HostIsNewer,
    BadRules,
    /// The host has sent what no honest host would.
    HostBrokeRules,
}

pub struct Table {
    pub view: View,
    pub me: MemberId,
    pub round: Option<Round>,
    pub read_rules: ReadRules,
    pub now: Duration,
    pub news: Vec<News>,
    pub orders: Vec<Order>,
    pub trouble: Option<Trouble>,
    pub end: Option<End>,
}

impl Table {
    pub fn new(read_rules: ReadRules, now: Duration) -> Self {
        Self {
            view: View::default(),
            me: MemberId::HOST,
            round: None,
            read_rules,
            now,
            news: Vec::new(),
            orders: Vec::new(),
            trouble: None,
            end: None,
        }
    }

    pub fn send(&mut self, line: LineId, message: Message) {
        self.orders.push(Order::Send(line, message));
    }

    pub fn open_round(&self) -> Option<&Round> {
        self.round.as_ref().filter(|round| !round.is_over())
    }

    /// Returns the round before.
    pub fn begin(&mut self, round: Round) -> Option<Round> {
        let before = self.round.replace(round);
        self.tell_round_again();
        before
    }

    pub fn tell_round_again(&mut self) {
        let Some(round) = &self.round else { return };
        self.news.push(News::Round(Box::new(round.setup.clone()), round.game_setup));
        self.news.extend(round.log().iter().map(|entry| News::Batch(entry.batch.clone())));
    }

    /// Of a batch that this machine's own game has not made.
    pub fn add(&mut self, batch: Batch) -> Result<(), Foul> {
        let round = self.round.as_mut().ok_or(Foul::RefusedMove)?;
        round.add(batch.clone())?;
        // The game here may have gone further than the ruling says.
        if batch.is_ruling() && round.setup.seats_at(self.me).any(|seat| seat == batch.seat) {
            self.tell_round_again();
        } else {
            self.news.push(News::Batch(batch));
        }
        Ok(())
    }

    pub fn put_out(&mut self, seat: Seat, exit: Exit) {
        if let Some(round) = self.round.as_ref().filter(|round| round.state().is_living(seat)) {
            _ = self.add(round.exit_batch(seat, exit));
        }
    }

    /// Ends a round that cannot go on, with no loss for anyone who is still in it.
    pub fn break_off(&mut self) {
        let living = self.round.as_ref().map(|round| Vec::from_iter(round.state().living()));
        for seat in living.unwrap_or_default() {
            self.put_out(seat, Exit::Absent);
        }
    }
}

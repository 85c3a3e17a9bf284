//! Sends another machine the batches of a round that it lacks, old and new alike.

use std::time::Duration;

use skyblue_engine::MOST_SEATS;

use super::round::Round;
use crate::message::{Have, LONGEST_MESSAGE, Message, Numbered};

/// Keeps a connection under its limit of messages, however many seats are passed on.
const SHORTEST_WAIT: Duration = Duration::from_millis(12);
/// More than a batch takes, beside its moves.
const BATCH_BYTES: usize = 24;

pub struct Feed {
    /// What the other end is known to have.
    pub have: Have,
    /// How much of the log has been looked at.
    place: usize,
    next_at: Duration,
}

impl Feed {
    pub fn after(have: Have) -> Self {
        Self { have, place: 0, next_at: Duration::ZERO }
    }

    pub fn from_start(round: &Round) -> Self {
        Self::after(Have { round: round.setup.number, counts: [0; MOST_SEATS] })
    }

    pub fn note_received(&mut self, Numbered { number, batch }: &Numbered) {
        let count = &mut self.have.counts[batch.seat.index()];
        *count = number.saturating_add(1).max(*count);
    }

    /// For a log that has been cut.
    pub fn start_again(&mut self) {
        self.place = 0;
    }

    pub fn is_drained(&self, round: &Round) -> bool {
        self.place >= round.log().len()
    }

    pub fn deadline(&self, round: &Round) -> Option<Duration> {
        (!self.is_drained(round)).then_some(self.next_at)
    }

    pub fn next_if_due(&mut self, round: &Round, now: Duration) -> Option<Message> {
        if now < self.next_at {
            return None;
        }
        let message = self.next(round)?;
        self.next_at = now + SHORTEST_WAIT;
        Some(message)
    }

    pub fn next(&mut self, round: &Round) -> Option<Message> {
        let (mut batches, mut bytes) = (Vec::new(), BATCH_BYTES);
        while let Some(entry) = round.log().get(self.place) {
            // A ruling may take the place of batches that never left their machine.
            let is_known = entry.number < self.have.counts[entry.batch.seat.index()];
            if !is_known || entry.batch.is_ruling() {
                bytes += BATCH_BYTES + entry.batch.moves.len();
                if bytes > LONGEST_MESSAGE {
                    break;
                }
                batches.push(entry.clone());
            }
            self.place += 1;
        }
        (!batches.is_empty()).then_some(Message::Batches { round: self.have.round, batches })
    }
}

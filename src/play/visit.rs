//! This machine's stay in a room, as its host or as a guest: the room, its link and its ticket.

use std::any::Any;
use std::io;
use std::path::PathBuf;
use std::time::Duration;

use crate::engine::Rules;
use crate::net::{End, Invitation, Link, Place, Room};
use crate::store::{Problem, Ticket, TicketFile, rules};

pub struct Visit {
    pub(super) room: Room,
    pub(super) link: Link,
    /// For a host that listens, its own address.
    pub(super) place: Place,
    /// Where others reach the room, the likeliest first.
    pub(super) ways_in: Vec<Place>,
    pub(super) ticket: TicketFile,
    /// One for each round so far.
    pub(super) records: Vec<PathBuf>,
    pub(super) announcement: Option<Box<dyn Any>>,
}

/// Why a room could not be opened.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CannotOpen {
    pub address: String,
    pub cause: io::ErrorKind,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum RoomFailure {
    CannotOpen(CannotOpen),
    Ended(End),
}

/// Rules from another machine are read as a file's are.
pub(super) fn read_rules(text: &str) -> Option<Rules> {
    Some(rules::parse(text.into()).ok()?.rules)
}

impl Visit {
    pub fn room(&self) -> &Room {
        &self.room
    }

    /// One for each way in. Only a host knows the present code.
    pub fn invitations(&self) -> Vec<Invitation> {
        self.ways_in
            .iter()
            .map(|place| Invitation { code: self.link.code(), place: place.clone() })
            .collect()
    }

    pub fn place(&self) -> &Place {
        &self.place
    }

    pub fn is_announced(&self) -> bool {
        self.announcement.is_some()
    }

    pub(super) fn receive(&mut self, now: Duration) {
        self.room.set_time(now);
        for input in self.link.inputs() {
            self.room.handle(input);
        }
    }

    /// Comes after the room's news has been recorded.
    pub(super) fn send(&mut self) -> Result<(), Problem> {
        let invitation = Invitation { code: self.link.code(), place: self.place.clone() };
        let ticket = |memory| Ticket { invitation, memory, records: self.records.clone() };
        let kept = self.room.memory().map(ticket).map_or(Ok(()), |ticket| self.ticket.keep(ticket));
        for order in self.room.take_orders() {
            self.link.carry_out(order);
        }
        kept
    }

    pub(super) fn finish(self) {
        self.ticket.delete();
        self.link.finish();
    }
}

//! What the app keeps of rooms while it is in none.

use crate::net::{Browsing, Change, Invitation, NearbyRoom, Wish};
use crate::play::{HostAt, Network, RoomFailure};
use crate::store::TicketFile;

#[derive(Clone, Debug, PartialEq)]
pub enum RoomRequest {
    /// The player's, for the rooms to come.
    Name(String),
    Host(HostAt),
    Join(Invitation),
    /// These two answer the offer after a crash.
    Rejoin,
    Forget,
    Wish(Wish),
    Change(Change),
    Leave,
}

pub struct Rooms {
    pub(super) network: Network,
    pub(super) failure: Option<RoomFailure>,
    pub(super) left_over: Option<TicketFile>,
    browsing: Option<Browsing>,
}

impl Rooms {
    pub(super) fn new(network: Network) -> Self {
        Self { network, failure: None, left_over: None, browsing: None }
    }

    /// Of the last room, until the next.
    pub fn failure(&self) -> Option<&RoomFailure> {
        self.failure.as_ref()
    }

    pub fn offers_return(&self) -> bool {
        self.left_over.is_some()
    }

    pub fn nearby(&self) -> Vec<NearbyRoom> {
        self.browsing.as_ref().map(Browsing::rooms).unwrap_or_default()
    }

    pub(super) fn set_browsing(&mut self, is_wanted: bool) {
        if is_wanted != self.browsing.is_some() {
            self.browsing = is_wanted.then(|| self.network.browse());
        }
    }
}

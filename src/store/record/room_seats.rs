//! Who sat where, in a round between machines.

use serde::{Deserialize, Serialize};

use crate::engine::Seat;
use crate::net::{MemberId, RoundSetup};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RoomSeats {
    /// One for each seat. A player may have given none.
    pub names: Vec<String>,
    /// `None` at a machine that only watched.
    pub own: Option<Seat>,
    /// Those that this machine played: its own, and at the host the computers' too.
    pub here: Vec<Seat>,
    /// In a replay, the seat that the viewer has turned to.
    #[serde(skip)]
    pub seen_from: Option<Seat>,
}

impl RoomSeats {
    pub(super) fn of(round: &RoundSetup, me: MemberId) -> Self {
        Self {
            names: round.seats.iter().map(|seated| seated.profile.name.clone()).collect(),
            own: round.seat_of(me),
            here: round.seats_at(me).collect(),
            seen_from: None,
        }
    }

    pub(super) fn suits(&self, seats: usize) -> bool {
        self.names.len() == seats
            && self.here.iter().chain(&self.own).all(|seat| seat.index() < seats)
    }
}

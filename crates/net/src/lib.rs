//! Play between machines. `docs/development/network.md` has the design.
//!
//! A [`Room`] is the protocol, with no socket or clock in it. A [`Link`] carries its messages, and
//! a [`Neighbourhood`] finds the rooms nearby.
#![expect(missing_docs, reason = "it serves the program, and is not promised")]

mod invitation;
mod link;
mod message;
mod neighbourhood;
mod room;
#[cfg(test)]
mod tests;
mod view;

pub use invitation::{Code, Invitation, Place, is_address};
pub use link::{Link, Wake};
pub use message::{Input, LineId, Order, Pass, Refusal, Trouble, Wish};
pub use neighbourhood::{Browsing, Loopback, Mdns, NearbyRoom, Neighbourhood};
pub use room::{Change, End, Memory, News, Opening, PATIENCE, ReadRules, Room, Round};
pub use view::{
    Hold, LONGEST_NAME, MOST_WATCHERS, Member, MemberId, Profile, RoundSetup, Seated, Terms, View,
};

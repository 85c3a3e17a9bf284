//! `--host` and `--join`, for the window and for the bot.

use std::net::SocketAddr;
use std::time::Duration;

use clap::Args;

use super::console::{Console, Failure};
use crate::engine::Mode;
use crate::net::{Invitation, Opening, Profile, is_address};
use crate::play::{HostAt, Network, RoomFailure, Visit, terms_of};
use crate::store::Options;
use crate::text::tr;

#[derive(Args, Clone, Default, PartialEq)]
pub struct RoomFlags {
    /// Open a room, and print its invitation. Port 0 picks a free one
    #[arg(long, value_name = "ADDRESS:PORT", num_args = 0..=1, conflicts_with = "join")]
    host: Option<Option<SocketAddr>>,
    /// Host through this transit relay, with nothing listening or announced
    #[arg(long, value_name = "HOST:PORT", value_parser = relay, conflicts_with = "join")]
    relay: Option<String>,
    /// Join the room of this invitation
    #[arg(long, value_name = "INVITATION", value_parser = invitation)]
    join: Option<Invitation>,
}

impl RoomFlags {
    pub fn joining(invitation: Invitation) -> Self {
        Self { join: Some(invitation), ..Self::default() }
    }

    pub fn is_given(&self) -> bool {
        *self != Self::default()
    }

    pub fn has_two_places(&self) -> bool {
        matches!(self.host, Some(Some(_))) && self.relay.is_some()
    }

    /// A host that has crashed gets its room back, if `may_return` says so of where it is asked for.
    pub fn open(
        &self,
        network: &Network,
        profile: Profile,
        options: &Options,
        opening: Opening,
        may_return: fn(&HostAt) -> bool,
        console: &Console,
    ) -> Result<Visit, Failure> {
        if options.rules_of(Mode::Network).is_some_and(|file| !file.rules.suits_a_match()) {
            return Err(tr!(console.text, "rules-suit-no-room"));
        }
        let at = match (&self.relay, self.host.flatten()) {
            (Some(relay), _) => HostAt::Relay(relay.clone()),
            (None, address) => address.map_or(HostAt::Usual, HostAt::Address),
        };
        let opened = if let Some(invitation) = &self.join {
            network.join(invitation.clone(), profile, Duration::ZERO)
        } else if let Some(file) = network.left_over_at(&at).filter(|_| may_return(&at)) {
            network.rejoin(file, profile, Duration::ZERO)
        } else {
            network.host(&at, profile, terms_of(options), opening, Duration::ZERO)
        };
        let visit =
            opened.map_err(|cannot| console.text.room_failure(&RoomFailure::CannotOpen(cannot)))?;
        if let Some(invitation) = visit.invitations().first() {
            console.print(invitation)?;
        }
        Ok(visit)
    }
}

fn relay(text: &str) -> Result<String, &'static str> {
    if is_address(text.trim()) { Ok(text.trim().to_owned()) } else { Err("a relay is HOST:PORT") }
}

fn invitation(text: &str) -> Result<Invitation, &'static str> {
    Invitation::find(text).ok_or("an invitation is CODE@HOST:PORT or CODE@relay/HOST:PORT")
}

//! Puts rooms, and what goes wrong with them, into words.

use std::io::ErrorKind;

use super::{Text, excerpt, msg, plain, tr};
use crate::engine::Seat;
use crate::net::{End, LONGEST_NAME, MemberId, Profile, Refusal, Trouble, View};
use crate::play::{CannotOpen, RoomFailure};
use crate::store::record::Header;

impl Text {
    pub fn member_name(&self, view: &View, id: MemberId) -> String {
        let place = view.members.iter().position(|member| member.id == id);
        place.map_or_else(
            || tr!(self, "someone"),
            |place| self.profile_name(&view.members[place].profile, place),
        )
    }

    /// In a round between machines.
    pub fn name_at(&self, header: &Header, seat: Seat) -> String {
        let room = header.room.as_ref();
        let name = room.and_then(|room| room.names.get(seat.index()).cloned()).unwrap_or_default();
        let profile = Profile { name, computer: header.players().computer_at(seat) };
        let is_own = room.map_or(Some(header.players().own_seat()), |room| room.own) == Some(seat);
        if is_own && profile == Profile::default() {
            tr!(self, "seat-you")
        } else {
            self.profile_name(&profile, seat.index())
        }
    }

    /// A computer is never taken for a person, whatever its name.
    fn profile_name(&self, profile: &Profile, place: usize) -> String {
        match profile.computer {
            Some(level) => tr!(self, "room-computer", level = self.level(level)),
            None if profile.name.is_empty() => tr!(self, "nameless", number = place + 1),
            None => plain(&excerpt(&profile.name, LONGEST_NAME)),
        }
    }

    pub fn room_failure(&self, failure: &RoomFailure) -> String {
        let message = match failure {
            RoomFailure::CannotOpen(cannot) => return self.cannot_open(cannot),
            RoomFailure::Ended(End::Failed(trouble)) => return self.trouble(*trouble),
            RoomFailure::Ended(End::Left | End::HostLeft) => msg!("room-closed"),
            RoomFailure::Ended(End::Refused(Refusal::Full)) => msg!("room-full"),
            RoomFailure::Ended(End::Refused(Refusal::Removed)) => msg!("room-removed"),
            RoomFailure::Ended(End::HostIsOlder) => msg!("host-is-older"),
            RoomFailure::Ended(End::HostIsNewer) => msg!("host-is-newer"),
            RoomFailure::Ended(End::BadRules) => msg!("room-bad-rules"),
            RoomFailure::Ended(End::HostBrokeRules) => msg!("host-broke-rules"),
        };
        tr!(self, message)
    }

    pub fn trouble(&self, trouble: Trouble) -> String {
        let message = match trouble {
            Trouble::UnknownHost => msg!("unknown-host"),
            Trouble::NoAnswer => msg!("no-answer"),
            Trouble::NoRelay => msg!("no-relay"),
            Trouble::NoRoomAtRelay => msg!("no-room-at-relay"),
            Trouble::NotSkyblue => msg!("not-skyblue"),
            Trouble::WrongCode => msg!("wrong-code"),
            Trouble::GuestIsOlder => msg!("guest-is-older"),
            Trouble::GuestIsNewer => msg!("guest-is-newer"),
        };
        tr!(self, message)
    }

    fn cannot_open(&self, cannot: &CannotOpen) -> String {
        let message = match cannot.cause {
            ErrorKind::AddrInUse => msg!("port-in-use"),
            ErrorKind::AddrNotAvailable => msg!("not-own-address"),
            _ => msg!("cannot-listen"),
        };
        tr!(self, message, address = plain(&cannot.address))
    }
}

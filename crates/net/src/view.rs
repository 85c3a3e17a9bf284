//! What everyone in a room is told of it.

use serde::{Deserialize, Serialize};
use skyblue_engine::{Level, MOST_HANDICAP, MOST_ROUNDS_TO_WIN, MOST_SEATS, Seat};

pub const MOST_WATCHERS: usize = 8;
pub const LONGEST_NAME: usize = 24;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct MemberId(pub(crate) u32);

impl MemberId {
    pub const HOST: Self = Self(0);
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Profile {
    /// It may be empty.
    pub name: String,
    pub computer: Option<Level>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Member {
    pub id: MemberId,
    pub profile: Profile,
    /// The host, and the computers that the host has added.
    pub is_at_host: bool,
    pub is_watching: bool,
    pub is_ready: bool,
    pub is_present: bool,
    pub round_trip_ms: u32,
    pub handicap: u8,
    pub wins: u32,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Terms {
    /// The text of a rules file, in place of the usual rules.
    pub rules: Option<String>,
    pub rounds_to_win: u8,
}

/// Why a round stands still.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Hold {
    PausedBy(MemberId),
    WaitingFor(MemberId),
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct View {
    pub members: Vec<Member>,
    pub terms: Terms,
    /// It goes up whenever Ready is cleared, so that a Ready on its way counts for nothing.
    pub edition: u32,
    /// The latest round's number, from 1.
    pub round: u32,
    pub hold: Option<Hold>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RoundSetup {
    pub number: u32,
    /// In milliseconds since 1970.
    pub date: u64,
    pub seed: u64,
    pub terms: Terms,
    pub seats: Vec<Seated>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Seated {
    pub member: MemberId,
    pub profile: Profile,
    pub is_at_host: bool,
    pub handicap: u8,
    /// Before this round.
    pub wins: u32,
}

impl Profile {
    pub fn new(name: &str, computer: Option<Level>) -> Self {
        Self { name: name.trim().chars().take(LONGEST_NAME).collect(), computer }
    }

    fn is_within_limits(&self) -> bool {
        self.name.chars().count() <= LONGEST_NAME
    }
}

impl View {
    pub fn member(&self, id: MemberId) -> Option<&Member> {
        self.members.iter().find(|member| member.id == id)
    }

    pub(crate) fn member_mut(&mut self, id: MemberId) -> Option<&mut Member> {
        self.members.iter_mut().find(|member| member.id == id)
    }

    pub fn players(&self) -> impl Iterator<Item = &Member> {
        self.members.iter().filter(|member| !member.is_watching)
    }

    pub fn has_free_seat(&self) -> bool {
        self.players().count() < MOST_SEATS
    }

    pub fn has_room_to_watch(&self) -> bool {
        self.members.len() - self.players().count() < MOST_WATCHERS
    }

    pub(crate) fn is_within_limits(&self) -> bool {
        self.members.len() <= MOST_SEATS + MOST_WATCHERS
            && self.members.iter().all(|member| member.profile.is_within_limits())
    }
}

impl RoundSetup {
    pub fn seat_of(&self, member: MemberId) -> Option<Seat> {
        self.by_seat().find(|(_, seated)| seated.member == member).map(|(seat, _)| seat)
    }

    /// Those that a member's machine plays.
    pub fn seats_at(&self, member: MemberId) -> impl Iterator<Item = Seat> {
        let is_there = move |seated: &Seated| {
            if member == MemberId::HOST { seated.is_at_host } else { seated.member == member }
        };
        self.by_seat().filter(move |(_, seated)| is_there(seated)).map(|(seat, _)| seat)
    }

    pub fn by_seat(&self) -> impl Iterator<Item = (Seat, &Seated)> {
        Seat::all(MOST_SEATS).zip(&self.seats)
    }

    pub(crate) fn is_within_limits(&self) -> bool {
        let is_fine = |it: &Seated| it.profile.is_within_limits() && it.handicap <= MOST_HANDICAP;
        (2..=MOST_SEATS).contains(&self.seats.len())
            && self.seats.iter().all(is_fine)
            && self.terms.rounds_to_win <= MOST_ROUNDS_TO_WIN
    }
}

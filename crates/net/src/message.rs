//! What machines say to each other, and what goes between a room and its link.

use rand::RngExt;
use serde::{Deserialize, Serialize};
use skyblue_engine::{Batch, MOST_SEATS, Rules, Turning};

use crate::invitation::secure_random;
use crate::view::{MemberId, Profile, RoundSetup, View};

pub const LONGEST_MESSAGE: usize = 16 * 1024;
const PROTOCOL: u32 = 1;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Message {
    /// Both ends say it first. It keeps its place and its form in every release.
    Version(Version),
    Hello {
        pass: Pass,
        profile: Profile,
        have: Option<Have>,
    },
    /// With what the host has of the round that the guest has named, if it still has that.
    Welcome {
        member: MemberId,
        have: Option<Have>,
    },
    Refused(Refusal),
    View(View),
    Round(RoundSetup),
    Batches {
        round: u32,
        batches: Vec<Numbered>,
    },
    Wish(Wish),
    /// With the host's time in milliseconds, which comes back in the answer.
    Ping(u64),
    Pong(u64),
    Bye,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Version {
    pub protocol: u32,
    pub revision: u64,
}

/// A guest makes it up, and returns by it, whatever the code has become.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pass {
    pub(crate) id: u64,
    pub(crate) key: [u8; 32],
}

/// How many batches of each seat a machine has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Have {
    pub round: u32,
    pub counts: [u32; MOST_SEATS],
}

/// A seat's batches count from 0.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Numbered {
    pub number: u32,
    pub batch: Batch,
}

/// What any member may ask for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Wish {
    /// For this edition of the room.
    Ready(u32),
    Unready,
    Watch(bool),
    Pause(bool),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Refusal {
    Full,
    Removed,
}

/// Why a connection could not be made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trouble {
    UnknownHost,
    NoAnswer,
    NoRelay,
    /// The relay answers, but no host is waiting there.
    NoRoomAtRelay,
    NotSkyblue,
    WrongCode,
    /// These two are the host's, of someone who was turned away.
    GuestIsOlder,
    GuestIsNewer,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct LineId(pub u64);

/// From a link to its room.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Input {
    /// The other end has shown the code or a pass.
    Opened(LineId),
    Received(LineId, Message),
    Closed(LineId),
    Failed(Trouble),
    /// The host is waiting at its relay.
    Reachable,
}

/// From a room to its link.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Order {
    Send(LineId, Message),
    /// After what has been sent.
    Close(LineId),
    /// These are all that get in without the code.
    Admit(Vec<Pass>),
}

impl Message {
    pub fn encode(&self) -> Vec<u8> {
        // Only a sequence of unknown length can fail.
        postcard::to_allocvec(self).unwrap_or_default()
    }

    pub fn decode(bytes: &[u8]) -> Option<Self> {
        if bytes.len() > LONGEST_MESSAGE { None } else { postcard::from_bytes(bytes).ok() }
    }
}

impl Version {
    pub fn ours() -> Self {
        Self { protocol: PROTOCOL, revision: Rules::newest_revision(Turning::Modern) }
    }
}

impl Pass {
    pub fn random() -> Self {
        let mut random = secure_random();
        Self { id: random.random(), key: random.random() }
    }
}

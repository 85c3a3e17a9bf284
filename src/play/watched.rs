//! What is watched in front of the player's own game.

use std::time::Duration;

use super::{Demo, Playback};
use crate::engine::{Match, SeatEvent};
use crate::store::record::Header;

pub enum Watched {
    Playback(Box<Playback>),
    Demo(Box<Demo>),
    /// A position that waits for Start.
    Staged(Box<Header>, Match),
}

impl Watched {
    pub fn staged(header: Header) -> Self {
        let state = header.new_match();
        Self::Staged(Box::new(header), state)
    }

    pub(super) fn header(&self) -> &Header {
        match self {
            Self::Playback(playback) => &playback.replay().record().header,
            Self::Demo(demo) => demo.header(),
            Self::Staged(header, _) => header,
        }
    }

    pub(super) fn state(&self) -> &Match {
        match self {
            Self::Playback(playback) => playback.replay().state(),
            Self::Demo(demo) => demo.state(),
            Self::Staged(_, state) => state,
        }
    }

    pub(super) fn is_playing(&self) -> bool {
        match self {
            Self::Playback(playback) => playback.is_playing(),
            Self::Demo(demo) => demo.is_playing(),
            Self::Staged(..) => false,
        }
    }

    pub(super) fn set_playing(&mut self, playing: bool) {
        match self {
            Self::Playback(playback) => playback.set_playing(playing),
            Self::Demo(demo) => demo.set_playing(playing),
            Self::Staged(..) => {}
        }
    }

    pub(super) fn advance_to(&mut self, now: Duration) -> Vec<SeatEvent> {
        match self {
            Self::Playback(playback) => playback.advance_to(now),
            Self::Demo(demo) => demo.advance_to(now),
            Self::Staged(..) => Vec::new(),
        }
    }

    pub(super) fn deadline(&self) -> Option<Duration> {
        match self {
            Self::Playback(playback) => playback.deadline(),
            Self::Demo(demo) => demo.deadline(),
            Self::Staged(..) => None,
        }
    }
}

//! What is watched in front of the player's own game.

use std::time::Duration;

use super::{Demo, Viewer};
use crate::engine::{Event, Game};

pub enum Show {
    Replay(Viewer),
    Demo(Demo),
}

impl Show {
    pub fn game(&self) -> &Game {
        match self {
            Self::Replay(viewer) => viewer.replay().game(),
            Self::Demo(demo) => demo.game(),
        }
    }

    pub fn is_playing(&self) -> bool {
        match self {
            Self::Replay(viewer) => viewer.is_playing(),
            Self::Demo(demo) => demo.is_playing(),
        }
    }

    pub fn set_playing(&mut self, playing: bool) {
        match self {
            Self::Replay(viewer) => viewer.set_playing(playing),
            Self::Demo(demo) => demo.playing = playing,
        }
    }

    pub(super) fn pass(&mut self, elapsed: Duration) -> Vec<Event> {
        match self {
            Self::Replay(viewer) => viewer.pass(elapsed),
            Self::Demo(demo) => demo.pass(elapsed),
        }
    }

    /// The real time until the next frame.
    pub(super) fn wait(&self) -> Option<Duration> {
        match self {
            Self::Replay(viewer) => viewer.wait(),
            Self::Demo(demo) => demo.wait(),
        }
    }
}

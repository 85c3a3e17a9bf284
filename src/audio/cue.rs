//! The messages that the window sends to the sound thread.

use super::effects::Effect;
use super::instrument::Band;

/// What should be heard for as long as nothing changes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Mix {
    pub playing: bool,
    /// Whether the music presses on.
    pub urgent: bool,
    pub band: Band,
    /// The volume, from 0 to 100. A switch that is off counts as 0.
    pub music: u8,
    pub effects: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cue {
    Mix(Mix),
    Effect(Effect),
    /// Goes to the start of the next tune.
    NextTune,
    /// Plays a moment of music outside a game.
    SampleMusic,
    /// Fades out the effects that are sounding, and the sample of music.
    Hush,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    /// There is no game on screen, or only a position that waits for Start.
    Idle,
    Playing,
    Paused,
    Over,
    /// A replay or the demo is on screen.
    Watching,
}

impl Status {
    pub fn is_in_progress(self) -> bool {
        matches!(self, Self::Playing | Self::Paused)
    }
}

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

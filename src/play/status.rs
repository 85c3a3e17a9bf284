#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    /// There is no game on screen.
    Idle,
    Playing,
    Paused,
    Over,
    /// A replay or the demo is on screen.
    Watching,
}

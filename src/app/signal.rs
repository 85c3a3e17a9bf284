use super::FileOutcome;
use crate::play::Update;

/// What the app asks of its view.
#[derive(Clone, Debug, PartialEq)]
pub enum Signal {
    /// For the effects on the boards.
    Update(Update),
    /// The player has just passed their best score.
    NewBest,
    Open(DialogKind),
    /// Ask the player for the file of a replay.
    ChooseReplay,
    /// A replay has been read, and is now on screen.
    ReplayOpened,
    /// A position has been read or saved, or a file has failed.
    File(FileOutcome),
    /// There will be no review to show, and a notice says why.
    ReviewFailed,
    Exit,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DialogKind {
    About,
    CustomArea,
    /// Settings, on the page that has them.
    CustomColours,
    Editor,
    HighScores,
    History,
    HowToPlay,
    Puzzles,
    Review,
    Settings,
    Statistics,
}

use std::path::PathBuf;

use crate::play::Update;
use crate::store::Problem;
use crate::store::positions::Pages;
use crate::store::rules::RulesFile;

/// What the app asks of its view.
#[derive(Clone, Debug, PartialEq)]
pub enum Signal {
    /// For the effects on the boards.
    Update(Update),
    /// The player has just passed their best score.
    NewBest,
    Open(DialogKind),
    /// Start would set a game aside. If the player agrees, answer with `Request::StartAnyway`.
    ConfirmStart,
    /// A review would unrank this record. If the player agrees, answer with `Request::ReviewAnyway`.
    ConfirmReview(PathBuf),
    /// The name field should take the keys.
    AskName,
    /// Ask the player for the file of a replay.
    ChooseReplay,
    PuzzleKept,
    /// Put this on the clipboard.
    Copy(String),
    /// Answer with the clipboard's text, in `Request::Open`.
    AskForPaste,
    /// A replay has been read, and is now on screen.
    ReplayOpened,
    /// A position has been read, and now waits for Start.
    Staged,
    /// Rules from a file or a replay, for the player to play or keep.
    ShowRules(Box<RulesFile>),
    /// A stored game or a position is now being played, so no dialog is wanted.
    GameOpened,
    /// Something that Records may have asked for has not worked.
    Failed(Problem),
    /// A position has been read or saved, or a file has failed.
    File(FileOutcome),
    /// There will be no review to show, and a notice says why.
    ReviewFailed,
    Exit,
}

/// Whether it is for the editor, only the view knows.
#[derive(Clone, Debug, PartialEq)]
pub enum FileOutcome {
    Read(PathBuf, Pages),
    Saved(PathBuf),
    Failed(Problem),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DialogKind {
    About,
    Chooser,
    CustomArea,
    /// Settings, on the page that has them.
    CustomColours,
    Editor,
    HowToPlay,
    Puzzles,
    Records,
    Review,
    Room,
    Settings,
}

use std::path::PathBuf;

use super::{Notice, RoomRequest};
use crate::engine::{Mode, Seat, StartPosition};
use crate::input::{Action, Layout};
use crate::store::options::{GameOption, HistoryFilter};
use crate::store::positions::{Drawing, Pages};
use crate::store::puzzles::Puzzle;
use crate::store::record::Moment;
use crate::store::rules::{RulesFile, SavedRules};
use crate::store::source::Source;
use crate::store::{Options, Problem};

/// What keys, dialogs and the desktop ask of the app. Unlike a command, it has no row in a menu.
#[derive(Clone, Debug, PartialEq)]
pub enum Request {
    Press(Seat, Action),
    Release(Seat, Action),
    /// One move by the mouse.
    Point(Seat, Action),
    /// Unlike the command, it never continues.
    Pause,
    StartAnyway,
    Room(RoomRequest),

    SetLayout(Layout),
    KeepOptions(Box<Options>),

    /// For that mode's next game, whether or not it is the chosen one.
    SetUp(Mode, GameOption),
    /// Makes them the chosen game, without starting it.
    ChooseRules(Box<RulesFile>),
    PlayRules(Box<RulesFile>),
    KeepRules(Box<SavedRules>),
    DeleteRules(PathBuf),
    ChooseFullScreen(bool),
    FilterHistory(HistoryFilter),
    /// Names the result on screen, and the games to come.
    TypeName(String),

    Say(Notice),
    ClearNotice,
    Report(Problem),
    /// Takes so many problems off the banner.
    DismissProblems(usize),

    // Each of these has the file of a record.
    Watch(PathBuf),
    Continue(PathBuf),
    Review(PathBuf),
    ReviewAnyway(PathBuf),
    Rename(PathBuf, String),
    Delete(PathBuf),
    Export {
        record: PathBuf,
        to: PathBuf,
    },

    /// Takes the reviewed game over at one of its pieces.
    PlayFrom(Moment),
    /// The piece at this place of it.
    CopyReviewed(usize),
    /// Cancels the work, if it is still going on.
    CloseReview,

    /// A record shows once it has been read, and a position or rules come back as a signal.
    Open(Source),
    SavePosition(Box<Drawing>, PathBuf),
    /// What the editor is to hold at the next launch.
    KeepDrawing(Box<Drawing>),
    /// Shows the first position of a file, which Start then begins.
    Stage(PathBuf, Pages),
    Practise(Box<StartPosition>),
    /// The same, with a hint showing.
    AskCoach(Box<StartPosition>),
    /// Plays a new drill, and keeps it if it can be built.
    Drill(Box<Puzzle>),
    KeepPuzzle(Box<Puzzle>),
    // Each of these has the id of one of the player's puzzles.
    RenamePuzzle(String, String),
    SharePuzzle(String),
    DeletePuzzle(String),
}

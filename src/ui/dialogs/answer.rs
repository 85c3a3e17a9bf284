use std::path::PathBuf;

use super::RulesDraft;
use crate::app::{Command, Request};
use crate::store::positions::Drawing;
use crate::store::puzzles::Pack;
use crate::ui::platform::FileRequest;

/// What the player is asked to confirm.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Confirmation {
    NewGame,
    End,
    ExitRound,
    ExitUnsaved,
    /// Of a game that this would unrank.
    Review(PathBuf),
    DeletePuzzle {
        id: String,
        name: String,
    },
    DeleteRules {
        path: PathBuf,
        name: String,
    },
}

#[derive(Clone, Debug, PartialEq)]
pub enum Nameable {
    Record(PathBuf),
    /// By its id.
    Puzzle(String),
    NewPuzzle(Box<Drawing>),
}

/// What the player has decided in a dialog.
#[derive(Clone, Debug, PartialEq)]
pub enum Answer {
    Close,
    Yes(Confirmation),
    /// The dialog stays, unless the app's signal closes it.
    Ask(Request),
    AskAndClose(Request),
    /// The dialog closes first.
    Run(Command),
    /// Opens the puzzles at this pack, in front of the dialog.
    Browse(Pack),
    /// These two open in front of the dialog too.
    EditRules(Box<RulesDraft>),
    Confirm(Confirmation),
    ChooseFile(FileRequest),
    /// Opens the dialog for that, on the name that it has now.
    Name(Nameable, String),
}

impl Answer {
    pub fn closes_dialog(&self) -> bool {
        matches!(self, Self::Close | Self::Yes(_) | Self::AskAndClose(_) | Self::Run(_))
    }
}

use std::path::PathBuf;

use crate::engine::{Area, Exercise};
use crate::store::Options;
use crate::store::options::HistoryFilter;
use crate::store::positions::Drawing;
use crate::store::record::Moment;

/// What the player is asked to confirm.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Confirmation {
    NewGame,
    End,
    ExitUnsaved,
}

/// What the player has decided in a dialog.
#[derive(Clone, Debug, PartialEq)]
pub enum Answer {
    Close,
    Yes(Confirmation),
    ChooseArea(Area),
    KeepOptions(Box<Options>),
    FilterHistory(HistoryFilter),
    /// These five name a record.
    Watch(PathBuf),
    Continue(PathBuf),
    Review(PathBuf),
    Export(PathBuf),
    Delete(PathBuf),
    /// A moment of the game under review.
    TryAgain(Moment),
    Practise(Box<Exercise>),
    /// The same, with a hint showing.
    AskCoach(Box<Exercise>),
    OpenPosition,
    SavePosition(Box<Drawing>),
}

//! What the player should know. No notice has a timer, so none costs a frame.

use crate::store::Problem;
use crate::store::positions::Shared;
use crate::text::{Message, msg};

/// A short message for the status bar.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Notice {
    BoardHidden,
    CaughtUp,
    CopiedCode,
    CopiedDrawing,
    CopiedPages,
    Exported,
    InRoom,
    InRound,
    JobFailed,
    LastGameInUse,
    NoFileDialog,
    NoSound,
    NothingToPaste,
    PadUnplugged,
    PuzzleKept,
    PuzzlesAdded,
    SetAside,
    TimedGameHidden,
    Unranked,
}

impl Notice {
    pub fn of_copy(shared: &Shared) -> Self {
        match shared {
            Shared::Code { pages: 1, .. } => Self::CopiedCode,
            Shared::Code { .. } => Self::CopiedPages,
            Shared::Drawing(_) => Self::CopiedDrawing,
        }
    }

    pub fn message(self) -> Message {
        match self {
            Self::CaughtUp => msg!("caught-up"),
            Self::BoardHidden => msg!("board-hidden"),
            Self::CopiedCode => msg!("copied-code"),
            Self::CopiedDrawing => msg!("copied-drawing"),
            Self::CopiedPages => msg!("copied-pages"),
            Self::NothingToPaste => msg!("editor-nothing-to-paste"),
            Self::PuzzleKept => msg!("puzzle-kept"),
            Self::Exported => msg!("exported"),
            Self::InRoom => msg!("not-in-a-room"),
            Self::InRound => msg!("not-in-a-round"),
            Self::JobFailed => msg!("job-failed"),
            Self::LastGameInUse => msg!("last-game-in-use"),
            Self::NoFileDialog => msg!("no-file-dialog"),
            Self::NoSound => msg!("no-sound"),
            Self::PadUnplugged => msg!("pad-unplugged"),
            Self::PuzzlesAdded => msg!("puzzles-added"),
            Self::TimedGameHidden => msg!("timed-game-hidden"),
            Self::SetAside => msg!("set-aside"),
            Self::Unranked => msg!("game-unranked"),
        }
    }
}

#[derive(Default)]
pub struct Notices {
    current: Option<Notice>,
    problems: Vec<Problem>,
    told_once: Vec<Problem>,
}

impl Notices {
    /// It lasts until the next command.
    pub fn current(&self) -> Option<Notice> {
        self.current
    }

    /// These are too long for the status bar. They stay in a banner until they are dismissed.
    pub fn problems(&self) -> &[Problem] {
        &self.problems
    }

    pub(super) fn say(&mut self, notice: Notice) {
        self.current = Some(notice);
    }

    pub(super) fn clear_current(&mut self) {
        self.current = None;
    }

    pub(super) fn report(&mut self, problems: impl IntoIterator<Item = Problem>) {
        for problem in problems {
            if !self.problems.contains(&problem) {
                self.problems.push(problem);
            }
        }
    }

    /// For a file that is read again and again. Once dismissed, its problem stays away until the next launch.
    pub(super) fn report_once(&mut self, problems: impl IntoIterator<Item = Problem>) {
        for problem in problems {
            if !self.told_once.contains(&problem) {
                self.told_once.push(problem.clone());
                self.report([problem]);
            }
        }
    }

    pub(super) fn withdraw(&mut self, is_solved: impl Fn(&Problem) -> bool) {
        self.problems.retain(|problem| !is_solved(problem));
    }

    pub(super) fn dismiss_first(&mut self, count: usize) {
        self.problems.drain(..count.min(self.problems.len()));
    }
}

//! What the player should know. No notice has a timer, so none costs a frame.

use std::rc::Rc;

use crate::store::Problem;
use crate::text::{Message, msg};

/// A short message for the status bar.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Notice {
    CaughtUp,
    Exported,
    JobFailed,
    LastGameInUse,
    NoFileDialog,
    NoSound,
    PadUnplugged,
    PuzzlesAdded,
    SetAside,
    TimedGameHidden,
}

impl Notice {
    pub fn message(self) -> Message {
        match self {
            Self::CaughtUp => msg!("caught-up"),
            Self::Exported => msg!("exported"),
            Self::JobFailed => msg!("job-failed"),
            Self::LastGameInUse => msg!("last-game-in-use"),
            Self::NoFileDialog => msg!("no-file-dialog"),
            Self::NoSound => msg!("no-sound"),
            Self::PadUnplugged => msg!("pad-unplugged"),
            Self::PuzzlesAdded => msg!("puzzles-added"),
            Self::TimedGameHidden => msg!("timed-game-hidden"),
            Self::SetAside => msg!("set-aside"),
        }
    }
}

/// History holds one of these for as long as it is open, and is told of its failures meanwhile.
#[derive(Clone, Default)]
pub struct HistoryToken(Rc<()>);

#[derive(Default)]
pub struct Notices {
    history: HistoryToken,
    /// It lasts as long as a notice.
    history_failure: Option<Problem>,
    current: Option<Notice>,
    problems: Vec<Problem>,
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

    pub fn history_token(&self) -> HistoryToken {
        self.history.clone()
    }

    pub(super) fn is_history_open(&self) -> bool {
        Rc::strong_count(&self.history.0) > 1
    }

    pub(super) fn history_failure(&self) -> Option<&Problem> {
        self.history_failure.as_ref()
    }

    /// History covers the banner, so it tells its own failures, one at a time.
    pub(super) fn report_to_history(&mut self, problem: Problem) {
        if self.is_history_open() {
            let earlier = self.history_failure.replace(problem);
            self.report(earlier);
        } else {
            self.report([problem]);
        }
    }

    /// Clears the notice, and History's failure.
    pub(super) fn clear_passing(&mut self) {
        self.current = None;
        self.history_failure = None;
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

    pub(super) fn withdraw(&mut self, is_solved: impl Fn(&Problem) -> bool) {
        self.problems.retain(|problem| !is_solved(problem));
    }

    pub(super) fn dismiss_first(&mut self, count: usize) {
        self.problems.drain(..count.min(self.problems.len()));
    }
}

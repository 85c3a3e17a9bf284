//! Puts a review into words, for the dialog and the command line.

use super::{Text, msg, tr};
use crate::coach::{Finding, Flaw, Habit, Repair};
use crate::engine::{Lock, Spin};
use crate::named::Named;

impl Text {
    /// Rounded down, so that only a faultless game has 100%.
    pub fn accuracy(&self, accuracy: f32) -> String {
        tr!(self, "accuracy", percent = (accuracy * 100.0).floor())
    }

    /// Places count from 0.
    pub fn about_piece(&self, place: usize, words: String) -> String {
        tr!(self, "about-piece", number = place + 1, words = words)
    }

    pub fn grade(&self, finding: &Finding) -> String {
        if finding.flaw.is_chance() { tr!(self, "chance") } else { self.name(finding.grade()) }
    }

    pub fn habit(&self, habit: Habit, times: usize) -> String {
        tr!(self, "costliest-habit", habit = self.name(habit), times = times)
    }

    /// What to do about a habit.
    pub fn advice(&self, habit: Habit) -> String {
        let advice = match habit {
            Habit::Top => msg!("advice-top"),
            Habit::PassedFour => msg!("advice-passed-four"),
            Habit::SpoiledSlot => msg!("advice-slot"),
            Habit::CappedWell => msg!("advice-well"),
            Habit::CoveredGarbage => msg!("advice-garbage"),
            Habit::Hole => msg!("advice-hole"),
            Habit::WastedI => msg!("advice-wasted-i"),
            Habit::Tower => msg!("advice-tower"),
            Habit::PiledOnHole => msg!("advice-pile"),
            // A chance is never a habit to cure.
            Habit::MissedSpin | Habit::MissedPerfectClear | Habit::EndedBackToBack => {
                return String::new();
            }
        };
        tr!(self, advice)
    }

    pub fn flaw(&self, flaw: Flaw) -> String {
        let (words, count) = match flaw {
            Flaw::TopsOut => (msg!("flaw-top-out"), 0),
            Flaw::RisksTop(rows) => (msg!("flaw-risk"), rows),
            Flaw::PassesFour(_) => (msg!("flaw-passes-four"), 0),
            Flaw::SpoilsSlot(_) => (msg!("flaw-slot"), 0),
            Flaw::BlocksWell(_) => (msg!("flaw-well"), 0),
            Flaw::CoversGarbage(_) => (msg!("flaw-garbage"), 0),
            Flaw::Buries { cells, .. } => (msg!("flaw-buries"), cells as i32),
            Flaw::WastesI(_) => (msg!("flaw-wastes-i"), 0),
            Flaw::LeavesGap { depth, .. } => (msg!("flaw-gap"), depth),
            Flaw::Tower(rows) => (msg!("flaw-tower"), rows),
            Flaw::PilesOnHole(_) => (msg!("flaw-piles"), 0),
            Flaw::MissesSpin => (msg!("flaw-misses-spin"), 0),
            Flaw::MissesPerfectClear => (msg!("flaw-misses-perfect"), 0),
            Flaw::BreaksBackToBack => (msg!("flaw-back-to-back"), 0),
        };
        tr!(self, words, count = count, column = flaw.column().unwrap_or(0).saturating_add(1))
    }

    /// What the move did, and what came of that.
    pub fn harm(&self, finding: &Finding, is_race: bool) -> Vec<String> {
        let repair = finding.repair.filter(|repair| repair.pieces > 1);
        let outcome = match repair {
            Some(Repair { pieces, time }) if is_race => {
                let seconds = self.decimal(time.as_secs_f32(), 1);
                Some(tr!(self, "repair-in-race", pieces = pieces, seconds = seconds))
            }
            Some(Repair { pieces, .. }) => Some(tr!(self, "repair", pieces = pieces)),
            None => {
                (is_race && finding.flaw.habit() != Habit::Top).then(|| tr!(self, "costs-time"))
            }
        };
        let rows = finding.waiting_rows;
        let waiting = (rows > 0).then(|| tr!(self, "rows-were-waiting", rows = rows));
        [self.flaw(finding.flaw)].into_iter().chain(waiting).chain(outcome).collect()
    }

    pub fn better(&self, Finding { flaw, better, .. }: &Finding) -> Vec<String> {
        let (reason, later) = (better.reason, better.line.len() - 1);
        let spin = (*flaw == Flaw::MissesSpin && later > 0)
            .then(|| tr!(self, "spin-follows", pieces = later));
        let lead = match reason.hold {
            Some(_) => msg!("then-play"),
            None if better.first().holds => msg!("play-after-hold"),
            None if better.player_held => msg!("play-without-hold"),
            None => msg!("play-instead"),
        };
        let hold = reason.hold.map(|hold| self.hold_reason(hold));
        hold.into_iter()
            .chain([tr!(self, lead, reason = self.reason(reason))])
            .chain(spin)
            .collect()
    }

    pub fn finding(&self, finding: &Finding, is_race: bool) -> Vec<String> {
        [self.harm(finding, is_race), self.better(finding)].concat()
    }

    /// With a full stop after each.
    pub fn paragraph(&self, sentences: Vec<String>) -> String {
        tr!(self, "full-stop", words = self.joined(sentences))
    }

    /// On one line.
    pub fn joined(&self, sentences: Vec<String>) -> String {
        let join = |first, second| tr!(self, "two-sentences", first = first, second = second);
        sentences.into_iter().reduce(join).unwrap_or_default()
    }

    /// The finest thing about a clear.
    pub fn feat(&self, lock: &Lock) -> String {
        if lock.bonus.perfect { tr!(self, "perfect-clear") } else { self.kind_of_clear(lock) }
    }

    /// A clear, with all its bonuses.
    pub fn whole_feat(&self, lock: &Lock) -> String {
        let parts = [
            Some(self.kind_of_clear(lock)),
            lock.bonus.back_to_back.then(|| tr!(self, "back-to-back")),
            (lock.bonus.combo > 0).then(|| tr!(self, "combo", count = lock.bonus.combo)),
            lock.bonus.perfect.then(|| tr!(self, "perfect-clear")),
        ];
        parts.into_iter().flatten().collect::<Vec<_>>().join(&tr!(self, "comma"))
    }

    fn kind_of_clear(&self, lock: &Lock) -> String {
        let rows = lock.rows.len();
        match lock.spin {
            Some(Spin::Full) => tr!(self, "callout-spin", rows = rows),
            Some(Spin::Mini) => {
                tr!(self, "callout-mini_spin", piece = lock.piece.kind().name(), rows = rows)
            }
            None => tr!(self, "rows-cleared", rows = rows),
        }
    }
}

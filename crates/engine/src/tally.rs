//! What a game has counted so far.

use std::time::Duration;

use super::scoring::{Clear, Earned, Streak};
use super::{ArcadeTally, Built, FrameRate, Goal, Gravity, Points, Rules, Spin, console};
use crate::named::Named;

pub const LINES_A_SPLIT: u32 = 10;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub score: u64,
    pub lines: u32,
    pub pieces: u32,
    /// Whether it was cancelled or sent, and even with nobody to send it to.
    pub attack: u32,
    /// The rows cleared by T-spins.
    pub spin_lines: u32,
    /// The rows cleared by fours and T-spins.
    pub big_clear_lines: u32,
    /// The cleared rows that had a grey cell.
    pub garbage_cleared: u32,
    /// Back-to-back clears in a row. The second four or T-spin makes it 1.
    pub chain: u32,
    pub longest_chain: u32,
    pub stages_passed: u32,
    /// How often the clock has raised the speed.
    pub speed_rises: u32,
    /// Points earned within the present stage.
    pub stage_points: u64,
    pub streak: Streak,
    /// In a race for lines, the clock at each ten lines.
    pub splits: Vec<Duration>,
    pub arcade: ArcadeTally,
    /// Of a drill.
    pub built: Built,
    clears: [u32; Clear::ALL.len()],
}

/// What a lock is scored by.
#[derive(Clone, Copy)]
pub(crate) struct Locked {
    pub rows: usize,
    pub spin: Option<Spin>,
    pub emptied: bool,
    /// The frames in which Down counted.
    pub drops: u32,
    /// It multiplies the points, but for those of Console and Arcade.
    pub speed: u32,
    pub at: Duration,
}

impl Tally {
    pub fn console_level(&self, rules: &Rules) -> u32 {
        let first = if let Gravity::Console { first } = rules.gravity { first } else { 0 };
        console::level(first, self.lines)
    }

    pub(crate) fn count_lock(&mut self, rules: &Rules, locked: Locked) -> Earned {
        let Locked { rows, spin, emptied, drops, speed, at } = locked;
        let clears_before = self.streak.clears();
        let mut earned = self.streak.score(rules.scoring, rows, spin, emptied);
        // The older scorings count a combo, or a perfect clear, only where it is the rules' goal.
        let is_for_combo = matches!(rules.goal, Some(Goal::Combo(_)));
        if is_for_combo && rules.scoring != Points::Modern && rows > 0 {
            self.streak = Streak::new(clears_before.saturating_add(1), false);
        }
        if earned.bonus.perfect || (emptied && rules.goal == Some(Goal::PerfectClear)) {
            self.clears[Clear::Perfect.index()] += 1;
        }
        self.lines += rows as u32;
        earned.points = match rules.scoring {
            Points::Console => console::points(rows, self.console_level(rules), drops),
            Points::Arcade => self.arcade.score(rows as u64, drops, emptied),
            _ => earned.points * u64::from(speed),
        };
        // The older scorings know of attack only where it has somewhere to go.
        if rules.scoring != Points::Modern && !rules.is_match() && rules.garbage.backfire == 0 {
            earned.attack = 0;
        }
        self.score += earned.points;
        self.stage_points += earned.points;
        self.pieces += 1;
        self.attack += earned.attack;
        if rows > 0 {
            self.chain = if earned.bonus.back_to_back { self.chain + 1 } else { 0 };
            self.longest_chain = self.longest_chain.max(self.chain);
        }
        if spin.is_some() {
            self.spin_lines += rows as u32;
        }
        if Clear::is_big_clear(rows, spin) {
            self.big_clear_lines += rows as u32;
        }
        if let Some(clear) = Clear::of(rows, spin) {
            self.clears[clear.index()] += 1;
        }
        if rules.is_race() && matches!(rules.goal, Some(Goal::Lines(_))) {
            self.splits.resize((self.lines / LINES_A_SPLIT) as usize, at);
        }
        if rules.has_arcade_level() {
            self.arcade.count_rows(rows as u32, self.score, FrameRate::ARCADE.frame_at(at), at);
        }
        earned
    }

    pub fn clears(&self, kind: Clear) -> u32 {
        self.clears[kind.index()]
    }

    pub(crate) fn enter_next_stage(&mut self) {
        self.stages_passed += 1;
        self.stage_points = 0;
    }
}

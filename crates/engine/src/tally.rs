//! What a game has counted so far.

use std::time::Duration;

use super::scoring::{Clear, Earned, Streak};
use super::{Goal, Rules, Spin};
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
    pub stages_passed: u32,
    /// How often the clock has raised the speed.
    pub speed_rises: u32,
    /// Points earned within the present stage.
    pub stage_points: u64,
    pub streak: Streak,
    /// In a race for lines, the clock at each ten lines.
    pub splits: Vec<Duration>,
    clears: [u32; Clear::ALL.len()],
}

impl Tally {
    /// `speed` multiplies the points.
    pub(crate) fn count_lock(
        &mut self,
        rules: &Rules,
        speed: u32,
        rows: usize,
        spin: Option<Spin>,
        emptied: bool,
    ) -> Earned {
        let mut earned = self.streak.score(rules.scoring, rows, spin, emptied);
        earned.points *= u64::from(speed);
        self.score += earned.points;
        self.stage_points += earned.points;
        self.lines += rows as u32;
        self.pieces += 1;
        self.attack += earned.attack;
        if spin.is_some() {
            self.spin_lines += rows as u32;
        }
        if Clear::is_big_clear(rows, spin) {
            self.big_clear_lines += rows as u32;
        }
        if let Some(clear) = Clear::of(rows, spin) {
            self.clears[clear.index()] += 1;
        }
        if earned.bonus.perfect {
            self.clears[Clear::Perfect.index()] += 1;
        }
        earned
    }

    pub(crate) fn count_splits(&mut self, rules: &Rules, now: Duration) {
        if rules.is_race() && matches!(rules.goal, Some(Goal::Lines(_))) {
            self.splits.resize((self.lines / LINES_A_SPLIT) as usize, now);
        }
    }

    pub fn clears(&self, kind: Clear) -> u32 {
        self.clears[kind.index()]
    }

    pub(crate) fn enter_next_stage(&mut self) {
        self.stages_passed += 1;
        self.stage_points = 0;
    }
}

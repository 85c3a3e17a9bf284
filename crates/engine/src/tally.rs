//! Score, lines and stage, and the speed that follows from them.

use std::time::Duration;

use super::mode::{Goal, LevelSets, Pace};
use super::scoring::{Clear, Earned, Streak};
use super::{Level, Setup, Spin};
use crate::named::Named;

/// How long a row takes at each speed, in microseconds.
const ROW_MICROS: [u64; 15] = [
    1_000_000, 793_000, 617_800, 472_700, 355_200, 262_000, 189_700, 134_700, 93_900, 64_200,
    43_000, 28_200, 18_200, 11_400, 7_100,
];
const TOP_SPEED: u32 = ROW_MICROS.len() as u32;
/// Where the speed rises with the clock.
const TIME_A_SPEED: Duration = Duration::from_secs(30);
pub const LINES_A_SPLIT: u32 = 10;

pub const LAST_STAGE: u32 = Level::LAST.number();

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tally {
    setup: Setup,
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
    pub fn new(setup: Setup) -> Self {
        Self {
            setup,
            score: 0,
            lines: 0,
            pieces: 0,
            attack: 0,
            spin_lines: 0,
            big_clear_lines: 0,
            stages_passed: 0,
            speed_rises: 0,
            stage_points: 0,
            streak: Streak::default(),
            splits: Vec::new(),
            clears: Default::default(),
        }
    }

    pub fn count_lock(
        &mut self,
        rows: usize,
        spin: Option<Spin>,
        emptied: bool,
        now: Duration,
    ) -> Earned {
        let mut earned = self.streak.score(self.setup, rows, spin, emptied);
        earned.points *= u64::from(self.speed());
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
        if self.setup.mode.is_race() && matches!(self.setup.mode.spec().goal, Goal::Lines(_)) {
            self.splits.resize((self.lines / LINES_A_SPLIT) as usize, now);
        }
        earned
    }

    pub fn count_drop(&mut self, points: u64) {
        if self.setup.rule_set().rules().has_bonuses {
            self.score += points;
        }
    }

    pub fn clears(&self, kind: Clear) -> u32 {
        self.clears[kind.index()]
    }

    /// It multiplies the points, and is 1 wherever it does not rise.
    pub fn speed(&self) -> u32 {
        let speed = match self.setup.mode.spec().pace {
            Pace::Speeds => self.starting_speed().max(1 + self.lines / 10),
            Pace::Clock => self.starting_speed() + self.speed_rises,
            Pace::Stages | Pace::Steady(_) | Pace::Still => 1,
        };
        speed.min(TOP_SPEED)
    }

    pub fn starting_speed(&self) -> u32 {
        let is_chosen = self.setup.mode.spec().level_sets == LevelSets::Speed;
        if is_chosen { self.setup.level.starting_speed() } else { 1 }
    }

    /// When the clock next raises the speed.
    pub fn next_speed_rise(&self) -> Option<Duration> {
        let rises = self.setup.mode.spec().pace == Pace::Clock && self.speed() < TOP_SPEED;
        rises.then(|| TIME_A_SPEED * (self.speed_rises + 1))
    }

    /// The highest level that a game could have started at to be no faster than this one is now.
    pub fn level(&self) -> Level {
        let reached = match self.setup.mode.spec().pace {
            Pace::Stages => self.stage(),
            Pace::Speeds => self.speed().div_ceil(2),
            Pace::Clock | Pace::Steady(_) | Pace::Still => return self.setup.level,
        };
        Level::all().find(|level| level.number() == reached).unwrap_or(Level::LAST)
    }

    pub fn stage(&self) -> u32 {
        self.setup.level.number() + self.stages_passed
    }

    /// The points that pass the present stage, in the modes that have stages.
    pub fn stage_threshold(&self) -> Option<u64> {
        if self.setup.mode.spec().pace != Pace::Stages {
            return None;
        }
        let points = 1000 * u64::from(self.stage().min(LAST_STAGE));
        // A row of more than ten columns takes longer to fill, so fewer points are needed.
        let columns = self.setup.area.columns().max(10) as u64;
        Some((points * 10).div_ceil(columns).next_multiple_of(100))
    }

    pub fn has_passed_stage(&self) -> bool {
        self.stage_threshold().is_some_and(|threshold| self.stage_points >= threshold)
    }

    pub fn enter_next_stage(&mut self) {
        self.stages_passed += 1;
        self.stage_points = 0;
    }

    pub fn has_reached_goal(&self, garbage_left: u32) -> bool {
        match self.setup.mode.spec().goal {
            Goal::LastStage => self.stage() == LAST_STAGE && self.has_passed_stage(),
            Goal::Lines(lines) => self.lines >= lines,
            Goal::Pieces(pieces) => self.pieces >= pieces,
            Goal::Garbage => garbage_left == 0,
            Goal::Time(_) | Goal::Outlast | Goal::None => false,
        }
    }

    /// How long a row takes to fall, or would if there were gravity.
    pub fn gravity(&self) -> Duration {
        match self.setup.mode.spec().pace {
            Pace::Steady(millis) => Duration::from_millis(millis),
            Pace::Speeds | Pace::Clock | Pace::Still => {
                Duration::from_micros(ROW_MICROS[self.speed() as usize - 1])
            }
            Pace::Stages => {
                let stage = u64::from(self.stage().min(LAST_STAGE));
                let extra_stages = u64::from(self.stage().saturating_sub(LAST_STAGE));
                let millis = (1500 - 200 * stage).saturating_sub(25 * extra_stages);
                Duration::from_millis(millis.max(50))
            }
        }
    }
}

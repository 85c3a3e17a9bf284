//! The stage and the speed, and the gravity that follows from them.

use std::time::Duration;

use super::Game;
use super::framed::ARCADE_ROW;
use crate::level::{LAST_STAGE, TOP_SPEED};
use crate::rules::millis;
use crate::{FrameRate, Gravity, Level, Points, console};

/// How long a row takes at each speed, in microseconds.
const ROW_MICROS: [u64; TOP_SPEED as usize] = [
    1_000_000, 793_000, 617_800, 472_700, 355_200, 262_000, 189_700, 134_700, 93_900, 64_200,
    43_000, 28_200, 18_200, 11_400, 7_100,
];

#[doc(hidden)]
impl Game {
    /// It multiplies the points, and is 1 wherever it does not rise.
    pub fn speed(&self) -> u32 {
        let speed = match self.rules.gravity {
            Gravity::Lines { first } => first.max(1 + self.tally.lines / 10),
            Gravity::Clock { first, .. } => first + self.tally.speed_rises,
            _ => 1,
        };
        speed.min(TOP_SPEED)
    }

    /// Console's or Arcade's.
    pub fn level(&self) -> Option<u32> {
        if self.rules.has_arcade_level() {
            return Some(self.tally.arcade.level);
        }
        self.rules.has_console_level().then(|| self.tally.console_level(&self.rules))
    }

    /// Arcade's, with the score that the next one takes.
    pub fn grade(&self) -> Option<(&'static str, Option<u64>)> {
        (self.rules.scoring == Points::Arcade).then(|| self.tally.arcade.grade(self.tally.score))
    }

    /// It rises where a player would say that the level has: Arcade's by its sections.
    pub(super) fn level_step(&self) -> Option<u32> {
        if self.rules.has_arcade_level() {
            Some(self.tally.arcade.next_stop())
        } else {
            self.level()
        }
    }

    /// When the clock next raises the speed.
    pub fn next_speed_rise(&self) -> Option<Duration> {
        let Gravity::Clock { every_s, .. } = self.rules.gravity else { return None };
        let due = Duration::from_secs(every_s.into()) * (self.tally.speed_rises + 1);
        (self.speed() < TOP_SPEED).then_some(due)
    }

    /// Where play raises the pace: the highest level that starts no faster than this game is now.
    pub fn level_reached(&self) -> Option<Level> {
        let reached = match self.rules.gravity {
            Gravity::Stages { .. } => self.stage(),
            Gravity::Lines { .. } => self.speed().div_ceil(2),
            _ => return None,
        };
        Some(Level::all().find(|level| level.number() == reached).unwrap_or(Level::LAST))
    }

    /// It is 1 where there are no stages.
    pub fn stage(&self) -> u32 {
        let Gravity::Stages { first } = self.rules.gravity else { return 1 };
        first + self.tally.stages_passed
    }

    /// The points that pass the present stage, where there are stages.
    pub fn stage_threshold(&self) -> Option<u64> {
        let Gravity::Stages { .. } = self.rules.gravity else { return None };
        let points = 1000 * u64::from(self.stage().min(LAST_STAGE));
        // A row of more than ten columns takes longer to fill, so fewer points are needed.
        let columns = self.rules.area.columns().max(10) as u64;
        Some((points * 10).div_ceil(columns).next_multiple_of(100))
    }

    pub(super) fn has_passed_stage(&self) -> bool {
        self.stage_threshold().is_some_and(|threshold| self.tally.stage_points >= threshold)
    }

    /// How long a row takes to fall. With no gravity, it is what a soft drop starts from.
    pub fn row_time(&self) -> Duration {
        match self.rules.gravity {
            Gravity::Instant => Duration::ZERO,
            Gravity::Steady { row_ms } => millis(row_ms),
            Gravity::Console { .. } => {
                let frames = console::frames_a_row(self.tally.console_level(&self.rules));
                FrameRate::CONSOLE.frame_time() * frames
            }
            Gravity::Arcade => {
                FrameRate::ARCADE.frame_time() * ARCADE_ROW / self.tally.arcade.gravity()
            }
            Gravity::Lines { .. } | Gravity::Clock { .. } | Gravity::None => {
                Duration::from_micros(ROW_MICROS[self.speed() as usize - 1])
            }
            Gravity::Stages { .. } => {
                let stage = self.stage().min(LAST_STAGE);
                let extra_stages = self.stage() - stage;
                millis((1500 - 200 * stage).saturating_sub(25 * extra_stages).max(50))
            }
        }
    }
}

//! Arcade's level: its gravity, its points, and the grade that they earn.

use std::time::Duration;

const TOP_LEVEL: u32 = 999;
const LEVELS_A_SECTION: u32 = 100;
/// The ghost shows below this.
const FIRST_LEVEL_WITH_NO_GHOST: u32 = 100;

/// From each level on, the 256ths of a row in a frame.
#[rustfmt::skip]
const GRAVITY: [(u32, u32); 30] = [
    (0, 4), (30, 6), (35, 8), (40, 10), (50, 12), (60, 16), (70, 32), (80, 48), (90, 64),
    (100, 80), (120, 96), (140, 112), (160, 128), (170, 144), (200, 4), (220, 32), (230, 64),
    (233, 96), (236, 128), (239, 160), (243, 192), (247, 224), (251, 256), (300, 512),
    (330, 768), (360, 1024), (400, 1280), (420, 1024), (450, 768), (500, 5120),
];

#[rustfmt::skip]
const GRADES: [(&str, u64); 18] = [
    ("9", 0), ("8", 400), ("7", 800), ("6", 1400), ("5", 2000), ("4", 3500), ("3", 5500),
    ("2", 8000), ("1", 12_000), ("S1", 16_000), ("S2", 22_000), ("S3", 30_000), ("S4", 40_000),
    ("S5", 52_000), ("S6", 66_000), ("S7", 82_000), ("S8", 100_000), ("S9", 120_000),
];

/// GM needs each level to be reached with that score, by that frame.
const CHECKPOINTS: [(u32, u64, u64); 3] =
    [(300, 12_000, 15_300), (500, 40_000, 27_000), (TOP_LEVEL, 126_000, 48_600)];

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ArcadeTally {
    pub level: u32,
    /// The clock at the end of each section of a hundred levels.
    pub sections: Vec<Duration>,
    pub has_missed_checkpoint: bool,
    /// Played before the game's own clock began.
    pub earlier_frames: u64,
    /// The combo, less its first 1.
    combo: u64,
}

impl ArcadeTally {
    pub fn is_at_top(&self) -> bool {
        self.level == TOP_LEVEL
    }

    /// The level that only a clear can reach.
    pub fn next_stop(&self) -> u32 {
        (self.level + 1).next_multiple_of(LEVELS_A_SECTION).min(TOP_LEVEL)
    }

    pub fn shows_ghost(&self) -> bool {
        self.level < FIRST_LEVEL_WITH_NO_GHOST
    }

    /// In 256ths of a row a frame.
    pub fn gravity(&self) -> u32 {
        GRAVITY[GRAVITY.partition_point(|&(level, _)| level <= self.level) - 1].1
    }

    /// With the score that the next one takes.
    pub fn grade(&self, score: u64) -> (&'static str, Option<u64>) {
        if self.is_at_top() && !self.has_missed_checkpoint {
            return ("GM", None);
        }
        let next = GRADES.partition_point(|&(_, least)| least <= score);
        (GRADES[next - 1].0, GRADES.get(next).map(|&(_, least)| least))
    }

    pub(crate) fn count_piece(&mut self) {
        if self.level + 1 < self.next_stop() {
            self.level += 1;
        }
    }

    /// `drops` is the frames for which Down was held.
    pub(crate) fn score(&mut self, rows: u64, drops: u32, emptied: bool) -> u64 {
        self.combo = if rows == 0 { 0 } else { self.combo + 2 * rows - 2 };
        let base = (u64::from(self.level) + rows).div_ceil(4) + u64::from(drops);
        base * rows * (1 + self.combo) * if emptied { 4 } else { 1 }
    }

    /// `score` has the clear's points.
    pub(crate) fn count_rows(&mut self, rows: u32, score: u64, frame: u64, now: Duration) {
        let (before, stop) = (self.level, self.next_stop());
        self.level = (before + rows).min(TOP_LEVEL);
        if before < stop && self.level >= stop {
            self.sections.push(now);
        }
        for (level, least_score, last_frame) in CHECKPOINTS {
            let falls_short = score < least_score || self.earlier_frames + frame > last_frame;
            self.has_missed_checkpoint |= before < level && self.level >= level && falls_short;
        }
    }
}

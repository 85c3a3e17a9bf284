//! Console's levels: their gravity, their points, and the wait for the next piece.

use crate::{Kind, Piece};

pub fn level(first: u32, lines: u32) -> u32 {
    let first_rise = (10 * first + 10).min((10 * first).saturating_sub(50).max(100));
    lines.checked_sub(first_rise).map_or(first, |beyond| first + 1 + beyond / 10)
}

pub fn frames_a_row(level: u32) -> u32 {
    match level {
        0..=8 => 48 - 5 * level,
        9 => 6,
        10..=12 => 5,
        13..=15 => 4,
        16..=18 => 3,
        19..=28 => 2,
        29.. => 1,
    }
}

/// `level` is the one after the clear, and `drops` how often the soft drop was due.
pub fn points(rows: usize, level: u32, drops: u32) -> u64 {
    [0, 40, 100, 300, 1200][rows] * (u64::from(level) + 1) + u64::from(drops.saturating_sub(1))
}

/// It is longer the higher the piece has locked.
pub fn entry_frames(locked: Piece) -> u64 {
    let middle_row = locked.y - if locked.kind() == Kind::I { 2 } else { 1 };
    10 + 2 * ((middle_row + 2) / 4).clamp(0, 4) as u64
}

/// `entry` is the frame in which the next piece would have come.
pub fn clear_frames(entry: u64) -> u64 {
    20 - entry % 4
}

//! The rows that a clear sends to the other board.

use super::Spin;
use super::scoring::Bonus;

// For clearing 0 to 4 rows.
const PLAIN: [u32; 5] = [0, 0, 1, 2, 4];
const MINI_SPIN: [u32; 5] = [0, 0, 1, 0, 0];
const FULL_SPIN: [u32; 5] = [0, 2, 4, 6, 0];

/// Added to each clear of a combo, from the first. The last goes on for ever.
const COMBO: [u32; 12] = [0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5];
const BACK_TO_BACK: u32 = 1;
/// In place of all else.
const PERFECT: u32 = 10;

pub fn of_clear(rows: usize, spin: Option<Spin>, bonus: Bonus) -> u32 {
    if bonus.perfect {
        return PERFECT;
    }
    let base = match spin {
        None => PLAIN[rows],
        Some(Spin::Mini) => MINI_SPIN[rows],
        Some(Spin::Full) => FULL_SPIN[rows],
    };
    let back_to_back = if bonus.back_to_back { BACK_TO_BACK } else { 0 };
    base + back_to_back + COMBO[(bonus.combo as usize).min(COMBO.len() - 1)]
}

//! Which cells of a fading stack can still be seen.

use std::time::Duration;

use crate::Piece;

const SHOWN_FOR: Duration = Duration::from_secs(4);
/// The last part of that.
const FADES_FOR: Duration = Duration::from_secs(1);

/// The cells of the pieces that have locked lately, where they are now, with the time of the lock.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct RecentCells(Vec<((i32, i32), Duration)>);

impl RecentCells {
    /// Each with how much is left of it, from 0 to 1.
    pub fn fading(&self, now: Duration) -> impl Iterator<Item = ((i32, i32), f32)> {
        let left = move |&(cell, locked_at): &(_, Duration)| {
            (cell, (locked_at + SHOWN_FOR).saturating_sub(now).div_duration_f32(FADES_FOR).min(1.0))
        };
        self.0.iter().map(left).filter(|&(_, left)| left > 0.0)
    }

    /// `rows` are those that the piece has cleared, and `risen` the garbage that came after.
    pub fn add(&mut self, piece: Piece, rows: &[i32], risen: u32, now: Duration) {
        self.0.extend(piece.cells().map(|cell| (cell, now)));
        self.0.retain(|&((_, y), locked_at)| now < locked_at + SHOWN_FOR && !rows.contains(&y));
        for ((_, y), _) in &mut self.0 {
            *y += risen as i32 - rows.iter().filter(|&&row| row < *y).count() as i32;
        }
    }

    pub fn clear(&mut self) {
        self.0.clear();
    }
}

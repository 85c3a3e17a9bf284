//! A digest of a game's state. Records hold it, so it can never change: see `docs/reference/records.md`.

use super::{Game, Kind, Match};
use crate::named::Named;

impl Match {
    /// A lone board's own, or else a digest of each board's.
    pub fn checksum(&self) -> u32 {
        if self.is_solo() {
            return self.first().checksum();
        }
        let mut digest = Digest::default();
        for seat in self.seats() {
            digest.add(self.game(seat).checksum().into());
        }
        digest.state as u32
    }
}

#[doc(hidden)]
impl Game {
    pub fn checksum(&self) -> u32 {
        let mut digest = Digest::default();
        digest.add(self.clock().as_micros() as u64);
        digest.add(self.tally().score);
        digest.add(self.tally().lines.into());
        digest.add(self.tally().pieces.into());
        for &kind in self.preview() {
            digest.add_kind(kind);
        }
        if let Some(kind) = self.held() {
            digest.add_kind(kind);
        }
        if let Some(piece) = self.piece() {
            digest.add_kind(piece.kind());
            for (x, y) in piece.sorted_cells() {
                digest.add((y * 128 + x) as u64);
            }
        }
        for row in self.board().filled_rows() {
            digest.add(row as u64);
            digest.add((row >> 64) as u64);
        }
        if self.garbage().buried > 0 {
            digest.add(self.garbage().buried.into());
        }
        for attack in &self.garbage().waiting {
            digest.add(attack.rows.into());
            digest.add(attack.ripe_at.as_micros() as u64);
        }
        digest.state as u32
    }
}

#[derive(Default)]
struct Digest {
    state: u64,
}

impl Digest {
    fn add(&mut self, word: u64) {
        self.state = (self.state ^ word).wrapping_add(1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        self.state ^= self.state >> 32;
    }

    fn add_kind(&mut self, kind: Kind) {
        self.add(kind.index() as u64 + 1);
    }
}

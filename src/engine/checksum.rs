//! A digest of a game's state. Records hold it, so it can never change: see `docs/records.md`.

use super::{Game, Kind};
use crate::named::Named;

impl Game {
    pub(crate) fn checksum(&self) -> u32 {
        let mut state: u64 = 0;
        let mut mix = |word: u64| {
            state = (state ^ word).wrapping_add(1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
            state ^= state >> 32;
        };
        let code = |kind: Kind| kind.index() as u64 + 1;
        let tally = self.tally();
        let clock = self.clock().as_micros() as u64;
        [clock, tally.score, tally.lines.into(), tally.pieces.into()]
            .into_iter()
            .for_each(&mut mix);
        self.preview().iter().for_each(|&kind| mix(code(kind)));
        self.held().into_iter().for_each(|kind| mix(code(kind)));
        if let Some(piece) = self.piece() {
            mix(code(piece.kind()));
            piece.sorted_cells().into_iter().for_each(|(x, y)| mix((y * 128 + x) as u64));
        }
        for row in self.board().filled_rows() {
            mix(row as u64);
            mix((row >> 64) as u64);
        }
        state as u32
    }
}

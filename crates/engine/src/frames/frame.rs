//! One frame of a piece, and the steps that both presets take in it.

use super::{Buttons, FrameRate};
use crate::{Board, Locking, Piece, Rotation, Spin, Spins, Timing};

/// Gravity adds `gain` in each frame, and a row takes `cost`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fall {
    pub gain: u32,
    pub cost: u32,
}

#[derive(Clone, Copy)]
pub struct FramePhysics<'a> {
    pub board: &'a Board,
    pub timing: Timing,
    pub locking: Locking,
    pub spins: Spins,
    pub fall: Fall,
}

/// The piece in play, with its counters.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FramePiece {
    pub piece: Piece,
    pub spin: Option<Spin>,
    /// The frames in which Down has counted.
    pub drops: u32,
    /// What gravity has added since the last fall.
    pub(super) sum: u32,
    /// Console's soft drop: the frames until it is due.
    pub(super) until_drop: Option<u8>,
    /// The frames for which Console's first piece still hangs.
    pub(super) hang: u32,
    /// The frames that it has lain on the ground.
    rest: u32,
    resets: u8,
    lowest: i32,
}

/// Console's first piece waits so long, unless Down is pressed.
const FIRST_HANG: u32 = 96;

impl FramePiece {
    pub(crate) fn new(piece: Piece, frame: u64) -> Self {
        let hang = if frame == 0 { FIRST_HANG } else { 0 };
        let lowest = piece.y;
        Self {
            piece,
            spin: None,
            drops: 0,
            sum: 0,
            until_drop: None,
            hang,
            rest: 0,
            resets: 0,
            lowest,
        }
    }

    /// How much of the lock delay has run out, from 0 to 1.
    pub(crate) fn lock_progress(self, physics: FramePhysics) -> Option<f32> {
        Some(self.rest as f32 / physics.lock_frames()? as f32)
    }
}

impl FramePhysics<'_> {
    fn lock_frames(self) -> Option<u32> {
        let Locking::AfterDelay { delay_ms, .. } = self.locking else { return None };
        Some(FrameRate::of(self.timing).nearest_frames(delay_ms).max(1))
    }
}

/// Of auto-repeat.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Charge {
    pub frames: u8,
    /// Arcade remembers it.
    pub direction: i32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Outcome {
    pub shifted: bool,
    pub turned: bool,
    pub fell: bool,
    pub locks: bool,
}

pub struct Frame<'a> {
    pub buttons: Buttons,
    pub charge: &'a mut Charge,
    pub piece: &'a mut FramePiece,
    pub physics: FramePhysics<'a>,
    pub outcome: Outcome,
}

impl<'a> Frame<'a> {
    pub fn new(
        buttons: Buttons,
        charge: &'a mut Charge,
        piece: &'a mut FramePiece,
        physics: FramePhysics<'a>,
    ) -> Self {
        Self { buttons, charge, piece, physics, outcome: Outcome::default() }
    }

    /// Returns whether there was room.
    pub fn shift(&mut self, right: i32) -> bool {
        let Some(shifted) = self.piece.piece.moved(self.physics.board, right, 0) else {
            return false;
        };
        self.steer(shifted, None);
        self.outcome.shifted = true;
        true
    }

    pub fn turn(&mut self, rotation: Rotation) {
        let FramePhysics { board, spins, .. } = self.physics;
        if let Some(turned) = self.piece.piece.turned(board, rotation) {
            self.steer(turned.piece, turned.counting(spins, board).spin);
            self.outcome.turned = true;
        }
    }

    fn steer(&mut self, to: Piece, spin: Option<Spin>) {
        let piece = &mut *self.piece;
        (piece.piece, piece.spin) = (to, spin);
        if let Locking::AfterDelay { resets, .. } = self.physics.locking
            && piece.rest > 0
            && piece.resets < resets
        {
            piece.rest = 0;
            piece.resets += u8::from(resets != Locking::UNLIMITED_RESETS);
        }
    }

    /// By as many of those rows as there is room for.
    pub fn fall(&mut self, rows: u32) {
        let piece = &mut *self.piece;
        for _ in 0..rows {
            let Some(lower) = piece.piece.moved(self.physics.board, 0, -1) else { return };
            (piece.piece, piece.spin) = (lower, None);
            self.outcome.fell = true;
            // A piece that was kicked up gains no time by falling back.
            if lower.y < piece.lowest {
                (piece.lowest, piece.rest, piece.resets) = (lower.y, 0, 0);
            }
        }
    }

    pub fn is_grounded(&self) -> bool {
        self.piece.piece.moved(self.physics.board, 0, -1).is_none()
    }

    /// Counts a frame on the ground, and returns whether the lock delay has run out.
    pub fn rest(&mut self) -> bool {
        let Some(frames) = self.physics.lock_frames() else { return false };
        self.piece.rest += 1;
        self.piece.rest >= frames
    }

    pub fn locks_at_step(&self) -> bool {
        matches!(self.physics.locking, Locking::AtStep { .. })
    }
}

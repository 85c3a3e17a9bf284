//! Steering on whole frames, as Console and Arcade do. The game and the coach's search both go
//! through here. All that follows a lock is the game's, as under any other rules.

mod arcade;
mod buttons;
mod console;
mod frame;
mod rate;

pub use buttons::Buttons;
pub use frame::{Fall, FramePhysics, FramePiece, Outcome};
pub use rate::FrameRate;

use crate::Timing;
use frame::{Charge, Frame};

/// All that lasts from one piece to the next.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Frames {
    /// The last that has run.
    pub frame: u64,
    pub buttons: Buttons,
    charge: Charge,
}

impl Frames {
    /// Runs the next frame, for a piece in play.
    fn step(&mut self, piece: &mut FramePiece, physics: FramePhysics) -> Outcome {
        self.frame += 1;
        self.buttons.begin_frame();
        let mut frame = Frame::new(self.buttons, &mut self.charge, piece, physics);
        match physics.timing {
            Timing::Arcade => arcade::step(&mut frame),
            Timing::Console | Timing::Free => console::step(&mut frame),
        }
        frame.outcome
    }

    /// Runs the frames up to `last`, but stops after the first in which something happens.
    pub(crate) fn run_to_change(
        &mut self,
        last: u64,
        piece: &mut FramePiece,
        physics: FramePhysics,
    ) -> Outcome {
        while self.frame < last {
            let before = (self.buttons, self.charge, *piece);
            let outcome = self.step(piece, physics);
            if outcome != Outcome::default() {
                return outcome;
            }
            // Every frame after it would be the same.
            if (self.buttons, self.charge, *piece) == before {
                self.frame = last;
            }
        }
        Outcome::default()
    }

    /// Runs the frames up to `last`, or to the lock. Returns whether the piece has locked.
    pub fn run_to(&mut self, last: u64, piece: &mut FramePiece, physics: FramePhysics) -> bool {
        while self.frame < last {
            if self.run_to_change(last, piece, physics).locks {
                return true;
            }
        }
        false
    }

    /// Runs the frames up to `last`, with no piece in play. `entry` is the frame in which one comes.
    pub(crate) fn wait(&mut self, last: u64, entry: Option<u64>, timing: Timing) {
        while self.frame < last {
            let before = (self.buttons, self.charge);
            self.frame += 1;
            self.buttons.begin_frame();
            match entry {
                Some(entry) if timing == Timing::Arcade => {
                    arcade::wait(self.buttons, &mut self.charge, entry.saturating_sub(self.frame));
                }
                None if (self.buttons, self.charge) == before => self.frame = last,
                _ => {}
            }
        }
    }

    /// The rest of the frame in which a piece comes. Returns whether it has room.
    pub(crate) fn enter(&mut self, piece: &mut FramePiece, physics: FramePhysics) -> bool {
        let mut frame = Frame::new(self.buttons, &mut self.charge, piece, physics);
        // In Console a piece may enter over the stack, and is lost only if it locks there.
        physics.timing != Timing::Arcade || arcade::enter(&mut frame)
    }
}

//! A game that counts frames: its buttons, and the frames that its clock runs.

use std::time::Duration;

use super::{Game, OnEvent, Phase};
use crate::{
    Button, Event, Fall, Falling, FramePhysics, FramePiece, FrameRate, Frames, Gravity, Move,
    Outcome, Piece, Timing, console,
};

/// Arcade's gravity is in so many parts of a row.
pub(super) const ARCADE_ROW: u32 = 256;

#[doc(hidden)]
impl Game {
    /// With the piece in play, where frames are counted.
    pub fn frames(&self) -> Option<(Frames, FramePiece)> {
        self.falling()?;
        Some((self.frames, self.frame_piece?))
    }

    pub fn is_down(&self, button: Button) -> bool {
        self.frames.buttons.is_down(button)
    }

    pub fn frame_physics(&self) -> FramePhysics<'_> {
        let fall = match (self.rules.gravity, self.rules.timing) {
            (Gravity::None, _) => Fall { gain: 0, cost: 1 },
            (Gravity::Console { .. }, Timing::Console) => {
                Fall { gain: 1, cost: console::frames_a_row(self.tally.console_level(&self.rules)) }
            }
            (Gravity::Arcade, Timing::Arcade) => {
                Fall { gain: self.tally.arcade.gravity(), cost: ARCADE_ROW }
            }
            _ => {
                let micros = |time: Duration| (time.as_micros() as u32).max(1);
                let (gain, cost) =
                    (micros(self.frame_rate().frame_time()), micros(self.row_time()));
                // Console carries nothing over from one row to the next, so a row takes whole frames.
                let is_whole = self.rules.timing == Timing::Console && cost > gain;
                Fall { gain, cost: if is_whole { (cost + gain / 2) / gain * gain } else { cost } }
            }
        };
        let rules = &self.rules;
        FramePhysics {
            board: &self.board,
            timing: rules.timing,
            locking: rules.locking,
            spins: rules.spins,
            fall,
        }
    }

    pub(super) fn frame_rate(&self) -> FrameRate {
        FrameRate::of(self.rules.timing)
    }

    /// A move that would act at once elsewhere is a tap of its button, for the next frame.
    pub(super) fn use_button(&mut self, action: Move) -> Option<()> {
        if self.ending().is_some() {
            return None;
        }
        let buttons = &mut self.frames.buttons;
        match action {
            Move::Press(button) => buttons.press(button),
            Move::Release(button) => buttons.release(button),
            Move::SoftDrop(_) => buttons.press(Button::Down),
            Move::SoftDropOff => buttons.release(Button::Down),
            Move::Left => buttons.tap(Button::Left),
            Move::Right => buttons.tap(Button::Right),
            Move::Clockwise => buttons.tap(Button::Clockwise),
            Move::CounterClockwise => buttons.tap(Button::CounterClockwise),
            _ => None,
        }
    }

    /// When the piece next moves or locks, if the buttons stay as they are.
    pub(super) fn next_frame_change(&self) -> Option<Duration> {
        let (mut frames, mut piece) = self.frames()?;
        let outcome = frames.run_to_change(u64::MAX, &mut piece, self.frame_physics());
        (outcome != Outcome::default()).then(|| self.frame_rate().time_of(frames.frame))
    }

    /// Brings the frames up to the clock. Nothing happens in any but the last.
    pub(super) fn run_frames(&mut self, on_event: OnEvent) {
        let (rate, timing) = (self.frame_rate(), self.rules.timing);
        let last = rate.frame_at(self.clock);
        let Some((mut frames, mut piece)) = self.frames() else {
            let entry = self.next_entry().map(|at| rate.frame_at(at));
            return self.frames.wait(last, entry, timing);
        };
        let outcome = frames.run_to_change(last, &mut piece, self.frame_physics());
        (self.frames, self.frame_piece) = (frames, Some(piece));
        if outcome.turned {
            on_event(Event::Turned);
        }
        if outcome.shifted {
            on_event(Event::Shifted);
        }
        if outcome != Outcome::default() {
            let falling = self.show_frame_piece(piece);
            if outcome.locks {
                self.lock(falling, None, on_event);
            }
        }
    }

    /// Returns whether it has room.
    pub(super) fn enter_in_frame(&mut self, piece: Piece) -> bool {
        let (mut frames, mut piece) = (self.frames, FramePiece::new(piece, self.frames.frame));
        let has_room = frames.enter(&mut piece, self.frame_physics());
        if has_room {
            (self.frames, self.frame_piece) = (frames, Some(piece));
            self.show_frame_piece(piece);
        }
        has_room
    }

    fn show_frame_piece(&mut self, piece: FramePiece) -> Falling {
        let mut falling = Falling::new(piece.piece, &self.board, self.clock);
        falling.spin = piece.spin;
        self.phase = Phase::Falling(falling);
        falling
    }
}

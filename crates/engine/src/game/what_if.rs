//! Shortcuts for searching ahead on a copy of a game. They are not moves, so are never recorded.

use super::Game;
use crate::{Buttons, Event, Falling, Kind, Piece, Position, Setup, Spin, Stack};

#[doc(hidden)]
impl Game {
    /// A copy that holds no secret: the pieces and the holes to come are made up.
    pub fn as_seen(&self) -> Self {
        let mut game = self.clone();
        game.seed = 0;
        game.history = None;
        game.position = None;
        game.dealer.forget_unseen();
        game.garbage.forget_holes();
        game.frames.buttons = Buttons::default();
        game
    }

    /// The piece that undo would take back.
    pub fn last_locked(&self) -> Option<Piece> {
        self.history.as_ref()?.last_piece()
    }

    /// A copy that is cheaper to play on, because it keeps nothing to undo.
    pub fn without_history(&self) -> Self {
        Self { history: None, ..self.clone() }
    }

    /// For a game that is taken up from the middle.
    pub fn start_from(&mut self, score: u64, lines: u32, arcade_level: u32, frames: u64) {
        let tally = &mut self.tally;
        (tally.score, tally.lines) = (score, lines);
        (tally.arcade.level, tally.arcade.earlier_frames) = (arcade_level, frames);
    }

    /// Lets all the waiting rows rise from now on, as a plan must expect.
    pub fn ripen_waiting_rows(&mut self) {
        for attack in &mut self.garbage.waiting {
            attack.ripe_at = self.clock;
        }
    }

    /// Locks the piece in play at a place where it fits, however it might get there.
    pub fn lock_at(&mut self, piece: Piece, spin: Option<Spin>) -> Vec<Event> {
        let mut falling = Falling::new(piece, &self.board, self.clock);
        falling.spin = spin;
        let mut events = Vec::new();
        self.lock(falling, None, &mut |event| events.push(event));
        events.extend(self.skip_entry_delay());
        events
    }

    /// With one piece in play over a stack, unless it has no room.
    pub fn with_piece_over(setup: Setup, stack: Stack, kind: Kind) -> Self {
        let position = Position { stack, queue: vec![kind], ..Position::default() };
        let mut game = Self::at_position(setup, position);
        game.skip_entry_delay();
        game
    }

    /// Goes on to the next piece, if it is on its way.
    pub fn skip_entry_delay(&mut self) -> Vec<Event> {
        self.next_entry().map(|at| self.advance_to(at)).unwrap_or_default()
    }

    #[cfg(any(test, feature = "testing"))]
    pub fn set_board(&mut self, board: crate::Board) {
        self.board = board;
    }

    /// Puts the piece in play back where it entered, with nothing held down.
    pub fn respawn(&mut self) {
        self.soft_drop = None;
        self.frames.buttons = Buttons::default();
        if let Some(piece) = self.piece() {
            self.spawn(piece.kind(), &mut drop);
        }
    }
}

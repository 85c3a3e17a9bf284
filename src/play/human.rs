//! The controller of a player's seat: presses and releases in, moves out.

use std::time::Duration;

use super::held_buttons::HeldButtons;
use crate::engine::{Game, Move, SoftDrop, next_whole_ms};
use crate::input::{Action, AutoShift, Direction, Handling};

/// A hard drop this soon after an automatic lock was meant for the piece that locked.
const HARD_DROP_GUARD: Duration = Duration::from_millis(100);

/// The shortest interval at which a direction can repeat.
const ONE_MS: Duration = Duration::from_millis(1);

/// Where frames are counted, the mouse moves a piece no faster than a held key does in Console.
const POINTER_STEP: Duration = Duration::from_millis(100);

/// All its times are on the game's clock.
pub struct Human {
    handling: Handling,
    shift: AutoShift,
    /// Soft drop was pressed while the clock stood still, and starts as soon as it moves.
    is_soft_drop_charged: bool,
    /// The direction that was pressed while the clock stood still, until it first acts.
    charged_direction: Option<Direction>,
    ignores_drop_until: Duration,
    buttons: HeldButtons,
    next_pointer_step: Duration,
    /// With no hard drop, a click holds Down for the piece that has this number.
    lowered_piece: Option<u32>,
    /// As of the last act.
    pieces_placed: Option<u32>,
}

impl Human {
    pub fn new(handling: Handling) -> Self {
        Self {
            handling,
            shift: AutoShift::default(),
            is_soft_drop_charged: false,
            charged_direction: None,
            ignores_drop_until: Duration::ZERO,
            buttons: HeldButtons::default(),
            next_pointer_step: Duration::ZERO,
            lowered_piece: None,
            pieces_placed: None,
        }
    }

    pub fn set_handling(&mut self, handling: Handling) {
        self.handling = handling;
    }

    /// It acts at each repeat, and whenever the game changes, which may free a held direction.
    pub fn deadline(&self, game: &Game) -> Option<Duration> {
        if self.is_soft_drop_charged
            || self.has_lowered(game)
            || !self.buttons.changes(game).is_empty()
        {
            return Some(game.clock());
        }
        let next_change = game.deadline().map(next_whole_ms);
        let pointer_step = Some(self.next_pointer_step).filter(|&at| at > game.clock());
        [next_change, self.shift.deadline(), pointer_step].into_iter().flatten().min()
    }

    /// The moves that are due now. `has_locked` says that the piece has just locked by itself.
    pub fn act(&mut self, game: &Game, has_locked: bool) -> Vec<Move> {
        if has_locked {
            self.ignores_drop_until = game.clock() + HARD_DROP_GUARD;
        }
        let pieces = game.tally().pieces;
        if self.pieces_placed.replace(pieces).is_some_and(|before| before != pieces) {
            self.cut_repeat(game);
        }
        if self.has_lowered(game) {
            return self.release(Action::SoftDrop, game);
        }
        if game.rules().counts_frames() {
            return self.buttons.changes(game);
        }
        if self.is_soft_drop_charged {
            self.is_soft_drop_charged = false;
            return vec![Move::SoftDrop(self.handling.soft_drop_speed)];
        }
        Vec::from_iter(self.repeat(game))
    }

    /// After a turn or with a new piece, a direction that is still held waits a little.
    fn cut_repeat(&mut self, game: &Game) {
        if !self.handling.cut_delay().is_zero() {
            let from = game.next_entry().map_or(game.clock(), next_whole_ms);
            self.shift.put_off(from + self.handling.cut_delay());
        }
    }

    fn repeat(&mut self, game: &Game) -> Option<Move> {
        let mut interval = self.handling.interval();
        if interval.is_zero() && would_jump_a_gap(game, self.shift.direction()?) {
            interval = ONE_MS;
        }
        self.shift.take_due(game.clock(), interval)
    }

    pub fn press(&mut self, action: Action, game: &Game) -> Vec<Move> {
        if self.buttons.set(action, true, game) {
            return self.buttons.changes(game);
        }
        if let Some(direction) = direction_of(action) {
            self.shift.press(direction, game.clock() + self.handling.delay());
        }
        self.pieces_placed = self.pieces_placed.or(Some(game.tally().pieces));
        if matches!(
            action,
            Action::Clockwise | Action::CounterClockwise | Action::HalfTurn | Action::Hold
        ) {
            self.cut_repeat(game);
        }
        Vec::from_iter(self.tap(action, game))
    }

    /// One move by the mouse.
    pub fn point(&mut self, action: Action, game: &Game) -> Vec<Move> {
        let counts_frames = game.rules().counts_frames();
        match action {
            Action::HardDrop if !game.rules().hard_drop => self.lower(game),
            Action::SoftDrop => self.press(action, game),
            Action::Left | Action::Right if counts_frames => {
                // A shift would end the drop.
                if game.clock() < self.next_pointer_step || self.lowered_piece.is_some() {
                    return Vec::new();
                }
                self.next_pointer_step = game.clock() + POINTER_STEP;
                Vec::from_iter(self.tap(action, game))
            }
            _ => Vec::from_iter(self.tap(action, game)),
        }
    }

    fn lower(&mut self, game: &Game) -> Vec<Move> {
        if game.piece().is_none() || game.clock() < self.ignores_drop_until {
            return Vec::new();
        }
        self.lowered_piece = Some(game.tally().pieces);
        if game.rules().counts_frames() {
            return self.press(Action::SoftDrop, game);
        }
        vec![Move::SoftDrop(SoftDrop::INSTANT)]
    }

    fn has_lowered(&self, game: &Game) -> bool {
        self.lowered_piece
            .is_some_and(|piece| piece != game.tally().pieces || game.piece().is_none())
    }

    /// The move of a press, which never repeats.
    fn tap(&self, action: Action, game: &Game) -> Option<Move> {
        if action == Action::HardDrop && game.clock() < self.ignores_drop_until {
            return None;
        }
        action.to_move(self.handling.soft_drop_speed)
    }

    /// Holds a key down `head_start` before the clock moves. Returns whether it is one that can be held.
    pub fn charge(&mut self, action: Action, head_start: Duration, game: &Game) -> bool {
        if self.buttons.set(action, true, game) {
            return true;
        }
        if let Some(direction) = direction_of(action) {
            let delay = self.handling.delay().saturating_sub(head_start);
            self.shift.press(direction, game.clock() + delay);
            self.charged_direction = Some(direction);
        } else if action == Action::SoftDrop {
            self.is_soft_drop_charged = true;
        }
        direction_of(action).is_some() || action == Action::SoftDrop
    }

    /// Whether this is the first move of a charged direction, at which its press counts.
    pub fn spends_charge(&mut self, made: Move) -> bool {
        let is_its_move =
            |charged: &mut _| Action::of_move(made).and_then(direction_of) == Some(*charged);
        self.charged_direction.take_if(is_its_move).is_some()
    }

    pub fn release(&mut self, action: Action, game: &Game) -> Vec<Move> {
        if action == Action::SoftDrop {
            self.lowered_piece = None;
        }
        if self.buttons.set(action, false, game) {
            return self.buttons.changes(game);
        }
        if let Some(direction) = direction_of(action) {
            self.charged_direction.take_if(|charged| *charged == direction);
            self.shift.release(direction, game.clock() + self.handling.delay());
        } else if action == Action::SoftDrop {
            self.is_soft_drop_charged = false;
            return vec![Move::SoftDropOff];
        }
        Vec::new()
    }

    pub fn release_all(&mut self, game: &Game) -> Vec<Move> {
        self.shift = AutoShift::default();
        self.buttons = HeldButtons::default();
        self.charged_direction = None;
        self.release(Action::SoftDrop, game)
    }
}

/// Whether a move to the wall would pass over a place into which the piece, moved a column each
/// millisecond, would fall.
fn would_jump_a_gap(game: &Game, direction: Direction) -> bool {
    let Some(mut piece) = game.piece() else { return false };
    if game.step_time().is_none_or(|step| step > ONE_MS) {
        return false;
    }
    while let Some(further) = piece.moved(game.board(), direction.sign(), 0) {
        if piece.moved(game.board(), 0, -1).is_some() {
            return true;
        }
        piece = further;
    }
    false
}

fn direction_of(action: Action) -> Option<Direction> {
    match action {
        Action::Left => Some(Direction::Left),
        Action::Right => Some(Direction::Right),
        _ => None,
    }
}

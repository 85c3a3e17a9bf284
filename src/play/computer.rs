//! The controller of the computer's seat: it taps the keys of a plan, at the pace of its skill.

use std::collections::VecDeque;
use std::time::Duration;

use crate::coach::{Advice, Skill};
use crate::engine::{Button, Event, Game, Move, Random, Seat, SoftDrop, next_whole_ms};
use crate::named::Named;

/// A piece takes up to so many percent more or less than its usual time.
const UNEVENNESS: u32 = 15;
/// Keeps the rhythm apart from the pieces, which have the same seed.
const RHYTHM_STREAM: u64 = 0x7268_7974_686d_0000;

/// It does no thinking, which is slow: it waits until it is given advice.
/// All its times are on the game's clock, so it stops when the game does.
#[derive(Clone)]
pub struct Computer {
    skill: Skill,
    plan: VecDeque<(Duration, Move)>,
    /// The count of pieces placed when the plan was made. A lock ends the plan.
    planned_at_piece: u32,
    /// A piece that is in place waits for this, so that quick ones make up for slow ones.
    drop_at: Duration,
    /// Two computers that kept the very same time would mirror each other to the end.
    rhythm: Random,
}

impl Computer {
    pub fn new(skill: Skill, seat: Seat, seed: u64) -> Self {
        Self {
            skill,
            plan: VecDeque::new(),
            planned_at_piece: 0,
            drop_at: Duration::ZERO,
            rhythm: Random::new(seed ^ (RHYTHM_STREAM + seat.index() as u64)),
        }
    }

    pub fn skill(&self) -> Skill {
        self.skill
    }

    pub fn needs_advice(&self, game: &Game) -> bool {
        game.piece().is_some() && !self.has_plan(game) && !game.is_down(Button::Down)
    }

    /// Advice that has come late is taken only if its keys still lead to its place.
    pub fn handle_advice(&mut self, advice: &Advice, game: &Game) {
        let now = game.clock();
        let piece_time = self.skill.piece_time;
        let mut rhythm = self.rhythm.clone();
        let percent = 100 - UNEVENNESS + rhythm.below(2 * UNEVENNESS as usize + 1) as u32;
        let drop_at = (self.drop_at + piece_time * percent / 100)
            .clamp(now + piece_time / 2, now + piece_time * 3 / 2);
        let drop_at = next_whole_ms(drop_at);
        let lateness =
            advice.moves.first().map_or(Duration::ZERO, |&(at, _)| now.saturating_sub(at));
        let press_at = drop_at.saturating_sub(time_to_lower(advice, game));
        let scheduled = |&(at, action): &(Duration, Move)| match action {
            Move::HardDrop => (press_at.max(at + lateness), action),
            _ => (at + lateness, action),
        };
        let following = Self {
            skill: self.skill,
            plan: advice.moves.iter().map(scheduled).collect(),
            planned_at_piece: game.tally().pieces,
            drop_at,
            rhythm,
        };
        if lateness.is_zero() || following.clone().reaches(advice, game.clone()) {
            *self = following;
        }
    }

    /// For a piece that has no place to go, and might never lock by itself.
    pub fn give_up(&mut self, game: &Game) {
        self.plan =
            [(next_whole_ms(game.clock() + self.skill.hands.key_time), Move::HardDrop)].into();
        self.planned_at_piece = game.tally().pieces;
    }

    /// The next tap, or else the next change that it waits for: a lock, or a new piece.
    pub fn deadline(&self, game: &Game) -> Option<Duration> {
        let is_waiting =
            game.is_down(Button::Down) || game.next_entry().is_some() || game.is_between_boards();
        if self.releases(game).next().is_some() {
            Some(game.clock())
        } else if self.has_plan(game) {
            self.plan.front().map(|&(at, _)| at)
        } else {
            game.deadline().filter(|_| is_waiting).map(next_whole_ms)
        }
    }

    /// The moves that are due now.
    pub fn act(&mut self, game: &Game) -> Vec<Move> {
        let releases: Vec<_> = self.releases(game).collect();
        if !releases.is_empty() {
            return releases;
        }
        if !self.has_plan(game) {
            self.plan.clear();
        }
        let Some((at, action)) = self.plan.pop_front_if(|&mut (at, _)| at <= game.clock()) else {
            return Vec::new();
        };
        match action {
            Move::HardDrop if game.rules().hard_drop => vec![action],
            Move::HardDrop if game.rules().counts_frames() => vec![Move::Press(Button::Down)],
            Move::HardDrop => {
                // One tap of Down takes the piece to the ground, and the next locks it.
                self.plan.push_back((at + self.skill.hands.key_time, action));
                vec![Move::SoftDrop(SoftDrop::INSTANT), Move::SoftDropOff]
            }
            Move::SoftDrop(_) => vec![action, Move::SoftDropOff],
            _ => vec![action],
        }
    }

    fn is_in_planned_turn(&self, game: &Game) -> bool {
        game.tally().pieces == self.planned_at_piece && game.piece().is_some()
    }

    fn has_plan(&self, game: &Game) -> bool {
        !self.plan.is_empty() && self.is_in_planned_turn(game)
    }

    /// It holds only Down, until the piece locks. A seat that it has taken over may have more held.
    fn releases(&self, game: &Game) -> impl Iterator<Item = Move> {
        let is_dropping = self.is_in_planned_turn(game);
        let is_wanted = move |button| button == Button::Down && is_dropping;
        let is_stale = move |&button: &Button| {
            game.is_down(button) && !is_wanted(button) && game.ending().is_none()
        };
        Button::ALL.iter().copied().filter(is_stale).map(Move::Release)
    }

    /// Tries the plan out on a copy of the game.
    fn reaches(mut self, advice: &Advice, mut game: Game) -> bool {
        let mut events = Vec::new();
        while self.is_in_planned_turn(&game)
            && let Some(due) = self.deadline(&game)
        {
            events.extend(game.advance_to(due));
            for action in self.act(&game) {
                events.extend(game.play(action).unwrap_or_default());
            }
        }
        let target = advice.placement;
        events.iter().any(|event| {
            matches!(event, Event::Locked(lock)
                if lock.piece.sorted_cells() == target.piece.sorted_cells() && lock.spin == target.spin)
        })
    }
}

/// Where Down must do for a hard drop. It takes two frames a row at most.
fn time_to_lower(advice: &Advice, game: &Game) -> Duration {
    const ROW_TIME: Duration = Duration::from_millis(33);
    let rows = game.piece().map_or(0, |piece| piece.bottom() - advice.placement.piece.bottom());
    let is_slow = game.rules().counts_frames() && !game.rules().hard_drop;
    if is_slow { ROW_TIME * rows.max(0) as u32 } else { Duration::ZERO }
}

//! The controller of the computer's seat: it taps the keys of a plan, at the pace of its skill.

use std::collections::VecDeque;
use std::time::Duration;

use crate::coach::{Advice, Skill};
use crate::engine::{Event, Game, Move, Random, Seat, next_whole_ms};

/// A piece takes up to so many percent more or less than its usual time.
const UNEVENNESS: u32 = 15;
/// Keeps the rhythm apart from the pieces, which have the same seed.
const RHYTHM_STREAM: u64 = 0x7268_7974_686d_0000;

/// It does no thinking, which is slow: it waits until it is given advice.
/// All its times are on the game's clock, so it stops when the game does.
#[derive(Clone)]
pub struct Computer {
    skill: Skill,
    plan: VecDeque<Move>,
    /// The count of pieces placed when the plan was made. A lock ends the plan.
    planned_at_piece: u32,
    next_tap_at: Duration,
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
            next_tap_at: Duration::ZERO,
            drop_at: Duration::ZERO,
            rhythm: Random::new(seed ^ (RHYTHM_STREAM + seat.index() as u64)),
        }
    }

    pub fn skill(&self) -> Skill {
        self.skill
    }

    pub fn needs_advice(&self, game: &Game) -> bool {
        game.piece().is_some() && !self.has_plan(game)
    }

    /// Advice that has come late is taken only if its keys still lead to its place.
    pub fn handle_advice(&mut self, advice: &Advice, game: &Game) {
        let now = game.clock();
        let piece_time = self.skill.piece_time;
        let percent = 100 - UNEVENNESS + self.rhythm.below(2 * UNEVENNESS as usize + 1) as u32;
        let drop_at = (self.drop_at + piece_time * percent / 100)
            .clamp(now + piece_time / 2, now + piece_time * 3 / 2);
        let following = Self {
            skill: self.skill,
            plan: advice.moves.iter().copied().collect(),
            planned_at_piece: game.tally().pieces,
            next_tap_at: advice.first_move_at.max(now),
            drop_at: next_whole_ms(drop_at),
            rhythm: self.rhythm.clone(),
        };
        if now <= advice.first_move_at || following.clone().reaches(advice, game.clone()) {
            *self = following;
        }
    }

    /// The next tap, or the end of the banner between two stages.
    pub fn deadline(&self, game: &Game) -> Option<Duration> {
        if game.is_between_stages() {
            return game.deadline().map(next_whole_ms);
        }
        self.has_plan(game).then(|| self.next_move_at())
    }

    /// The moves that are due now.
    pub fn act(&mut self, game: &Game) -> Vec<Move> {
        if !self.has_plan(game) || game.clock() < self.next_move_at() {
            return Vec::new();
        }
        self.next_tap_at += self.skill.hands.key_time;
        match self.plan.pop_front() {
            Some(press @ Move::SoftDrop(_)) => vec![press, Move::SoftDropOff],
            tap => Vec::from_iter(tap),
        }
    }

    fn has_plan(&self, game: &Game) -> bool {
        !self.plan.is_empty() && game.tally().pieces == self.planned_at_piece
    }

    fn next_move_at(&self) -> Duration {
        let is_in_place = self.plan.front() == Some(&Move::HardDrop);
        if is_in_place { self.next_tap_at.max(self.drop_at) } else { self.next_tap_at }
    }

    /// Tries the plan out on a copy of the game.
    fn reaches(mut self, advice: &Advice, mut game: Game) -> bool {
        let mut events = Vec::new();
        while self.has_plan(&game) && game.piece().is_some() {
            events.extend(game.advance_to(self.next_move_at()));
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

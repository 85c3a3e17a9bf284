//! The grey rows that one board has yet to get, and where their holes will be.

use std::collections::VecDeque;
use std::time::Duration;

use crate::rules::millis;
use crate::{Board, GarbageRules, Random};

/// Keeps the holes' stream apart from the pieces', which has the same seed.
const HOLE_STREAM: u64 = 0x686f_6c65_7321_2121;
const MOST_TIMED_ROWS: u32 = 100;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Garbage {
    rules: GarbageRules,
    holes: Random,
    last_hole: Option<i32>,
    /// The rows of Dig that are still under the floor.
    pub buried: u32,
    /// The oldest first.
    pub waiting: VecDeque<Attack>,
    /// When the timer last gave a row.
    timed_at: Duration,
    /// What backfire has left over, in hundredths of a row.
    owed: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Attack {
    pub rows: u32,
    pub ripe_at: Duration,
    /// Whether its next row has a hole of its own. That is drawn as the row rises, so an attack
    /// that is cancelled whole uses none.
    moves_hole: bool,
}

impl Garbage {
    pub fn new(rules: GarbageRules, seed: u64) -> Self {
        let holes = Random::new(seed ^ HOLE_STREAM);
        Self {
            rules,
            holes,
            last_hole: None,
            buried: rules.rows,
            waiting: VecDeque::new(),
            timed_at: Duration::ZERO,
            owed: 0,
        }
    }

    pub fn waiting_rows(&self) -> u32 {
        self.waiting.iter().map(|attack| attack.rows).sum()
    }

    /// The rows that would rise now.
    pub fn ripe_rows(&self, now: Duration) -> u32 {
        let ripe = self.waiting.iter().filter(|attack| attack.ripe_at <= now);
        ripe.map(|attack| attack.rows).sum::<u32>().min(self.rules.most_rising)
    }

    pub fn receive(&mut self, rows: u32, now: Duration) {
        let ripe_at = now.saturating_add(millis(self.rules.delay_ms));
        self.waiting.push_back(Attack { rows, ripe_at, moves_hole: true });
    }

    /// The timer stands still while so many rows wait that more would make no difference.
    pub fn next_timed_row(&self) -> Option<Duration> {
        let wait = Duration::from_secs(self.rules.every_s?.into());
        (self.waiting_rows() < MOST_TIMED_ROWS).then(|| self.timed_at.saturating_add(wait))
    }

    pub fn receive_timed_row(&mut self, now: Duration) {
        self.timed_at = now;
        self.waiting.push_back(Attack { rows: 1, ripe_at: now, moves_hole: false });
    }

    /// Returns the whole rows that an attack sends back.
    pub fn backfire(&mut self, sent: u32) -> u32 {
        let percent = self.owed + sent * self.rules.backfire;
        self.owed = percent % 100;
        percent / 100
    }

    /// Returns the rows cancelled.
    pub fn cancel(&mut self, attack: u32) -> u32 {
        let cancelled = attack.min(self.waiting_rows());
        for _ in 0..cancelled {
            self.remove_oldest_row();
        }
        cancelled
    }

    /// Returns the rows raised.
    pub fn raise_ripe(&mut self, board: &mut Board, now: Duration) -> u32 {
        let rows = self.ripe_rows(now);
        for _ in 0..rows {
            let moves_hole = std::mem::take(&mut self.waiting[0].moves_hole);
            board.raise(if moves_hole { self.draw_hole(board) } else { self.next_hole(board) });
            self.remove_oldest_row();
        }
        rows
    }

    /// Makes the rows of Dig up to their number. Returns the rows raised.
    pub fn raise_buried(&mut self, board: &mut Board) -> u32 {
        if self.buried == 0 {
            return 0;
        }
        let depth = self.rules.depth.min(board.area().rows() as u32 / 2);
        let rows = depth.saturating_sub(board.garbage_rows()).min(self.buried);
        if self.buried != GarbageRules::ENDLESS {
            self.buried -= rows;
        }
        for _ in 0..rows {
            board.raise(self.next_hole(board));
        }
        rows
    }

    /// Each row's hole is in another column than the one above it.
    pub fn raise_scattered(&mut self, board: &mut Board, rows: u32) {
        for _ in 0..rows {
            board.raise(self.draw_hole(board));
        }
    }

    /// Swaps the holes to come for others, which tell nothing of the real ones.
    pub fn forget_holes(&mut self) {
        self.holes = Random::new(0);
    }

    fn remove_oldest_row(&mut self) {
        self.waiting[0].rows -= 1;
        if self.waiting[0].rows == 0 {
            self.waiting.pop_front();
        }
    }

    fn next_hole(&mut self, board: &Board) -> i32 {
        // What is certain draws nothing from the stream.
        let stays = match self.rules.messiness {
            0 => true,
            100 => false,
            percent => self.holes.below(100) as u32 >= percent,
        };
        self.last_hole.filter(|_| stays).unwrap_or_else(|| self.draw_hole(board))
    }

    /// Any column but the last hole's, with equal chances.
    fn draw_hole(&mut self, board: &Board) -> i32 {
        let choices = board.area().columns() - i32::from(self.last_hole.is_some());
        let mut hole = self.holes.below(choices as usize) as i32;
        if self.last_hole.is_some_and(|last| hole >= last) {
            hole += 1;
        }
        self.last_hole = Some(hole);
        hole
    }
}

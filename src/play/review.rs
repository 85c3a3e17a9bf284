//! The coach's verdict on a whole game.

use std::cmp::Reverse;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};

use rayon::prelude::*;

use super::Replay;
use super::stalls::stalls;
use super::turns::standing_turns;
use crate::coach::{self, Finding, HINDSIGHT, Turn};
use crate::engine::{Ending, FinesseFault, Game, Seat, next_whole_ms};
use crate::store::GameKind;
use crate::store::record::{Counts, Finesse, Moment, Record};

/// The cost at which a piece's accuracy has fallen to 1/e.
const COST_SCALE: f32 = 0.8;
const BEST_MOMENTS: usize = 3;

/// Its lists hold places in `pieces`.
pub struct Review {
    pub replay: Replay,
    /// Those that were not undone, of the player's own board.
    pub pieces: Vec<ReviewedPiece>,
    /// From 0 to 1.
    pub accuracy: f32,
    /// The costliest first.
    pub mistakes: Vec<usize>,
    /// The greatest first.
    pub chances: Vec<usize>,
    /// The finest first.
    pub best_moments: Vec<usize>,
    /// `None` where the record has no presses.
    pub finesse: Option<Finesse>,
    /// In order.
    pub faults: Vec<usize>,
    /// Of each piece, in milliseconds.
    pub times: Vec<u32>,
    /// The longest first. There are none where time is free.
    pub stalls: Vec<usize>,
    pub counts: Counts,
}

pub struct ReviewedPiece {
    /// The start of its turn.
    pub moment: Moment,
    pub turn: Turn,
    /// Of the stack that it left, from 0 to 1.
    pub health: f32,
    pub finding: Option<Finding>,
    pub fault: Option<FinesseFault>,
}

/// Shared with the thread that reviews.
#[derive(Default)]
pub struct Progress {
    done: AtomicUsize,
    total: AtomicUsize,
}

impl Progress {
    pub fn fraction(&self) -> f32 {
        self.done.load(Relaxed) as f32 / self.total.load(Relaxed).max(1) as f32
    }
}

impl ReviewedPiece {
    pub fn mistake(&self) -> Option<&Finding> {
        self.finding.as_ref().filter(|finding| !finding.flaw.is_chance())
    }
}

impl Review {
    /// Works on all the threads of the pool that it is called in. `None` means that it was cancelled.
    pub fn of(record: Record, progress: &Progress, is_cancelled: &AtomicBool) -> Option<Self> {
        // A puzzle is solved or not. To judge its pieces by points would be wrong.
        let is_judged = !GameKind::of(&record.header).is_solvable();
        let (moments, turns): (Vec<_>, Vec<_>) =
            if is_judged { standing_turns(&record) } else { Vec::new() }.into_iter().unzip();
        let seat = record.header.players().own_seat();
        let finesse = record.presses.finesse(seat);
        let replay = Replay::new(record);

        progress.total.store(turns.len(), Relaxed);
        let judge = |place: usize| {
            if is_cancelled.load(Relaxed) {
                return None;
            }
            let (moment, turn) = (moments[place], turns[place].clone());
            let game = replay.game_at(moment);
            let onward = &turns[place..turns.len().min(place + HINDSIGHT)];
            let finding = coach::judge(&game, onward, is_cancelled);
            let health = coach::health(turn.played.applied_to(&game).board());
            let fault = finesse.and_then(|_| replay.record().presses.fault_at(seat, place));
            progress.done.fetch_add(1, Relaxed);
            Some(ReviewedPiece { moment, turn, health, finding, fault })
        };
        let pieces: Vec<_> = (0..turns.len()).into_par_iter().map(judge).collect::<Option<_>>()?;
        // A search that was cut short proves nothing.
        if is_cancelled.load(Relaxed) {
            return None;
        }

        let accuracy_of = |piece: &ReviewedPiece| {
            piece.mistake().map_or(1.0, |mistake| (-mistake.cost / COST_SCALE).exp())
        };
        let (chances, mistakes) =
            findings(&pieces).partition(|&place| pieces[place].mistake().is_none());
        let time_of = |piece: &ReviewedPiece| {
            next_whole_ms(piece.turn.lock.at).saturating_sub(piece.moment.time)
        };
        let times: Vec<_> = pieces
            .iter()
            .map(|piece| time_of(piece).as_millis().try_into().unwrap_or(u32::MAX))
            .collect();
        let end = replay.state_at(replay.record().end);
        Some(Self {
            stalls: if end.game(seat).rules().undo { Vec::new() } else { stalls(&times) },
            times,
            counts: Counts::of(end.game(seat), replay.record().keys(seat)),
            accuracy: pieces.iter().map(accuracy_of).sum::<f32>() / pieces.len().max(1) as f32,
            mistakes,
            chances,
            best_moments: best_moments(&pieces),
            finesse,
            faults: (0..pieces.len()).filter(|&place| pieces[place].fault.is_some()).collect(),
            pieces,
            replay,
        })
    }

    pub fn seat(&self) -> Seat {
        self.replay.record().header.players().own_seat()
    }

    pub fn is_lost(&self) -> bool {
        let end = self.replay.state_at(self.replay.record().end);
        end.game(self.seat()).ending() == Some(Ending::TopOut)
    }

    /// Whether what a mistake costs is time.
    pub fn is_race(&self) -> bool {
        self.replay.record().header.setup().rules().is_race()
    }

    /// The game as the piece at this place enters.
    pub fn game_at(&self, place: usize) -> Game {
        self.replay.game_at(self.pieces[place].moment)
    }
}

/// The costliest first.
fn findings(pieces: &[ReviewedPiece]) -> impl Iterator<Item = usize> {
    let cost_at =
        |(place, piece): (usize, &ReviewedPiece)| Some((place, piece.finding.as_ref()?.cost));
    let mut found: Vec<_> = pieces.iter().enumerate().filter_map(cost_at).collect();
    found.sort_by(|one, other| other.1.total_cmp(&one.1));
    found.into_iter().map(|(place, _)| place)
}

/// The clears that have something to them.
fn best_moments(pieces: &[ReviewedPiece]) -> Vec<usize> {
    let lock = |place: usize| &pieces[place].turn.lock;
    let is_fine = |&place: &usize| {
        pieces[place].finding.is_none() && (lock(place).attack >= 2 || lock(place).rows.len() >= 3)
    };
    let mut places: Vec<_> = (0..pieces.len()).filter(is_fine).collect();
    places.sort_by_key(|&place| Reverse((lock(place).attack, lock(place).rows.len())));
    places.truncate(BEST_MOMENTS);
    places
}

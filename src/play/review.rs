//! The coach's verdict on a whole game.

use std::cmp::Reverse;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};

use rayon::prelude::*;

use super::Replay;
use crate::coach::{self, Assessment, LEAST_COST, Mistake, Placement, Turn};
use crate::engine::{Event, FinesseFault, Game, Lock, SeatEvent};
use crate::store::GameKind;
use crate::store::record::{Finesse, Moment, Record};

/// The cost at which a piece's accuracy has fallen to 1/e.
const COST_SCALE: f32 = 0.5;
const BEST_MOMENTS: usize = 3;

pub struct Review {
    pub replay: Replay,
    /// Those that were not undone, of the player's own board.
    pub pieces: Vec<ReviewedPiece>,
    /// From 0 to 1.
    pub accuracy: f32,
    /// Places in `pieces`, the costliest first.
    pub mistakes: Vec<usize>,
    /// Places in `pieces`, the finest first.
    pub best_moments: Vec<usize>,
    /// `None` where the record has no presses.
    pub finesse: Option<Finesse>,
    /// Places in `pieces`, in order.
    pub faults: Vec<usize>,
}

pub struct ReviewedPiece {
    /// The start of its turn.
    pub moment: Moment,
    pub played: Placement,
    pub lock: Lock,
    /// Of the stack that it left, from 0 to 1.
    pub health: f32,
    pub mistake: Option<Mistake>,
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

impl Review {
    /// Works on all the threads of the pool that it is called in. `None` means that it was cancelled.
    pub fn of(record: Record, progress: &Progress, is_cancelled: &AtomicBool) -> Option<Self> {
        // A puzzle is solved or not. To judge its pieces by points would be wrong.
        let mut pieces = if GameKind::of(&record.header).is_solvable() {
            Vec::new()
        } else {
            standing_pieces(&record)
        };
        let seat = record.header.players().own_seat();
        let finesse = record.presses.finesse(seat);
        if finesse.is_some() {
            for (place, piece) in pieces.iter_mut().enumerate() {
                piece.fault = record.presses.fault_at(seat, place);
            }
        }
        let replay = Replay::new(record);
        let turn = |piece: &ReviewedPiece| Turn {
            game: game_at(&replay, piece.moment),
            played: piece.played,
        };
        // Each piece is gone over twice: by itself, and then with hindsight.
        progress.total.store(2 * pieces.len(), Relaxed);
        let step = || {
            progress.done.fetch_add(1, Relaxed);
            (!is_cancelled.load(Relaxed)).then_some(())
        };
        let assess = |piece| step().map(|()| Assessment::of(&turn(piece), is_cancelled));
        let assessments: Vec<_> = pieces.par_iter().map(assess).collect::<Option<_>>()?;
        let judge = |place: usize| {
            step()?;
            let later = |on: usize| {
                Some((turn(pieces.get(place + on)?), assessments[place + on].as_ref()?))
            };
            let Turn { game, played } = turn(&pieces[place]);
            Some((coach::health(played.applied_to(&game).board()), coach::judge(later)))
        };
        let verdicts: Vec<_> =
            (0..pieces.len()).into_par_iter().map(judge).collect::<Option<_>>()?;

        let mut accuracy = 0.0;
        for (piece, (health, mistake)) in pieces.iter_mut().zip(verdicts) {
            accuracy += mistake.map_or(1.0, |mistake| (-mistake.cost / COST_SCALE).exp());
            piece.health = health;
            piece.mistake = mistake.filter(|mistake| mistake.cost >= LEAST_COST);
        }
        Some(Self {
            replay,
            accuracy: accuracy / pieces.len().max(1) as f32,
            mistakes: mistakes(&pieces),
            best_moments: best_moments(&pieces),
            finesse,
            faults: (0..pieces.len()).filter(|&place| pieces[place].fault.is_some()).collect(),
            pieces,
        })
    }

    /// The game as the piece at this place enters.
    pub fn game_at(&self, place: usize) -> Game {
        game_at(&self.replay, self.pieces[place].moment)
    }
}

/// Not yet judged.
fn standing_pieces(record: &Record) -> Vec<ReviewedPiece> {
    let mut pieces = Vec::new();
    let mut undone = Vec::new();
    let mut start = Moment::default();
    let mut holds = false;
    record.play(&mut record.new_match(), 0, record.end, |moment, SeatEvent { seat, event }| {
        if seat != record.header.players().own_seat() {
            return;
        }
        match event {
            Event::Locked(lock) => {
                let played = Placement { holds, piece: lock.piece, spin: lock.spin };
                pieces.push(ReviewedPiece {
                    moment: start,
                    played,
                    lock,
                    health: 0.0,
                    mistake: None,
                    fault: None,
                });
            }
            Event::Undone => undone.extend(pieces.pop()),
            Event::Redone => pieces.extend(undone.pop()),
            Event::Held => {
                holds = true;
                return;
            }
            _ => return,
        }
        start = moment;
        holds = false;
    });
    pieces
}

fn mistakes(pieces: &[ReviewedPiece]) -> Vec<usize> {
    let cost = |&place: &usize| pieces[place].mistake.map_or(0.0, |mistake| mistake.cost);
    let mut places: Vec<_> =
        (0..pieces.len()).filter(|&place| pieces[place].mistake.is_some()).collect();
    places.sort_by(|one, other| cost(other).total_cmp(&cost(one)));
    places
}

/// The clears that have something to them, and that could not have been much bettered.
fn best_moments(pieces: &[ReviewedPiece]) -> Vec<usize> {
    let is_fine = |&place: &usize| {
        let ReviewedPiece { lock, mistake, .. } = &pieces[place];
        mistake.is_none() && (lock.attack >= 2 || lock.rows.len() >= 3)
    };
    let mut places: Vec<_> = (0..pieces.len()).filter(is_fine).collect();
    places
        .sort_by_key(|&place| Reverse((pieces[place].lock.attack, pieces[place].lock.rows.len())));
    places.truncate(BEST_MOMENTS);
    places
}

fn game_at(replay: &Replay, moment: Moment) -> Game {
    let seat = replay.record().header.players().own_seat();
    let mut game = replay.state_at(moment).game(seat).clone();
    if game.is_between_stages()
        && let Some(banner_end) = game.deadline()
    {
        game.advance_to(banner_end);
    }
    game.respawn();
    game
}

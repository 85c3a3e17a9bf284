//! The coach's verdict on a whole game.

use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};

use rayon::prelude::*;

use super::Replay;
use crate::bot::{self, Mistake, Placement};
use crate::engine::{Board, Event, Game, SeatEvent};
use crate::store::record::{Moment, Record};

const MISTAKES_SHOWN: usize = 3;
/// Anything cheaper is a matter of taste.
const LEAST_COST: f32 = 30.0;
/// The cost at which a piece's accuracy has fallen to 1/e.
const COST_SCALE: f32 = 150.0;

pub struct Review {
    pub replay: Replay,
    /// After each piece that stands, from 0 to 1.
    pub health: Vec<f32>,
    /// From 0 to 1.
    pub accuracy: f32,
    /// The costliest first.
    pub lessons: Vec<Lesson>,
}

pub struct Lesson {
    /// The piece's number, from 1.
    pub number: usize,
    /// The start of its turn.
    pub moment: Moment,
    pub board: Board,
    pub played: Placement,
    pub mistake: Mistake,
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

/// A placement that was not undone.
#[derive(Clone, Copy)]
struct Turn {
    start: Moment,
    played: Placement,
}

struct Verdict {
    health: f32,
    mistake: Option<Mistake>,
}

impl Review {
    /// Works on all cores. `None` means that it was cancelled.
    pub fn of(record: Record, progress: &Progress, is_cancelled: &AtomicBool) -> Option<Self> {
        let turns = turns(&record);
        let replay = Replay::new(record);
        progress.total.store(turns.len(), Relaxed);
        let verdicts = turns.par_iter().map(|&turn| {
            if is_cancelled.load(Relaxed) {
                return None;
            }
            progress.done.fetch_add(1, Relaxed);
            Some(judge(&replay, turn))
        });
        let verdicts: Vec<Verdict> = verdicts.collect::<Option<_>>()?;
        Some(Self {
            health: verdicts.iter().map(|verdict| verdict.health).collect(),
            accuracy: verdicts.iter().map(accuracy).sum::<f32>() / turns.len().max(1) as f32,
            lessons: lessons(&replay, &turns, &verdicts),
            replay,
        })
    }
}

fn turns(record: &Record) -> Vec<Turn> {
    let mut turns = Vec::new();
    let mut undone = Vec::new();
    let mut start = Moment::default();
    let mut holds = false;
    record.play(&mut record.new_match(), 0, record.end, |moment, SeatEvent { seat, event }| {
        if seat != record.header.lineup().own_seat() {
            return;
        }
        match event {
            Event::Locked(lock) => {
                let played = Placement { holds, piece: lock.piece, spin: lock.spin };
                turns.push(Turn { start, played });
            }
            Event::Undone => undone.extend(turns.pop()),
            Event::Redone => turns.extend(undone.pop()),
            Event::Held => {
                holds = true;
                return;
            }
            _ => return,
        }
        start = moment;
        holds = false;
    });
    turns
}

fn judge(replay: &Replay, turn: Turn) -> Verdict {
    let game = game_at_start(replay, turn);
    Verdict {
        health: bot::health(turn.played.applied_to(&game).board()),
        mistake: bot::criticise(&game, turn.played),
    }
}

fn accuracy(verdict: &Verdict) -> f32 {
    verdict.mistake.map_or(1.0, |mistake| (-mistake.cost / COST_SCALE).exp())
}

fn lessons(replay: &Replay, turns: &[Turn], verdicts: &[Verdict]) -> Vec<Lesson> {
    let mut costly = Vec::new();
    for (place, verdict) in verdicts.iter().enumerate() {
        if let Some(mistake) = verdict.mistake
            && mistake.cost >= LEAST_COST
        {
            costly.push((place, mistake));
        }
    }
    costly.sort_by(|(_, one), (_, other)| other.cost.total_cmp(&one.cost));
    let lesson = |(place, mistake): (usize, Mistake)| Lesson {
        number: place + 1,
        moment: turns[place].start,
        board: game_at_start(replay, turns[place]).board().clone(),
        played: turns[place].played,
        mistake,
    };
    costly.into_iter().take(MISTAKES_SHOWN).map(lesson).collect()
}

fn game_at_start(replay: &Replay, turn: Turn) -> Game {
    let seat = replay.record().header.lineup().own_seat();
    let mut game = replay.state_at(turn.start).game(seat).clone();
    if game.is_between_stages()
        && let Some(banner_end) = game.deadline()
    {
        game.advance_to(banner_end);
    }
    game.respawn();
    game
}

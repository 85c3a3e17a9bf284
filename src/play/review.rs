//! The coach's verdict on a whole game.

use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};

use rayon::prelude::*;

use super::Replay;
use crate::bot::{self, Mistake, Placement};
use crate::engine::{Board, Event, Game};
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
    cancelled: AtomicBool,
}

impl Progress {
    pub fn fraction(&self) -> f32 {
        self.done.load(Relaxed) as f32 / self.total.load(Relaxed).max(1) as f32
    }

    pub fn cancel(&self) {
        self.cancelled.store(true, Relaxed);
    }
}

impl Review {
    /// Works on all cores. `None` means that it was cancelled.
    pub fn of(record: Record, progress: &Progress) -> Option<Self> {
        let (turns, replay) = (turns(&record), Replay::new(record));
        progress.total.store(turns.len(), Relaxed);
        let judge = |&(moment, played): &(Moment, Placement)| {
            progress.done.fetch_add(1, Relaxed);
            let game = (!progress.cancelled.load(Relaxed)).then(|| turn_start(&replay, moment))?;
            Some((bot::health(played.applied_to(&game).board()), bot::criticise(&game, played)))
        };
        let (health, mistakes): (Vec<_>, Vec<_>) =
            turns.par_iter().map(judge).collect::<Option<_>>()?;
        let accuracies = mistakes
            .iter()
            .map(|mistake| mistake.map_or(1.0, |mistake| (-mistake.cost / COST_SCALE).exp()));
        let accuracy = accuracies.sum::<f32>() / turns.len().max(1) as f32;

        let numbered =
            mistakes.into_iter().enumerate().filter_map(|(place, mistake)| Some((place, mistake?)));
        let mut costly: Vec<_> =
            numbered.filter(|(_, mistake)| mistake.cost >= LEAST_COST).collect();
        costly.sort_by(|one, other| other.1.cost.total_cmp(&one.1.cost));
        let lesson = |(place, mistake): (usize, Mistake)| {
            let (moment, played) = turns[place];
            Lesson {
                number: place + 1,
                moment,
                board: turn_start(&replay, moment).board().clone(),
                played,
                mistake,
            }
        };
        let lessons = costly.into_iter().take(MISTAKES_SHOWN).map(lesson).collect();
        Some(Self { replay, health, accuracy, lessons })
    }
}

/// The placements that were not undone, each with the start of its turn.
fn turns(record: &Record) -> Vec<(Moment, Placement)> {
    let (mut turns, mut undone, mut start, mut holds) =
        (Vec::new(), Vec::new(), Moment::default(), false);
    record.play(&mut record.new_game(), 0, record.end, |moment, event| {
        match event {
            Event::Locked(lock) => {
                turns.push((start, Placement { holds, piece: lock.piece, spin: lock.spin }))
            }
            Event::Undone => undone.extend(turns.pop()),
            Event::Redone => turns.extend(undone.pop()),
            Event::Held => return holds = true,
            _ => return,
        }
        (start, holds) = (moment, false);
    });
    turns
}

fn turn_start(replay: &Replay, moment: Moment) -> Game {
    let mut game = replay.game_at(moment);
    if let Some(banner_end) = game.deadline().filter(|_| game.is_between_stages()) {
        game.advance_to(banner_end);
    }
    game.respawn();
    game
}

//! The coach's verdict on a whole game.

use std::cmp::Reverse;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};

use rayon::prelude::*;

use super::Replay;
use super::stalls::stalls;
use crate::coach::{self, Finding, Grade, HINDSIGHT, Habit, Placement, Turn};
use crate::engine::{Ending, Event, FinesseFault, Game, Seat, SeatEvent, next_whole_ms};
use crate::named::Named;
use crate::store::GameKind;
use crate::store::record::{Counts, Finesse, Moment, Record};

/// The cost at which a piece's accuracy has fallen to 1/e.
const COST_SCALE: f32 = 0.8;
const BEST_MOMENTS: usize = 3;
const KEY_MOMENTS: usize = 3;
/// A chance that takes more pieces than this is no lesson to begin with.
const NEAR_CHANCE: usize = 4;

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

    /// In a race, the longest is what a review begins with.
    pub fn leading_stall(&self) -> Option<usize> {
        self.stalls.first().copied().filter(|_| self.is_race())
    }

    /// The few places to begin with.
    pub fn key_moments(&self) -> Vec<usize> {
        let stall = self.leading_stall();
        let others = self.judged_moments().into_iter().filter(|&place| Some(place) != stall);
        stall.into_iter().chain(others).take(KEY_MOMENTS).collect()
    }

    /// The worst mistakes, of different kinds if there are such, and then something that went well.
    fn judged_moments(&self) -> Vec<usize> {
        let mistake = |place: usize| self.pieces[place].mistake();
        let habit = |place| mistake(place).map(|mistake| mistake.flaw.habit());
        let mut unlike: Vec<usize> = Vec::new();
        for &place in &self.mistakes {
            let is_slip = mistake(place).is_some_and(|mistake| mistake.grade() == Grade::Slip);
            if !is_slip && unlike.iter().all(|&other| habit(other) != habit(place)) {
                unlike.push(place);
            }
        }
        // What lost a game is worth seeing, however little the stack had left to lose.
        let at_top =
            self.mistakes.iter().copied().filter(|&place| habit(place) == Some(Habit::Top));
        if let Some(last) = at_top.max().filter(|_| self.is_lost()) {
            let worst = self.mistakes[0];
            unlike.retain(|&place| place != worst && habit(place) != Some(Habit::Top));
            unlike.splice(0..0, [worst].into_iter().chain((last != worst).then_some(last)));
        }
        let alike = self.mistakes.iter().filter(|place| !unlike.contains(place));
        let room = KEY_MOMENTS - self.best_moments.len().min(1);
        let mistakes = unlike.iter().chain(alike).take(room);
        let (best, other_best) = self.best_moments.split_at(self.best_moments.len().min(1));
        let is_near = |&place: &usize| {
            self.pieces[place]
                .finding
                .as_ref()
                .is_some_and(|it| it.better.line.len() <= NEAR_CHANCE)
        };
        let chances: Vec<_> = self.chances.iter().copied().filter(is_near).collect();
        let (chance, other_chances) = chances.split_at(chances.len().min(1));
        let others = [best, chance, other_best, other_chances].into_iter().flatten();
        mistakes.chain(others).copied().take(KEY_MOMENTS).collect()
    }

    /// The one whose mistakes cost most together, and their number.
    pub fn costliest_habit(&self) -> Option<(Habit, usize)> {
        let mistakes = || self.mistakes.iter().filter_map(|&place| self.pieces[place].mistake());
        let of = |habit| mistakes().filter(move |mistake| mistake.flaw.habit() == habit);
        let cost = |habit| of(habit).map(|mistake| mistake.cost).sum::<f32>();
        let habits = Habit::ALL.iter().copied().filter(|&habit| of(habit).next().is_some());
        let habit = habits.max_by(|&one, &other| cost(one).total_cmp(&cost(other)))?;
        Some((habit, of(habit).count()))
    }
}

/// With the moment at which each begins.
pub(super) fn standing_turns(record: &Record) -> Vec<(Moment, Turn)> {
    let mut turns: Vec<(Moment, Turn)> = Vec::new();
    let mut undone = Vec::new();
    let mut start = Moment::default();
    let mut holds = false;
    // A match is won by the other board's top-out, and a timed game by the clock.
    let is_won_by_pieces = record.header.players().seats().len() == 1
        && record.header.setup().rules().time_limit().is_none();
    record.play(&mut record.new_match(), 0, record.end, |moment, SeatEvent { seat, event }| {
        if seat != record.header.players().own_seat() {
            return;
        }
        match (event, turns.last_mut()) {
            (Event::Locked(lock), _) => {
                let played = Placement { holds, piece: lock.piece, spin: lock.spin };
                turns.push((start, Turn { played, lock, risen: 0, wins: false }));
            }
            (Event::Undone, _) => undone.extend(turns.pop()),
            (Event::Redone, _) => turns.extend(undone.pop()),
            // The piece that was lost over the stack had no turn.
            (Event::BoardFilled, _) => {}
            (Event::Held, _) => return holds = !holds,
            (Event::GarbageRose(rows), Some((_, last))) => return last.risen = rows,
            (Event::StagePassed, Some((_, last))) => return last.wins = true,
            (Event::Ended(Ending::Won), Some((_, last))) => return last.wins = is_won_by_pieces,
            _ => return,
        }
        start = moment;
        holds = false;
    });
    turns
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

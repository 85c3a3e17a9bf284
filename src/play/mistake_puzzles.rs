//! Makes puzzles of the clearest mistakes that a review has found.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use super::Review;
use crate::coach::{self, Flaw, Turn};
use crate::engine::{Goal, Position, StartPosition};
use crate::store::puzzles::{Played, Puzzle};
use crate::store::record::Origin;

/// A cheaper mistake is a matter of taste to a person, whatever it is to the search.
const CLEAR_COST: f32 = 1.5;
const MOST_TRIED: usize = 6;
const MOST_FROM_A_GAME: usize = 3;
/// With more right answers than this, there is nothing to find.
const MOST_ANSWERS: usize = 5;

/// The turns that may make puzzles.
pub struct Candidates(Vec<Candidate>);

struct Candidate {
    id: String,
    turn: Turn,
    flaw: Flaw,
}

impl Candidates {
    /// The costliest of those that a person made, and that have a plain flaw.
    pub fn of(review: &Review) -> Self {
        let header = &review.replay.record().header;
        let players = header.players();
        if header.origin != Origin::Player || players.computer_at(players.own_seat()).is_some() {
            return Self(Vec::new());
        }
        let candidate = |&place: &usize| {
            let piece = &review.pieces[place];
            let flaw = piece.mistake.filter(|mistake| mistake.cost >= CLEAR_COST)?.flaw?;
            let id = format!("game-{}-{:06}", header.date.as_millisecond(), place + 1);
            Some(Candidate {
                id,
                turn: Turn { game: review.game_at(place), played: piece.played },
                flaw,
            })
        };
        Self(review.mistakes.iter().filter_map(candidate).take(MOST_TRIED).collect())
    }

    /// This takes a search for every placement of every candidate.
    pub fn puzzles(self, is_cancelled: &AtomicBool) -> Vec<Puzzle> {
        let made = self.0.into_iter().filter_map(|candidate| puzzle(candidate, is_cancelled));
        let puzzles = made.take(MOST_FROM_A_GAME).collect();
        // A search that was cut short proves nothing.
        if is_cancelled.load(Relaxed) { Vec::new() } else { puzzles }
    }
}

/// Any placement solves it that the review would not have called a mistake.
fn puzzle(Candidate { id, turn, flaw }: Candidate, is_cancelled: &AtomicBool) -> Option<Puzzle> {
    let start = StartPosition::of(&turn.game);
    let game = start.game();
    let mut answers = Vec::new();
    for placement in coach::sound_placements(&turn.game, &game, is_cancelled) {
        if !answers.contains(&placement.piece.sorted_cells()) {
            answers.push(placement.piece.sorted_cells());
        }
    }
    let gives_nothing = [turn.played.piece, game.ghost()?].map(|piece| piece.sorted_cells());
    let is_clear = (1..=MOST_ANSWERS).contains(&answers.len())
        && !gives_nothing.iter().any(|cells| answers.contains(cells));
    let StartPosition { setup, mut position, .. } = start;
    position.queue.truncate(1 + game.preview().len());
    is_clear.then(|| Puzzle {
        id,
        lesson: None,
        rules: setup.turning,
        area: setup.area,
        position: Position { goal: Some(Goal::Place(answers)), ..position },
        played: Some(Played {
            cells: turn.played.piece.cells().map(|(x, y)| (x as i8, y as i8)),
            flaw,
        }),
        other_queues: Vec::new(),
    })
}

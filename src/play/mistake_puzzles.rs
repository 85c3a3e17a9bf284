//! Makes puzzles of the clearest mistakes that a review has found.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use super::Review;
use crate::coach::{self, Flaw, Grade};
use crate::engine::{Game, Goal, Piece, Position, StartPosition};
use crate::store::positions::PlayedBy;
use crate::store::puzzles::{Played, Puzzle};
use crate::store::record::Origin;

const MOST_TRIED: usize = 6;
const MOST_FROM_A_GAME: usize = 3;
/// Where more than one place in so many is right, there is nothing to find.
const PLACES_TO_AN_ANSWER: usize = 3;

/// The turns that may make puzzles.
pub struct Candidates(Vec<Candidate>);

struct Candidate {
    id: String,
    game: Game,
    played: Piece,
    flaw: Flaw,
}

impl Candidates {
    /// The costliest mistakes that a person made, and no slips.
    pub fn of(review: &Review) -> Self {
        let header = &review.replay.record().header;
        let players = header.players();
        if header.origin != Origin::Player
            || players.is_onlooker()
            || players.computer_at(players.own_seat()).is_some()
        {
            return Self(Vec::new());
        }
        let candidate = |&place: &usize| {
            let piece = &review.pieces[place];
            let flaw = piece.mistake().filter(|mistake| mistake.grade() != Grade::Slip)?.flaw;
            let id = format!("game-{}-{:06}", header.date.as_millisecond(), place + 1);
            Some(Candidate {
                id,
                game: review.game_at(place),
                played: piece.turn.played.piece,
                flaw,
            })
        };
        Self(review.mistakes.iter().filter_map(candidate).take(MOST_TRIED).collect())
    }

    /// This judges every placement of every candidate.
    pub fn puzzles(self, is_cancelled: &AtomicBool) -> Vec<Puzzle> {
        let made = self.0.into_iter().filter_map(|candidate| puzzle(candidate, is_cancelled));
        let puzzles = made.take(MOST_FROM_A_GAME).collect();
        // A search that was cut short proves nothing.
        if is_cancelled.load(Relaxed) { Vec::new() } else { puzzles }
    }
}

/// Any placement solves it that does no damage.
fn puzzle(
    Candidate { id, game, played, flaw }: Candidate,
    is_cancelled: &AtomicBool,
) -> Option<Puzzle> {
    let start = StartPosition::of(&game);
    let game = start.game();
    let (mut answers, mut places) = (Vec::new(), Vec::new());
    for (placement, is_sound) in coach::graded_placements(&game, flaw, is_cancelled) {
        let cells = placement.piece.sorted_cells();
        if !places.contains(&cells) {
            places.push(cells);
            answers.extend(is_sound.then_some(cells));
        }
    }
    let gives_nothing = [played, game.ghost()?].map(|piece| piece.sorted_cells());
    let is_clear = (1..=places.len() / PLACES_TO_AN_ANSWER).contains(&answers.len())
        && !gives_nothing.iter().any(|cells| answers.contains(cells));
    let StartPosition { setup, mut position, .. } = start;
    position.queue.truncate(1 + game.preview().len());
    is_clear.then(|| Puzzle {
        id,
        title: String::new(),
        lesson: None,
        rules: PlayedBy::Practice(setup.turning),
        area: setup.area,
        position: Position { goal: Some(Goal::Place(answers)), ..position },
        played: Some(Played { cells: played.cells().map(|(x, y)| (x as i8, y as i8)), flaw }),
    })
}

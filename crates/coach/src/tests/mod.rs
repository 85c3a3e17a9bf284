mod drills;
mod features;
mod keys;
mod modern;
mod planning;
mod planted;
mod reasons;
mod rules;
mod search;
mod solver;
mod verdicts;

use std::sync::atomic::AtomicBool;

use proptest::prelude::*;

use super::*;
use skyblue_engine::named::Named;
use skyblue_engine::testing::{any_moves, hold_for, ms, position, seeded, setup};
use skyblue_engine::{Event, Game, Kind, Mode, Move, Setup};

/// What is claimed of its play is tried on all of these.
const SEEDS: std::ops::Range<u64> = 0..8;
const HANDS: skill::Hands = Skill::COACH.hands;

/// For a choice that depends on the pieces to come, and that some of them rightly overturn.
fn share_of_seeds(holds: impl Fn(u64) -> bool) -> f64 {
    const TRIES: u64 = 24;
    (0..TRIES).filter(|&seed| holds(seed)).count() as f64 / TRIES as f64
}

fn reachable(game: &Game) -> Vec<Placement> {
    crate::search::Search::of(game, HANDS).placements().collect()
}

fn hint(game: &Game) -> Advice {
    advise(Skill::COACH, game, None, &AtomicBool::new(false)).unwrap()
}

/// The coach with little time, which is enough for most tests.
fn quick_hint(game: &Game) -> Advice {
    advise(Skill::COACH.with_width(8), game, None, &AtomicBool::new(false)).unwrap()
}

/// The game after the coach has played it for so many pieces, or to its end.
fn coached(mut game: Game, pieces: u32) -> Game {
    while game.piece().is_some() && game.tally().pieces < pieces {
        game = quick_hint(&game).placement.applied_to(&game);
    }
    game
}

/// A game in the middle of careless play, with overhangs and a piece that has already moved.
fn any_position(modes: &'static [Mode]) -> impl Strategy<Value = Game> {
    let any_setup = (prop::sample::select(modes), 1..=6u8, 4..=11, 8..=22, any::<u64>()).prop_map(
        |(mode, level, columns, rows, seed)| setup(mode, level, columns, rows).with_seed(seed),
    );
    (any_setup, any_moves(70)).prop_map(|(setup, moves)| play_without_ending(setup, moves))
}

/// Makes each move after its wait in milliseconds, but skips any that leaves no piece in play.
fn play_without_ending(setup: Setup, moves: Vec<(u64, Move)>) -> Game {
    let mut game = Game::new(setup);
    game.skip_entry_delay();
    for (wait, action) in moves {
        let mut next = game.clone();
        next.advance_to(game.clock() + ms(wait));
        next.play(action);
        next.play(Move::SoftDropOff);
        // The coach plans for hands that hold nothing.
        if next.rules().counts_frames() {
            hold_for(&mut next, 2, &[]);
        }
        if next.piece().is_some_and(|piece| next.board().fits(piece)) {
            game = next;
        }
    }
    game
}

mod features;
mod keys;
mod modern;
mod planning;
mod reasons;
mod search;
mod verdicts;

use std::sync::atomic::AtomicBool;

use proptest::prelude::*;

use super::*;
use skyblue_engine::named::Named;
use skyblue_engine::testing::{any_moves, ms, position, seeded, setup};
use skyblue_engine::{Event, Game, Kind, Mode, Move, Setup};

const HANDS: skill::Hands = Skill::COACH.hands;

fn hint(game: &Game) -> Advice {
    advise(Skill::COACH, game, None, &AtomicBool::new(false)).unwrap()
}

/// The coach with little time, which is enough for most tests.
fn quick_hint(game: &Game) -> Advice {
    advise(Skill::COACH.with_width(8), game, None, &AtomicBool::new(false)).unwrap()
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
    for (wait, action) in moves {
        let mut next = game.clone();
        next.advance_to(game.clock() + ms(wait));
        next.play(action);
        next.play(Move::SoftDropOff);
        if next.piece().is_some() {
            game = next;
        }
    }
    game
}

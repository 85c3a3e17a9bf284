//! Rules that are no mode.

use std::time::Duration;

use super::*;
use crate::modern::Position;
use skyblue_engine::{Area, Ending, Goal, Hold, Locking, Points, Randomizer, Rules, Turning};

fn modern() -> Rules {
    Rules::usual(Turning::Modern)
}

/// By its moves, at the pace of its hands, so that gravity and the lock delay take part.
fn played_in_time(mut game: Game) -> Game {
    while game.piece().is_some() && game.tally().pieces < 200 {
        for (_, action) in quick_hint(&game).moves {
            game.advance_to(game.clock() + HANDS.key_time);
            assert!(game.play(action).is_some(), "{action:?} was refused");
            game.play(Move::SoftDropOff);
        }
    }
    game
}

#[test]
fn it_wins_a_game_that_is_made_from_rules_alone() {
    let rules = Rules {
        goal: Some(Goal::Lines(20)),
        hold: Hold::Off,
        previews: 3,
        locking: Locking::AfterDelay { delay_ms: 1000, resets: 15 },
        ..modern()
    };
    for seed in SEEDS {
        let game = played_in_time(Game::with_rules(rules.clone(), seed).unwrap());
        assert_eq!((game.ending(), game.held()), (Some(Ending::Won), None), "seed {seed}");
        assert!((20..24).contains(&game.lines()), "seed {seed}");
    }
}

#[test]
fn it_plays_with_any_number_of_previews() {
    for previews in 0..=6 {
        let rules = Rules { goal: Some(Goal::Lines(10)), previews, ..modern() };
        let game = played_in_time(Game::with_rules(rules, previews as u64).unwrap());
        assert_eq!(game.ending(), Some(Ending::Won), "{previews} previews");
    }
}

#[test]
fn the_fast_search_takes_the_rules_that_fit_it_whatever_their_name() {
    let fits = |rules| Position::of(&Game::with_rules(rules, 1).unwrap(), Duration::ZERO).is_some();
    assert!(fits(Rules { goal: Some(Goal::Lines(20)), previews: 3, ..modern() }));

    assert!(!fits(Rules { previews: 0, ..modern() }));
    assert!(!fits(Rules { hold: Hold::Off, ..modern() }));
    assert!(!fits(Rules { dealer: Randomizer::Uniform, ..modern() }));
    assert!(!fits(Rules { scoring: Points::Linear, ..modern() }));
    assert!(!fits(Rules { area: Area::TALL, ..modern() }));
    assert!(!fits(Rules { turning: Turning::Classic, ..modern() }));
}

#[test]
fn it_never_holds_for_a_piece_that_it_cannot_see() {
    for seed in SEEDS {
        let game = Game::with_rules(Rules { previews: 0, ..modern() }, seed).unwrap();
        let search = crate::search::Search::of(&game, HANDS);
        assert!(search.placements().all(|placement| !placement.holds));
    }
}

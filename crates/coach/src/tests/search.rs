use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::time::Duration;

use super::*;
use crate::placement::Identity;
use crate::search::{STEP_DOWN, Search};
use crate::skill::Hands;
use Move::{Clockwise, CounterClockwise, HardDrop, Hold, Left, Right};
use skyblue_engine::{Falling, Level};

/// Taps a key as the search assumes, and returns the placement if the piece locks.
fn tap(game: &mut Game, hands: Hands, action: Move, holds: bool) -> Option<Placement> {
    let mut events = game.advance_to(game.clock() + hands.key_time);
    if events.is_empty() {
        events = game.play(action).unwrap_or_default();
        game.play(Move::SoftDropOff);
    }
    events.into_iter().find_map(|event| match event {
        Event::Locked(lock) => Some(Placement { holds, piece: lock.piece, spin: lock.spin }),
        _ => None,
    })
}

/// The placement, unless the piece locks before the last move.
fn followed(mut game: Game, moves: &[(Duration, Move)], holds: bool) -> Option<Placement> {
    let mut events = Vec::new();
    for &(at, action) in moves {
        if events.iter().any(|event| matches!(event, Event::Locked(_))) {
            return None;
        }
        events.extend(game.advance_to(at));
        if action == HardDrop && !game.rules().hard_drop {
            game.play(STEP_DOWN);
            events.extend(game.advance_to(at + Duration::from_secs(2)));
        }
        events.extend(game.play(action).unwrap_or_default());
        game.play(Move::SoftDropOff);
    }
    events.into_iter().find_map(|event| match event {
        Event::Locked(lock) => Some(Placement { holds, piece: lock.piece, spin: lock.spin }),
        _ => None,
    })
}

/// A game after some keys.
struct Attempt {
    game: Game,
    holds: bool,
    keys: usize,
}

/// Every placement with the length of its shortest sequence, by trying every key on whole games.
fn by_brute_force(game: &Game) -> BTreeMap<Identity, usize> {
    let mut found = BTreeMap::new();
    let mut seen = BTreeSet::new();
    let mut queue = VecDeque::from([Attempt { game: game.clone(), holds: false, keys: 0 }]);
    while let Some(Attempt { game, holds, keys }) = queue.pop_front() {
        let Some(Falling { piece, spin, .. }) = game.falling() else { continue };
        if !seen.insert((holds, piece.x, piece.y, piece.state, spin)) {
            continue;
        }
        let mut actions = vec![HardDrop, Left, Right, Clockwise, CounterClockwise, STEP_DOWN];
        if keys == 0 && game.can_hold() {
            actions.push(Hold);
        }
        for action in actions {
            let mut next =
                Attempt { game: game.clone(), holds: holds || action == Hold, keys: keys + 1 };
            if let Some(placement) = tap(&mut next.game, HANDS, action, next.holds) {
                found.entry(placement.identity()).or_insert(next.keys);
            } else {
                queue.push_back(next);
            }
        }
    }
    found
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn each_sequence_played_in_the_engine_gives_its_placement(
        game in any_position(Mode::ALL),
        level in prop::option::of(1..=6u8),
    ) {
        let hands = level.map_or(HANDS, |number| Skill::of(Level::new(number).unwrap()).hands);
        let search = Search::of(&game, hands);
        prop_assert!(search.placements().count() > 0);
        for placement in search.placements() {
            let moves = search.moves_to(placement).unwrap();
            prop_assert_eq!(followed(game.clone(), &moves, placement.holds), Some(placement));
        }
    }

    #[test]
    fn with_no_hurry_it_finds_every_placement_by_a_shortest_way(
        game in any_position(&[Mode::Practice]),
    ) {
        let search = Search::of(&game, HANDS);
        let found: Vec<_> = search
            .placements()
            .map(|placement| (placement.identity(), search.moves_to(placement).unwrap().len()))
            .collect();
        let expected = by_brute_force(&game);
        prop_assert_eq!(found.len(), expected.len());
        prop_assert_eq!(BTreeMap::from_iter(found), expected);
    }
}

#[test]
fn an_empty_board_has_the_known_number_of_placements() {
    use Kind::*;
    for (kind, expected) in [(I, 17), (O, 9), (T, 34), (J, 34), (L, 34), (S, 17), (Z, 17)] {
        let game = position(Setup::new(Mode::Classic, 1), kind, &[]);
        assert_eq!(Search::of(&game, HANDS).placements().count(), expected, "{kind:?}");
    }
}

#[test]
fn a_classic_piece_tucks_under_an_overhang() {
    let game = position(setup(Mode::Classic, 1, 6, 8), Kind::O, &["XX....", "......", "......"]);
    let search = Search::of(&game, HANDS);
    let tuck =
        search.placements().find(|placement| placement.piece.cells().contains(&(0, 0))).unwrap();
    assert_eq!(
        Vec::from_iter(search.moves_to(tuck).unwrap().into_iter().map(|(_, action)| action)),
        [&[STEP_DOWN; 6][..], &[Left, Left, HardDrop]].concat()
    );
}

#[test]
fn at_high_speed_what_lies_beyond_a_tower_is_out_of_reach() {
    let reaches_the_wall = |level| {
        let game =
            position(setup(Mode::Marathon, level, 20, 20), Kind::O, &["...X................"; 16]);
        Search::of(&game, HANDS).placements().any(|placement| {
            !placement.holds && placement.piece.cells().iter().any(|&(x, _)| x == 0)
        })
    };
    assert!(reaches_the_wall(1));
    assert!(!reaches_the_wall(6));
}

#[test]
fn where_frames_are_counted_no_hand_taps_more_than_twelve_times_a_second() {
    let game = position(setup(Mode::Console, 6, 10, 20), Kind::L, &[]);
    let search = Search::of(&game, HANDS);
    assert_eq!(search.placements().count(), 34);
    for placement in search.placements() {
        let mut shifts = search.moves_to(placement).unwrap();
        shifts.retain(|(_, action)| matches!(action, Left | Right));
        assert!(shifts.windows(2).all(|pair| pair[1].0 - pair[0].0 >= Duration::from_millis(83)));
    }
}

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use super::*;
use crate::bot::search::{Identity, Search};
use Action::{Clockwise, CounterClockwise, HardDrop, Hold, Left, Right};

/// Taps a key as the search assumes, and returns the placement if the piece locks.
fn tap(game: &mut Game, action: Action, holds: bool) -> Option<Placement> {
    let mut events = game.advance_to(game.clock() + PACE);
    if events.is_empty() {
        events = game.play(action.to_move(SoftDrop::USUAL).unwrap()).unwrap_or_default();
        game.play(Move::SoftDropOff);
    }
    events.into_iter().find_map(|event| match event {
        Event::Locked(lock) => Some(Placement { holds, piece: lock.piece, spin: lock.spin }),
        _ => None,
    })
}

/// Every placement with the length of its shortest sequence, by trying every key on whole games.
fn by_brute_force(game: &Game) -> BTreeMap<Identity, usize> {
    let (mut found, mut seen) = (BTreeMap::new(), BTreeSet::new());
    let mut queue = VecDeque::from([(game.clone(), false, 0)]);
    while let Some((game, holds, length)) = queue.pop_front() {
        let Some(falling) = game.falling() else { continue };
        if !seen.insert((
            holds,
            falling.piece.x,
            falling.piece.y,
            falling.piece.state,
            falling.spin,
        )) {
            continue;
        }
        let hold = (length == 0 && game.can_hold()).then_some(Hold);
        for action in [HardDrop, Left, Right, Clockwise, CounterClockwise, Action::SoftDrop]
            .into_iter()
            .chain(hold)
        {
            let (mut next, holds) = (game.clone(), holds || action == Hold);
            match tap(&mut next, action, holds) {
                Some(placement) => _ = found.entry(placement.identity()).or_insert(length + 1),
                None => queue.push_back((next, holds, length + 1)),
            }
        }
    }
    found
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn each_sequence_played_in_the_engine_gives_its_placement(game in any_position(Mode::ALL)) {
        let search = Search::of(&game);
        prop_assert!(search.placements().count() > 0);
        for placement in search.placements() {
            let (mut played, moves) = (game.clone(), search.moves_to(placement).unwrap());
            let locks: Vec<_> = moves.iter().map(|&action| tap(&mut played, action, placement.holds)).collect();
            prop_assert_eq!(locks.iter().position(Option::is_some), Some(moves.len() - 1));
            prop_assert_eq!(locks[moves.len() - 1], Some(placement));
        }
    }

    #[test]
    fn with_no_hurry_it_finds_every_placement_by_a_shortest_way(game in any_position(&[Mode::Practice])) {
        let search = Search::of(&game);
        let found: Vec<_> = search.placements().map(|placement| (placement.identity(), search.moves_to(placement).unwrap().len())).collect();
        let expected = by_brute_force(&game);
        prop_assert_eq!(found.len(), expected.len());
        prop_assert_eq!(BTreeMap::from_iter(found), expected);
    }
}

#[test]
fn an_empty_board_has_the_known_number_of_placements() {
    let count =
        |&kind| Search::of(&position(Setup::new(Mode::Classic, 1), kind, &[])).placements().count();
    assert!(Kind::ALL.iter().map(count).eq([17, 9, 34, 34, 34, 17, 17]));
}

#[test]
fn a_classic_piece_tucks_under_an_overhang() {
    let game = position(setup(Mode::Classic, 1, 6, 8), Kind::O, &["XX....", "......", "......"]);
    let search = Search::of(&game);
    let tuck =
        search.placements().find(|placement| placement.piece.sorted_cells()[0] == (0, 0)).unwrap();
    assert_eq!(
        search.moves_to(tuck).unwrap(),
        [&[Action::SoftDrop; 6][..], &[Left, Left, HardDrop]].concat()
    );
}

#[test]
fn at_high_speed_what_lies_beyond_a_tower_is_out_of_reach() {
    let reaches_the_wall = |level| {
        let game =
            position(setup(Mode::Marathon, level, 20, 20), Kind::O, &["...X................"; 16]);
        Search::of(&game)
            .placements()
            .any(|placement| !placement.holds && placement.piece.sorted_cells()[0].0 == 0)
    };
    assert_eq!([1, 6].map(reaches_the_wall), [true, false]);
}

//! The keys of a hint.

use super::*;
use crate::search::Search;

/// Each key as a letter, in capitals if it is held.
fn keys_to(game: &Game, cells: [(i32, i32); 4]) -> String {
    let search = Search::of(game, HANDS);
    let is_it = |placement: &Placement| !placement.holds && placement.piece.sorted_cells() == cells;
    let placement =
        search.placements().filter(is_it).max_by_key(|placement| placement.spin).unwrap();
    let letter = |key: &Key| {
        let letter = match key.action {
            Move::Left => 'l',
            Move::Right => 'r',
            Move::Clockwise | Move::CounterClockwise => 't',
            Move::SoftDrop(_) => 's',
            _ => '.',
        };
        if key.is_held { letter.to_ascii_uppercase() } else { letter }
    };
    crate::keys::fewest(game, placement, &search.moves_to(placement).unwrap())
        .iter()
        .map(letter)
        .collect()
}

#[test]
fn a_hold_to_the_wall_is_one_key() {
    let game = position(Setup::new(Mode::Marathon, 1), Kind::O, &[]);
    let keys = (0..9).map(|x| keys_to(&game, [(x, 0), (x, 1), (x + 1, 0), (x + 1, 1)]));
    assert_eq!(Vec::from_iter(keys), ["L.", "Lr.", "ll.", "l.", ".", "r.", "rr.", "Rl.", "R."]);
}

#[test]
fn a_soft_drop_is_one_key_however_far_it_goes() {
    let game = position(
        Setup::new(Mode::Marathon, 1),
        Kind::T,
        &["XXXX......", "XXX...XXXX", "XXXX.XXXXX"],
    );
    assert_eq!(keys_to(&game, [(3, 1), (4, 0), (4, 1), (5, 1)]), "tSt.");
    let classic = position(
        setup(Mode::Classic, 1, 10, 20),
        Kind::O,
        &["XXXX......", "..........", ".........."],
    );
    assert_eq!(keys_to(&classic, [(0, 0), (0, 1), (1, 0), (1, 1)]), "SL.");
}

#[test]
fn it_taps_where_a_held_key_would_be_too_slow() {
    let wall = |level| {
        let game = position(setup(Mode::Marathon, level, 10, 20), Kind::O, &["XX........"; 15]);
        keys_to(&game, [(0, 15), (0, 16), (1, 15), (1, 16)])
    };
    assert_eq!([wall(1), wall(6)], ["L.", "llL."]);
}

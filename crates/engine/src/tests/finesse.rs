use super::super::finesse::fewest_keys;
use super::*;
use Move::*;

/// The piece in a state, in each column from the left wall.
fn places(setup: Setup, kind: Kind, state: u8) -> Vec<Piece> {
    let board = Board::new(setup.area);
    let spawned = Piece::spawn(setup.turning, kind, setup.area);
    let across = (-3..setup.area.columns()).map(|x| Piece { state, x, y: 4, ..spawned });
    across.filter(|&piece| board.fits(piece)).collect()
}

fn last_lock(game: &mut Game, moves: &[Move]) -> Lock {
    let mut locks = play(game, moves).into_iter().filter_map(|event| match event {
        Event::Locked(lock) => Some(lock),
        _ => None,
    });
    locks.next_back().unwrap()
}

/// The shorter keys, if these moves and a drop are a fault.
fn shorter(mode: Mode, kind: Kind, stack: &[&str], moves: &[Move]) -> Option<&'static [Move]> {
    let setup = Setup::new(mode, 1);
    let lock = last_lock(&mut position(setup, kind, stack), &[moves, &[HardDrop]].concat());
    let presses = moves.iter().map(|made| made.presses(&setup.rules())).sum();
    FinesseFault::of(&lock, presses, setup.area).map(|fault| fault.shorter)
}

#[test]
fn on_ten_columns_the_fewest_presses_are_those_of_the_known_table() {
    let table = [
        ("TJL", ["12101221", "223212332", "34323443", "232123322"]),
        ("SZ", ["12101221", "222112322", "12101221", "222112322"]),
        ("I", ["1210121", "2222112222", "1210121", "2222112222"]),
        ("O", ["122101221"; 4]),
    ];
    let setup = Setup::new(Mode::Sprint, 1);
    for (letters, states) in table {
        for kind in letters.chars().map(|letter| Kind::from_name(&letter.to_string()).unwrap()) {
            let digit =
                |place| fewest_keys(place, setup.area, KeySet::Usual).unwrap().len().to_string();
            let row = |state| places(setup, kind, state).into_iter().map(digit).collect::<String>();
            assert_eq!([0, 1, 2, 3].map(row), states, "{kind:?}");
        }
    }
}

#[test]
fn by_any_rules_and_on_any_width_the_keys_reach_every_place() {
    let widths = [4, 5, 10, 15, 100];
    let setups = [Mode::Classic, Mode::Marathon]
        .into_iter()
        .flat_map(|mode| widths.map(|columns| setup(mode, 1, columns, 8)));
    for setup in setups.chain([Setup::new(Mode::Retro, 1)]) {
        for &kind in Kind::ALL {
            for place in (0..4).flat_map(|state| places(setup, kind, state)) {
                let keys = fewest_keys(place, setup.area, KeySet::Usual).unwrap();
                let mut game = position(setup, kind, &[]);
                let lock = last_lock(&mut game, &[keys, &[HardDrop]].concat());
                assert_eq!(lock.piece.sorted_cells(), place.lowered(place.bottom()).sorted_cells());
                let fault = |presses| FinesseFault::of(&lock, presses as u32, setup.area);
                assert!(fault(keys.len()).is_none() && fault(keys.len() + 1).is_some());
            }
        }
    }
}

#[test]
fn a_fault_comes_with_the_shorter_keys() {
    let shorter = |kind, moves| shorter(Mode::Sprint, kind, &[], moves);
    assert_eq!(shorter(Kind::T, &[Left, Left, Left]), Some(&[LeftWall][..]));
    assert_eq!(shorter(Kind::T, &[Clockwise; 3]), Some(&[CounterClockwise][..]));
    assert_eq!(shorter(Kind::S, &[HalfTurn]), Some(&[][..]));
    assert_eq!(shorter(Kind::T, &[HalfTurn]), None);
    assert_eq!(shorter(Kind::T, &[LeftWall, Right, DOWN]), None);
}

#[test]
fn a_tuck_is_not_judged() {
    let moves = [Left, Left, INSTANT_DOWN, Left, Left];
    assert_eq!(
        shorter(Mode::Practice, Kind::O, &["XX........", "..........", ".........X"], &moves),
        None
    );
    assert!(shorter(Mode::Practice, Kind::O, &[".........X"], &moves).is_some());
}

#[test]
fn a_t_spin_is_not_judged_even_where_it_could_have_fallen() {
    let setup = Setup::new(Mode::Practice, 1);
    let mut game = position(setup, Kind::T, &[".XXXXXXXX."]);
    let lock = last_lock(&mut game, &[LeftWall, INSTANT_DOWN, Clockwise, HardDrop]);
    assert!(lock.spin.is_some() && lock.had_clear_way);
    assert_eq!(FinesseFault::of(&lock, 9, setup.area), None);
}

#[test]
fn keys_that_a_high_stack_would_stop_are_not_asked_for() {
    // The fewest keys go to the wall, and then a column back.
    let taps = [Left; 3];
    assert_eq!(
        shorter(Mode::Classic, Kind::O, &["X........."; 18], &taps),
        Some(&[LeftWall, Right][..])
    );
    assert_eq!(shorter(Mode::Classic, Kind::O, &["X........."; 19], &taps), None);
}

#[test]
fn a_piece_that_was_given_a_half_turn_is_judged_with_that_key() {
    let shorter = |moves| shorter(Mode::Sprint, Kind::T, &[], moves);
    assert_eq!(shorter(&[Left, Right, HalfTurn]), Some(&[HalfTurn][..]));
    assert_eq!(shorter(&[HalfTurn; 3]), Some(&[HalfTurn][..]));
    assert_eq!(shorter(&[LeftWall, HalfTurn]), None);
    assert_eq!(shorter(&[Clockwise, Clockwise]), None);
    assert_eq!(shorter(&[Left, Right, Clockwise, Clockwise]), Some(&[Clockwise; 2][..]));
}

#[test]
fn revision_two_takes_a_half_turn_for_two_quarter_turns() {
    let setup = Setup { revision: 2, ..Setup::new(Mode::Sprint, 1) };
    assert_eq!(HalfTurn.presses(&setup.rules()), 2);
    let lock = last_lock(&mut position(setup, Kind::T, &[]), &[Left, Right, HalfTurn, HardDrop]);
    assert_eq!(FinesseFault::of(&lock, 4, setup.area).unwrap().shorter, [Clockwise; 2]);
}

//! Shapes, kicks, spawning, hold and top-out under the Modern rules.

use super::*;
use Move::*;

pub fn modern(columns: i32, piece: Kind, stack: &[&str]) -> Game {
    position(setup(Mode::Marathon, 1, columns, 20), piece, stack)
}

/// Takes the piece down without locking it.
pub const SINK: [Move; 2] = [INSTANT_DOWN, SoftDropOff];

fn dealt(seed: u64, count: usize) -> String {
    let mut dealer = dealer::Dealer::new(&Rules::usual(Turning::Modern), seed);
    (0..count).map(|_| dealer.deal().name()).collect()
}

#[test]
fn pieces_spawn_centred_to_the_left_and_fall_one_row() {
    assert_eq!(cells(&modern(10, Kind::I, &[])), [(3, 19), (4, 19), (5, 19), (6, 19)]);
    assert_eq!(cells(&modern(10, Kind::T, &[])), [(3, 19), (4, 19), (4, 20), (5, 19)]);
    let left_edges =
        |columns| [Kind::I, Kind::O, Kind::J].map(|kind| cells(&modern(columns, kind, &[]))[0].0);
    assert_eq!([4, 5, 10, 15].map(left_edges), [[0, 1, 0], [0, 1, 1], [3, 4, 3], [5, 6, 6]]);
}

#[test]
fn a_blocked_piece_stays_above_the_board_and_tops_out_if_it_locks_there() {
    let mut game = modern(4, Kind::O, &[".X.."; 20]);
    assert_eq!(cells(&game), [(1, 20), (1, 21), (2, 20), (2, 21)]);
    let mut escaped = game.clone();
    play(&mut escaped, &[Right, HardDrop]);
    play(&mut game, &[HardDrop]);
    assert_eq!((game.ending(), escaped.ending()), (Some(Ending::TopOut), None));
}

#[test]
fn cells_above_the_board_are_allowed_until_a_new_piece_overlaps_them() {
    let mut game = modern(10, Kind::O, &["X........."; 19]);
    play(&mut game, &[LeftWall, HardDrop]);
    assert_eq!((game.board().height(), game.ending()), (21, None));
    assert_eq!(modern(4, Kind::O, &[".X.."; 21]).ending(), Some(Ending::TopOut));
}

#[test]
fn a_turn_at_the_wall_kicks_and_an_o_never_shifts() {
    let mut game = modern(10, Kind::I, &[]);
    play(&mut game, &[Clockwise, LeftWall, CounterClockwise]);
    assert_eq!(cells(&game), [(0, 19), (1, 19), (2, 19), (3, 19)]);
    let mut game = modern(10, Kind::O, &[]);
    let before = cells(&game);
    play(&mut game, &[Clockwise]);
    assert_eq!(cells(&game), before);
}

#[test]
fn bags_hold_all_seven_and_a_seed_deals_them_the_same_for_ever() {
    assert_eq!(dealt(1, 21), "SLIJOZTJIOZLTSIOLJZST");
    for bag in dealt(99, 700).as_bytes().chunks_exact(7) {
        assert!("IOTJLSZ".bytes().all(|kind| bag.contains(&kind)));
    }
    assert_eq!(Game::new(Setup::new(Mode::Sprint, 1)).preview().len(), 5);
}

#[test]
fn hold_takes_the_next_piece_then_swaps_once_for_each_lock() {
    let mut game = Game::new(Setup::new(Mode::Marathon, 1));
    let playing_and_held = |game: &Game| (game.piece().unwrap().kind(), game.held().unwrap());
    play(&mut game, &[Clockwise, Left, Hold]);
    assert_eq!((playing_and_held(&game), game.play(Hold)), ((Kind::L, Kind::S), None));
    play(&mut game, &[HardDrop, Hold]);
    assert_eq!((playing_and_held(&game), game.preview()[0]), ((Kind::S, Kind::I), Kind::J));
    assert_eq!(game.piece(), modern(10, Kind::S, &[]).piece());
    assert_eq!(Game::new(Setup::new(Mode::Classic, 1)).play(Hold), None);
}

/// The spin, the rows cleared and the points of a hard drop after these moves.
fn spin_of(mut game: Game, moves: &[Move]) -> (Option<Spin>, usize, u64) {
    match &play(&mut game, &[moves, &[HardDrop]].concat())[..] {
        [.., Event::Locked(lock)] => (lock.spin, lock.rows.len(), lock.points),
        events => panic!("{events:?}"),
    }
}

#[test]
fn a_t_turned_into_its_slot_is_a_full_spin() {
    #[rustfmt::skip]
    let game = modern(5, Kind::T, &[
        "XX...",
        "X...X",
        "XX.XX",
    ]);
    assert_eq!(
        spin_of(game, &[Clockwise, INSTANT_DOWN, SoftDropOff, Clockwise]),
        (Some(Spin::Full), 2, 1200)
    );
}

#[test]
fn walls_count_as_corners_and_a_drop_after_the_turn_spoils_the_spin() {
    let game = modern(5, Kind::T, &["....X", ".XXXX"]);
    assert_eq!(
        spin_of(game.clone(), &[LeftWall, INSTANT_DOWN, SoftDropOff, Clockwise]),
        (Some(Spin::Mini), 1, 200)
    );
    assert_eq!(spin_of(game, &[Clockwise, LeftWall]), (None, 1, 100));
}

#[test]
fn the_last_kick_makes_a_triple() {
    #[rustfmt::skip]
    let game = modern(6, Kind::T, &[
        "XX....",
        "X.....",
        "X.XXXX",
        "X..XXX",
        "X.XXXX",
    ]);
    assert_eq!(
        spin_of(game, &[RightWall, INSTANT_DOWN, SoftDropOff, LeftWall, Clockwise]),
        (Some(Spin::Full), 3, 1600)
    );
}

#[test]
fn a_lock_above_the_board_is_no_top_out_if_it_clears_a_row() {
    let ending = |revision, top_row| {
        let stack = [&[top_row][..], &[".XXXXXXXXX"; 20]].concat();
        let mut game =
            position(Setup { revision, ..Setup::new(Mode::Marathon, 1) }, Kind::I, &stack);
        play(&mut game, &[HardDrop]);
        game.ending()
    };
    assert_eq!(ending(3, "XXX....XXX"), None);
    assert_eq!(ending(3, "XX.....XXX"), Some(Ending::TopOut));
    assert_eq!(ending(2, "XXX....XXX"), Some(Ending::TopOut));
}

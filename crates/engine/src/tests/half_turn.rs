//! The half turn, from revision 2 of the Modern rules.

use super::modern::{SINK, modern};
use super::*;
use Move::*;

/// The offsets that a half turn out of a state tries. Each is checked on a board with no other room.
fn kicks_found(kind: Kind, state: u8) -> Vec<(i32, i32)> {
    let piece = Piece { state, x: 3, y: 10, ..Piece::spawn(Turning::Modern, kind, Area::STANDARD) };
    let kicks = kicks::offsets(kind, state, Rotation::Half).iter();
    let tried: Vec<_> = kicks.map(|&(x, y)| (i32::from(x), i32::from(y))).collect();
    for (place, &(right, up)) in tried.iter().enumerate() {
        let target = Piece { state: (state + 2) % 4, x: piece.x + right, y: piece.y + up, ..piece };
        let mut board = Board::new(Area::STANDARD);
        for (x, y) in (0..10).flat_map(|x| (0..20).map(move |y| (x, y))) {
            if !target.cells().contains(&(x, y)) {
                board.set(x, y, Some(Block::Garbage));
            }
        }
        assert_eq!(piece.turned(&board, Rotation::Half).unwrap().piece, target, "kick {place}");
    }
    tried
}

#[test]
fn each_state_has_its_own_kicks_of_which_i_tries_one_and_o_none() {
    let kicks = [
        [(0, 0), (0, 1), (1, 1), (-1, 1), (1, 0), (-1, 0)],
        [(0, 0), (1, 0), (1, 2), (1, 1), (0, 2), (0, 1)],
        [(0, 0), (0, -1), (-1, -1), (1, -1), (-1, 0), (1, 0)],
        [(0, 0), (-1, 0), (-1, 2), (-1, 1), (0, 2), (0, 1)],
    ];
    for (state, kicks) in (0..).zip(kicks) {
        for kind in [Kind::T, Kind::J, Kind::L, Kind::S, Kind::Z] {
            assert_eq!(kicks_found(kind, state), kicks);
        }
        assert_eq!(kicks_found(Kind::I, state), kicks[..2]);
        assert_eq!(kicks_found(Kind::O, state), kicks[..1]);
    }
}

#[test]
fn on_the_floor_it_kicks_upward_and_restarts_the_lock_delay() {
    let mut game = modern(5, Kind::T, &[]);
    play(&mut game, &SINK);
    game.advance_to(ms(400));
    assert_eq!(play(&mut game, &[HalfTurn]), [Event::Turned]);
    assert_eq!(game.deadline(), Some(ms(900)));
    play(&mut game, &[HardDrop]);
    assert_eq!(drawn(&game), [".XXX.", "..X.."]);
}

#[test]
fn it_can_make_a_t_spin_but_no_kick_of_it_makes_a_mini_full() {
    // A T that points right, with three corners filled, and the bottom right one empty.
    let target =
        Piece { state: 1, x: 3, y: 10, ..Piece::spawn(Turning::Modern, Kind::T, Area::STANDARD) };
    let mut board = Board::new(Area::STANDARD);
    for (x, y) in (0..10).flat_map(|x| (0..20).map(move |y| (x, y))) {
        if !target.cells().contains(&(x, y)) && (x, y) != (5, 8) {
            board.set(x, y, Some(Block::Garbage));
        }
    }
    for &(right, up) in kicks::offsets(Kind::T, 3, Rotation::Half) {
        let from = Piece {
            state: 3,
            x: target.x - i32::from(right),
            y: target.y - i32::from(up),
            ..target
        };
        let turn = from.turned(&board, Rotation::Half).unwrap();
        assert_eq!((turn.piece, turn.spin), (target, Some(Spin::Mini)));
    }
}

#[test]
fn classic_retro_and_revision_one_refuse_it() {
    for &mode in Mode::ALL {
        let setup = Setup::new(mode, 1);
        let is_modern = setup.turning == Turning::Modern;
        assert_eq!(Game::new(setup).play(HalfTurn).is_some(), is_modern, "{mode:?}");
        assert_eq!(Game::new(Setup { revision: 1, ..setup }).play(HalfTurn), None);
    }
}

#[test]
fn both_revisions_share_a_table_of_high_scores() {
    let setup = Setup::new(Mode::Sprint, 1);
    assert_eq!(Setup { revision: 1, ..setup }.table(), setup.table());
}

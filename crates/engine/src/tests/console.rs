//! Console, frame by frame.

use super::*;
use Button::*;

fn at_level(first: u32, piece: Kind, stack: &[&str]) -> Game {
    let rules = Rules { gravity: Gravity::Console { first }, ..Mode::Console.rules() };
    position(Setup::of_rules(&rules, 1), piece, stack)
}

fn left_column(game: &Game) -> i32 {
    cells(game)[0].0
}

/// Holds Down until the piece locks.
fn push_down(game: &mut Game) {
    let pieces = game.tally().pieces;
    while game.tally().pieces == pieces && game.ending().is_none() {
        hold_for(game, 1, &[Down]);
    }
}

#[test]
fn a_held_direction_shifts_at_once_then_after_16_frames_and_then_every_6() {
    let mut game = at_level(0, Kind::T, &[]);
    let mut shifts = Vec::new();
    for frame in 1..=40 {
        if hold_for(&mut game, 1, &[Left]).contains(&Event::Shifted) {
            shifts.push(frame);
        }
    }
    assert_eq!((shifts, left_column(&game)), (vec![1, 17, 23, 29], 0));
}

#[test]
fn a_charge_against_the_wall_is_kept_for_the_next_piece() {
    let mut game = at_level(19, Kind::T, &[]);
    while game.tally().pieces == 0 || game.piece().is_none() {
        hold_for(&mut game, 1, &[Left]);
    }
    assert!(hold_for(&mut game, 1, &[Left]).contains(&Event::Shifted));
}

#[test]
fn the_first_piece_hangs_for_96_frames_and_the_game_sleeps_until_then() {
    let game = at_level(19, Kind::T, &[]);
    assert_eq!(game.deadline(), Some(FrameRate::CONSOLE.time_of(97)));
}

#[test]
fn a_piece_that_locks_higher_waits_longer_for_the_next() {
    let wait_on = |rows: usize| {
        let mut game = at_level(0, Kind::O, &vec!["....XX...."; rows]);
        push_down(&mut game);
        FrameRate::CONSOLE.frame_at(game.next_entry().unwrap()) - frame(&game)
    };
    assert_eq!([0, 1, 5, 9, 13, 17].map(wait_on), [10, 12, 14, 16, 18, 18]);
}

#[test]
fn four_rows_earn_1200_times_the_level_and_one_more() {
    let mut game = at_level(9, Kind::I, &["XXXXX.XXXX"; 4]);
    hold_for(&mut game, 1, &[Clockwise]);
    while game.lines() == 0 {
        hold_for(&mut game, 1, &[]);
    }
    assert_eq!((game.score(), game.board().height()), (12_000, 0));
}

#[test]
fn the_level_first_rises_by_where_it_started_and_then_every_ten_rows() {
    for (first, rows) in [(0, 10), (5, 60), (9, 100), (15, 100), (18, 130), (19, 140)] {
        let levels = [rows - 1, rows, rows + 10].map(|lines| crate::console::level(first, lines));
        assert_eq!(levels, [first, first + 1, first + 2]);
    }
}

#[test]
fn a_piece_may_enter_over_the_stack_and_is_lost_only_if_it_locks_there() {
    let mut game = at_level(0, Kind::O, &["....X....."; 20]);
    assert_eq!(game.ending(), None);
    let mut saved = game.clone();
    push_down(&mut game);
    assert_eq!((game.ending(), game.tally().pieces), (Some(Ending::TopOut), 0));
    hold_for(&mut saved, 1, &[Right]);
    push_down(&mut saved);
    assert_eq!((saved.ending(), saved.tally().pieces), (None, 1));
}

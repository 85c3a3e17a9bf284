//! Arcade, frame by frame.

use super::*;
use Button::*;

fn at_level(level: u32, piece: Kind, stack: &[&str]) -> Game {
    let mut game = position(Setup::new(Mode::Arcade, 1), piece, stack);
    game.start_from(0, 0, level, 0);
    game
}

#[test]
fn from_level_500_a_piece_lands_as_it_comes_and_locks_30_frames_later() {
    let mut game = at_level(500, Kind::T, &[]);
    hold_for(&mut game, 1, &[]);
    assert_eq!(game.piece(), game.ghost());
    assert_eq!(game.deadline(), Some(FrameRate::ARCADE.time_of(31)));
    hold_for(&mut game, 30, &[]);
    assert_eq!(game.next_entry(), Some(FrameRate::ARCADE.time_of(61)));
}

#[test]
fn a_turn_that_is_held_as_a_piece_comes_acts_at_once() {
    let mut game = at_level(500, Kind::I, &[]);
    hold_for(&mut game, 1, &[Clockwise]);
    assert_eq!(cells(&game), [(5, 0), (5, 1), (5, 2), (5, 3)]);
}

#[test]
fn a_turn_kicks_off_the_wall_unless_the_piece_is_an_i() {
    let turns_at_wall = |kind| {
        let mut game = at_level(0, kind, &[]);
        hold_for(&mut game, 1, &[CounterClockwise]);
        hold_for(&mut game, 30, &[Left]);
        hold_for(&mut game, 1, &[Clockwise]).contains(&Event::Turned)
    };
    assert_eq!([Kind::T, Kind::S, Kind::I].map(turns_at_wall), [true, true, false]);
}

#[test]
fn only_a_clear_passes_a_level_that_ends_in_99() {
    let mut stuck = at_level(599, Kind::I, &[]);
    hold_for(&mut stuck, 80, &[]);
    assert_eq!((stuck.tally().pieces, stuck.level()), (1, Some(599)));

    let mut game = at_level(599, Kind::I, &["X.........", "XXX....XXX"]);
    hold_for(&mut game, 31, &[]);
    assert_eq!((game.level(), game.score()), (Some(600), 150));
    assert_eq!(game.tally().arcade.sections, [game.clock()]);
}

#[test]
fn level_999_wins_and_only_a_fast_high_score_earns_gm() {
    let grade_at_top = |score, frames| {
        let mut game = at_level(0, Kind::I, &["X.........", "XXX....XXX"]);
        game.start_from(score, 0, 998, frames);
        hold_for(&mut game, 31, &[]);
        assert_eq!(game.ending(), Some(Ending::Won));
        game.grade().unwrap().0
    };
    assert_eq!(grade_at_top(126_000, 48_569), "GM");
    assert_eq!(grade_at_top(126_000, 48_570), "S9");
    assert_eq!(grade_at_top(100_000, 0), "S8");
}

#[test]
fn the_ghost_shows_below_level_100() {
    assert_eq!([99, 100].map(|level| at_level(level, Kind::T, &[]).shows_ghost()), [true, false]);
}

//! Gravity, soft drop and the lock delay under the Modern rules.

use super::modern::{SINK, modern};
use super::*;
use Move::*;

/// A T that touched down at time 0.
fn landed(stack: &[&str]) -> Game {
    let mut game = modern(10, Kind::T, stack);
    play(&mut game, &SINK);
    game
}

fn wait(game: &mut Game, millis: u64) {
    game.advance_to(game.clock() + ms(millis));
}

fn wiggle(game: &mut Game, times: usize) {
    for action in [Left, Right].into_iter().cycle().take(times) {
        wait(game, 100);
        play(game, &[action]);
    }
}

#[test]
fn a_row_takes_the_time_of_its_speed_to_the_microsecond() {
    let first_step =
        |level| Game::new(setup(Mode::Marathon, level, 10, 20)).deadline().unwrap().as_micros();
    assert_eq!(
        [1, 2, 3, 4, 5, 6].map(first_step),
        [1_000_000, 617_800, 355_200, 189_700, 93_900, 43_000]
    );
}

#[test]
fn soft_drop_is_twenty_times_gravity_earns_a_point_a_row_and_stays_on() {
    let mut game = modern(10, Kind::T, &[]);
    play(&mut game, &[DOWN]);
    wait(&mut game, 899);
    assert_eq!((game.score(), cells(&game)[0].1), (18, 1));
    wait(&mut game, 1);
    assert_eq!((game.score(), game.deadline()), (19, Some(ms(1400))));
    wait(&mut game, 500);
    assert_eq!((game.tally().pieces, game.deadline()), (1, Some(ms(1450))));
}

#[test]
fn a_hard_drop_earns_two_points_a_row_at_any_speed() {
    let mut game = Game::new(setup(Mode::Marathon, 6, 10, 20));
    play(&mut game, &[HardDrop]);
    assert_eq!(game.score(), 38);
}

#[test]
fn fifteen_moves_reset_the_delay_and_no_more() {
    let mut game = landed(&[]);
    assert_eq!(game.deadline(), Some(ms(500)));
    wiggle(&mut game, 15);
    assert_eq!(game.deadline(), Some(ms(2000)));
    wiggle(&mut game, 2);
    assert_eq!(game.deadline(), Some(ms(2000)));
}

#[test]
fn a_blocked_move_does_not_reset_the_delay() {
    let mut game = landed(&[]);
    play(&mut game, &[LeftWall]);
    wait(&mut game, 400);
    assert_eq!((game.play(Left), game.deadline()), (None, Some(ms(500))));
}

#[test]
fn with_no_lock_resets_left_a_lifting_turn_is_refused() {
    let mut game = landed(&[]);
    wiggle(&mut game, 14);
    assert!(game.clone().play(Clockwise).is_some());
    wiggle(&mut game, 1);
    assert_eq!(game.play(Clockwise), None);
}

#[test]
fn a_new_lowest_row_restores_the_lock_resets_and_gravity_stays_on_schedule() {
    let mut game = landed(&["XXXXXX...."]);
    wiggle(&mut game, 14);
    play(&mut game, &[RightWall]);
    // The delay runs out at 1900, in mid-air.
    assert_eq!(game.deadline(), Some(ms(2000)));
    wait(&mut game, 600);
    wiggle(&mut game, 15);
    assert_eq!((game.tally().pieces, game.deadline()), (0, Some(ms(4000))));
}

#[test]
fn an_upward_kick_restarts_gravity_and_a_spent_delay_locks_on_touching_down() {
    let mut game = landed(&[]);
    wait(&mut game, 300);
    play(&mut game, &[Clockwise, CounterClockwise]);
    assert_eq!((cells(&game)[0].1, game.deadline()), (1, Some(ms(1300))));
    wait(&mut game, 1000);
    assert_eq!(game.tally().pieces, 1);
}

#[test]
fn an_instant_soft_drop_follows_the_ground() {
    let mut game = modern(10, Kind::O, &["XXXXXX...."; 3]);
    play(&mut game, &[INSTANT_DOWN, Right, Right]);
    assert_eq!((cells(&game)[0], game.tally().pieces), ((6, 0), 0));
    let mut classic = Game::new(Setup::new(Mode::Classic, 1));
    play(&mut classic, &[INSTANT_DOWN]);
    assert_eq!((classic.piece(), classic.deadline()), (classic.ghost(), Some(ms(50))));
}

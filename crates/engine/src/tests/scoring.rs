//! Every line of the Modern score, and of the attack.

use super::*;
use crate::tally::Locked;

#[derive(Clone, Copy)]
struct Placement {
    rows: usize,
    spin: Option<Spin>,
    empties_board: bool,
}

fn clear(rows: usize) -> Placement {
    Placement { rows, spin: None, empties_board: false }
}

fn spin(spin: Spin, rows: usize) -> Placement {
    Placement { spin: Some(spin), ..clear(rows) }
}

fn perfect(placement: Placement) -> Placement {
    Placement { empties_board: true, ..placement }
}

fn count(game: &mut Game, lock: Placement) -> crate::scoring::Earned {
    let (rules, speed) = (game.rules().clone(), game.speed());
    let Placement { rows, spin, empties_board: emptied } = lock;
    game.tally.count_lock(&rules, Locked { rows, spin, emptied, drops: 0, speed, at: ms(0) })
}

/// The points of each lock in turn.
fn points<const N: usize>(level: u8, locks: [Placement; N]) -> [u64; N] {
    let mut game = Game::new(setup(Mode::Marathon, level, 10, 20));
    locks.map(|lock| count(&mut game, lock).points)
}

#[test]
fn each_clear_has_its_own_points() {
    let alone = |lock| points(1, [lock])[0];
    assert_eq!([0, 1, 2, 3, 4].map(|rows| alone(clear(rows))), [0, 100, 300, 500, 800]);
    assert_eq!([0, 1, 2].map(|rows| alone(spin(Spin::Mini, rows))), [100, 200, 400]);
    assert_eq!([0, 1, 2, 3].map(|rows| alone(spin(Spin::Full, rows))), [400, 800, 1200, 1600]);
    assert_eq!([1, 2, 3, 4].map(|rows| alone(perfect(clear(rows)))), [900, 1500, 2300, 2800]);
}

#[test]
fn back_to_back_outlasts_locks_that_clear_nothing_and_ends_at_a_small_clear() {
    let four = clear(4);
    let blank = clear(0);
    let locks =
        [four, blank, spin(Spin::Mini, 1), spin(Spin::Full, 0), four, blank, clear(3), blank, four];
    assert_eq!(points(1, locks), [800, 0, 300, 400, 1200, 0, 500, 0, 2 * 800]);
    assert_eq!(points(1, [spin(Spin::Full, 0), four]), [400, 800]);
    assert_eq!(points(1, [four, blank, perfect(four)])[2], 1200 + 3200);
    assert_eq!(points(1, [four, blank, perfect(spin(Spin::Full, 2))])[2], 1800 + 1200);
}

#[test]
fn a_combo_counts_from_the_second_clear_and_is_not_multiplied_by_back_to_back() {
    assert_eq!(points(2, [1, 1, 1, 0, 1].map(clear)), [300, 450, 600, 0, 300]);
    assert_eq!(points(1, [4, 4].map(clear)), [800, 1250]);
}

#[test]
fn points_are_multiplied_by_the_speed_before_the_clear() {
    let scored = points(1, [3, 0, 3, 0, 3, 0, 3, 0, 3].map(clear));
    assert_eq!(scored[6..], [500, 0, 1000]);
}

#[test]
fn speed_is_the_greater_of_the_start_and_the_lines_up_to_fifteen() {
    let mut game = Game::new(setup(Mode::Marathon, 3, 10, 20));
    let speeds = [0, 49, 50, 139, 140, 153].map(|lines| {
        game.tally.lines = lines;
        (game.speed(), game.row_time().as_micros())
    });
    assert_eq!(
        speeds,
        [(5, 355_200), (5, 355_200), (6, 262_000), (14, 11_400), (15, 7100), (15, 7100)]
    );
}

/// The attack of each lock in turn.
fn attacks<const N: usize>(locks: [Placement; N]) -> [u32; N] {
    let mut game = Game::new(Setup::new(Mode::Versus, 1));
    locks.map(|lock| count(&mut game, lock).attack)
}

#[test]
fn each_clear_has_its_own_attack() {
    let alone = |lock| attacks([lock])[0];
    assert_eq!([0, 1, 2, 3, 4].map(|rows| alone(clear(rows))), [0, 0, 1, 2, 4]);
    assert_eq!([0, 1, 2].map(|rows| alone(spin(Spin::Mini, rows))), [0, 0, 1]);
    assert_eq!([0, 1, 2, 3].map(|rows| alone(spin(Spin::Full, rows))), [0, 2, 4, 6]);
}

#[test]
fn back_to_back_adds_one_to_the_attack() {
    let (four, blank) = (clear(4), clear(0));
    let locks = [
        four,
        blank,
        spin(Spin::Mini, 1),
        blank,
        spin(Spin::Full, 2),
        blank,
        clear(2),
        blank,
        four,
    ];
    assert_eq!(attacks(locks), [4, 0, 1, 0, 5, 0, 1, 0, 4]);
}

#[test]
fn a_combo_adds_more_and_more_to_the_attack_up_to_five() {
    assert_eq!(attacks([clear(1); 14]), [0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5, 5, 5]);
    assert_eq!(attacks([2, 4, 4, 0, 2].map(clear)), [1, 4, 4 + 1 + 1, 0, 1]);
}

#[test]
fn a_perfect_clear_attacks_with_ten_in_place_of_all_else() {
    assert_eq!(attacks([perfect(clear(1))]), [10]);
    assert_eq!(attacks([clear(4), clear(4), perfect(clear(4))]), [4, 5, 10]);
}

#[test]
fn a_chain_counts_back_to_backs_until_a_small_clear_ends_it() {
    let mut game = Game::new(Setup::new(Mode::Marathon, 1));
    let chains =
        [clear(4), clear(0), spin(Spin::Full, 2), clear(4), clear(1), clear(4)].map(|lock| {
            count(&mut game, lock);
            game.tally().chain
        });
    assert_eq!((chains, game.tally().longest_chain), ([0, 0, 1, 2, 0, 0], 2));
}

#[test]
fn only_a_row_with_a_grey_cell_is_garbage_cleared() {
    let mut game = start_position("O", None, &["IIII..IIII", "XXXX..XXXX"]).game();
    game.play(Move::HardDrop);
    assert_eq!((game.lines(), game.tally().garbage_cleared), (2, 1));
}

//! Every line of the Modern score.

use super::*;
use crate::engine::tally::Tally;

const MINI: Option<Spin> = Some(Spin::Mini);
const FULL: Option<Spin> = Some(Spin::Full);

/// The points of each lock, given as rows, spin, and whether it emptied the board.
fn points<const N: usize>(level: u8, locks: [(usize, Option<Spin>, bool); N]) -> [u64; N] {
    let mut tally = Tally::new(setup(Mode::Marathon, level, 10, 20));
    locks.map(|(rows, spin, emptied)| tally.count_lock(rows, spin, emptied, ms(0)).points)
}

#[test]
fn each_clear_has_its_own_points() {
    let alone = |spin, emptied| move |rows| points(1, [(rows, spin, emptied)])[0];
    assert_eq!([0, 1, 2, 3, 4].map(alone(None, false)), [0, 100, 300, 500, 800]);
    assert_eq!([0, 1, 2].map(alone(MINI, false)), [100, 200, 400]);
    assert_eq!([0, 1, 2, 3].map(alone(FULL, false)), [400, 800, 1200, 1600]);
    assert_eq!([1, 2, 3, 4].map(alone(None, true)), [900, 1500, 2300, 2800]);
}

#[test]
fn back_to_back_outlasts_locks_that_clear_nothing_and_ends_at_a_small_clear() {
    let (four, blank) = ((4, None, false), (0, None, false));
    let locks = [
        four,
        blank,
        (1, MINI, false),
        (0, FULL, false),
        four,
        blank,
        (3, None, false),
        blank,
        four,
    ];
    assert_eq!(points(1, locks), [800, 0, 300, 400, 1200, 0, 500, 0, 2 * 800]);
    assert_eq!(points(1, [(0, FULL, false), four]), [400, 800]);
    assert_eq!(points(1, [four, blank, (4, None, true)])[2], 1200 + 3200);
    assert_eq!(points(1, [four, blank, (2, FULL, true)])[2], 1800 + 1200);
}

#[test]
fn a_combo_counts_from_the_second_clear_and_is_not_multiplied_by_back_to_back() {
    let single = (1, None, false);
    assert_eq!(
        points(2, [single, single, single, (0, None, false), single]),
        [300, 450, 600, 0, 300]
    );
    assert_eq!(points(1, [(4, None, false); 2]), [800, 1250]);
}

#[test]
fn points_are_multiplied_by_the_speed_before_the_clear() {
    let (triple, blank) = ((3, None, false), (0, None, false));
    let scored = points(1, [triple, blank, triple, blank, triple, blank, triple, blank, triple]);
    assert_eq!(scored[6..], [500, 0, 1000]);
}

#[test]
fn speed_is_the_greater_of_the_start_and_the_lines_up_to_fifteen() {
    let mut tally = Tally::new(setup(Mode::Marathon, 3, 10, 20));
    let speeds = [0, 49, 50, 139, 140, 153].map(|lines| {
        tally.lines = lines;
        (tally.speed(), tally.gravity().as_micros())
    });
    assert_eq!(
        speeds,
        [(5, 355_200), (5, 355_200), (6, 262_000), (14, 11_400), (15, 7100), (15, 7100)]
    );
}

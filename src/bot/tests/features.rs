use super::*;
use crate::bot::features::Feature::*;
use crate::bot::footprint::Footprint;
use crate::bot::research::Player;
use crate::bot::search::Search;
use crate::bot::stack::Stack;
use crate::engine::Board;

#[test]
fn the_published_features_of_a_worked_example() {
    #[rustfmt::skip]
    let game = position(setup(Mode::Classic, 1, 5, 8), Kind::O, &[
        "X....",
        "X.X..",
        "XXX..",
        "X.XXX",
    ]);
    let (features, rows) =
        Stack::of(game.board()).measure(&Footprint::of([(3, 1), (4, 1), (3, 2), (4, 2)]));
    // X....
    // X.XXX
    // X.XXX, under walls that are twelve rows high
    assert_eq!((rows, &features.0[..9]), (1, &[1.5, 2.0, 24.0, 5.0, 0.0, 3.0, 0.0, 0.0, 2.0][..]));
    assert_eq!([features[Height], features[RightCells]], [3.0, 2.0]);
}

/// The definitions, cell by cell.
fn by_definition(board: &Board, rows: i32) -> [f32; 6] {
    let columns = board.area().columns();
    let filled = |x: i32, y: i32| y < 0 || !(0..columns).contains(&x) || board.cell(x, y).is_some();
    let count = |holds: &dyn Fn(i32, i32) -> bool| {
        (0..rows).map(|y| (0..columns).filter(|&x| holds(x, y)).count()).sum::<usize>()
    };
    let is_hole = |x, y| !filled(x, y) && (y..rows).any(|above| filled(x, above));
    let well = |(x, y): (i32, i32)| {
        if filled(x - 1, y) && filled(x + 1, y) {
            (0..=y).rev().take_while(|&below| !filled(x, below)).count()
        } else {
            0
        }
    };
    [
        count(&|x, y| filled(x, y) != filled(x - 1, y))
            + count(&|x, y| x == columns - 1 && !filled(x, y)),
        count(&|x, y| filled(x, y) != filled(x, y - 1))
            + count(&|x, y| y == rows - 1 && filled(x, y)),
        count(&is_hole),
        (0..columns).flat_map(|x| (0..rows).map(move |y| (x, y))).map(well).sum(),
        count(&|x, y| filled(x, y) && (0..y).any(|below| is_hole(x, below))),
        (0..rows).filter(|&y| (0..columns).any(|x| is_hole(x, y))).count(),
    ]
    .map(|measure| measure as f32)
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn the_quick_measures_agree_with_the_definitions(game in any_position(&[Mode::Endless, Mode::Retro])) {
        let stack = Stack::of(game.board());
        for placement in Search::of(&game).placements() {
            let ((features, rows), after) = (stack.measure(&Footprint::of(placement.piece.cells())), placement.applied_to(&game));
            prop_assert_eq!(&features.0[2..8], by_definition(after.board(), game.board().area().rows() + 4));
            prop_assert_eq!(rows as u32, after.lines() - game.lines());
        }
    }
}

#[test]
fn looking_one_piece_further_outlives_the_published_player() {
    let lines = |name| {
        (0..30).map(|seed| Player::named(name).unwrap().play(5, seed, u64::MAX).lines).sum::<u64>()
    };
    assert!(lines("skyblue") > lines("dt10") && lines("dt10") > 0);
}

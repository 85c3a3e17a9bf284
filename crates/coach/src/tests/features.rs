use super::*;
use crate::general::features::Features;
use crate::general::footprint::Footprint;
use crate::general::stack::{Measurement, Stack};
use crate::search::Search;
use skyblue_engine::Board;

#[test]
fn the_published_features_of_a_worked_example() {
    #[rustfmt::skip]
    let game = position(setup(Mode::Classic, 1, 5, 8), Kind::O, &[
        "X....",
        "X.X..",
        "XXX..",
        "X.XXX",
    ]);
    let Measurement { features, rows } =
        Stack::of(game.board()).measure(&Footprint::of([(3, 1), (4, 1), (3, 2), (4, 2)]));
    // X....
    // X.XXX
    // X.XXX, under walls that are twelve rows high
    assert_eq!(rows, 1);
    assert_eq!(features.landing_height, 1.5);
    assert_eq!(features.eroded_cells, 2.0);
    assert_eq!(features.row_transitions, 24.0);
    assert_eq!(features.column_transitions, 5.0);
    assert_eq!(features.holes, 0.0);
    assert_eq!(features.wells, 3.0);
    assert_eq!(features.hole_depth, 0.0);
    assert_eq!(features.rows_with_holes, 0.0);
    assert_eq!(features.diversity, 2.0);
    assert_eq!(features.height, 3.0);
    assert_eq!(features.right_cells, 2.0);
}

#[test]
fn features_keep_their_places_in_an_array() {
    let values = std::array::from_fn(|index| index as f32);
    assert_eq!(Features::from_array(values).to_array(), values);
}

/// The features by their definitions, cell by cell.
struct Definitions<'a> {
    board: &'a Board,
    columns: i32,
    /// Up to the top of the walls.
    rows: i32,
}

impl<'a> Definitions<'a> {
    fn of(board: &'a Board) -> Self {
        Self { board, columns: board.area().columns(), rows: board.area().rows() + 4 }
    }

    /// The floor and the walls count as filled.
    fn is_filled(&self, x: i32, y: i32) -> bool {
        y < 0 || x < 0 || x >= self.columns || self.board.cell(x, y).is_some()
    }

    fn is_hole(&self, x: i32, y: i32) -> bool {
        !self.is_filled(x, y) && (y..self.rows).any(|above| self.is_filled(x, above))
    }

    fn cells(&self) -> impl Iterator<Item = (i32, i32)> {
        (0..self.columns).flat_map(|x| (0..self.rows).map(move |y| (x, y)))
    }

    fn count(&self, is_counted: impl Fn(i32, i32) -> bool) -> f32 {
        self.cells().filter(|&(x, y)| is_counted(x, y)).count() as f32
    }

    fn row_transitions(&self) -> f32 {
        let at_right_wall = self.count(|x, y| x == self.columns - 1 && !self.is_filled(x, y));
        self.count(|x, y| self.is_filled(x, y) != self.is_filled(x - 1, y)) + at_right_wall
    }

    fn column_transitions(&self) -> f32 {
        let at_top = self.count(|x, y| y == self.rows - 1 && self.is_filled(x, y));
        self.count(|x, y| self.is_filled(x, y) != self.is_filled(x, y - 1)) + at_top
    }

    fn holes(&self) -> f32 {
        self.count(|x, y| self.is_hole(x, y))
    }

    fn wells(&self) -> f32 {
        let mut sum = 0;
        for (x, y) in self.cells() {
            if self.is_filled(x - 1, y) && self.is_filled(x + 1, y) {
                sum += (0..=y).rev().take_while(|&below| !self.is_filled(x, below)).count();
            }
        }
        sum as f32
    }

    fn hole_depth(&self) -> f32 {
        self.count(|x, y| self.is_filled(x, y) && (0..y).any(|below| self.is_hole(x, below)))
    }

    fn rows_with_holes(&self) -> f32 {
        (0..self.rows).filter(|&y| (0..self.columns).any(|x| self.is_hole(x, y))).count() as f32
    }
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn the_quick_measures_agree_with_the_definitions(
        game in any_position(&[Mode::Endless, Mode::Retro]),
    ) {
        let stack = Stack::of(game.board());
        for placement in Search::of(&game, HANDS).placements() {
            let piece = Footprint::of(placement.piece.cells());
            let Measurement { features, rows } = stack.measure(&piece);
            let after = placement.applied_to(&game);
            let expected = Definitions::of(after.board());
            prop_assert_eq!(features.row_transitions, expected.row_transitions());
            prop_assert_eq!(features.column_transitions, expected.column_transitions());
            prop_assert_eq!(features.holes, expected.holes());
            prop_assert_eq!(features.wells, expected.wells());
            prop_assert_eq!(features.hole_depth, expected.hole_depth());
            prop_assert_eq!(features.rows_with_holes, expected.rows_with_holes());
            prop_assert_eq!(rows as u32, after.lines() - game.lines());
        }
    }
}

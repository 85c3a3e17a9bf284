//! Each reason, checked against the boards that the two placements leave.

use std::collections::HashSet;
use std::mem::discriminant;

use proptest::strategy::ValueTree;
use proptest::test_runner::TestRunner;

use super::*;
use crate::bot::search::Search;
use crate::engine::{Board, Ending};

fn heights(board: &Board) -> Vec<i32> {
    let height =
        |x| (0..board.height()).rfind(|&y| board.cell(x, y).is_some()).map_or(0, |y| y + 1);
    (0..board.area().columns()).map(height).collect()
}

fn holes(board: &Board) -> i32 {
    let filled_cells = board.picture().concat().matches('X').count() as i32;
    heights(board).iter().sum::<i32>() - filled_cells
}

fn cells_over_holes(board: &Board) -> usize {
    let mut cells = 0;
    for x in 0..board.area().columns() {
        let is_filled = |&y: &i32| board.cell(x, y).is_some();
        cells += (0..board.height()).skip_while(is_filled).filter(is_filled).count();
    }
    cells
}

/// Leaves out the last column.
fn bumpiness(board: &Board) -> i32 {
    let mut heights = heights(board);
    heights.pop();
    heights.windows(2).map(|pair| (pair[0] - pair[1]).abs()).sum()
}

/// In the first so many columns. A deeper gap counts more.
fn gaps(board: &Board, columns: i32) -> usize {
    let mut sum = 0;
    for x in 0..columns {
        for y in 0..board.height() {
            if !board.is_free(x - 1, y) && !board.is_free(x + 1, y) {
                sum += (0..=y).rev().take_while(|&below| board.is_free(x, below)).count();
            }
        }
    }
    sum
}

fn twice_landing_height(placement: Placement) -> i32 {
    let rows = placement.piece.cells().map(|(_, y)| y);
    rows.iter().min().unwrap() + rows.iter().max().unwrap()
}

fn has_won(game: &Game) -> bool {
    game.is_between_stages() || game.ending() == Some(Ending::Won)
}

/// Whether so many more pieces can be placed without topping out, by trying every placement.
fn can_survive(game: &Game, pieces: usize) -> bool {
    if game.piece().is_none() {
        return has_won(game);
    }
    if pieces == 0 {
        return true;
    }
    Search::of(game, HANDS).placements().any(|next| can_survive(&next.applied_to(game), pieces - 1))
}

fn is_true(reason: Reason, game: &Game, better: Placement, played: Placement) -> bool {
    let good = better.applied_to(game);
    let bad = played.applied_to(game);
    let rows = (good.lines() - game.lines()) as usize;
    let columns = game.board().area().columns();
    match reason {
        Reason::Wins => has_won(&good) && !has_won(&bad),
        Reason::Survives => {
            // The planner locks the next piece too, if the preview shows what enters after it.
            let pieces = if game.preview().len() > 1 { 1 } else { 0 };
            can_survive(&good, pieces) && !can_survive(&bad, pieces)
        }
        Reason::PerfectClear => good.board().height() == 0 && bad.board().height() > 0,
        Reason::Spin => better.spin.is_some() && rows > 0,
        Reason::ClearsRows(cleared) => cleared == rows && good.lines() > bad.lines(),
        Reason::Uncovers(cells) => {
            holes(game.board()) - holes(good.board()) == cells as i32
                && holes(good.board()) < holes(bad.board())
        }
        Reason::AvoidsBurying(cells) => {
            cells > 0 && holes(bad.board()) - holes(good.board()) == cells as i32
        }
        Reason::KeepsHolesShallow => {
            holes(good.board()) > 0
                && cells_over_holes(good.board()) < cells_over_holes(bad.board())
        }
        Reason::KeepsRightColumnOpen => {
            heights(good.board()).last() == Some(&0)
                && played.piece.cells().iter().any(|&(x, _)| x == columns - 1)
        }
        Reason::FewerGaps => [columns, columns - 1]
            .iter()
            .any(|&counted| gaps(good.board(), counted) < gaps(bad.board(), counted)),
        Reason::Flatter => bumpiness(good.board()) < bumpiness(bad.board()),
        Reason::Lower => twice_landing_height(better) < twice_landing_height(played),
        // The placement alone is no better on the plain measures.
        Reason::SetsUpBigClear | Reason::SuitsNextPieces => {
            twice_landing_height(better) >= twice_landing_height(played)
                && bumpiness(good.board()) >= bumpiness(bad.board())
        }
        Reason::AsGoodAsAny => false,
    }
}

fn sample_positions() -> Vec<Game> {
    let mut games = vec![
        position(setup(Mode::Classic, 1, 6, 20), Kind::I, &["XXXXX."; 5]),
        position(setup(Mode::Endless, 1, 6, 20), Kind::O, &["XXXX.."; 2]),
        position(setup(Mode::Marathon, 1, 5, 20), Kind::T, &["XX...", "X...X", "XX.XX"]),
        // Here a move can lose one piece later.
        position(setup(Mode::Marathon, 1, 10, 8), Kind::L, &["...XXXX..."; 8]),
        // Here the next piece survives only in a place that looks poor.
        position(setup(Mode::Marathon, 1, 10, 8), Kind::T, &[".XXXXXXXX."; 7]),
    ];
    // Several seeds, so that one deals an I next and the O can set up a four.
    for seed in 0..7 {
        let setup = setup(Mode::Endless, 1, 8, 20).with_seed(seed);
        games.push(position(setup, Kind::O, &["XXXXX...", "XXXXX...", "XXXXXXX.", "XXXXXXX."]));
    }
    let mut runner = TestRunner::new(seeded(1));
    for _ in 0..60 {
        games.push(any_position(Mode::ALL).new_tree(&mut runner).unwrap().current());
    }
    // A reason speaks of the board before any new rows of Dig rise.
    games.retain(|game| game.garbage_left() == game.board().garbage_rows());
    games
}

#[test]
fn every_reason_for_a_mistake_is_true_of_the_boards() {
    let mut kinds = HashSet::new();
    for game in sample_positions() {
        for played in Search::of(&game, HANDS).placements().step_by(2) {
            if let Some(Mistake { reason, better, .. }) = criticise(&game, played) {
                assert!(
                    is_true(reason, &game, better, played),
                    "{reason:?}: {better:?}, not {played:?}, on {:#?}",
                    game.board().picture()
                );
                kinds.insert(discriminant(&reason));
            }
        }
    }
    assert!(kinds.len() >= 13, "only {kinds:?} came up");
    for reason in [Reason::Wins, Reason::Survives] {
        assert!(kinds.contains(&discriminant(&reason)), "{reason:?} never came up");
    }
}

fn hint(setup: Setup, piece: Kind, stack: &[&str]) -> Reason {
    advise(&position(setup, piece, stack), None).unwrap().reason
}

#[test]
fn a_hint_names_what_stands_out() {
    let endless = |columns| setup(Mode::Endless, 1, columns, 20);
    assert_eq!(hint(endless(6), Kind::I, &["XXXXX."; 5]), Reason::ClearsRows(4));
    assert_eq!(hint(setup(Mode::Classic, 1, 6, 20), Kind::I, &["XXXXX."; 5]), Reason::Wins);
    assert_eq!(hint(endless(6), Kind::O, &["XXXX.."; 2]), Reason::PerfectClear);
    assert_eq!(
        hint(setup(Mode::Marathon, 1, 5, 20), Kind::T, &["XX...", "X...X", "XX.XX"]),
        Reason::Spin
    );
    assert_eq!(hint(endless(5), Kind::O, &["XXX..", "....."]), Reason::Uncovers(3));
}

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
    heights(board).iter().sum::<i32>() - board.picture().concat().matches('X').count() as i32
}

fn cells_over_holes(board: &Board) -> usize {
    let over = |x| {
        (0..board.height())
            .skip_while(|&y| board.cell(x, y).is_some())
            .filter(|&y| board.cell(x, y).is_some())
            .count()
    };
    (0..board.area().columns()).map(over).sum()
}

fn steps(board: &Board) -> i32 {
    heights(board).windows(2).rev().skip(1).map(|pair| (pair[0] - pair[1]).abs()).sum()
}

/// Counted more the deeper they are.
fn gaps(board: &Board, columns: i32) -> usize {
    let is_gap = |&(x, y): &(i32, i32)| !board.is_free(x - 1, y) && !board.is_free(x + 1, y);
    let cells = (0..columns).flat_map(|x| (0..board.height()).map(move |y| (x, y)));
    cells
        .filter(is_gap)
        .map(|(x, y)| (0..=y).rev().take_while(|&below| board.is_free(x, below)).count())
        .sum()
}

fn is_true(reason: Reason, game: &Game, better: Placement, played: Placement) -> bool {
    let (good, bad) = (better.applied_to(game), played.applied_to(game));
    let (rows, columns) = ((good.lines() - game.lines()) as usize, game.board().area().columns());
    let middle = |placement: Placement| {
        let rows = placement.piece.cells().map(|(_, y)| y);
        rows.iter().min().unwrap() + rows.iter().max().unwrap()
    };
    match reason {
        Reason::Wins => good.is_between_stages() || good.ending() == Some(Ending::Won),
        Reason::Survives => good.piece().is_some() || good.is_between_stages(),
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
        Reason::Flatter => steps(good.board()) < steps(bad.board()),
        Reason::Lower => middle(better) < middle(played),
        // The placement alone is no better on the plain measures.
        Reason::SetsUpBigClear | Reason::SuitsNextPieces => {
            middle(better) >= middle(played) && steps(good.board()) >= steps(bad.board())
        }
        Reason::AsGoodAsAny => false,
    }
}

#[test]
fn every_reason_for_a_mistake_is_true_of_the_boards() {
    let (mut runner, mut kinds) = (TestRunner::new(seeded(1)), HashSet::new());
    let drawn = [
        position(setup(Mode::Classic, 1, 6, 20), Kind::I, &["XXXXX."; 5]),
        position(setup(Mode::Endless, 1, 6, 20), Kind::O, &["XXXX.."; 2]),
        position(setup(Mode::Marathon, 1, 5, 20), Kind::T, &["XX...", "X...X", "XX.XX"]),
    ];
    let random = (0..60).map(|_| any_position(Mode::ALL).new_tree(&mut runner).unwrap().current());
    let seeds = (0..7).map(|seed| {
        position(
            setup(Mode::Endless, 1, 8, 20).with_seed(seed),
            Kind::O,
            &["XXXXX...", "XXXXX...", "XXXXXXX.", "XXXXXXX."],
        )
    });
    for game in drawn.into_iter().chain(seeds).chain(random) {
        for played in Search::of(&game).placements().step_by(2) {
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

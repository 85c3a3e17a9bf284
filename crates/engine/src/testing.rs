//! Boards drawn as text, and seeded games, for the tests of every crate.
#![expect(missing_docs, reason = "only tests see it")]
#![allow(clippy::unwrap_used, clippy::expect_used, reason = "a test fails by panicking")]

use std::time::Duration;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::named::Named;
use crate::*;

pub const DOWN: Move = Move::SoftDrop(SoftDrop::USUAL);
pub const INSTANT_DOWN: Move = Move::SoftDrop(SoftDrop::INSTANT);

pub fn ms(millis: u64) -> Duration {
    Duration::from_millis(millis)
}

pub fn setup(mode: Mode, level: u8, columns: i32, rows: i32) -> Setup {
    Setup::new(mode, 1)
        .with_level(Level::new(level).unwrap())
        .with_area(Area::new(columns, rows).unwrap())
}

/// `X` is a cell of some piece, and not garbage.
pub fn position(setup: Setup, piece: Kind, stack: &[&str]) -> Game {
    let stack: Vec<_> = stack.iter().map(|row| row.replace('X', "O")).collect();
    Game::at_position(setup, Position::new(setup.area, &stack, &[piece]).unwrap())
}

/// Under the Modern rules, on the standard board.
pub fn start_position(queue: &str, goal: Option<Goal>, stack: &[&str]) -> StartPosition {
    let stack = Stack::from_picture(stack).unwrap();
    let queue = queue.chars().map(|letter| Kind::of_letter(letter).unwrap()).collect();
    StartPosition::new(Area::STANDARD, 1, Position { stack, queue, goal, ..Position::default() })
}

/// Plays moves that must all be allowed, and returns what happened.
pub fn play(game: &mut Game, moves: &[Move]) -> Vec<Event> {
    moves.iter().flat_map(|&action| game.play(action).expect("the move was refused")).collect()
}

/// A move of the first seat.
pub fn first(action: Move) -> SeatMove {
    SeatMove { seat: Seat::FIRST, action }
}

/// The stack, top row first, with `#` for garbage and `X` for the cells of pieces.
pub fn drawn(game: &Game) -> Vec<String> {
    let board = game.board();
    let mark = |x, y| match board.cell(x, y) {
        Some(Block::Garbage) => '#',
        Some(Block::Piece(_)) => 'X',
        None => '.',
    };
    let row = |y| (0..board.area().columns()).map(|x| mark(x, y)).collect();
    (0..board.height()).rev().map(row).collect()
}

/// The hole of each garbage row, the top one first.
pub fn holes(game: &Game) -> Vec<usize> {
    let garbage = drawn(game).into_iter().filter(|row| row.contains('#'));
    garbage.map(|row| row.find(|mark| mark != '#').unwrap()).collect()
}

pub fn cells(game: &Game) -> [(i32, i32); 4] {
    game.piece().unwrap().sorted_cells()
}

/// Property tests run the same cases every time.
pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Default::default()
    }
}

/// Any mode and level, mostly on boards narrow enough for random play to clear rows.
pub fn any_setup() -> impl Strategy<Value = Setup> {
    let size = prop_oneof![4 => (4..=5, 8..=40), 1 => (4..=100, 8..=100)];
    (prop::sample::select(Mode::ALL), 1..=6u8, size, any::<u64>()).prop_map(
        |(mode, level, (columns, rows), seed)| setup(mode, level, columns, rows).with_seed(seed),
    )
}

/// Moves, each with the milliseconds to wait before it.
pub fn any_moves(most: usize) -> impl Strategy<Value = Vec<(u64, Move)>> {
    use Move::*;
    let usual =
        [Left, Left, Right, Right, Clockwise, CounterClockwise, DOWN, SoftDropOff, HardDrop];
    let rare = [
        LeftWall,
        RightWall,
        HalfTurn,
        Hold,
        Undo,
        Redo,
        INSTANT_DOWN,
        SoftDrop(crate::SoftDrop(7)),
    ];
    let moves = [&usual[..], &usual, &usual, &rare].concat();
    let wait = prop_oneof![2 => Just(0), 6 => 0..200u64, 1 => 0..3000u64];
    prop::collection::vec((wait, prop::sample::select(moves)), 0..most)
}

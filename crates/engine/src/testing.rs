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

/// Holds these buttons, and no others, for so many frames.
pub fn hold_for(game: &mut Game, frames: u64, buttons: &[Button]) -> Vec<Event> {
    for &button in Button::ALL {
        game.play(if buttons.contains(&button) {
            Move::Press(button)
        } else {
            Move::Release(button)
        });
    }
    game.advance_to(FrameRate::of(game.rules().timing).time_of(frame(game) + frames))
}

/// The last that has run.
pub fn frame(game: &Game) -> u64 {
    FrameRate::of(game.rules().timing).frame_at(game.clock())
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

/// Any mixture that passes its check, with each number at an end of its range as often as not.
pub fn any_rules() -> impl Strategy<Value = Rules> {
    any::<u64>().prop_map(|seed| {
        let mut random = Random::new(seed);
        loop {
            let rules = mixture(&mut random);
            if rules.check().is_ok() {
                return rules;
            }
        }
    })
}

fn one_of<T: Clone>(random: &mut Random, all: &[T]) -> T {
    all[random.below(all.len())].clone()
}

fn mixture(random: &mut Random) -> Rules {
    let mut modes = || one_of(random, Mode::ALL).rules();
    let (base, curve, locking) = (modes(), modes().gravity, modes().locking);
    let turning = one_of(random, Turning::ALL);
    let delays = [
        Delay::Millis(0),
        Delay::Millis(0),
        Delay::Millis(130),
        Delay::Millis(1000),
        Delay::Console,
    ];
    let (columns, rows) =
        one_of(random, &[(4, 8), (4, 20), (5, 9), (10, 8), (10, 20), (10, 20), (23, 40)]);
    let (delay_ms, resets) =
        (one_of(random, &[0, 30, 500]), one_of(random, &[0, 3, Locking::UNLIMITED_RESETS]));
    let kind = one_of(random, Kind::ALL);
    let goals =
        [Goal::Lines(3), Goal::Pieces(20), Goal::SpinLines(1), Goal::Combo(2), Goal::PerfectClear];
    let goal = one_of(random, &goals);
    Rules {
        area: Area::new(columns, rows).unwrap(),
        turning,
        revision: Rules::newest_revision(turning),
        timing: one_of(random, &[Timing::Free, Timing::Free, Timing::Console, Timing::Arcade]),
        dealer: one_of(random, Randomizer::ALL),
        pieces: one_of(
            random,
            &[Bag::WHOLE, Bag::WHOLE, Bag::of([kind]), Bag::of([kind, Kind::I])],
        ),
        previews: one_of(random, &[0, 1, 6]),
        hold: one_of(random, Hold::ALL),
        hard_drop: one_of(random, &[true, false]),
        ghost: one_of(random, &[true, false]),
        stack: one_of(random, Visibility::ALL),
        gravity: one_of(random, &[curve, curve, Gravity::Instant, Gravity::Steady { row_ms: 1 }]),
        locking: one_of(random, &[locking, Locking::AfterDelay { delay_ms, resets }]),
        entry_delay: one_of(random, &delays),
        clear_delay: one_of(random, &delays),
        scoring: one_of(random, Points::ALL),
        spins: one_of(random, Spins::ALL),
        garbage: GarbageRules {
            rows: one_of(random, &[0, 0, 3, 1000, GarbageRules::ENDLESS]),
            messiness: one_of(random, &[0, 50, 100]),
            every_s: one_of(random, &[None, None, Some(1)]),
            backfire: one_of(random, &[0, 200]),
            ..base.garbage
        },
        goal: one_of(random, &[None, base.goal.clone(), base.goal.clone(), Some(goal)]),
        time_limit_s: one_of(random, &[None, None, Some(10)]),
        top_out: one_of(random, TopOut::ALL),
        undo: one_of(random, &[false, false, true]),
        ranking: one_of(random, Ranking::ALL),
        ..base
    }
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
    let buttons: Vec<_> = Button::ALL.iter().flat_map(|&it| [Press(it), Release(it)]).collect();
    let moves = [&usual[..], &usual, &usual, &rare, &buttons].concat();
    let wait = prop_oneof![2 => Just(0), 6 => 0..200u64, 1 => 0..3000u64];
    prop::collection::vec((wait, prop::sample::select(moves)), 0..most)
}

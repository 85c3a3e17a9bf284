use std::collections::HashSet;

use super::*;
use Move::*;

/// The kinds of the next pieces, each dropped and then wiped off the board.
fn dealt(mut game: Game, count: usize) -> String {
    let mut kinds = String::new();
    for _ in 0..count {
        kinds += game.piece().unwrap().kind().name();
        game.play(HardDrop);
        game.set_board(Board::new(game.board().area()));
    }
    kinds
}

#[test]
fn a_game_starts_from_the_stack_the_queue_and_the_held_piece_with_full_rows_cleared() {
    let mut start = start_position("TI", None, &["S.........", "XXXXXXXXXX", "XXXX.ZZ..."]);
    start.position.hold = Some(Kind::L);
    let mut game = start.game();
    assert_eq!(Stack::of(game.board()).picture(), ["S.........", "XXXX.ZZ..."]);
    assert_eq!((game.piece().unwrap().kind(), game.preview()[0]), (Kind::T, Kind::I));
    assert_eq!((game.lines(), game.deadline()), (0, None));
    play(&mut game, &[Hold]);
    assert_eq!((game.piece().unwrap().kind(), game.held()), (Kind::L, Some(Kind::T)));
}

#[test]
fn after_the_queue_the_dealer_goes_on_with_whole_bags() {
    for queue in ["", "SS", "IIIIIIIII"] {
        let kinds = dealt(start_position(queue, None, &[]).game(), queue.len() + 14);
        let rest = kinds.strip_prefix(queue).unwrap().as_bytes();
        assert!(rest.chunks(7).all(|bag| HashSet::<&u8>::from_iter(bag).len() == 7), "{kinds}");
    }
}

#[test]
fn a_puzzle_ends_with_its_queue_and_then_its_held_piece_and_can_be_undone() {
    let mut game = start_position("OT", Some(Goal::Lines(4)), &[]).game();
    assert_eq!((game.preview(), game.pieces_left()), (&[Kind::T][..], Some(2)));
    play(&mut game, &[Hold, HardDrop]);
    assert_eq!((game.piece().unwrap().kind(), game.held()), (Kind::O, None));
    assert_eq!(game.play(Hold), None);
    play(&mut game, &[HardDrop]);
    assert!(game.is_stuck() && game.ending().is_none());
    play(&mut game, &[Undo, Undo]);
    assert_eq!((game.preview(), game.held()), (&[Kind::T][..], None));
}

#[test]
fn each_goal_is_reached_by_what_it_names_and_no_sooner() {
    let stack = ["XXXX..XXXX", "XXXX..XXXX", "LLLL..LLLL", "LLLL..LLLL"];
    let first_o = [(4, 0), (4, 1), (5, 0), (5, 1)];
    let cases = [
        (Goal::Lines(2), Some(1)),
        (Goal::Lines(3), Some(2)),
        (Goal::Garbage, Some(2)),
        (Goal::Combo(1), Some(2)),
        (Goal::Combo(2), None),
        (Goal::PerfectClear, Some(2)),
        (Goal::SpinLines(1), None),
        (Goal::Place(vec![first_o]), Some(1)),
        (Goal::Place(vec![first_o.map(|(x, y)| (x, y + 2))]), None),
    ];
    for (goal, pieces) in cases {
        let mut game = start_position("OOO", Some(goal.clone()), &stack).game();
        while game.play(HardDrop).is_some() {}
        let is_won = game.ending() == Some(Ending::Won);
        assert_eq!(is_won.then_some(game.tally().pieces), pieces, "{goal:?}");
    }
}

#[test]
fn a_position_taken_from_a_game_keeps_its_rules_and_its_pieces_and_then_whole_bags() {
    for mode in [Mode::Classic, Mode::Retro, Mode::Marathon, Mode::Sprint] {
        let mut game = Game::new(Setup::new(mode, 5));
        play(&mut game, &[HardDrop, RightWall, HardDrop]);
        let practice = StartPosition::of(&game).game();
        assert_eq!((practice.board(), practice.piece()), (game.board(), game.piece()));
        assert_eq!(practice.preview(), game.preview());
        assert_eq!((practice.deadline(), practice.rules().undo), (None, true));
        assert_eq!(dealt(practice, 14), dealt(game, 14), "{mode:?}");
    }
    let mut game = Game::new(Setup::new(Mode::Marathon, 5));
    let first = dealt(game.clone(), 1);
    play(&mut game, &[HardDrop]);
    let kinds = first + &dealt(StartPosition::of(&game).game(), 41);
    assert!(kinds.as_bytes().chunks(7).all(|bag| HashSet::<&u8>::from_iter(bag).len() == 7));
}

/// In a combo, with a back-to-back ready, and under two attacks.
fn in_the_thick_of_a_match() -> Game {
    let stack = [&["X........."][..], &["XXXXXXXXX."; 8]].concat();
    let mut start = start_position("IIOO", None, &stack);
    start.setup = Setup::new(Mode::Versus, 1);
    let mut game = start.game();
    play(&mut game, &[Clockwise, RightWall, HardDrop]);
    game.receive(4);
    game.receive(5);
    game
}

#[test]
fn the_same_move_earns_the_same_in_a_position_that_is_taken_from_a_game() {
    let mut game = in_the_thick_of_a_match();
    let mut practice = StartPosition::of(&game).game();
    let [original, again] = [&mut game, &mut practice].map(|game| {
        let Some(Event::Locked(lock)) = play(game, &[Clockwise, RightWall, HardDrop]).pop() else {
            unreachable!()
        };
        (lock.points, lock.attack, game.waiting_rows())
    });
    assert_eq!((original, again), ((1250, 5, 4), (1250, 5, 4)));
}

#[test]
fn undo_takes_back_the_rows_that_rose_and_redo_raises_the_same() {
    let mut game = StartPosition::of(&in_the_thick_of_a_match()).game();
    let state = |game: &Game| (drawn(game), game.waiting_rows(), game.tally().streak);
    let mut states = vec![state(&game)];
    for waiting in [1, 0] {
        play(&mut game, &[HardDrop]);
        assert_eq!(game.waiting_rows(), waiting);
        states.push(state(&game));
    }
    for (action, turn) in [(Undo, 1), (Undo, 0), (Redo, 1), (Redo, 2), (Undo, 1), (HardDrop, 2)] {
        play(&mut game, &[action]);
        assert_eq!(state(&game), states[turn]);
    }
}

#[test]
fn rows_that_are_full_on_a_narrower_area_are_left_out() {
    let position = Position::new(Area::STANDARD, &["XXXX......"; 5], &[Kind::O]).unwrap();
    let mut game = Game::at_position(setup(Mode::Practice, 1, 4, 20), position);
    game.play(Move::HardDrop);
    assert_eq!((game.lines(), game.board().picture()), (0, vec![".XX.".to_owned(); 2]));
}

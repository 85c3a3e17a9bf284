use super::modern::{SINK, modern};
use super::*;
use crate::Block;
use Move::*;

#[test]
fn danger_begins_in_the_top_third_but_from_three_to_eight_rows_down() {
    for (rows, safe) in [(20, 14), (8, 5), (100, 92)] {
        let is_in_danger = |height| {
            position(setup(Mode::Classic, 1, 10, rows), Kind::O, &vec!["X........."; height])
                .is_in_danger()
        };
        assert_eq!([safe, safe + 1].map(is_in_danger), [false, true], "{rows}");
    }
}

#[test]
fn the_misfit_is_the_piece_that_could_not_enter_or_that_locked_too_high() {
    let mut blocked = position(setup(Mode::Classic, 1, 10, 8), Kind::O, &["....X....."; 6]);
    let next = blocked.preview()[0];
    assert_eq!(blocked.misfit(), None);
    play(&mut blocked, &[HardDrop]);
    assert_eq!(blocked.misfit(), Some(Piece::spawn(Turning::Classic, next, blocked.rules().area)));

    let mut too_high = modern(4, Kind::O, &[".X.."; 20]);
    let piece = too_high.piece();
    play(&mut too_high, &[HardDrop]);
    assert_eq!(too_high.misfit(), piece);

    let mut practice = Game::new(Setup::new(Mode::Practice, 1));
    while practice.play(HardDrop).is_some() {}
    assert!(practice.misfit().is_some());
    play(&mut practice, &[Undo]);
    assert_eq!(practice.misfit(), None);
}

#[test]
fn the_lock_delay_runs_out_on_the_ground_and_starts_again_at_a_shift() {
    let mut game = modern(10, Kind::T, &[]);
    assert_eq!(game.lock_progress(), None);
    play(&mut game, &SINK);
    game.advance_to(ms(250));
    assert_eq!(game.lock_progress(), Some(0.5));
    play(&mut game, &[Left]);
    assert_eq!(game.lock_progress(), Some(0.0));
}

#[test]
fn the_last_ten_seconds_of_ultra_are_counted() {
    let mut game = Game::new(Setup::new(Mode::Ultra, 1));
    let counts = [109_999, 110_000, 111_000, 119_999, 120_000].map(|time| {
        game.advance_to(ms(time));
        game.final_seconds()
    });
    assert_eq!(counts, [None, Some(10), Some(9), Some(1), None]);
}

#[test]
fn a_lock_tells_its_cleared_cells_and_its_drop_and_a_shift_is_told() {
    let mut game = modern(6, Kind::I, &["J....L"]);
    let [Event::Locked(lock)] = &play(&mut game, &[HardDrop])[..] else { panic!() };
    let letter = |x| match lock.cleared[0].cell(x) {
        Some(Block::Piece(kind)) => kind.name(),
        other => panic!("{other:?}"),
    };
    let cells: String = (0..6).map(letter).collect();
    assert_eq!((cells.as_str(), lock.hard_drop), ("JIIIIL", Some(19)));

    assert_eq!(game.play(Left), Some(vec![Event::Shifted]));
}

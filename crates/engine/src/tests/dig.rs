//! Dig: ten rows of garbage at a time, until none are left.

use super::*;

fn dig(level: u8, seed: u64) -> Game {
    Game::new(setup(Mode::Dig, level, 10, 20).with_seed(seed))
}

/// Stands an I in the hole of the top garbage row, whatever is in play and however it would get there.
fn dig_one_row(game: &mut Game) {
    let top = game.board().garbage_rows() as i32 - 1;
    let hole = holes(game)[0] as i32;
    let mut board = Board::new(Area::STANDARD);
    for &hole in &holes(game) {
        board.raise(hole as i32);
    }
    game.set_board(board);
    let upright = Piece {
        state: 1,
        x: hole - 2,
        y: top + 3,
        ..Piece::spawn(Turning::Modern, Kind::I, Area::STANDARD)
    };
    game.lock_at(upright, None);
}

#[test]
fn each_level_has_its_length_and_starts_with_ten_rows() {
    let games = [1, 2, 3, 4, 5, 6].map(|level| dig(level, 1));
    assert_eq!(games.each_ref().map(Game::garbage_left), [10, 18, 30, 40, 60, 100]);
    for game in games {
        assert_eq!(drawn(&game).len(), 10);
        assert!(drawn(&game).iter().all(|row| row.matches('#').count() == 9 && row.contains('.')));
        assert_eq!(game.row_time(), ms(1000));
    }
}

#[test]
fn a_grey_cell_counts_as_an_o_but_can_be_told_from_one() {
    let mut game = position(Setup::new(Mode::Dig, 1), Kind::O, &[]);
    play(&mut game, &[Move::HardDrop]);
    let (board, grey) = (game.board(), (holes(&game)[9] as i32 + 1) % 10);
    assert_eq!((board.cell(grey, 0), board.is_garbage(grey, 0)), (Some(Block::Garbage), true));
    assert_eq!((board.cell(4, 10), board.is_garbage(4, 10)), (Some(Block::Piece(Kind::O)), false));
    assert!(!board.is_garbage(-1, 0) && !board.is_garbage(200, 0) && !board.is_garbage(0, 30));
}

#[test]
fn the_rows_are_made_up_to_ten_while_any_remain_and_the_last_wins() {
    let mut game = dig(2, 1);
    for left in (0..18).rev() {
        assert_eq!(game.ending(), None);
        dig_one_row(&mut game);
        assert_eq!((game.garbage_left(), game.board().garbage_rows()), (left, left.min(10)));
    }
    assert_eq!((game.ending(), game.tally().pieces), (Some(Ending::Won), 18));
}

#[test]
fn a_new_row_enters_from_the_floor_after_the_clear_and_lifts_the_stack() {
    let mut game = dig(2, 1);
    let before = drawn(&game);
    dig_one_row(&mut game);
    let after = drawn(&game);
    assert_eq!(after[3..12], before[1..]);
    assert!(after[..3].iter().all(|row| row.find('X') == before[0].find('.')));
    assert_eq!(after.len(), 13);
}

#[test]
fn each_hole_is_in_another_column_than_the_one_above_with_equal_chances() {
    let mut counts = [[0; 10]; 10];
    for seed in 0..1000 {
        let mut game = dig(2, seed);
        dig_one_row(&mut game);
        for pair in holes(&game).windows(2) {
            counts[pair[0]][pair[1]] += 1;
        }
    }
    for (above, row) in counts.iter().enumerate() {
        for (below, &count) in row.iter().enumerate() {
            // 9,000 pairs in 90 cases, give or take four standard deviations.
            let expected = if above == below { 0..=0 } else { 60..=140 };
            assert!(expected.contains(&count), "{above} over {below}: {count}");
        }
    }
}

#[test]
fn a_seed_gives_the_same_holes_for_ever() {
    assert_eq!(holes(&dig(1, 7)), [0, 9, 1, 9, 2, 1, 2, 0, 1, 8]);
}

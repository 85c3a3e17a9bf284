use super::*;
use crate::dealer::Dealer;
use Move::*;

fn classic(piece: Kind, stack: &[&str]) -> Game {
    position(setup(Mode::Classic, 1, 10, 20), piece, stack)
}

const WELL: [&str; 4] = ["XXXX.XXXXX"; 4];

/// Drops an upright I into `WELL`, for 1,600 points.
fn clear_four(setup: Setup) -> (Game, Vec<Event>) {
    let mut game = position(setup, Kind::I, &[&["X........."], &WELL[..]].concat());
    let events = play(&mut game, &[Clockwise, HardDrop]);
    (game, events)
}

#[test]
fn a_cleared_row_lets_the_rows_above_fall() {
    let mut game = classic(Kind::I, &["X.........", "XXX....XXX"]);
    play(&mut game, &[HardDrop]);
    assert_eq!(game.board().picture(), ["X........."]);
    assert_eq!((game.score(), game.lines()), (100, 1));
}

#[test]
fn clears_score_by_the_square_or_by_the_row() {
    for (scoring, points) in
        [(Scoring::Squared, [100, 400, 900, 1600]), (Scoring::Linear, [100, 200, 300, 400])]
    {
        for rows in 1..=4 {
            let setup = setup(Mode::Classic, 6, 10, 20).with_scoring(scoring);
            let mut game = position(setup, Kind::I, &WELL[..rows]);
            play(&mut game, &[Clockwise, HardDrop]);
            assert_eq!(game.score(), points[rows - 1]);
        }
    }
}

#[test]
fn the_pivot_spawns_in_the_middle_of_the_top_row() {
    assert_eq!(cells(&classic(Kind::T, &[])), [(3, 19), (4, 18), (4, 19), (5, 19)]);
    let odd = position(setup(Mode::Classic, 1, 15, 18), Kind::L, &[]);
    assert_eq!(cells(&odd), [(6, 16), (6, 17), (7, 17), (8, 17)]);
}

#[test]
fn a_two_state_piece_alternates_whichever_way_it_turns() {
    for turn in [Clockwise, CounterClockwise] {
        let mut game = classic(Kind::I, &[]);
        play(&mut game, &[turn]);
        assert_eq!(cells(&game), [(4, 17), (4, 18), (4, 19), (4, 20)]);
        play(&mut game, &[turn]);
        assert_eq!(cells(&game), [(3, 19), (4, 19), (5, 19), (6, 19)]);
    }
}

#[test]
fn a_turn_into_a_wall_is_refused() {
    let mut game = classic(Kind::I, &[]);
    play(&mut game, &[Clockwise, Left, Left, Left, Left]);
    assert_eq!(game.play(Clockwise), None);
    assert_eq!(game.play(Left), None);
}

#[test]
fn each_level_has_its_gravity() {
    for (level, row) in (1..).zip([1300, 1100, 900, 700, 500, 300]) {
        assert_eq!(Game::new(setup(Mode::Classic, level, 10, 20)).deadline(), Some(ms(row)));
    }
}

#[test]
fn a_piece_locks_at_the_step_where_it_cannot_fall() {
    let mut game = classic(Kind::I, &[]);
    assert_eq!(game.advance_to(ms(20 * 1300 - 1)), []);
    game.advance_to(ms(20 * 1300));
    assert_eq!(game.board().picture(), ["...XXXX..."]);
}

#[test]
fn soft_drop_steps_at_once_then_every_50_ms_and_restarts_gravity() {
    let mut game = classic(Kind::I, &[]);
    game.advance_to(ms(1000));
    play(&mut game, &[DOWN]);
    assert_eq!(cells(&game)[0], (3, 18));
    game.advance_to(ms(1120));
    assert_eq!(cells(&game)[0], (3, 16));
    play(&mut game, &[SoftDropOff]);
    assert_eq!(game.deadline(), Some(ms(1100 + 1300)));
}

#[test]
fn soft_drop_earns_nothing_and_does_not_carry_over() {
    let mut game = classic(Kind::I, &[]);
    play(&mut game, &[DOWN]);
    game.advance_to(ms(1000));
    assert_eq!((game.tally().pieces, game.score()), (1, 0));
    assert_eq!(game.deadline(), Some(ms(950 + 1300)));
}

#[test]
fn a_passed_stage_shows_a_banner_then_empties_the_board() {
    let (mut game, events) = clear_four(setup(Mode::Classic, 1, 10, 20));
    assert!(events.contains(&Event::StagePassed));
    assert_eq!(game.board_change(), Some(0.0));
    game.advance_to(ms(750));
    assert_eq!(game.board_change(), Some(0.5));
    game.advance_to(ms(1499));
    assert_eq!(game.play(HardDrop), None);
    game.advance_to(ms(1500));
    assert_eq!(game.board_change(), None);
    assert!(game.board().picture().is_empty());
    assert_eq!((game.stage(), game.tally().stage_points, game.score()), (2, 0, 1600));
    assert_eq!(game.deadline(), Some(ms(1500 + 1100)));
}

#[test]
fn endless_passes_a_stage_without_a_banner_and_keeps_the_board() {
    let (game, _) = clear_four(setup(Mode::Endless, 1, 10, 20));
    assert_eq!(game.board().picture(), ["X........."]);
    assert_eq!((game.stage(), game.deadline()), (2, Some(ms(1100))));
}

#[test]
fn wide_boards_need_fewer_points_rounded_up_to_a_hundred() {
    for (level, columns, points) in [
        (1, 4, 1000),
        (3, 10, 3000),
        (1, 11, 1000),
        (1, 15, 700),
        (2, 15, 1400),
        (6, 25, 2400),
        (1, 100, 100),
    ] {
        let game = Game::new(setup(Mode::Classic, level, columns, 20));
        assert_eq!(game.stage_threshold(), Some(points));
    }
}

#[test]
fn passing_the_sixth_stage_wins() {
    let well = format!("{}.{}", "X".repeat(49), "X".repeat(50));
    let mut game = position(setup(Mode::Classic, 6, 100, 20), Kind::I, &[well.as_str(); 3]);
    play(&mut game, &[Clockwise, HardDrop]);
    assert_eq!((game.ending(), game.deadline()), (Some(Ending::Won), None));
}

#[test]
fn endless_speeds_up_past_the_sixth_stage_down_to_50_ms() {
    let mut game = Game::new(setup(Mode::Endless, 6, 10, 20));
    for row in [275, 250, 225, 200, 175, 150, 125, 100, 75, 50, 50] {
        game.tally.enter_next_stage();
        assert_eq!((game.row_time(), game.stage_threshold()), (ms(row), Some(6000)));
    }
}

#[test]
fn cells_left_above_the_top_row_end_the_game() {
    let mut game = position(setup(Mode::Classic, 1, 10, 8), Kind::I, &["X........."; 5]);
    play(&mut game, &[Clockwise, Left, Left, Left, Left, HardDrop]);
    assert_eq!(game.ending(), Some(Ending::TopOut));
}

#[test]
fn a_clear_can_bring_cells_back_under_the_top() {
    let stack = [&[".XXXXXXXXX"], &["X........."; 5][..]].concat();
    let mut game = position(setup(Mode::Classic, 1, 10, 9), Kind::I, &stack);
    play(&mut game, &[Clockwise, Left, Left, Left, Left, HardDrop]);
    assert_eq!((game.lines(), game.ending()), (1, None));
}

#[test]
fn a_new_piece_that_overlaps_the_stack_ends_the_game() {
    let mut game = position(setup(Mode::Classic, 1, 10, 8), Kind::O, &["....X....."; 6]);
    assert!(play(&mut game, &[HardDrop]).contains(&Event::Ended(Ending::TopOut)));
    game.advance_to(ms(5000));
    assert_eq!(game.clock(), ms(0));
}

#[test]
fn a_seed_deals_the_same_pieces_for_good() {
    let mut dealer = Dealer::new(&Rules::usual(Turning::Classic), 1);
    let dealt: String = (0..24).map(|_| dealer.deal().name()).collect();
    assert_eq!(dealt, "SSISOLZJIIZTITIOJJZLOSOT");
}

#[test]
fn pieces_are_uniform_and_independent() {
    let mut dealer = Dealer::new(&Rules::usual(Turning::Classic), 2);
    let mut pairs = [[0; 7]; 7];
    for _ in 0..49_000 {
        pairs[dealer.deal().index()][dealer.deal().index()] += 1;
    }
    assert!(pairs.as_flattened().iter().all(|count| (870..1130).contains(count)), "{pairs:?}");
}

#[test]
fn set_ups_outside_the_rules_are_errors() {
    assert_eq!(Level::new(7), Err(SetupError::Level));
    for (columns, rows) in [(3, 8), (4, 7), (101, 100), (100, 101)] {
        assert_eq!(Area::new(columns, rows), Err(SetupError::Area));
    }
    for row in ["X..", "X...?", "XXXXX", "é..."] {
        let position = Position::new(Area::new(5, 8).unwrap(), &[row], &[Kind::I]);
        assert_eq!(position, Err(SetupError::Stack));
    }
}

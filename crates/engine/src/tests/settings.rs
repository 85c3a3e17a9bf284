//! The settings that no mode has.

use super::*;
use Move::*;

fn modern() -> Rules {
    Mode::Custom.rules()
}

fn with_garbage(garbage: GarbageRules) -> Rules {
    Rules { garbage, ..modern() }
}

fn at(rules: Rules, piece: Kind, stack: &[&str]) -> Game {
    position(Setup::of_rules(&rules, 1), piece, stack)
}

#[test]
fn the_next_piece_waits_for_the_entry_delay_and_after_a_clear_for_that_delay_too() {
    let rules =
        Rules { entry_delay: Delay::Millis(100), clear_delay: Delay::Millis(300), ..modern() };
    for (stack, wait) in [(&[][..], 100), (&["XXX....XXX"], 400)] {
        let mut game = at(rules.clone(), Kind::I, stack);
        play(&mut game, &[HardDrop]);
        assert_eq!((game.piece(), game.deadline()), (None, Some(ms(wait))));
        game.advance_to(ms(wait));
        assert!(game.piece().is_some());
    }
}

#[test]
fn with_instant_gravity_and_no_delays_pieces_still_take_time() {
    let locking = Locking::AfterDelay { delay_ms: 0, resets: 0 };
    let area = Area::new(4, 8).unwrap();
    let rules =
        Rules { gravity: Gravity::Instant, locking, area, pieces: Bag::of([Kind::I]), ..modern() };
    let mut game = Game::with_rules(rules, 1).unwrap();
    assert_eq!(game.piece(), game.ghost());
    game.advance_to(ms(1000));
    assert_eq!((game.lines(), game.ending()), (20, None));
}

#[test]
fn an_unlimited_hold_swaps_again_and_again() {
    let mut game = at(Rules { hold: crate::Hold::Unlimited, ..modern() }, Kind::T, &[]);
    play(&mut game, &[Hold, Hold]);
    assert_eq!(game.piece().unwrap().kind(), Kind::T);
}

#[test]
fn with_no_hard_drop_down_locks_a_piece_that_has_landed() {
    let mut game = at(Rules { hard_drop: false, ..modern() }, Kind::I, &[]);
    assert_eq!(game.play(HardDrop), None);
    play(&mut game, &[INSTANT_DOWN, SoftDropOff, DOWN]);
    assert_eq!(drawn(&game), ["...XXXX..."]);
}

#[test]
fn any_piece_that_turns_into_a_tight_place_is_a_mini_if_all_spins_count() {
    let spin_of = |spins| {
        let mut game =
            at(Rules { spins, ..modern() }, Kind::S, &["......XXXX", "XXXX..XXXX", "XXX..XXXXX"]);
        play(
            &mut game,
            &[CounterClockwise, Right, INSTANT_DOWN, SoftDropOff, CounterClockwise, HardDrop],
        );
        (game.lines(), game.tally().clears(Clear::MiniSpin))
    };
    assert_eq!([Spins::T, Spins::All].map(spin_of), [(2, 0), (2, 1)]);
}

#[test]
fn a_full_board_is_emptied_and_play_goes_on_with_its_score() {
    let mut game = Game::with_rules(Rules { top_out: TopOut::Empties, ..modern() }, 1).unwrap();
    while !game.play(HardDrop).unwrap().contains(&Event::BoardFilled) {}
    let score = game.score();
    game.advance_to(game.deadline().unwrap());
    assert_eq!((game.board().height(), game.score(), game.ending()), (0, score, None));
    assert!(game.piece().is_some());
}

#[test]
fn emptying_the_board_does_no_digging() {
    let mut game =
        Game::with_rules(Rules { top_out: TopOut::Empties, ..Mode::Dig.rules() }, 1).unwrap();
    while !game.play(HardDrop).unwrap().contains(&Event::BoardFilled) {}
    game.advance_to(game.deadline().unwrap());
    assert_eq!((game.garbage_left(), holes(&game).len()), (10, 10));
}

#[test]
fn messiness_is_the_chance_that_a_hole_moves() {
    let moves_in_900 = |messiness| {
        let rules = with_garbage(GarbageRules { rows: 10, messiness, ..GarbageRules::USUAL });
        let moves = |seed| {
            holes(&Game::with_rules(rules.clone(), seed).unwrap())
                .windows(2)
                .filter(|pair| pair[0] != pair[1])
                .count()
        };
        (0..100).map(moves).sum::<usize>()
    };
    assert_eq!([0, 100].map(moves_in_900), [0, 900]);
    assert!((230..310).contains(&moves_in_900(30)));
}

#[test]
fn timed_rows_wait_and_rise_at_the_next_lock() {
    let mut game =
        at(with_garbage(GarbageRules { every_s: Some(2), ..GarbageRules::USUAL }), Kind::T, &[]);
    game.advance_to(ms(5999));
    assert_eq!((game.waiting_rows(), game.board().height()), (2, 0));
    play(&mut game, &[HardDrop]);
    assert_eq!(holes(&game).len(), 2);
}

#[test]
fn backfire_sends_its_share_of_an_attack_back() {
    for (backfire, rows) in [(0, 0), (50, 2), (200, 8)] {
        let rules = with_garbage(GarbageRules { backfire, ..GarbageRules::USUAL });
        let mut game = at(
            rules,
            Kind::I,
            &["XXXXX.XXXX", "XXXXX.XXXX", "XXXXX.XXXX", "XXXXX.XXXX", ".XXXXXXXXX"],
        );
        play(&mut game, &[Clockwise, HardDrop]);
        assert_eq!((game.lines(), game.waiting_rows()), (4, rows));
    }
}

#[test]
fn a_piece_of_a_fading_stack_is_gone_after_four_seconds() {
    let mut game = at(Rules { stack: Visibility::Fading, ..modern() }, Kind::O, &[]);
    play(&mut game, &[HardDrop]);
    let left_at = [3000, 3500, 4000].map(|time| {
        game.advance_to(ms(time));
        game.fading_cells().map(|(_, left)| left).sum::<f32>()
    });
    assert_eq!(left_at, [4.0, 2.0, 0.0]);
}

#[test]
fn a_combo_and_a_perfect_clear_win_under_every_scoring() {
    for &scoring in Points::ALL {
        for goal in [Goal::Combo(1), Goal::PerfectClear] {
            let pieces = Bag::of([Kind::I]);
            let rules = Rules { goal: Some(goal.clone()), scoring, pieces, ..modern() };
            let mut game = at(rules, Kind::I, &["XXX....XXX", "XXX....XXX"]);
            let endings = [(); 2].map(|()| game.play(HardDrop).and(game.ending()));
            assert_eq!(endings, [None, Some(Ending::Won)], "{goal:?} under {scoring:?}");
        }
    }
}

#[test]
fn a_time_limit_wins_only_a_game_with_no_other_goal() {
    let ending_of = |goal| {
        let mut game = at(Rules { goal, time_limit_s: Some(10), ..modern() }, Kind::T, &[]);
        game.advance_to(ms(10_000));
        game.ending()
    };
    assert_eq!(
        [None, Some(Goal::Lines(5))].map(ending_of),
        [Ending::Won, Ending::TimeUp].map(Some)
    );
}

#[test]
fn under_consoles_timing_a_row_takes_the_nearest_whole_frames() {
    let rows_in_six_frames = |row_ms| {
        let mut game = at(
            Rules { gravity: Gravity::Steady { row_ms }, ..Mode::Console.rules() },
            Kind::T,
            &[],
        );
        hold_for(&mut game, 100, &[]);
        let before = cells(&game)[0].1;
        hold_for(&mut game, 6, &[]);
        before - cells(&game)[0].1
    };
    assert_eq!([17, 24, 26, 50].map(rows_in_six_frames), [6, 6, 3, 2]);
}

#[test]
fn a_handicap_leaves_a_low_board_room_to_play() {
    let setup =
        Setup::new(Mode::TwoPlayers, 1).with_rules(&Rules { area: Area::SHALLOW, ..modern() });
    let state = Match::new(setup.with_handicap(&[12, 2]));
    assert_eq!(Vec::from_iter(state.seats().map(|seat| state.game(seat).board().height())), [4, 2]);
}

//! The goals of the Modern modes, and Practice.

use super::modern::SINK;
use super::*;
use crate::tally::Locked;
use Move::*;

#[test]
fn a_modes_seats_and_its_choice_of_scorings_agree_with_its_rules() {
    for &mode in Mode::ALL {
        assert_eq!(mode.seats() > 1, mode.rules().is_match(), "{mode:?}");
        assert_eq!(mode.has_scorings(), mode.rules().scoring == Points::Squared, "{mode:?}");
    }
}

#[test]
fn marathon_sprint_and_daily_end_at_their_goals() {
    for (mode, locks) in [(Mode::Marathon, 50), (Mode::Sprint, 14), (Mode::Daily, 100)] {
        let mut game = Game::new(Setup::new(mode, 1));
        let (rules, piece) = (mode.rules(), game.piece().unwrap());
        while !game.has_reached_goal(piece) {
            let now = ms(game.tally.pieces.into());
            let locked =
                Locked { rows: 3, spin: None, emptied: false, drops: 0, speed: 1, at: now };
            game.tally.count_lock(&rules, locked);
        }
        assert_eq!(game.tally.pieces, locks);
        let splits = if mode == Mode::Sprint { &[3, 6, 9, 13][..] } else { &[] };
        assert!(game.tally.splits.into_iter().eq(splits.iter().copied().map(ms)));
    }
}

#[test]
fn ultra_is_won_at_exactly_two_minutes() {
    let mut game = Game::new(Setup::new(Mode::Ultra, 1));
    game.advance_to(ms(119_999));
    assert_eq!((game.ending(), game.deadline()), (None, Some(ms(120_000))));
    assert_eq!(game.advance_to(ms(500_000)), [Event::Ended(Ending::Won)]);
    assert_eq!((game.clock(), game.deadline()), (ms(120_000), None));
}

#[test]
fn in_practice_nothing_falls_or_locks_by_itself() {
    let mut game = Game::new(Setup::new(Mode::Practice, 1));
    assert_eq!(game.deadline(), None);
    play(&mut game, &[DOWN]);
    assert_eq!(game.deadline(), Some(ms(50)));
    play(&mut game, &SINK);
    play(&mut game, &[Clockwise, CounterClockwise, INSTANT_DOWN, SoftDropOff].repeat(20));
    assert_eq!((game.deadline(), game.tally().pieces), (None, 0));
}

#[test]
fn practice_offers_undo_at_a_top_out() {
    let mut game = Game::new(Setup::new(Mode::Practice, 1));
    while game.play(HardDrop).is_some() {}
    assert!(game.is_stuck() && game.ending().is_none());
    play(&mut game, &[Undo]);
    assert!(game.piece().is_some());
    play(&mut game, &[Redo]);
    assert!(game.is_stuck());
}

#[test]
fn a_new_lock_ends_redo_and_other_modes_have_no_undo() {
    let mut game = Game::new(Setup::new(Mode::Practice, 1));
    play(&mut game, &[HardDrop, Undo, Left, HardDrop]);
    assert_eq!(game.play(Redo), None);
    let mut game = Game::new(Setup::new(Mode::Marathon, 1));
    play(&mut game, &[HardDrop]);
    assert_eq!(game.play(Undo), None);
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn undo_and_redo_bring_back_every_turn_whole(columns in 4..=6, seed: u64, moves in any_moves(300)) {
        let snapshot = |game: &Game| (game.board().clone(), game.piece(), game.held(), game.preview().to_vec(), game.tally().clone());
        let mut game = Game::new(setup(Mode::Practice, 1, columns, 20).with_seed(seed));
        let mut turns = vec![snapshot(&game)];
        for (_, action) in moves.into_iter().filter(|(_, action)| !matches!(action, Undo | Redo | Move::SoftDrop(_))) {
            if game.play(action).is_some() && action == HardDrop {
                turns.push(snapshot(&game));
            }
        }
        for turn in turns.iter().rev().skip(1) {
            play(&mut game, &[Undo]);
            prop_assert_eq!(&snapshot(&game), turn);
        }
        for turn in &turns[1..] {
            play(&mut game, &[Redo]);
            prop_assert_eq!(&snapshot(&game), turn);
        }
    }
}

#[test]
fn the_level_being_played_follows_the_stage_or_the_speed_up_to_the_last() {
    let mut endless = Game::new(setup(Mode::Endless, 4, 10, 20));
    let levels = [(); 4].map(|()| {
        let level = endless.level_reached().unwrap().number();
        endless.tally.enter_next_stage();
        level
    });
    assert_eq!(levels, [4, 5, 6, 6]);
    let mut marathon = Game::new(setup(Mode::Marathon, 2, 10, 20));
    let levels = [0, 39, 40, 149].map(|lines| {
        marathon.tally.lines = lines;
        marathon.level_reached().unwrap().number()
    });
    assert_eq!(levels, [2, 2, 3, 6]);
}

//! Rules as a value: checking, and games that no mode gives.

use super::*;
use Move::*;

fn modern() -> Rules {
    Rules::usual(Turning::Modern)
}

fn dealt(rules: &Rules, count: usize) -> Vec<Kind> {
    let mut dealer = Dealer::new(rules, 3);
    (0..count).map(|_| dealer.deal()).collect()
}

#[test]
fn a_game_keeps_to_rules_that_are_no_mode() {
    let locking = Locking::AfterDelay { delay_ms: 1200, resets: 2 };
    let rules = Rules { hold: crate::Hold::Off, previews: 3, locking, ..modern() };
    let mut game = Game::with_rules(rules, 1).unwrap();
    assert_eq!((game.preview().len(), game.play(Move::Hold)), (3, None));

    play(&mut game, &[INSTANT_DOWN, SoftDropOff]);
    assert_eq!(game.deadline(), Some(ms(1200)));
    let deadlines = [(100, Left), (200, Right), (300, Left)].map(|(at, action)| {
        game.advance_to(ms(at));
        play(&mut game, &[action]);
        game.deadline().unwrap()
    });
    assert_eq!(deadlines, [1300, 1400, 1400].map(ms));
}

#[test]
fn the_number_of_previews_changes_what_is_seen_and_not_what_is_dealt() {
    for previews in 0..=6 {
        let rules = Rules { previews, ..modern() };
        let pieces = dealt(&rules, 30);
        assert_eq!(pieces, dealt(&modern(), 30));
        assert_eq!(Game::with_rules(rules, 3).unwrap().preview(), &pieces[1..=previews]);
    }
}

#[test]
fn rules_that_cannot_be_played_are_refused_by_name() {
    let goal = |goal| Rules { goal: Some(goal), ..modern() };
    for (rules, message) in [
        (Rules { previews: 7, ..modern() }, "`previews` is a number from 0 to 6"),
        (
            Rules { gravity: Gravity::Steady { row_ms: 0 }, ..modern() },
            "`gravity` is a number from 1 to 2000",
        ),
        (
            Rules { gravity: Gravity::Lines { first: 0 }, ..modern() },
            "`start_level` is a number from 1 to 15",
        ),
        (Rules { goal: None, ..Mode::Sprint.rules() }, "`ranking` does not go with `goal`"),
        (goal(Goal::Lines(0)), "`goal` is a number from 1 to 9999"),
        (goal(Goal::Garbage), "`goal` does not go with `garbage.rows`"),
        (goal(Goal::LastStage), "`goal` does not go with `gravity`"),
        (goal(Goal::Place(Vec::new())), "`goal` names a place, which only a position can do"),
    ] {
        assert_eq!(Game::with_rules(rules, 1).unwrap_err().to_string(), message);
    }
}

#[test]
fn games_share_a_table_when_their_rules_are_equal() {
    let sprint = Setup::new(Mode::Sprint, 1);
    let by_hand = Rules { goal: Some(Goal::Lines(40)), ranking: Ranking::Time, ..modern() };
    assert_eq!(by_hand.table(2), sprint.table());
    assert_eq!(Setup { revision: 1, ..sprint }.table(), sprint.table());
    assert_ne!(Rules { previews: 3, ..by_hand }.table(1), sprint.table());
    assert_ne!(Setup::new(Mode::Daily, 1).table(), Setup::new(Mode::Daily, 2).table());
}

#[test]
fn rules_that_equal_a_modes_are_that_mode() {
    let console_18 = setup(Mode::Console, 6, 10, 20);
    assert_eq!(Setup::of_rules(&console_18.rules(), 1), console_18);
    let console_19 = Rules { gravity: Gravity::Console { first: 19 }, ..Mode::Console.rules() };
    let own = Setup::of_rules(&console_19, 1);
    assert_eq!((own.mode, own.rules()), (Mode::Custom, console_19));
}

proptest! {
    #![proptest_config(seeded(256))]

    #[test]
    fn the_rules_of_any_choice_pass_their_check(setup in any_setup()) {
        prop_assert_eq!(setup.rules().check(), Ok(()));
    }

    #[test]
    fn any_rules_can_be_played_and_time_always_moves_on(rules in any_rules(), moves in any_moves(200)) {
        let mut game = Game::with_rules(rules, 1).unwrap();
        let mut sliced = game.clone();
        for (wait, action) in moves {
            let now = game.clock() + ms(wait);
            game.advance_to(now);
            for step in 0..=wait / 7 {
                sliced.advance_to(now - ms(wait - 7 * step));
            }
            sliced.advance_to(now);
            prop_assert_eq!(game.play(action), sliced.play(action));
            prop_assert_eq!(&game, &sliced);
            prop_assert!(game.deadline().is_none_or(|due| due > game.clock()));
        }
    }
}

use super::*;
use skyblue_engine::{Level, Scoring};

#[test]
fn pieces_beyond_the_preview_make_no_difference() {
    for mode in [Mode::Classic, Mode::Marathon] {
        let with_seed =
            |seed| position(Setup::new(mode, seed), Kind::S, &["XX..X..XX.", "XXX.XXXXX."]);
        let first = with_seed(0);
        let same_preview = (1..).map(with_seed).filter(|game| game.preview() == first.preview());
        for game in same_preview.take(6) {
            assert_eq!(quick_hint(&game), quick_hint(&first));
        }
    }
}

#[test]
fn no_level_sees_beyond_the_preview_or_knows_the_holes_to_come() {
    let with_seed = |seed| {
        let setup = Setup::new(Mode::Versus, seed);
        let mut game = position(setup, Kind::S, &["XX..X..XX.", "XXX.XXXXX."]);
        game.receive(2);
        game.receive(3);
        game.advance_to(ms(600));
        game
    };
    let first = with_seed(0);
    for game in (1..).map(with_seed).filter(|game| game.preview() == first.preview()).take(6) {
        for skill in Level::all().map(Skill::of) {
            let advice = |game| advise(skill, game, None, &AtomicBool::new(false));
            assert_eq!(advice(&game), advice(&first));
        }
    }
}

#[test]
fn advice_stands_while_it_can_be_followed() {
    let mut game = Game::new(Setup::new(Mode::Classic, 1));
    let first = hint(&game);
    game.play(first.moves[0].1);
    let second = advise(Skill::COACH, &game, Some(&first), &AtomicBool::new(false)).unwrap();
    assert_eq!(second.placement, first.placement);
    assert_eq!(second.moves.len(), first.moves.len() - 1);
}

#[test]
fn it_burns_a_row_only_where_big_clears_earn_no_more() {
    let burns = |scoring| {
        share_of_seeds(|seed| {
            let setup = Setup::new(Mode::Classic, seed).with_scoring(scoring);
            let game = position(setup, Kind::J, &["XXXXXX....", "XXXXXXXXX."]);
            hint(&game).placement.applied_to(&game).lines() > 0
        })
    };
    assert_eq!(burns(Scoring::Squared), 0.0);
    assert!(burns(Scoring::Linear) > 0.5);
}

#[test]
fn health_falls_with_height_and_with_holes() {
    let health_of =
        |stack: &[&str]| health(position(setup(Mode::Classic, 1, 4, 20), Kind::O, stack).board());
    assert_eq!(health_of(&[]), 1.0);
    assert_eq!(health_of(&["XX.."; 5]), 0.75);
    assert_eq!(health_of(&["XX..", "X..."]), 0.9 * 0.85);
}

#[test]
fn it_never_swaps_a_piece_for_its_like() {
    let mut tested = 0;
    for seed in 0..200 {
        let mut game = position(Setup::new(Mode::Practice, seed), Kind::T, &[]);
        game.play(Move::Hold);
        game.play(Move::HardDrop);
        if game.piece().unwrap().kind() == Kind::T {
            assert!(!quick_hint(&game).placement.holds, "seed {seed}");
            tested += 1;
        }
    }
    assert!(tested > 10);
}

#[test]
fn a_cancelled_search_still_answers() {
    let game = Game::new(Setup::new(Mode::Marathon, 1));
    let endless = Skill::COACH.with_width(1 << 20);
    assert!(advise(endless, &game, None, &AtomicBool::new(true)).is_some());
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn it_always_has_advice_that_can_be_followed_in_time(game in any_position(Mode::ALL)) {
        let placement = quick_hint(&game).placement.identity();
        let search = crate::search::Search::of(&game, HANDS);
        prop_assert!(search.placements().any(|reachable| reachable.identity() == placement));
    }
}

#[test]
fn the_weakest_computer_buries_itself_within_minutes_but_not_at_once() {
    let skill = Skill::of(Level::FIRST);
    let lasts = |seed| {
        let mut game = Game::new(Setup::new(Mode::Versus, seed));
        while let Some(advice) = advise(skill, &game, None, &AtomicBool::new(false))
            && game.tally().pieces < 1000
        {
            game = advice.placement.applied_to(&game);
        }
        game.tally().pieces
    };
    for seed in SEEDS {
        let minutes = (skill.piece_time * lasts(seed)).as_secs_f64() / 60.0;
        assert!((1.5..7.0).contains(&minutes), "seed {seed}: {minutes}");
    }
}

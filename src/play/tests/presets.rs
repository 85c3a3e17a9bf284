//! Keys and the mouse where frames are counted, and the coach at those speeds.

use super::*;
use crate::engine::Button;
use crate::store::rules::StartingPoint;

/// After its countdown.
fn console() -> Sandbox {
    let mut session = Sandbox::playing(Setup::new(Mode::Console, 1));
    wait(&mut session, 3000);
    session
}

fn held(session: &Session) -> Vec<Button> {
    let buttons = [Button::Left, Button::Right, Button::Down];
    buttons.into_iter().filter(|&button| session.game().unwrap().is_down(button)).collect()
}

fn left_column(session: &Session) -> i32 {
    session.game().unwrap().piece().unwrap().sorted_cells()[0].0
}

#[test]
fn the_later_direction_wins_and_the_earlier_comes_back() {
    let mut session = console();
    session.press(Seat::FIRST, Right);
    session.press(Seat::FIRST, Left);
    assert_eq!(held(&session), [Button::Left]);
    session.release(Seat::FIRST, Left);
    assert_eq!(held(&session), [Button::Right]);
}

#[test]
fn a_tap_between_two_frames_is_not_lost_and_the_players_handling_plays_no_part() {
    let mut session = console();
    let start = left_column(&session);
    session.press(Seat::FIRST, Left);
    session.release(Seat::FIRST, Left);
    wait(&mut session, 40);
    assert_eq!(left_column(&session), start - 1);
    session.press(Seat::FIRST, Left);
    wait(&mut session, 250);
    assert_eq!(left_column(&session), start - 2);
}

#[test]
fn a_key_that_is_held_through_the_countdown_counts_and_none_outlasts_a_pause() {
    let mut session = Sandbox::playing(Setup::new(Mode::Console, 1));
    session.press(Seat::FIRST, Left);
    wait(&mut session, 3020);
    assert_eq!(held(&session), [Button::Left]);
    session.pause();
    assert_eq!((held(&session), session.deadline()), (vec![], None));
}

#[test]
fn with_no_hard_drop_a_click_holds_down_for_one_piece() {
    let mut session = console();
    session.with_live(|live| live.point(Seat::FIRST, HardDrop));
    assert_eq!(held(&session), [Button::Down]);
    wait(&mut session, 1000);
    assert_eq!((session.game().unwrap().tally().pieces, held(&session)), (1, vec![]));
}

#[test]
fn the_coach_keeps_up_at_level_18_and_with_instant_gravity() {
    let instant = StartingPoint::TwentyG.file();
    for setup in [
        setup(Mode::Console, 6, 10, 20),
        Setup::new(Mode::Arcade, 1),
        Setup::of_rules(&instant.rules, 1),
    ] {
        let mut coach = SelfPlay::new(header(setup));
        coach.play(300, || {});
        assert_eq!((coach.game().ending(), coach.game().tally().pieces), (None, 300), "{setup:?}");
    }
}

use super::*;

fn column(session: &Session) -> i32 {
    session.game().unwrap().piece().unwrap().x
}

#[test]
fn a_held_direction_repeats_after_170_ms_then_every_50() {
    let mut session = playing();
    session.press(Seat::FIRST, Left);
    let columns = [169, 1, 49, 1, 100].map(|millis| {
        wait(&mut session, millis);
        column(&session)
    });
    assert_eq!(columns, [18, 17, 17, 16, 14]);
}

#[test]
fn the_later_direction_wins_and_then_gives_way() {
    let mut session = playing();
    session.press(Seat::FIRST, Left);
    wait(&mut session, 100);
    session.press(Seat::FIRST, Right);
    wait(&mut session, 220);
    assert_eq!(column(&session), 21);
    session.release(Seat::FIRST, Right);
    wait(&mut session, 220);
    assert_eq!(column(&session), 19);
}

#[test]
fn releasing_the_earlier_direction_does_not_disturb_the_later() {
    let mut session = playing();
    session.press(Seat::FIRST, Left);
    session.press(Seat::FIRST, Right);
    wait(&mut session, 100);
    session.release(Seat::FIRST, Left);
    wait(&mut session, 70);
    assert_eq!(column(&session), 20);
}

#[test]
fn nothing_is_held_after_a_pause() {
    let mut session = playing();
    session.press(Seat::FIRST, Left);
    session.press(Seat::FIRST, SoftDrop);
    session.pause();
    session.resume();
    let piece = session.game().unwrap().piece();
    wait(&mut session, 1000);
    assert_eq!(session.game().unwrap().piece(), piece);
}

#[test]
fn only_time_spent_playing_counts() {
    let mut session = playing();
    wait(&mut session, 500);
    session.pause();
    assert_eq!(session.deadline(), None);
    wait(&mut session, 5000);
    session.resume();
    wait(&mut session, 100);
    session.set_menu_open(true);
    assert_eq!((session.status(), session.deadline()), (Status::Playing, None));
    wait(&mut session, 5000);
    session.set_menu_open(false);
    assert_eq!(clock(&session), 600);
    assert_eq!(session.deadline(), Some(session.now() + ms(700)));
}

#[test]
fn closing_a_menu_does_not_end_a_pause() {
    let mut session = playing();
    session.pause();
    session.set_menu_open(true);
    session.set_menu_open(false);
    assert_eq!(session.status(), Status::Paused);
}

#[test]
fn a_stall_pauses_the_game_instead_of_racing_to_catch_up() {
    let mut session = playing();
    session.advance_to(ms(2300));
    assert_eq!((session.status(), clock(&session)), (Status::Playing, 2300));
    session.advance_to(ms(60_000));
    assert_eq!((session.status(), clock(&session)), (Status::Paused, 2599));
}

#[test]
fn a_finished_game_has_no_deadline_even_with_a_key_held() {
    let mut session = playing();
    session.press(Seat::FIRST, Left);
    while session.status() == Status::Playing {
        session.press(Seat::FIRST, HardDrop);
    }
    assert_eq!(session.game().unwrap().ending(), Some(Ending::TopOut));
    assert_eq!(session.deadline(), None);
    wait(&mut session, 699);
    assert!(session.has_just_ended());
    wait(&mut session, 1);
    assert!(!session.has_just_ended());
}

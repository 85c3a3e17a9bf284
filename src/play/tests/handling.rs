use proptest::prelude::*;

use super::*;
use crate::engine::SoftDrop as Speed;
use crate::engine::testing::{any_setup, seeded};
use crate::input::Handling;

const TO_THE_WALL: Handling = Handling::new(100, 0, Speed::USUAL);

fn with(handling: Handling, mode: Mode) -> Sandbox {
    let mut session = Sandbox::new();
    session.apply_options(&Options { handling, ..Options::default() });
    session.start(header(Setup::new(mode, 1)));
    session
}

fn left_edge(session: &Session) -> i32 {
    crate::engine::testing::cells(session.game().unwrap())[0].0
}

#[test]
fn an_interval_of_zero_goes_to_the_wall_and_stays_charged_without_waking() {
    let mut session = with(TO_THE_WALL, Mode::Marathon);
    session.press(Seat::FIRST, Left);
    wait(&mut session, 99);
    assert_eq!(left_edge(&session), 2);
    wait(&mut session, 1);
    assert_eq!((left_edge(&session), session.deadline()), (0, Some(ms(1000))));
    for action in [Clockwise, HardDrop, Hold] {
        session.press(Seat::FIRST, action);
        assert_eq!(left_edge(&session), 0, "{action:?}");
    }
}

#[test]
fn the_cut_delay_holds_a_charged_direction_back_after_a_turn_and_with_each_new_piece() {
    let mut session = with(Handling { cut_delay_ms: 50, ..TO_THE_WALL }, Mode::Marathon);
    session.press(Seat::FIRST, Left);
    wait(&mut session, 100);
    for action in [Clockwise, HardDrop, Hold] {
        session.press(Seat::FIRST, action);
        wait(&mut session, 49);
        assert_ne!(left_edge(&session), 0, "{action:?}");
        wait(&mut session, 1);
        assert_eq!(left_edge(&session), 0, "{action:?}");
    }
}

#[test]
fn a_tap_with_no_delay_moves_once() {
    let mut session = with(Handling::new(0, 30, Speed::USUAL), Mode::Marathon);
    session.press(Seat::FIRST, Left);
    wait(&mut session, 29);
    assert_eq!(left_edge(&session), 2);
}

#[test]
fn a_hard_drop_just_after_an_automatic_lock_is_ignored() {
    let mut session = with(Handling::new(170, 50, Speed::INSTANT), Mode::Marathon);
    session.press(Seat::FIRST, SoftDrop);
    session.release(Seat::FIRST, SoftDrop);
    let pieces = [599, 1, 0].map(|millis| {
        wait(&mut session, millis);
        session.press(Seat::FIRST, HardDrop);
        session.game().unwrap().tally().pieces
    });
    assert_eq!(pieces, [1, 2, 3]);
}

#[test]
fn timed_modes_count_down_from_three_and_a_restart_from_one() {
    let mut session = with(Options::default().handling, Mode::Sprint);
    for _ in 0..2 {
        let start = (session.now(), clock(&session));
        assert_eq!((session.countdown(), session.deadline()), (Some(3), Some(start.0 + ms(1000))));
        session.press(Seat::FIRST, HardDrop);
        wait(&mut session, 2999);
        assert_eq!(session.countdown(), Some(1));
        wait(&mut session, 251);
        assert_eq!((clock(&session), session.summary().unwrap().pieces), (start.1 + 250, 0));
        session.set_menu_open(true);
        session.set_menu_open(false);
        assert_eq!(session.status(), Status::Paused);
        session.resume();
    }
    session.restart(header(Setup::new(Mode::Ultra, 1)));
    assert_eq!((session.countdown(), with(TO_THE_WALL, Mode::Daily).countdown()), (Some(1), None));
}

#[test]
fn a_direction_pressed_during_the_countdown_charges() {
    let mut session = with(TO_THE_WALL, Mode::Sprint);
    wait(&mut session, 2000);
    session.press(Seat::FIRST, Left);
    wait(&mut session, 999);
    assert_eq!(left_edge(&session), 3);
    wait(&mut session, 1);
    assert_eq!(left_edge(&session), 0);
}

#[test]
fn the_daily_seed_is_the_date_in_utc() {
    let seed = |time: &str| daily_seed(time.parse().unwrap());
    assert_eq!(
        ["2026-03-01T07:59:59+08:00", "2026-03-01T00:00:00Z"].map(seed),
        [20_260_228, 20_260_301]
    );
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn no_handling_depends_on_the_frame_rate(
        setup in any_setup(),
        (delay, interval, speed) in (0..3u16, 0..3u16, 0..3u8),
        keys in prop::collection::vec((0..300u64, prop::sample::select(vec![Left, Right, Clockwise, SoftDrop, HardDrop, Hold]), any::<bool>()), 0..90),
    ) {
        let [slow, fast] = [ms(400), std::time::Duration::from_micros(6944)].map(|frame| {
            let mut session = Sandbox::new();
            session.apply_options(&Options { handling: Handling::new(delay * 70, interval * 17, Speed(speed * 13)), ..Options::default() });
            session.start(header(setup));
            for &(pause, action, down) in &keys {
                let until = session.now() + ms(pause);
                while session.now() < until {
                    let next = until.min(session.now() + frame);
                    session.advance_to(next);
                }
                if down { session.press(Seat::FIRST, action) } else { session.release(Seat::FIRST, action) }
            }
            session.game().unwrap().clone()
        });
        prop_assert_eq!(slow, fast);
    }
}

#[test]
fn soft_drop_held_in_the_countdown_starts_with_the_clock_unless_it_is_let_go() {
    for (is_let_go, rows) in [(false, 3), (true, 0)] {
        let mut session = with(TO_THE_WALL, Mode::Sprint);
        session.press(Seat::FIRST, SoftDrop);
        wait(&mut session, 2000);
        if is_let_go {
            session.release(Seat::FIRST, SoftDrop);
        }
        wait(&mut session, 1100);
        assert_eq!(session.game().unwrap().score(), rows);
    }
}

#[test]
fn with_an_instant_soft_drop_a_slide_falls_into_a_well_as_at_an_interval_of_one_ms() {
    use crate::engine::testing::{cells, position};
    use crate::engine::{Kind, Move};
    use crate::play::human::Human;

    let slide = |stack: &[&str]| {
        let mut game = position(Setup::new(Mode::Marathon, 1), Kind::O, stack);
        let mut human = Human::new(Handling::new(0, 0, Speed::INSTANT));
        game.play(Move::RightWall);
        game.play(Move::SoftDrop(Speed::INSTANT));
        human.charge(Left, ms(0), &game);
        let mut moves = Vec::new();
        for time in 0..20 {
            game.advance_to(ms(time));
            moves.extend(
                human.act(&game, false).into_iter().filter(|&action| game.play(action).is_some()),
            );
        }
        (cells(&game)[0], moves)
    };
    assert_eq!(slide(&["XXX..XXXXX"; 3]), ((3, 0), vec![Move::Left; 5]));
    assert_eq!(slide(&["XXX.XXXXXX"; 3]), ((0, 3), vec![Move::LeftWall]));
}

#[test]
fn marathon_counts_down_above_level_1_and_classic_never() {
    let countdown = |mode, level| Sandbox::playing(setup(mode, level, 10, 20)).countdown();
    assert_eq!([1, 2, 6].map(|level| countdown(Mode::Marathon, level)), [None, Some(3), Some(3)]);
    assert_eq!(countdown(Mode::Classic, 6), None);
}

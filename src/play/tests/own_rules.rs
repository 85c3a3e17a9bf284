//! Any mixture of rules, played by random keys and by the coach.

use std::sync::atomic::AtomicBool;

use proptest::prelude::*;

use super::*;
use crate::engine::testing::{any_rules, seeded};
use crate::engine::{Area, Bag, Gravity, Kind, Level, Match, Rules};
use crate::input::Action;
use crate::play::runner::Runner;
use crate::store::record::{Header, LoadedRecord, Origin, Players, Recorder, SeedSource};
use crate::store::{Damage, Fault};

const KEYS: [Action; 11] = [
    Left,
    Left,
    Right,
    Clockwise,
    CounterClockwise,
    HalfTurn,
    SoftDrop,
    HardDrop,
    Hold,
    Undo,
    Redo,
];

/// The wait before it, the key, and whether it goes down, comes up, or is the mouse's.
type Key = (u64, Action, u8);

fn any_keys() -> impl Strategy<Value = Vec<Key>> {
    let wait = prop_oneof![1 => Just(0), 8 => 0..150u64, 1 => 0..3000u64];
    prop::collection::vec((wait, prop::sample::select(&KEYS[..]), 0..5u8), 0..120)
}

fn play_keys(runner: &mut Runner, keys: &[Key]) {
    for &(wait, action, how) in keys {
        runner.think();
        runner.advance_to(runner.state().clock() + ms(wait));
        match how {
            0 | 1 => runner.press(Seat::FIRST, action),
            2 | 3 => runner.release(Seat::FIRST, action),
            _ => runner.point(Seat::FIRST, action),
        }
    }
    runner.recorder.checkpoint();
}

#[track_caller]
fn verified(bytes: &[u8], state: &Match) -> LoadedRecord {
    let loaded = LoadedRecord::of(bytes.to_vec()).unwrap();
    assert_eq!((&loaded.flaw, &loaded.state), (&None, state));
    loaded
}

/// It goes on from its end, is taken over from its middle, and is reviewed.
fn check_record(mut bytes: Vec<u8>, state: &Match, keys: &[Key]) {
    let loaded = verified(&bytes, state);
    let record = loaded.record.clone();
    let mut resumed = Runner::for_humans(Recorder::after(loaded), &Options::default());
    play_keys(&mut resumed, keys);
    bytes.extend(resumed.recorder.take_lines());
    verified(&bytes, resumed.state());

    let middle = record.moment_at(ms(record.end.time.as_millis() as u64 / 2));
    let copy = Recorder::copying(record.header.taken_over_by("", Seat::FIRST), &record, middle);
    let mut taken_over = Runner::for_humans(copy, &Options::default());
    play_keys(&mut taken_over, keys);
    verified(&taken_over.recorder.take_lines(), taken_over.state());

    let review = Review::of(record, &Progress::default(), &AtomicBool::new(false)).unwrap();
    assert!((0.0..=1.0).contains(&review.accuracy));
    for place in review.mistakes.iter().chain(&review.chances) {
        assert!(!review.own_line(*place, 3).is_empty() && review.better_line(*place).is_some());
    }
}

fn coach_header(rules: &Rules, seed: u64) -> Header {
    let header = header(Setup::of_rules(rules, seed));
    if rules.is_match() {
        header.with_players(Players::computers(&[Level::LAST, Level::FIRST]))
    } else {
        header
    }
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn random_keys_give_a_record_that_verifies_and_resumes(rules in any_rules(), seed: u32, keys in any_keys()) {
        let recorder = Recorder::new(header(Setup::of_rules(&rules, seed.into())));
        let mut runner = Runner::for_humans(recorder, &Options::default());
        play_keys(&mut runner, &keys);
        check_record(runner.recorder.take_lines(), runner.state(), &keys[..keys.len() / 3]);
    }

    #[test]
    fn the_coach_plays_on_and_its_record_verifies_and_resumes(rules in any_rules(), seed: u32, keys in any_keys()) {
        let mut coach = SelfPlay::new(coach_header(&rules, seed.into()));
        coach.play(25, || {});
        let (state, game) = (coach.state().clone(), coach.game());
        prop_assert!(game.tally().pieces >= 25 || game.ending().is_some() || game.is_stuck());
        check_record(coach.into_record(), &state, &keys[..keys.len() / 4]);
    }
}

/// Each piece clears a row by itself.
fn playing_itself_for_ever() -> Header {
    let (area, pieces) = (Area::new(4, 8).unwrap(), Bag::of([Kind::I]));
    header(Setup::of_rules(
        &Rules { area, pieces, gravity: Gravity::Instant, ..Mode::Endless.rules() },
        1,
    ))
}

#[test]
fn a_false_time_in_a_game_with_no_end_is_refused_at_once() {
    let mut bytes = Recorder::new(playing_itself_for_ever()).take_lines();
    bytes.extend(br#"{"t":999999999999,"sum":"0"}"#);
    let flaw = LoadedRecord::of(bytes).unwrap().flaw;
    assert_eq!(flaw, Some(Fault::Damaged { line: 2, damage: Damage::Impossible, pieces: 0 }));
}

#[test]
fn an_hour_of_it_with_no_move_can_be_taken_over() {
    let mut recorder = Recorder::new(playing_itself_for_ever());
    recorder.advance_to(ms(3_600_000));
    assert_eq!(recorder.state().first().lines(), 72_000);
    let record = verified(&recorder.take_lines(), recorder.state()).record;
    let mut copy = Recorder::copying(record.header.clone(), &record, record.end);
    verified(&copy.take_lines(), recorder.state());
}

#[test]
fn the_computer_keeps_the_pace_that_it_is_given_whatever_its_level() {
    for (level, pace) in [(2, 180), (6, 30)] {
        let setup = setup(Mode::Versus, level, 10, 20).with_pace(pace);
        let mut computers =
            SelfPlay::new(header(setup).with_players(Players::computers(&[setup.level; 2])));
        computers.play(30, || {});
        let made = 30.0 * 60.0 / computers.game().clock().as_secs_f64();
        assert!((made / f64::from(pace) - 1.0).abs() < 0.1, "{made} against {pace}");
    }
}

#[test]
fn the_rounds_start_afresh_once_a_match_is_won() {
    let first = header(Setup::new(Mode::TwoPlayers, 1).with_rounds_to_win(2));
    let next = |last: &Header, winner| first.clone().after_round(last, Some(winner));
    let third = next(&next(&first, Seat::FIRST), Seat::SECOND);
    assert_eq!((third.rounds_after(None), third.is_match_decided(None)), (vec![1, 1], false));
    assert!(third.is_match_decided(Some(Seat::SECOND)));
    assert_eq!(next(&third, Seat::SECOND).rounds_after(None), [0, 0]);
}

#[test]
fn the_computer_locks_a_piece_that_has_no_room_and_would_never_lock_by_itself() {
    let rules = Rules {
        gravity: Gravity::None,
        pieces: Bag::of([Kind::S, Kind::Z]),
        ..Mode::Console.rules()
    };
    let mut coach = SelfPlay::new(header(Setup::of_rules(&rules, 1)));
    coach.play(2000, || {});
    assert_eq!(coach.game().ending(), Some(Ending::TopOut));
}

#[test]
fn a_game_that_counts_frames_sleeps_while_nothing_moves() {
    let rules = Rules { timing: crate::engine::Timing::Arcade, ..Mode::Practice.rules() };
    let header = Header::new(Setup::of_rules(&rules, 1), SeedSource::Random, Origin::Player, "");
    let runner = Runner::for_humans(Recorder::new(header), &Options::default());
    let mut live = crate::play::LiveMatch::new(runner, Duration::ZERO);
    live.resume(Duration::ZERO);
    live.advance_to(ms(500));
    assert_eq!(live.deadline(), None);
}

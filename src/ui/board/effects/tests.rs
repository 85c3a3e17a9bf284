//! Effects as functions of their age.

use std::time::Duration;

use super::clear::{fragment, lift};
use super::effect::Effect;
use super::landing::trail_length;
use super::words::callout;
use super::{Effects, next_frame};
use crate::engine::testing::{ms, play, position, setup};
use crate::engine::{Ending, Event, Kind, Lock, Mode, Move, Spin, Turning};
use crate::store::Options;
use crate::store::options::Language;
use crate::text::Text;
use crate::ui::board::{Look, Motion};

/// An upright I that is dropped into a well of so many rows, under one more block.
fn clear_of(rows: usize) -> Lock {
    let stack = [&["X........."][..], &vec!["XXXXXXXXX."; rows]].concat();
    let mut game = position(setup(Mode::Marathon, 1, 10, 20), Kind::I, &stack);
    match play(&mut game, &[Move::Clockwise, Move::RightWall, Move::HardDrop]).pop() {
        Some(Event::Locked(lock)) => lock,
        other => panic!("{other:?}"),
    }
}

fn perfect_clear() -> Lock {
    let mut lock = clear_of(4);
    lock.bonus.perfect = true;
    lock
}

fn look(motion: Motion) -> Look {
    Look { motion, attack_motion: motion, ..Look::new(&Options::default(), Turning::Modern) }
}

fn after(events: impl IntoIterator<Item = Event>, motion: Motion) -> Effects {
    let mut effects = Effects::default();
    for event in events {
        effects.handle_event(event, look(motion), ms(0));
    }
    effects
}

/// The times of the frames that the effects ask for.
fn frames(effects: &Effects) -> Vec<Duration> {
    std::iter::successors(effects.deadline(ms(0)), |&now| effects.deadline(now))
        .take(1000)
        .collect()
}

fn everything() -> [Event; 5] {
    let ended = Event::Ended;
    [
        Event::Locked(perfect_clear()),
        Event::StagePassed,
        Event::SpeedRose,
        ended(Ending::Won),
        ended(Ending::TopOut),
    ]
}

#[test]
fn rows_above_a_clear_start_where_they_were_and_end_in_their_places() {
    let cleared = [1, 3];
    assert_eq!([0, 1, 2, 3].map(|y| lift(&cleared, y, 0.0)), [0.0, 1.0, 2.0, 2.0]);
    assert_eq!([0, 1, 2, 3].map(|y| lift(&cleared, y, 1.0)), [0.0; 4]);
    assert!(lift(&cleared, 2, 0.4) > lift(&cleared, 2, 0.8));
    assert_eq!(Effect::Settle(clear_of(1)).length(), ms(120));
}

#[test]
fn cleared_blocks_start_whole_end_gone_and_fly_further_for_more_rows() {
    let mut last_flight = -1.0;
    for rows in 1..=4 {
        let lock = clear_of(rows);
        let row_at = |progress| {
            (0..10).map(|x| fragment(&lock, x, 0, 10, Motion::Full, progress)).collect::<Vec<_>>()
        };
        assert!(row_at(0.0).iter().all(|block| block.size == 1.0
            && block.opacity == 1.0
            && block.offset.length() == 0.0));
        assert!(row_at(1.0).iter().all(|block| block.opacity == 0.0));
        let flight: f32 = row_at(0.6).iter().map(|block| block.offset.length()).sum();
        assert!(flight > last_flight, "{rows}");
        last_flight = flight;
        assert_eq!(fragment(&lock, 0, 0, 10, Motion::Subtle, 0.6).offset.length(), 0.0);
    }
}

#[test]
fn a_trail_is_short_and_shrinks_into_its_piece() {
    assert_eq!(
        [0.0, 0.5, 1.0].map(|progress| trail_length(&clear_of(1), progress)),
        [9.0, 6.75, 0.0]
    );
}

#[test]
fn callouts_grow_with_the_feat() {
    let text = Text::new(Language::En);
    let with = |rows, change: fn(&mut Lock)| {
        let mut lock = clear_of(rows);
        change(&mut lock);
        callout(&lock, &text).iter().map(|line| line.size).fold(0.0, f32::max)
    };
    let weights = [
        with(3, |_| {}),
        with(1, |lock| lock.bonus.combo = 1),
        with(1, |lock| lock.bonus.combo = 5),
        with(4, |_| {}),
        with(2, |lock| lock.spin = Some(Spin::Full)),
        with(4, |lock| lock.bonus.back_to_back = true),
        with(3, |lock| lock.spin = Some(Spin::Full)),
        with(1, |lock| lock.bonus.perfect = true),
    ];
    assert!(weights.is_sorted_by(|lesser, greater| lesser < greater), "{weights:?}");
}

#[test]
fn effects_run_at_60_frames_a_second_and_all_end_within_three_seconds() {
    let mut effects = after(everything(), Motion::Full);
    effects.cheer_new_best(look(Motion::Full), ms(0));
    let frames = frames(&effects);
    assert_eq!(frames.iter().filter(|&&frame| frame <= ms(1000)).count(), 60);
    assert!(frames.last().is_some_and(|&last| last <= ms(3000)));
    assert_eq!(effects.showing(ms(3000)).count(), 0);
    assert_eq!(next_frame(ms(16)).as_millis(), 33);
}

#[test]
fn a_perfect_clear_lasts_over_a_second_and_a_plain_lock_a_moment() {
    let length = |lock| *frames(&after([Event::Locked(lock)], Motion::Full)).last().unwrap();
    assert!(length(perfect_clear()) > ms(1500) && length(clear_of(0)) < ms(200));
}

#[test]
fn reduced_motion_keeps_only_still_words_and_off_keeps_nothing() {
    let still = after(everything(), Motion::Still);
    let is_words = |effect: &Effect| {
        matches!(
            effect,
            Effect::Points(_) | Effect::Callout(_) | Effect::StageWords | Effect::SpeedWords
        )
    };
    assert!(still.showing(ms(0)).all(|(effect, _)| is_words(effect)));
    assert_eq!(frames(&still), [850, 1300, 1600].map(ms));
    assert_eq!(frames(&after(everything(), Motion::Off)), []);
}

#[test]
fn however_fast_rows_are_cleared_nothing_flashes_more_than_three_times_a_second() {
    let mut effects = Effects::default();
    let mut flashes = Vec::new();
    for now in (0..3000).step_by(40).map(ms) {
        effects.handle_event(Event::Locked(clear_of(1)), look(Motion::Full), now);
        if effects
            .showing(now)
            .any(|(effect, age)| matches!(effect, Effect::Flash(_)) && age.is_zero())
        {
            flashes.push(now);
        }
    }
    assert!(flashes.len() > 4 && flashes.windows(4).all(|four| four[3] - four[0] > ms(1000)));
}

#[test]
fn an_attack_asks_for_frames_only_in_flight_even_at_a_calmed_board() {
    let mut effects = Effects::default();
    effects.handle_event(Event::Locked(clear_of(0)), look(Motion::Full).calmed(), ms(0));
    assert_eq!(frames(&effects), []);
    effects.handle_event(Event::Attacked(4), look(Motion::Full).calmed(), ms(0));
    let asked = frames(&effects);
    assert_eq!(asked.iter().filter(|&&frame| frame > ms(260)).collect::<Vec<_>>(), [&ms(800)]);
    assert!(asked.len() > 12);
    assert_eq!(frames(&after([Event::Attacked(4)], Motion::Still)), [ms(800)]);
    assert_eq!(frames(&after([Event::Attacked(4)], Motion::Off)), []);
}

#[test]
fn cancelled_rows_are_counted_beside_the_meter() {
    let mut lock = clear_of(4);
    lock.cancelled = 3;
    let effects = after([Event::Locked(lock)], Motion::Still);
    assert!(effects.showing(ms(500)).any(|(effect, _)| *effect == Effect::Cancel(3)));
}

#[test]
fn the_next_lock_ends_the_settling_and_an_undo_ends_everything() {
    let mut effects = after([Event::Locked(clear_of(2)), Event::Locked(clear_of(0))], Motion::Full);
    assert!(!effects.showing(ms(0)).any(|(effect, _)| matches!(effect, Effect::Settle(_))));
    effects.handle_event(Event::Undone, look(Motion::Full), ms(0));
    assert_eq!(effects.deadline(ms(0)), None);
}

#[test]
fn fireworks_outlast_the_confetti_and_need_full_motion() {
    let last_frame = |motion| {
        let mut effects = Effects::default();
        effects.cheer_last_stage(look(motion), ms(0));
        frames(&effects).pop()
    };
    let confetti = frames(&after([Event::Ended(Ending::Won)], Motion::Full)).pop();
    assert!(last_frame(Motion::Full) > confetti);
    assert_eq!(last_frame(Motion::Off), None);
}

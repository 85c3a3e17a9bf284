//! From what happens in a game to what is heard.

use super::*;
use crate::app::sound::{Danger, effects_of};
use crate::engine::testing::{play, position, setup};
use crate::engine::{Event, Game, Kind, Move, Spin};
use Effect::{Clear, Combo, Count, GameOver, HardDrop, Stage, Tick, Turn, UrgentTick, Win};

fn marathon(piece: Kind, stack: &[&str]) -> Game {
    position(setup(Mode::Marathon, 1, 10, 20), piece, stack)
}

fn heard_in(game: &mut Game, moves: &[Move]) -> Vec<Effect> {
    play(game, moves).iter().flat_map(effects_of).collect()
}

/// Whether the music was last told to press on, if it was told anything since the last call.
fn urgency(bench: &Bench) -> Option<bool> {
    let told = bench.cues.try_iter().filter_map(|cue| match cue {
        Cue::Mix(mix) => Some(mix.urgent),
        _ => None,
    });
    told.last()
}

#[test]
fn shifts_turns_drops_and_clears_are_heard() {
    let mut bench = Bench::started(r#"{"area": {"columns": 4}}"#);
    bench.tap(&[Action::Right, Action::Left, Action::Clockwise, Action::Clockwise]);
    assert_eq!(bench.heard(), [Effect::Shift, Effect::Shift, Turn, Turn]);
    bench.tap(&[Action::HardDrop; 3]);
    assert_eq!(bench.heard(), [HardDrop, HardDrop, HardDrop, Clear(1)]);
}

#[test]
fn a_lock_by_gravity_is_not_heard_as_a_hard_drop() {
    let mut bench = Bench::started("{}");
    while bench.app.session().game().unwrap().board().height() == 0 {
        bench.wait(500);
    }
    assert_eq!(bench.heard(), [Effect::Lock]);
}

#[test]
fn hold_undo_and_redo_are_heard() {
    let mut bench = Bench::started(r#"{"mode": "practice"}"#);
    bench.tap(&[Action::Hold, Action::HardDrop, Action::Undo, Action::Redo]);
    assert_eq!(bench.heard(), [Effect::Hold, HardDrop, Effect::Undo, Effect::Redo]);
}

#[test]
fn each_size_of_clear_is_heard_and_so_is_a_perfect_one() {
    for rows in 1..=4 {
        let mut game = marathon(Kind::I, &vec![".XXXXXXXXX"; rows]);
        let mut expected = vec![Turn, Effect::Shift, HardDrop, Clear(rows)];
        if rows == 4 {
            expected.push(Effect::PerfectClear);
        }
        assert_eq!(
            heard_in(&mut game, &[Move::Clockwise, Move::LeftWall, Move::HardDrop]),
            expected
        );
    }
}

#[test]
fn a_spin_and_a_combo_are_heard_with_their_clear() {
    let mut game = marathon(Kind::T, &["XXX...XXXX"]);
    let Event::Locked(mut lock) = play(&mut game, &[Move::HardDrop]).remove(0) else { panic!() };
    lock.spin = Some(Spin::Full);
    lock.bonus.combo = 2;
    assert_eq!(effects_of(&Event::Locked(lock)), [HardDrop, Effect::Spin, Clear(1), Combo(2)]);
}

#[test]
fn a_new_best_has_its_own_sound() {
    let (sender, cues) = mpsc::channel();
    crate::app::sound::Sound::new(sender).new_best();
    assert_eq!(effects(&cues), [Effect::NewBest]);
}

#[test]
fn danger_is_heard_once_and_a_top_out_after_its_lock() {
    let mut bench = Bench::started("{}");
    while bench.status() == Status::Playing {
        bench.tap(&[Action::HardDrop]);
    }
    let heard = bench.heard();
    assert_eq!(heard.iter().filter(|&&effect| effect == Effect::Danger).count(), 1);
    assert!(heard.ends_with(&[HardDrop, GameOver]));
}

#[test]
fn danger_lasts_while_the_stack_hovers_at_the_line() {
    let mut danger = Danger::default();
    let heights =
        [(14, false), (16, true), (14, true), (15, true), (13, true), (12, false), (14, false)];
    for (height, expected) in heights {
        danger.update(&marathon(Kind::T, &vec!["X........."; height]));
        assert_eq!(danger.is_on(), expected, "at {height}");
    }
}

#[test]
fn the_music_presses_on_in_danger_until_the_stack_is_down() {
    let mut bench = Bench::started(r#"{"mode": "practice"}"#);
    while !bench.app.session().game().unwrap().is_in_danger() {
        assert_ne!(urgency(&bench), Some(true));
        bench.tap(&[Action::HardDrop]);
    }
    assert_eq!(urgency(&bench), Some(true));
    bench.tap(&[Action::Undo; 4]);
    assert_eq!(urgency(&bench), Some(false));
}

#[test]
fn each_second_of_the_countdown_and_of_the_last_ten_is_heard_and_then_a_win() {
    let mut bench = Bench::started(r#"{"mode": "ultra"}"#);
    bench.wait(3500);
    assert_eq!(bench.heard(), [Count; 3]);
    bench.wait(120_000);
    let mut heard = bench.heard();
    heard.retain(|effect| !matches!(effect, Effect::Lock | Effect::Danger));
    assert_eq!(heard, [&[Tick; 7][..], &[UrgentTick; 3], &[Win]].concat());
}

#[test]
fn the_music_presses_on_in_the_last_ten_seconds() {
    let mut bench = Bench::started(r#"{"mode": "ultra"}"#);
    bench.wait(112_500);
    assert_eq!(urgency(&bench), Some(false));
    bench.wait(1000);
    assert_eq!(urgency(&bench), Some(true));
}

#[test]
fn a_replay_is_heard_with_its_stages_unless_it_is_too_fast() {
    for (speed_ups, is_heard) in [(1, true), (2, false)] {
        let mut bench = Bench::new("{}", None);
        let record = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/formats/records-1/classic.jsonl");
        bench.app.handle(Request::Watch(record.into()));
        bench.finish_jobs();
        for _ in 0..speed_ups {
            bench.run(Command::Playback(PlaybackCommand::Speed(SpeedChange::Faster)));
        }
        bench.wait(4000);
        let heard = bench.heard();
        assert_eq!((heard.contains(&Stage), heard.is_empty()), (is_heard, !is_heard));
    }
}

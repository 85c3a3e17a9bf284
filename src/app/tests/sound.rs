//! From what happens in a game to what is heard.

use super::*;
use Action::{Clockwise, HardDrop, Hold, Left, Redo, Right, Undo};
use Effect::*;

#[test]
fn turns_locks_and_clears_are_heard_and_shifts_are_not() {
    let mut bench = Bench::started(r#"{"area": {"columns": 4}}"#);
    bench.tap(&[Right, Left]);
    assert_eq!(bench.heard(), []);
    bench.tap(&[Clockwise, Clockwise, HardDrop, HardDrop, HardDrop]);
    assert_eq!(bench.heard(), [Turn, Turn, Lock, Lock, Clear(1)]);
}

#[test]
fn hold_undo_and_redo_are_heard() {
    let mut bench = Bench::started(r#"{"mode": "practice"}"#);
    bench.tap(&[Hold, HardDrop, Undo, Redo]);
    assert_eq!(bench.heard(), [Turn, Lock, Turn, Turn]);
}

#[test]
fn a_top_out_is_heard_after_its_lock() {
    let mut bench = Bench::started("{}");
    bench.tap(&[HardDrop; 30]);
    assert!(bench.heard().ends_with(&[Lock, GameOver]));
}

#[test]
fn each_second_of_the_countdown_is_heard_and_so_is_a_win() {
    let mut bench = Bench::started(r#"{"mode": "ultra"}"#);
    bench.wait(3500);
    assert_eq!(bench.heard(), [Count; 3]);
    bench.wait(120_000);
    assert_eq!(bench.heard().last(), Some(&Win));
}

#[test]
fn a_replay_is_heard_with_its_stages_unless_it_is_too_fast() {
    for (speed_ups, is_heard) in [(1, true), (2, false)] {
        let mut bench = Bench::new("{}", None);
        let record = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/formats/records-1/classic.jsonl");
        bench.app.watch(record.into());
        bench.finish_jobs();
        for _ in 0..speed_ups {
            bench.run(Command::Playback(PlaybackCommand::Speed(SpeedChange::Faster)));
        }
        bench.wait(4000);
        let heard = bench.heard();
        assert_eq!((heard.contains(&Stage), heard.is_empty()), (is_heard, !is_heard));
    }
}

//! From what happens in a game to what is heard.

use super::*;
use crate::audio::Effect::*;

#[test]
fn turns_locks_and_clears_are_heard_and_shifts_are_not() {
    let mut rig = Rig::started(r#"{"area": {"columns": 4}}"#);
    rig.taps([Key::ArrowRight, Key::ArrowLeft]);
    assert_eq!(rig.heard(), []);
    rig.taps([Key::ArrowUp, Key::ArrowUp, Key::Space, Key::Space, Key::Space]);
    assert_eq!(rig.heard(), [Turn, Turn, Lock, Lock, Clear(1)]);
}

#[test]
fn a_top_out_is_heard_after_its_lock() {
    let mut rig = Rig::playing();
    rig.top_out();
    assert!(rig.heard().ends_with(&[Lock, GameOver]));
}

#[test]
fn each_second_of_the_countdown_is_heard_and_so_is_a_win() {
    let mut rig = Rig::started(r#"{"mode": "ultra"}"#);
    rig.wait(3500);
    assert_eq!(rig.heard(), [Count; 3]);
    rig.wait(120_000);
    assert_eq!(rig.heard().last(), Some(&Win));
}

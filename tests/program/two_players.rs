//! Two players' real keys at once.

use std::fs;
use std::path::{Path, PathBuf};

use super::desktop::{Desktop, eventually};
use super::*;

fn records(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder.join("games")).into_iter().flatten();
    entries.map(|entry| entry.unwrap().path()).collect()
}

/// How often a seat has made a move, by its letter, as far as the record has got.
fn count(folder: &Path, seat: usize, letter: char) -> usize {
    let text: String = records(folder).iter().flat_map(fs::read_to_string).collect();
    let is_it = |word: &&str| word.starts_with(&format!("{seat}:")) && word.ends_with(letter);
    let is_stroke = |word: &&str| word.contains(['+', '-']);
    text.split([' ', '"']).filter(is_it).filter(|word| !is_stroke(word)).count()
}

#[test]
#[ignore = "needs Xvfb, openbox and xdotool"]
fn two_players_hold_and_tap_keys_at_once() {
    for desktop in Desktop::for_each_renderer() {
        let folder = desktop.folder.path();
        fs::write(folder.join("options.json"), r#"{"mode": "two_players"}"#).unwrap();
        let _game = desktop.launch("Skyblue");
        desktop.keys("F2");

        // Each holds a direction while the other drops. No drop counts during the countdown.
        desktop.xdotool(&["keydown", "a", "keydown", "Right"]);
        eventually("the right player drops", || {
            desktop.keys("Return");
            count(folder, 1, 'D') > 0
        });
        desktop.keys("space");
        eventually("the left player drops", || count(folder, 0, 'D') == 1);

        // With the right player's palm on Ctrl, the left player's Q and R would be Exit and Restart.
        desktop.xdotool(&["keydown", "Control_R", "key", "q", "r", "space", "keyup", "Control_R"]);
        eventually("the left player drops again", || count(folder, 0, 'D') == 2);
        desktop.xdotool(&["keyup", "a", "keyup", "Right", "key", "p"]);
        desktop.expect_title("Skyblue — Paused");

        let moved = [(0, 'L'), (0, 'R'), (1, 'L'), (1, 'R')]
            .map(|(seat, way)| count(folder, seat, way) > 0);
        assert_eq!(moved, [true, false, false, true]);
        let [record] = &records(folder)[..] else { panic!("the match was restarted") };
        let result = Outcome::of(desktop.game().arg("verify").arg(record)).json();
        let pieces = [0, 1].map(|seat| result["seats"][seat]["pieces"].clone());
        assert_eq!(pieces, [2, count(folder, 1, 'D')]);
    }
}

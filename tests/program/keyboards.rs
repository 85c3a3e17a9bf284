//! Real keys on other keyboards than a US one.

use std::fs;

use super::desktop::{Desktop, Process};

const PLAYING: &str = "Skyblue";
const PAUSED: &str = "Skyblue — Paused";

/// Starts a game of Practice, in which nothing happens without a key.
fn practising(desktop: &Desktop, layout: &[&str], options: &str) -> Process {
    let folder = desktop.folder.path();
    _ = fs::remove_dir_all(folder.join("games"));
    fs::write(folder.join("options.json"), format!(r#"{{"mode": "practice", {options}}}"#))
        .unwrap();
    // The first key from xdotool brings a layout of its own.
    desktop.keys("Shift_L");
    desktop.run("setxkbmap", &[&["-option", ""], layout].concat());
    let game = desktop.launch(PLAYING);
    desktop.keys("F2");
    game
}

/// Pauses, and returns the letters of the moves in the record.
fn moves(desktop: &Desktop, pause: &str) -> String {
    desktop.keys(pause);
    desktop.expect_title(PAUSED);
    let record = fs::read_dir(desktop.folder.path().join("games")).unwrap().next().unwrap();
    let record = fs::read_to_string(record.unwrap().path()).unwrap();
    let lines = record.lines().map(|line| serde_json::from_str::<serde_json::Value>(line).unwrap());
    let moves: String = lines.map(|line| line["moves"].as_str().unwrap_or("").to_owned()).collect();
    moves.replace(|mark: char| mark.is_ascii_digit() || mark == ' ', "")
}

#[test]
#[ignore = "needs Xvfb, openbox, xdotool and setxkbmap"]
fn the_keys_that_each_layout_names_do_what_the_screen_says() {
    for desktop in Desktop::for_each_renderer() {
        // Left, right, turn right twice, turn left, hold, drop, undo by its chord; then pause.
        for (layout, keys, pause) in [
            ("us", "a d w x z c space ctrl+z", "p"),
            ("de", "a d w x y c space ctrl+z", "p"),
            ("fr", "q d z x w c space ctrl+z", "p"),
            ("dvorak", "a e comma q semicolon j space ctrl+z", "l"),
            (
                "ru",
                "Cyrillic_ef Cyrillic_ve Cyrillic_tse Cyrillic_che Cyrillic_ya Cyrillic_es space ctrl+Cyrillic_ya",
                "Cyrillic_ze",
            ),
        ] {
            let _game = practising(&desktop, &[layout], "");
            desktop.keys(keys);
            assert_eq!(moves(&desktop, pause), "LRCCAHDU", "{layout}");
        }
    }
}

#[test]
#[ignore = "needs Xvfb, openbox, xdotool and setxkbmap"]
fn the_numpad_and_moved_keys_play_and_the_desktops_chords_do_not() {
    for desktop in Desktop::for_each_renderer() {
        let swapped = ["us", "-option", "caps:swapescape"];
        let _game = practising(&desktop, &swapped, r#""keys": {"hold": "Numpad5"}"#);
        // By their X key codes: 4, 6 and 5 of the numpad, and Caps Lock.
        desktop.keys("83 Num_Lock 85 5 super+space super+z 84 Num_Lock");
        assert_eq!(moves(&desktop, "66"), "LRH");
    }
}

#[test]
#[ignore = "needs Xvfb, openbox, xdotool and setxkbmap"]
fn a_text_field_cuts_and_pastes() {
    for desktop in Desktop::for_each_renderer() {
        let _game = desktop.launch(PLAYING);
        let slowly = |keys: &str| {
            desktop.xdotool(
                &[&["key", "--delay", "400"], &keys.split(' ').collect::<Vec<_>>()[..]].concat(),
            )
        };
        slowly("alt+a c 1 2 ctrl+a ctrl+x 7 Tab ctrl+v Return");
        super::desktop::eventually("the area is saved", || {
            let options = super::Outcome::of(desktop.game().arg("options")).json();
            options["area"] == serde_json::json!({"columns": 7, "rows": 12})
        });
    }
}

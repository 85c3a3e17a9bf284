//! The main paths in a real window. `scripts/test` installs what they need, and runs them.

use std::time::Duration;
use std::{fs, thread};

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

use super::desktop::{Desktop, Process, eventually};
use super::*;

#[test]
#[ignore = "needs Xvfb, openbox and xdotool"]
fn a_game_starts_and_pauses_and_an_option_survives_a_kill() {
    for desktop in Desktop::for_each_renderer() {
        let options = || Outcome::of(desktop.game().arg("options")).json();
        let game = desktop.launch("Skyblue");
        desktop.keys("F2 Left Up space p");
        desktop.expect_title("Skyblue — Paused");
        desktop.keys("alt+g e");
        desktop.expect_title("Skyblue — Game over");
        desktop.keys("alt+l 4 alt+o l 3");
        desktop.expect_title("天蓝方块");
        // Options are saved in the background, so the title can change before the file does.
        eventually("the language is saved", || options()["language"] == "zh");
        drop(game);

        assert_eq!(options()["level"], 4);
        let mut game = desktop.launch("天蓝方块");
        desktop.keys("ctrl+q");
        eventually("it exits", || game.0.try_wait().unwrap().is_some());
        assert!(game.0.wait().unwrap().success());
    }
}

#[test]
#[ignore = "needs Xvfb, openbox and xdotool"]
fn a_game_killed_at_random_moments_resumes() {
    for desktop in Desktop::for_each_renderer() {
        let folder = desktop.folder.path();
        fs::write(folder.join("options.json"), r#"{"area": {"columns": 10, "rows": 100}}"#)
            .unwrap();
        let records =
            || fs::read_dir(folder.join("games")).unwrap().map(|entry| entry.unwrap().path());
        let verified = || Outcome::of(desktop.game().arg("verify").args(records())).json();
        let pieces = || verified()["pieces"].as_u64().unwrap();
        let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
        let mut game = desktop.launch("Skyblue");
        desktop.keys("F2 p");
        for _ in 0..5 {
            desktop.expect_title("Skyblue — Paused");
            let before = pieces();
            desktop.keys("p space");
            eventually("a lock is in the file", || pieces() > before);
            thread::scope(|scope| {
                scope.spawn(|| desktop.keys("Left space Up Right space Down Right space"));
                thread::sleep(Duration::from_millis(random.next_u64() % 250));
                drop(game);
            });
            let killed = verified();
            game = desktop.launch("Skyblue — Paused");
            assert_eq!(verified(), killed);
        }
    }
}

#[test]
#[ignore = "needs Xvfb, openbox and xdotool"]
fn a_match_killed_in_play_resumes_and_the_computer_plays_on() {
    for desktop in Desktop::for_each_renderer() {
        let folder = desktop.folder.path();
        fs::write(folder.join("options.json"), r#"{"mode": "versus", "level": 5}"#).unwrap();
        let records =
            || fs::read_dir(folder.join("games")).unwrap().map(|entry| entry.unwrap().path());
        let verified = || Outcome::of(desktop.game().arg("verify").args(records())).json();
        let pieces = |seat: usize| verified()["seats"][seat]["pieces"].as_u64().unwrap();
        let mut game = desktop.launch("Skyblue");
        desktop.keys("F2 p");
        for round in 1..=2 {
            desktop.expect_title("Skyblue — Paused");
            let before = pieces(1);
            desktop.keys("p");
            eventually("the computer plays", || pieces(1) > before + 3);
            desktop.keys("v space");
            eventually("the player's lock is in the file", || pieces(0) >= round);
            drop(game);
            let killed = verified();
            game = desktop.launch("Skyblue — Paused");
            assert_eq!(verified(), killed);
        }
    }
}

#[test]
#[ignore = "needs Xvfb, openbox, xdotool and wmctrl"]
fn the_window_opens_as_it_was_left() {
    for desktop in Desktop::for_each_renderer() {
        let geometry = || {
            let report = desktop.xdotool(&["getactivewindow", "getwindowgeometry"]);
            report.lines().skip(1).collect::<String>()
        };
        let saved =
            || fs::read_to_string(desktop.folder.path().join("window.json")).unwrap_or_default();
        let toggle_maximized = || {
            desktop.run("wmctrl", &["-r", ":ACTIVE:", "-b", "toggle,maximized_vert,maximized_horz"])
        };

        let game = desktop.launch("Skyblue");
        desktop.xdotool(&["getactivewindow", "windowsize", "500", "480", "windowmove", "70", "90"]);
        eventually("the place is saved", || saved().contains("500") && saved().contains("[70,90]"));
        let moved = geometry();
        drop(game);

        let game = desktop.launch("Skyblue");
        assert_eq!(geometry(), moved);
        toggle_maximized();
        eventually("the state is saved", || saved().contains("true"));
        let maximized = geometry();
        drop(game);

        let _game = desktop.launch("Skyblue");
        eventually("it is maximised again", || geometry() == maximized);
        toggle_maximized();
        eventually("it goes back to its place", || geometry() == moved);
    }
}

#[test]
#[ignore = "needs Xvfb, openbox, xdotool and wmctrl"]
fn covering_the_window_pauses_the_game() {
    for desktop in Desktop::for_each_renderer() {
        let _game = desktop.launch("Skyblue");
        let window = desktop.focused_window();
        let title = || desktop.xdotool(&["getwindowname", &window]);
        let other_folder = tempfile::TempDir::new().unwrap();
        let _cover =
            Process(desktop.game_in(other_folder.path()).arg("--language=zh").spawn().unwrap());
        desktop.expect_title("天蓝方块");
        let cover = desktop.focused_window();
        desktop.xdotool(&["windowmove", &cover, "0", "0", "windowmove", &window, "700", "40"]);
        desktop.run("wmctrl", &["-i", "-r", &cover, "-b", "add,above"]);
        desktop.xdotool(&["windowactivate", "--sync", &window]);
        desktop.keys("F2 p");
        desktop.expect_title("Skyblue — Paused");
        desktop.keys("p");
        desktop.expect_title("Skyblue");
        desktop.run("wmctrl", &["-i", "-r", &cover, "-b", "add,maximized_vert,maximized_horz"]);
        eventually("it pauses", || title() == "Skyblue — Paused");
        assert_eq!(desktop.focused_window(), window);
    }
}

#[test]
#[ignore = "needs Xvfb, openbox and xdotool"]
fn classic_is_played_to_its_end_by_mouse_and_another_game_is_chosen() {
    for desktop in Desktop::for_each_renderer() {
        let _game = desktop.launch("Skyblue");
        let window = desktop.focused_window();
        let click = |x: &str, y: &str| {
            desktop.xdotool(&["mousemove", "--window", &window, x, y, "click", "1"]);
        };
        eventually("the clicks have filled the left of the board", || {
            click("120", "560");
            desktop.title() == "Skyblue — Game over"
        });
        let record = fs::read_dir(desktop.folder.path().join("games")).unwrap().next().unwrap();
        let record = fs::read_to_string(record.unwrap().path()).unwrap();
        assert!(record.contains("0L") && !record.contains("0R"), "{record}");

        // The toolbar's picker, the card of Marathon, and Play.
        click("310", "44");
        eventually("Marathon has been started", || {
            click("130", "385");
            click("400", "620");
            Outcome::of(desktop.game().arg("options")).json()["mode"] == "marathon"
        });
    }
}

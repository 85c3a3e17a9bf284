//! Which renderer is taken, and that both draw the same.

use std::fs;
use std::process::Stdio;
use std::thread::sleep;
use std::time::Duration;

use super::desktop::{Desktop, Process, eventually};
use super::*;

/// Of 255. The two round their blends differently.
const TOLERANCE: u8 = 3;
/// A pixel whose centre lies on an edge may fall to either side.
const MOST_OUTLIERS: usize = 100;

#[test]
#[ignore = "needs Xvfb, openbox and xdotool"]
fn with_no_opengl_it_plays_in_software_unless_opengl_is_asked_for() {
    let desktop = Desktop::new("opengl", &["-extension", "GLX"]);
    Outcome::of(&mut without_opengl(&desktop)).assert_failed(1, "--renderer auto");

    let desktop = Desktop::new("auto", &["-extension", "GLX"]);
    let _game = Process(without_opengl(&desktop).spawn().unwrap());
    desktop.expect_title("Skyblue");
    desktop.keys("F2 p");
    desktop.expect_title("Skyblue — Paused");
}

#[test]
#[ignore = "needs Xvfb, openbox and xdotool"]
fn on_a_screen_of_16_bits_it_plays_with_opengl_or_says_why_it_cannot() {
    let shallow = ["-screen", "0", "1366x768x16"];
    let desktop = Desktop::new("auto", &shallow);
    let _game = desktop.launch("Skyblue");
    desktop.keys("F2 p");
    desktop.expect_title("Skyblue — Paused");

    let desktop = Desktop::new("auto", &[&shallow[..], &["-extension", "GLX"]].concat());
    Outcome::of(&mut without_opengl(&desktop)).assert_failed(1, "the window cannot be drawn");
}

#[test]
#[ignore = "needs Xvfb, openbox and xdotool"]
fn with_no_graphics_card_no_driver_is_loaded() {
    for (renderer, loads_driver) in [("auto", false), ("opengl", true)] {
        let desktop = Desktop::new(renderer, &[]);
        let game = desktop.launch("Skyblue");
        let mapped = fs::read_to_string(format!("/proc/{}/maps", game.0.id())).unwrap();
        assert_eq!(mapped.contains("libGL") || mapped.contains("libEGL"), loads_driver);
    }
}

#[test]
#[ignore = "needs Xvfb, openbox and xdotool"]
fn a_window_that_another_program_destroys_ends_the_game_without_a_panic() {
    for desktop in Desktop::for_each_renderer() {
        let mut game = desktop.launch("Skyblue");
        desktop.keys("F2 p");
        desktop.expect_title("Skyblue — Paused");
        // Nothing can save a frame that has already begun.
        eventually("it rests", || {
            let before = desktop.pixels();
            sleep(Duration::from_secs(1));
            desktop.pixels() == before
        });
        desktop.xdotool(&["windowclose", &desktop.focused_window()]);
        eventually("it exits", || game.0.try_wait().unwrap().is_some());
        // OpenGL reports the lost window as a failure. A panic would give 101.
        assert!(matches!(game.0.wait().unwrap().code(), Some(0 | 1)));
    }
}

#[test]
#[ignore = "needs Xvfb, openbox and xdotool"]
fn the_main_screens_look_the_same_in_both() {
    let screens = [
        ("the first launch", "Escape"),
        ("a menu", "alt+s"),
        ("a game with a hint", "Escape F2 Left Left Left space Up Right Right space c h"),
        ("the puzzles", "alt+e p"),
        ("the editor", "Escape alt+e e"),
        ("the dark theme in Chinese", "Escape alt+s t 3 alt+o l 3"),
        ("Settings", "alt+o t ctrl+Tab ctrl+Tab"),
    ];
    let desktops: Vec<_> = Desktop::for_each_renderer().collect();
    let launch = |desktop: &Desktop| {
        let options = r#"{"mode": "practice", "music": false, "sound_effects": false}"#;
        fs::write(desktop.folder.path().join("options.json"), options).unwrap();
        desktop.xdotool(&["mousemove", "0", "0"]);
        let game = Process(desktop.game().args(["--seed", "1"]).spawn().unwrap());
        desktop.expect_title("Skyblue");
        game
    };
    let _games: Vec<_> = desktops.iter().map(launch).collect();
    let mut last = Vec::new();
    for (screen, keys) in screens {
        for desktop in &desktops {
            desktop.keys(keys);
        }
        eventually(screen, || {
            let before = desktops[0].pixels();
            sleep(Duration::from_millis(400));
            let (software, opengl) = (desktops[0].pixels(), desktops[1].pixels());
            let is_new_and_still = software != last && software == before;
            is_new_and_still && outliers(&software, &opengl) <= MOST_OUTLIERS
        });
        last = desktops[0].pixels();
        println!("{screen}: {} outliers", outliers(&last, &desktops[1].pixels()));
    }
}

#[test]
#[ignore = "needs Xvfb, openbox and xdotool"]
fn a_huge_window_is_drawn_on_a_server_with_no_shared_memory() {
    let huge = ["-screen", "0", "2880x1800x24"];
    let desktops = [&[][..], &["-extension", "MIT-SHM"]]
        .map(|flags| Desktop::new("software", &[&huge, flags].concat()));
    let _games = desktops.each_ref().map(|desktop| {
        fs::write(desktop.folder.path().join("options.json"), r#"{"full_screen": true}"#).unwrap();
        let game = desktop.launch("Skyblue");
        eventually("it fills the screen", || {
            desktop.xdotool(&["getwindowfocus", "getwindowgeometry"]).contains("2880x1800")
        });
        game
    });
    let mut last = Vec::new();
    for keys in ["alt+s", "Escape alt+g"] {
        for desktop in &desktops {
            desktop.keys(keys);
        }
        eventually(keys, || {
            let [shared, sent] = desktops.each_ref().map(Desktop::pixels);
            shared != last && shared.iter().any(|&byte| byte != 0) && outliers(&shared, &sent) == 0
        });
        last = desktops[0].pixels();
    }
}

#[test]
#[ignore = "needs Xvfb, openbox and xdotool"]
fn the_end_of_the_desktop_is_a_plain_exit() {
    for mut desktop in (0..3).flat_map(|_| Desktop::for_each_renderer()) {
        let game =
            desktop.game().args(["--mode", "versus"]).stderr(Stdio::piped()).spawn().unwrap();
        desktop.expect_title("Skyblue");
        desktop.keys("F2");
        desktop.run("kill", &[&desktop.processes[1].0.id().to_string()]);
        desktop.processes[1].0.wait().unwrap();
        let ended = game.wait_with_output().unwrap();
        let errors = String::from_utf8_lossy(&ended.stderr);
        assert!(ended.status.code() == Some(1) && !errors.contains("panicked"), "{errors}");
    }
}

/// The X server must have no GLX either.
fn without_opengl(desktop: &Desktop) -> Command {
    let mut game = desktop.game();
    game.env("__EGL_VENDOR_LIBRARY_FILENAMES", "/nonexistent");
    game
}

/// The fourth byte of a pixel is padding.
fn outliers(one: &[u8], other: &[u8]) -> usize {
    let differs =
        |(one, other): &(&[u8], &[u8])| (0..3).any(|i| one[i].abs_diff(other[i]) > TOLERANCE);
    one.chunks(4).zip(other.chunks(4)).filter(differs).count()
}

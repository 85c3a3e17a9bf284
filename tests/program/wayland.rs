//! The window under Weston, with no screen.

use std::fs;
use std::process::Stdio;
use std::thread::sleep;
use std::time::Duration;

use tempfile::TempDir;

use super::desktop::{Process, eventually};
use super::*;

/// Runs the game for a while on a screen of 1366 × 768, and returns what it asked of the compositor.
fn requests(options: &str, folder: &Path) -> String {
    let runtime = TempDir::new().unwrap();
    let mut weston = Command::new("weston");
    weston.args([
        "--backend=headless-backend.so",
        "--use-pixman",
        "--socket=display",
        "--no-config",
    ]);
    weston.args(["--width=1366", "--height=768"]).env("XDG_RUNTIME_DIR", runtime.path());
    let mut weston = Process(weston.stderr(Stdio::null()).spawn().unwrap());
    eventually("Weston listens", || runtime.path().join("display").exists());

    fs::write(folder.join("options.json"), options).unwrap();
    let log = runtime.path().join("log");
    let mut game = skyblue(folder);
    game.env("WAYLAND_DISPLAY", runtime.path().join("display")).env("WAYLAND_DEBUG", "client");
    game.env("ALSA_CONFIG_PATH", "/dev/null").env("DBUS_SESSION_BUS_ADDRESS", "disabled:");
    game.args(["--renderer", "software"]).stderr(fs::File::create(&log).unwrap());
    let mut game = Process(game.spawn().unwrap());
    let read = || fs::read_to_string(&log).unwrap();
    eventually("the window has been shown, and rests", || {
        let before = read();
        sleep(Duration::from_secs(1));
        let has_ended = game.0.try_wait().unwrap().is_some();
        has_ended || (before.contains(".enter(") && read() == before)
    });
    assert_eq!([&mut weston, &mut game].map(|it| it.0.try_wait().unwrap()), [None; 2]);
    read()
}

#[test]
#[ignore = "needs Weston"]
fn under_westons_software_renderer_the_window_fits_the_screen_and_its_size_is_kept() {
    let folder = TempDir::new().unwrap();
    let saved = r#"{"width":700,"height":600,"maximized":false}"#;
    fs::write(folder.path().join("window.json"), saved).unwrap();
    let requests = requests(r#"{"interface_scale": 200}"#, folder.path());
    let geometry = requests.lines().rfind(|line| line.contains("set_window_geometry")).unwrap();
    assert!(geometry.ends_with("(0, 0, 960, 688)"), "{geometry}");
    let lines: Vec<_> = requests.lines().collect();
    let is_undamaged = |pair: &[&str]| pair[0].contains(".attach(") && pair[1].contains(".commit(");
    assert!(!lines.windows(2).any(is_undamaged));
    assert_eq!(fs::read_to_string(folder.path().join("window.json")).unwrap(), saved);
}

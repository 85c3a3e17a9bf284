//! The built program, run as a user would run it.
#![expect(clippy::unwrap_used, reason = "a test fails by panicking")]

mod command_line;
#[cfg(target_os = "linux")]
mod desktop;
#[cfg(target_os = "linux")]
mod desktop_theme;
mod formats;
#[cfg(target_os = "linux")]
mod keyboards;
#[cfg(target_os = "linux")]
mod monkey;
mod positions;
#[cfg(target_os = "linux")]
mod real_window;
mod records;
#[cfg(target_os = "linux")]
mod renderers;
mod review;
#[cfg(target_os = "linux")]
mod rooms;
mod rules;
mod tbp;
#[cfg(target_os = "linux")]
mod two_players;
#[cfg(target_os = "linux")]
mod wayland;

use std::path::{Path, PathBuf};
use std::process::Command;

use serde_json::Value;

/// The program, in English, with no display and with its files in `folder`.
fn skyblue(folder: &Path) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_skyblue"));
    command
        .env_remove("DISPLAY")
        .env_remove("WAYLAND_DISPLAY")
        .env("LANGUAGE", "en")
        .env("LC_ALL", "en_US.UTF-8");
    command.arg("--data-dir").arg(folder);
    command
}

struct Outcome {
    status: Option<i32>,
    output: String,
    errors: String,
}

impl Outcome {
    fn of(command: &mut Command) -> Self {
        let done = command.output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Self { status: done.status.code(), output: text(done.stdout), errors: text(done.stderr) }
    }

    #[track_caller]
    fn json(&self) -> Value {
        assert_eq!(self.status, Some(0), "{}", self.errors);
        serde_json::from_str(&self.output).unwrap()
    }

    #[track_caller]
    fn assert_failed(&self, status: i32, reason: &str) {
        assert_eq!((self.status, self.output.as_str()), (Some(status), ""), "{}", self.errors);
        assert!(self.errors.contains(reason), "{}", self.errors);
    }
}

fn sample(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/formats").join(name)
}

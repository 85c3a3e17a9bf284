//! `skyblue.com`: runs the `skyblue.exe` beside it, and waits for it.
//!
//! A prompt does not wait for a program that has a window, nor learn its status. It prefers a `.com`
//! to an `.exe` of the same name, and this one is a console program.
//!
//! As `skyblue-tbp.exe` it runs `skyblue tbp`, for a front end that starts its bots with no arguments.

use std::process::{self, Command, ExitStatus};
use std::{env, io};

fn main() {
    match run() {
        Ok(status) => process::exit(status.code().unwrap_or(1)),
        Err(error) => {
            eprintln!("skyblue: skyblue.exe must be in the same folder: {error}");
            process::exit(1);
        }
    }
}

fn run() -> io::Result<ExitStatus> {
    let own_path = env::current_exe()?;
    let mut game = Command::new(own_path.with_file_name("skyblue.exe"));
    if own_path.file_stem().is_some_and(|name| name.eq_ignore_ascii_case("skyblue-tbp")) {
        game.arg("tbp");
    }
    game.args(env::args_os().skip(1)).status()
}

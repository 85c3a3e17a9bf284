//! `skyblue.com`: runs the `skyblue.exe` beside it, and waits for it.
//!
//! A prompt does not wait for a program that has a window, nor learn its status. It prefers a `.com`
//! to an `.exe` of the same name, and this one is a console program.

use std::process::{self, Command, ExitStatus};
use std::{env, io};

fn main() {
    match run() {
        Ok(status) => process::exit(status.code().unwrap_or(1)),
        Err(error) => {
            eprintln!("skyblue: skyblue.exe must be beside skyblue.com: {error}");
            process::exit(1);
        }
    }
}

fn run() -> io::Result<ExitStatus> {
    let program = env::current_exe()?.with_file_name("skyblue.exe");
    Command::new(program).args(env::args_os().skip(1)).status()
}

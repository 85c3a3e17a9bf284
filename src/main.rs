//! The `skyblue` program.
// A double click must not open a console window.
#![windows_subsystem = "windows"]

fn main() -> std::process::ExitCode {
    skyblue_blocks::cli::main()
}

//! The `skyblue` program.

fn main() -> std::process::ExitCode {
    skyblue_blocks::cli::main()
}

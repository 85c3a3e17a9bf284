//! The program's entry point, and the subcommands that need no window.

mod arguments;
mod bot;
mod console;
mod records;
mod review;
mod tbp;
#[cfg(windows)]
mod windows;

use std::path::Path;
use std::process::ExitCode;

use crate::app::Launch;
use crate::store::options::{self, Language};
use crate::store::{Folders, Games, Options, OptionsFile, record};
use crate::text::{Text, plain, tr};
use crate::ui;
use arguments::{Arguments, Command};
use console::{Console, Failure};

/// Runs the program. The status is 0 for success, 1 for a failure and 2 for a bad call.
pub fn main() -> ExitCode {
    #[cfg(windows)]
    let has_console = windows::attach_console();
    let arguments = Arguments::read();
    let console = Console { text: Text::new(language(&arguments)) };
    let outcome = match &arguments.command {
        None => open_window(None, &arguments, &console),
        Some(Command::Replay { file }) => open_window(Some(file), &arguments, &console),
        Some(Command::Bot(flags)) => bot::run(flags, &console),
        Some(Command::Tbp) => tbp::run(&console),
        Some(Command::Verify { file }) => records::verify(file, &console),
        Some(Command::Review { file, json }) => review::run(file, *json, &console),
        Some(Command::Scores { json }) => folders(&arguments, &console)
            .and_then(|folders| records::scores(&Games::new(&folders), *json, &console)),
        Some(Command::Options { file }) => print_options(file.as_deref(), &arguments, &console),
    };
    #[cfg(windows)]
    if let (Err(failure), false, None) = (&outcome, has_console, &arguments.command) {
        ui::alert(failure);
    }
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        Err(failure) => {
            console.complain(&failure);
            ExitCode::FAILURE
        }
    }
}

/// The flag, or else the player's option. Faults in the options are not this step's to tell.
fn language(arguments: &Arguments) -> Language {
    if let Some(language) = arguments.language {
        return language;
    }
    let Some(folders) = find_folders(arguments) else { return Language::System };
    options::inspect(&folders.options()).map_or(Language::System, |(options, _)| options.language)
}

fn find_folders(arguments: &Arguments) -> Option<Folders> {
    arguments.data_dir.as_deref().map(Folders::within).or_else(Folders::usual)
}

fn folders(arguments: &Arguments, console: &Console) -> Result<Folders, Failure> {
    find_folders(arguments).ok_or_else(|| tr!(console.text, "no-home"))
}

fn open_window(
    replay: Option<&Path>,
    arguments: &Arguments,
    console: &Console,
) -> Result<(), Failure> {
    let read = |file: &Path| record::read(file).map(|loaded| (loaded, file.to_owned()));
    let replay = replay.map(read).transpose().map_err(|problem| console.text.problem(&problem))?;
    let folders = folders(arguments, console)?;
    let mut options = OptionsFile::open(folders.options());
    options.override_with(|options| arguments.apply_to(options));
    let seed = arguments.setup.seed;
    let resume = !arguments.setup.is_given();
    ui::open(Launch { folders, options, seed, resume, replay, exercise: None }).map_err(|error| {
        match error {
            ui::OpenError::NoDisplay => tr!(console.text, "no-display"),
            ui::OpenError::NoOpenGl(cause) => tr!(console.text, "no-opengl", cause = plain(&cause)),
        }
    })
}

fn print_options(
    file: Option<&Path>,
    arguments: &Arguments,
    console: &Console,
) -> Result<(), Failure> {
    let path = match file {
        Some(file) => file.to_owned(),
        None => folders(arguments, console)?.options(),
    };
    let (mut options, problems) = match options::inspect(&path) {
        Err(problem) if file.is_none() && problem.fault.is_missing_file() => {
            (Options::default(), Vec::new())
        }
        read => read.map_err(|problem| console.text.problem(&problem))?,
    };
    for problem in &problems {
        console.warn(problem);
    }
    arguments.apply_to(&mut options);
    console.print(format_args!("{:#}", options.to_json()))
}

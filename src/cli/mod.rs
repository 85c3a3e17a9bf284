//! The program's entry point, and the subcommands that need no window.

mod arguments;
mod bot;
mod console;
mod fumen;
mod position;
mod records;
mod review;
mod room;
mod rules;
mod tbp;
#[cfg(windows)]
mod windows;

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use crate::app::Launch;
use crate::engine::StartPosition;
use crate::net::{Invitation, Mdns, Opening, Profile};
use crate::play::{Network, random_seed};
use crate::store::options::{self, Language};
use crate::store::puzzles::Puzzle;
use crate::store::record::{self, LoadedRecord};
use crate::store::rules::RulesFile;
use crate::store::source::{Opened, Source};
use crate::store::{Folders, Games, Options, OptionsFile, Problem};
use crate::text::{Text, plain, plain_json_lines, tr};
use crate::ui;
use arguments::{Arguments, Command};
use console::{Console, Failure};
use room::RoomFlags;

/// Runs the program. The status is 0 for success, 1 for a failure and 2 for a bad call.
pub fn main() -> ExitCode {
    #[cfg(windows)]
    windows::attach_console();
    let arguments = match Arguments::read() {
        Ok(arguments) => arguments,
        Err(error) => {
            #[cfg(windows)]
            windows::alert_if_unheard(&error.to_string());
            error.exit()
        }
    };
    let console = Console { text: Text::new(language(&arguments)) };
    let outcome = match &arguments.command {
        None | Some(Command::Replay { .. }) => open_window(&arguments, &console),
        Some(Command::Position { source, page }) => position::print(source, *page, &console),
        Some(Command::Bot(flags)) if flags.room.is_given() => folders(&arguments, &console)
            .and_then(|folders| bot::run_in_room(flags, &folders, &console)),
        Some(Command::Bot(flags)) => bot::run(flags, &console),
        Some(Command::Rules { game }) => rules::print(game, &console),
        Some(Command::Fumen(flags)) => fumen::print(flags, &console),
        Some(Command::Tbp) => tbp::run(&console),
        Some(Command::Verify { file }) => records::verify(file, &console),
        Some(Command::Review { file, json }) => review::run(file, *json, &console),
        Some(Command::Scores { json }) => folders(&arguments, &console)
            .and_then(|folders| records::scores(&Games::new(&folders), *json, &console)),
        Some(Command::Options { file }) => print_options(file.as_deref(), &arguments, &console),
    };
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        Err(failure) => {
            #[cfg(windows)]
            windows::alert_if_unheard(&failure);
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

/// What the window is asked to open on.
#[derive(Default)]
struct Subject {
    replay: Option<(LoadedRecord, PathBuf)>,
    position: Option<StartPosition>,
    drill: Option<Puzzle>,
    rules: Option<RulesFile>,
    invitation: Option<Invitation>,
}

fn subject(arguments: &Arguments) -> Result<Subject, Problem> {
    let subject = Subject { rules: arguments.setup.read_rules()?, ..Subject::default() };
    let (path, opened) = match (
        &arguments.command,
        arguments.position.as_ref().or(arguments.drill.as_ref()),
        &arguments.file,
    ) {
        (Some(Command::Replay { file }), ..) => {
            (file, Opened::Record(Box::new(record::read_to_look(file)?)))
        }
        (_, Some(source), _) => (source, Opened::Position(Source::of(source).read()?)),
        (_, _, Some(file)) => (file, Source::of(file).open()?),
        _ => return Ok(subject),
    };
    let (page, seed) = (arguments.page.unwrap_or(1), arguments.setup.seed);
    let refused = |refusal| Source::of(path).problem(refusal);
    Ok(match opened {
        Opened::Record(loaded) => Subject { replay: Some((*loaded, path.clone())), ..subject },
        Opened::Rules(file) => Subject { rules: Some(*file), ..subject },
        Opened::Invitation(invitation) => Subject { invitation: Some(invitation), ..subject },
        Opened::Position(pages) if arguments.drill.is_some() => {
            let (drill, start) = position::drill(&pages, page, seed).map_err(refused)?;
            Subject { position: Some(start), drill: Some(drill), ..subject }
        }
        Opened::Position(pages) => Subject {
            position: Some(position::start_position(&pages, page, seed).map_err(refused)?),
            ..subject
        },
    })
}

fn open_window(arguments: &Arguments, console: &Console) -> Result<(), Failure> {
    let Subject { replay, position, drill, rules, invitation } =
        subject(arguments).map_err(|problem| console.text.problem(&problem))?;
    let folders = folders(arguments, console)?;
    let mut options = OptionsFile::open(folders.options());
    options.override_with(|options| arguments.apply_to(options, rules.as_ref()));
    let seed = arguments.setup.seed;
    let network = Network::new(&folders, Mdns);
    let room = invitation.map_or_else(|| arguments.room.clone(), RoomFlags::joining);
    let open_room = || {
        let profile = Profile::new(&options.get().player_name, None);
        let opening = Opening { least_seats: 2, first_seed: seed.unwrap_or_else(random_seed) };
        room.open(&network, profile, options.get(), opening, |_| true, console)
    };
    let visit = room.is_given().then(open_room).transpose()?;
    let resume =
        !arguments.setup.is_given() && position.is_none() && rules.is_none() && visit.is_none();
    let launch = Launch { folders, options, seed, resume, replay, position, drill, network, visit };
    // To parse the messages for it now would hold up the window, which has its own.
    let language = console.text.language();
    let farewell = move || format!("skyblue: {}", tr!(Text::new(language), "no-display"));
    ui::open(launch, farewell).map_err(|error| match error {
        ui::OpenError::NoDisplay => tr!(console.text, "no-display"),
        ui::OpenError::NoOpenGl => tr!(console.text, "no-opengl"),
        ui::OpenError::CannotDraw(cause) => tr!(console.text, "cannot-draw", cause = plain(&cause)),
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
    let rules = arguments.setup.read_rules().map_err(|problem| console.text.problem(&problem))?;
    arguments.apply_to(&mut options, rules.as_ref());
    console.print(plain_json_lines(&options.to_json()))
}

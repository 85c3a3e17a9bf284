//! The command line. Its flags and subcommands are promised for good.

use std::path::{Path, PathBuf};

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::error::{ContextKind, ContextValue, ErrorKind};
use clap::{ArgGroup, Args, CommandFactory, Parser, Subcommand, value_parser};

use super::fumen::{FumenFlags, from_one};
use super::room::RoomFlags;
use crate::engine::{Area, Level, Mode, Setup, SetupError};
use crate::named::Named;
use crate::store::options::{Language, Renderer};
use crate::store::rules::{self, RulesFile};
use crate::store::source::Source;
use crate::store::words;
use crate::store::{Options, Problem};

const TWO_PLACES: &str = "a room is hosted at an address or through --relay, but not both";

/// Skyblue, a falling-block game. With no command, it opens the window.
#[derive(Parser)]
#[command(name = "skyblue", version, propagate_version = true)]
#[command(group = ArgGroup::new("opened").args(["file", "position", "drill"]))]
pub struct Arguments {
    /// A record to open in the viewer, a position to open in Practice, or rules to play by
    pub file: Option<PathBuf>,
    /// Open Practice on a position: a file, or a fumen code or link
    #[arg(long, value_name = "SOURCE", conflicts_with_all = ["mode", "level", "area", "rules"])]
    pub position: Option<PathBuf>,
    /// Open a drill of the pieces of a fumen, or of the coloured cells of a picture
    #[arg(long, value_name = "SOURCE", conflicts_with_all = ["mode", "level", "area", "rules"])]
    pub drill: Option<PathBuf>,
    /// The page of a fumen, from 1
    #[arg(long, value_name = "N", requires = "opened", value_parser = from_one)]
    pub page: Option<usize>,
    #[command(flatten)]
    pub setup: SetupFlags,
    #[command(flatten)]
    pub room: RoomFlags,
    /// The language, for this run only
    #[arg(long, global = true, value_name = "L", ignore_case = true, value_parser = named::<Language>())]
    pub language: Option<Language>,
    /// What draws the window, for this run only
    #[arg(long, global = true, value_name = "R", ignore_case = true, value_parser = named::<Renderer>())]
    pub renderer: Option<Renderer>,
    /// Keep options and games in this folder
    #[arg(long, global = true, value_name = "DIR")]
    pub data_dir: Option<PathBuf>,
    #[command(subcommand)]
    pub command: Option<Command>,
}

#[derive(Subcommand)]
pub enum Command {
    /// Print the options in force as JSON
    Options {
        /// Read this file instead of the player's own
        file: Option<PathBuf>,
    },
    /// Replay a record, check it, and print its result as JSON
    Verify {
        /// The record
        file: PathBuf,
    },
    /// Open a record in the viewer
    Replay {
        /// The record
        file: PathBuf,
    },
    /// Let the coach review a record, and print the accuracy and the mistakes
    Review {
        /// The record
        file: PathBuf,
        /// Print them as JSON
        #[arg(long)]
        json: bool,
    },
    /// Read a position, and print it as JSON
    Position {
        /// A file, or a fumen code or link
        source: PathBuf,
        /// The page of a fumen, from 1
        #[arg(long, value_name = "N", default_value_t = 1, value_parser = from_one)]
        page: usize,
    },
    /// Print a position, or the pieces of a record, as a fumen code
    Fumen(FumenFlags),
    /// Print the rules of a mode, or of a rules file, as a whole rules file
    Rules {
        /// The name of a mode, or a file
        game: PathBuf,
    },
    /// Print the high scores
    Scores {
        /// Print them as JSON
        #[arg(long)]
        json: bool,
    },
    /// Let the coach, or the computer against itself, play without a window
    Bot(BotFlags),
    /// Let the coach speak the bot protocol TBP on standard input and output
    Tbp,
}

#[derive(Args)]
pub struct BotFlags {
    #[command(flatten)]
    pub setup: SetupFlags,
    #[command(flatten)]
    pub room: RoomFlags,
    /// In a room that it hosts, start once so many are ready
    #[arg(long, value_name = "N", default_value_t = 2, value_parser = value_parser!(u8).range(2..=6))]
    pub seats: u8,
    /// In a match, the computer's level on the right; --level gives it on the left
    #[arg(long, value_name = "N", value_parser = level)]
    pub opponent: Option<Level>,
    /// Play this many games, with the seed going up by one
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = value_parser!(u32).range(1..))]
    pub games: u32,
    /// Stop each game after this many pieces
    #[arg(long, value_name = "N", default_value_t = 10_000, value_parser = value_parser!(u32).range(1..))]
    pub pieces: u32,
    /// Write the record of the one game to this file
    #[arg(long, value_name = "FILE")]
    pub record: Option<PathBuf>,
    /// Print the totals as JSON
    #[arg(long)]
    pub json: bool,
}

#[derive(Args, Clone, Default, PartialEq)]
pub struct SetupFlags {
    /// The mode, for this run only
    #[arg(long, value_name = "M", ignore_case = true, value_parser = named::<Mode>())]
    mode: Option<Mode>,
    /// Play by the rules in this file; with --mode versus or two_players, a match by them
    #[arg(long, value_name = "FILE")]
    pub rules: Option<PathBuf>,
    /// The starting level, from 1 to 6
    #[arg(long, value_name = "N", value_parser = level)]
    pub level: Option<Level>,
    /// Columns x rows, from 4x8 to 100x100
    #[arg(long, value_name = "10x20", value_parser = area)]
    area: Option<Area>,
    /// Deal the pieces from this seed
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
}

impl SetupFlags {
    /// The flags that were given for something that the mode or the rules fix.
    pub fn ignored_in(&self, setup: Setup) -> Vec<&'static str> {
        let has_rules = self.rules.is_some();
        let takes_level = if has_rules { setup.mode == Mode::Versus } else { setup.has_levels() };
        let flags = [
            ("--mode", self.mode.is_some_and(|mode| mode != setup.mode)),
            ("--level", self.level.is_some() && !takes_level),
            ("--area", self.area.is_some() && (has_rules || !setup.mode.has_areas())),
        ];
        flags.into_iter().filter(|&(_, is_ignored)| is_ignored).map(|(flag, _)| flag).collect()
    }

    pub fn is_given(&self) -> bool {
        *self != Self::default()
    }

    pub fn read_rules(&self) -> Result<Option<RulesFile>, Problem> {
        self.rules.as_deref().map(rules::read).transpose()
    }

    pub fn apply_to_room(&self, options: &mut Options, rules: Option<&RulesFile>) {
        options.choose_mode(Mode::Network);
        if let Some(file) = rules {
            options.matches.rules = Some(file.clone());
        }
    }

    /// `rules` are from the flag's file, or from another.
    pub fn apply_to(&self, options: &mut Options, rules: Option<&RulesFile>) {
        match (rules, self.mode) {
            (Some(file), Some(mode)) if mode.seats() > 1 => {
                options.choose_mode(mode);
                options.matches.rules = Some(file.clone());
            }
            (Some(file), _) => options.choose_rules(file),
            (None, mode) => options.choose_mode(mode.unwrap_or(options.mode)),
        }
        if rules.is_none() || options.mode == Mode::Versus {
            options.level = self.level.unwrap_or(options.level);
            options.area = self.area.unwrap_or(options.area);
        }
    }
}

impl Arguments {
    /// `--help` and `--version` come back as errors too.
    pub fn read() -> Result<Self, clap::Error> {
        if let Some(error) = Self::mistyped_command() {
            return Err(error);
        }
        let arguments = Self::try_parse()?;
        let conflict = match &arguments.command {
            _ if arguments.room.has_two_places() => TWO_PLACES,
            Some(Command::Bot(flags)) if flags.room.has_two_places() => TWO_PLACES,
            _ if arguments.room.is_given()
                && (arguments.command.is_some() || arguments.opens_something()) =>
            {
                "--host, --relay and --join go with no file, and with no command but after bot"
            }
            None => return Ok(arguments),
            Some(Command::Fumen(FumenFlags { from, to: Some(to), .. })) if to < from => {
                "--to cannot be less than --from"
            }
            _ if arguments.opens_something() => {
                "a file, --position or --drill cannot come before this command"
            }
            Some(Command::Options { .. }) => return Ok(arguments),
            _ if arguments.setup.is_given() => {
                "--mode, --rules, --level, --area and --seed cannot come before this command"
            }
            Some(Command::Bot(BotFlags { record: Some(_), games: 2.., .. })) => {
                "--record takes one game, so --games must be 1"
            }
            _ => return Ok(arguments),
        };
        Err(Self::command().error(ErrorKind::ArgumentConflict, conflict))
    }

    pub fn apply_to(&self, options: &mut Options, rules: Option<&RulesFile>) {
        if self.room.is_given() {
            self.setup.apply_to_room(options, rules);
        } else {
            self.setup.apply_to(options, rules);
        }
        options.language = self.language.unwrap_or(options.language);
        options.renderer = self.renderer.unwrap_or(options.renderer);
    }

    fn opens_something(&self) -> bool {
        self.file.is_some() || self.position.is_some() || self.drill.is_some()
    }

    /// clap would take a mistyped command for FILE, so it is first asked with FILE out of the way.
    fn mistyped_command() -> Option<clap::Error> {
        let without_file = Self::command().mut_arg("file", |file| file.long("file").hide(true));
        let error = without_file.try_get_matches().err()?;
        let ContextValue::String(word) = error.get(ContextKind::InvalidSubcommand)? else {
            return None;
        };
        is_bare_word(word).then_some(error)
    }
}

/// Whether it is neither a file nor a code, nor like the name of a file.
fn is_bare_word(word: &str) -> bool {
    match Source::of(Path::new(word)) {
        Source::File(path) => {
            !path.exists() && word.chars().all(|c| c.is_ascii_alphanumeric() || c == '-')
        }
        Source::Text(_) => false,
    }
}

fn named<T: Named + Send + Sync>() -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(T::NAMES).try_map(|name| T::from_name(&name).ok_or("no such choice"))
}

fn level(text: &str) -> Result<Level, SetupError> {
    Level::new(text.trim().parse().map_err(|_| SetupError::Level)?)
}

fn area(text: &str) -> Result<Area, SetupError> {
    words::area(text).ok_or(SetupError::Area)
}

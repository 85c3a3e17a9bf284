//! The command line. Its flags and subcommands are promised for good.

use std::path::PathBuf;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::error::ErrorKind;
use clap::{Args, CommandFactory, Parser, Subcommand, value_parser};

use crate::engine::{Area, Level, Mode, SetupError};
use crate::named::Named;
use crate::store::Options;
use crate::store::options::Language;

/// Skyblue, a falling-block game. With no command, it opens the window.
#[derive(Parser)]
#[command(name = "skyblue", version, propagate_version = true)]
pub struct Arguments {
    #[command(flatten)]
    pub setup: SetupFlags,
    /// The language, for this run only
    #[arg(long, global = true, value_name = "L", ignore_case = true, value_parser = named::<Language>())]
    pub language: Option<Language>,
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

#[derive(Args, Clone, Copy, Default, PartialEq)]
pub struct SetupFlags {
    /// The mode, for this run only
    #[arg(long, value_name = "M", ignore_case = true, value_parser = named::<Mode>())]
    mode: Option<Mode>,
    /// The starting level, from 1 to 6
    #[arg(long, value_name = "N", value_parser = level)]
    level: Option<Level>,
    /// Columns x rows, from 4x8 to 100x100
    #[arg(long, value_name = "10x20", value_parser = area)]
    area: Option<Area>,
    /// Deal the pieces from this seed
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
}

impl SetupFlags {
    /// The flags that were given for something that the mode fixes.
    pub fn ignored_in(self, mode: Mode) -> Vec<&'static str> {
        let mut ignored = Vec::new();
        if self.level.is_some() && !mode.has_levels() {
            ignored.push("--level");
        }
        if self.area.is_some() && !mode.has_areas() {
            ignored.push("--area");
        }
        ignored
    }

    pub fn is_given(self) -> bool {
        self != Self::default()
    }

    pub fn apply_to(self, options: &mut Options) {
        options.mode = self.mode.unwrap_or(options.mode);
        options.level = self.level.unwrap_or(options.level);
        options.area = self.area.unwrap_or(options.area);
    }
}

impl Arguments {
    /// Exits on a bad call, and after `--help` or `--version`.
    pub fn read() -> Self {
        let arguments = Self::parse();
        let conflict = match &arguments.command {
            None | Some(Command::Options { .. }) => return arguments,
            _ if arguments.setup.is_given() => {
                "--mode, --level, --area and --seed cannot come before this command"
            }
            Some(Command::Bot(BotFlags { record: Some(_), games: 2.., .. })) => {
                "--record takes one game, so --games must be 1"
            }
            _ => return arguments,
        };
        Self::command().error(ErrorKind::ArgumentConflict, conflict).exit()
    }

    pub fn apply_to(&self, options: &mut Options) {
        self.setup.apply_to(options);
        options.language = self.language.unwrap_or(options.language);
    }
}

fn named<T: Named + Send + Sync>() -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(T::NAMES).try_map(|name| T::from_name(&name).ok_or("no such choice"))
}

fn level(text: &str) -> Result<Level, SetupError> {
    Level::new(text.trim().parse().map_err(|_| SetupError::Level)?)
}

fn area(text: &str) -> Result<Area, SetupError> {
    let (columns, rows) = text.split_once(['x', 'X', '×']).ok_or(SetupError::Area)?;
    let number = |text: &str| text.trim().parse().map_err(|_| SetupError::Area);
    Area::new(number(columns)?, number(rows)?)
}

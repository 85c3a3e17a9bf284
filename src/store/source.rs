//! Tells what has been opened, dropped, pasted or named on the command line, and reads it.

use std::path::{Path, PathBuf};

use super::positions::{Drawing, Pages, has_code, has_rows, is_json, is_link, pages_of};
use crate::net::Invitation;
use crate::store::puzzles;
use crate::store::record::{self, LoadedRecord};
use crate::store::rules::{self, RulesFile};
use crate::store::{Fault, Problem, files};

pub const EXTENSION: &str = "txt";
const MOST_MEBIBYTES: u64 = 1;
/// A message names a code or a link by so many of its characters.
const NAME_LENGTH: usize = 32;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Source {
    File(PathBuf),
    Text(String),
}

/// What a source turns out to hold.
pub enum Opened {
    Record(Box<LoadedRecord>),
    Position(Pages),
    Rules(Box<RulesFile>),
    Invitation(Invitation),
}

impl Source {
    /// On the command line, only a fumen code or a link is taken as text.
    pub fn of(argument: &Path) -> Self {
        let text = argument.to_string_lossy();
        if !argument.exists() && (has_code(&text) || is_link(&text)) {
            Self::Text(text.into_owned())
        } else {
            Self::File(argument.to_owned())
        }
    }

    pub fn read(&self) -> Result<Pages, Problem> {
        let pages = match self {
            Self::File(path) => files::read(path, MOST_MEBIBYTES).and_then(|bytes| decode(&bytes)),
            Self::Text(text) => parse(text),
        };
        pages.map_err(|fault| self.problem(fault))
    }

    /// The same, except that it may be a record, rules or an invitation.
    pub fn open(&self) -> Result<Opened, Problem> {
        let opened = match self {
            Self::File(path) => {
                files::read(path, record::MOST_MEBIBYTES).and_then(|bytes| open_file(bytes, path))
            }
            Self::Text(text) => open_text(text),
        };
        opened.map_err(|fault| self.problem(fault))
    }

    pub fn problem(&self, fault: impl Into<Fault>) -> Problem {
        fault.into().of(&self.name())
    }

    /// A text goes by its first characters.
    pub fn name(&self) -> PathBuf {
        match self {
            Self::File(path) => path.clone(),
            Self::Text(text) => {
                let line = text.trim().lines().next().unwrap_or_default();
                let start: String = line.chars().take(NAME_LENGTH).collect();
                if start == text.trim() { start.into() } else { format!("{start}…").into() }
            }
        }
    }
}

fn open_file(bytes: Vec<u8>, path: &Path) -> Result<Opened, Fault> {
    let (start, _) = files::decode(bytes.get(..1024).unwrap_or(&bytes));
    if is_json(&start) && record::is_record(&start) {
        return LoadedRecord::to_look(bytes).map(|loaded| Opened::Record(Box::new(loaded)));
    }
    check_size(bytes.len())?;
    let (text, _) = files::decode(&bytes);
    if is_rules(&text) {
        Ok(Opened::Rules(Box::new(rules::parse(bytes)?.or_named_for(path))))
    } else if is_json(&start) && !puzzles::is_puzzle_file(&start) {
        Err(Fault::NotARecord)
    } else {
        position_or_invitation(decode(&bytes), &text)
    }
}

fn open_text(text: &str) -> Result<Opened, Fault> {
    check_size(text.len())?;
    if is_rules(text) && !record::is_record(text) {
        return Ok(Opened::Rules(Box::new(rules::parse_pasted(text)?)));
    }
    position_or_invitation(parse(text), text)
}

/// An invitation may stand in any message, but not beside a code.
fn position_or_invitation(pages: Result<Pages, Fault>, text: &str) -> Result<Opened, Fault> {
    match Invitation::find(text).filter(|_| !has_code(text)) {
        Some(invitation) => Ok(Opened::Invitation(invitation)),
        None => pages.map(Opened::Position),
    }
}

pub fn save(drawing: &Drawing, path: &Path) -> Result<(), Problem> {
    files::replace(path, drawing.to_string().as_bytes())
        .map_err(|error| Fault::NotWritten(error.into()).of(path))
}

pub fn parse(text: &str) -> Result<Pages, Fault> {
    check_size(text.len())?;
    if puzzles::is_puzzle_file(text) {
        return Ok(Pages::of_drawing(puzzles::parse(text.into())?.drawing()));
    }
    Ok(pages_of(text)?)
}

fn decode(bytes: &[u8]) -> Result<Pages, Fault> {
    check_size(bytes.len())?;
    let (text, has_bad_bytes) = files::decode(bytes);
    match parse(&text) {
        Err(fault) if has_bad_bytes || text.contains('\0') => Err(Fault::NotUtf8(Box::new(fault))),
        outcome => outcome,
    }
}

fn check_size(bytes: usize) -> Result<(), Fault> {
    if bytes as u64 > MOST_MEBIBYTES << 20 {
        return Err(Fault::TooLarge { mebibytes: MOST_MEBIBYTES });
    }
    Ok(())
}

/// A position may have rules in it too.
fn is_rules(text: &str) -> bool {
    rules::is_rules_file(text)
        && !puzzles::is_puzzle_file(text)
        && !has_code(text)
        && !has_rows(text)
}

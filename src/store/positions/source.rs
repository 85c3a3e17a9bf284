//! Reads positions from text, files and the command line, and saves them. Nothing is ever fetched.

use std::path::{Path, PathBuf};

use super::fields::Fields;
use super::fumen::Code;
use super::typed::{self, TypedLine};
use super::{Drawing, Pages, Refusal, rows};
use crate::engine::{Area, Position};
use crate::store::puzzles::{self, Puzzle};
use crate::store::record::{self, LoadedRecord};
use crate::store::rules::{self, RulesFile};
use crate::store::{Fault, Problem, files};

pub const EXTENSION: &str = "txt";
const MOST_MEBIBYTES: u64 = 1;
/// A message names a code or a link by so many of its characters.
const NAME_LENGTH: usize = 32;

/// An argument on the command line.
pub enum Source {
    File(PathBuf),
    /// A fumen code, or a link.
    Text(String),
}

/// What a file turns out to hold.
pub enum Opened {
    Record(Box<LoadedRecord>),
    Position(Pages),
    Rules(Box<RulesFile>),
}

impl Source {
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

    /// The same, except that a file may be a record, or rules.
    pub fn open(&self) -> Result<Opened, Problem> {
        match self {
            Self::File(path) => open(path),
            Self::Text(_) => self.read().map(Opened::Position),
        }
    }

    pub fn problem(&self, fault: impl Into<Fault>) -> Problem {
        let name = match self {
            Self::File(path) => path.clone(),
            Self::Text(text) => match text.char_indices().nth(NAME_LENGTH) {
                Some((cut, _)) => format!("{}…", &text[..cut]).into(),
                None => text.into(),
            },
        };
        fault.into().of(&name)
    }
}

pub fn open(path: &Path) -> Result<Opened, Problem> {
    let opened = files::read(path, record::MOST_MEBIBYTES).and_then(|bytes| {
        let (start, _) = files::decode(bytes.get(..1024).unwrap_or(&bytes));
        if is_rules_file(&start, &bytes) {
            check_size(bytes.len())?;
            Ok(Opened::Rules(Box::new(rules::parse(bytes)?.or_named_for(path))))
        } else if is_json(&start) && !puzzles::is_puzzle_file(&start) {
            LoadedRecord::of(bytes).map(|loaded| Opened::Record(Box::new(loaded)))
        } else {
            decode(&bytes).map(Opened::Position)
        }
    });
    opened.map_err(|fault| fault.of(path))
}

pub fn save(drawing: &Drawing, path: &Path) -> Result<(), Problem> {
    files::replace(path, drawing.to_string().as_bytes())
        .map_err(|error| Fault::NotWritten(error.into()).of(path))
}

pub fn parse(text: &str) -> Result<Pages, Fault> {
    check_size(text.len())?;
    if puzzles::is_puzzle_file(text) {
        return Ok(Pages::of_drawing(drawing_of_puzzle(puzzles::parse(text.into())?)));
    }
    Ok(pages_of(text)?)
}

pub fn has_code(text: &str) -> bool {
    Code::find(text).is_some()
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

/// Comments may put the first key of rules far from the start.
fn is_rules_file(start: &str, bytes: &[u8]) -> bool {
    if record::is_record(start) || puzzles::is_puzzle_file(start) {
        return false;
    }
    let (text, _) = files::decode(bytes.get(..(MOST_MEBIBYTES << 20) as usize).unwrap_or(bytes));
    rules::is_rules_file(&text) && !has_code(&text)
}

fn is_json(text: &str) -> bool {
    text.trim_start().starts_with('{')
}

fn is_link(text: &str) -> bool {
    text.starts_with("http://") || text.starts_with("https://")
}

/// A code behind a `#` has been switched off, and is read only if there is nothing else.
fn pages_of(text: &str) -> Result<Pages, Refusal> {
    let lines = typed::lines(text);
    let live: Vec<_> = lines.iter().filter(|line| !line.text.starts_with('#')).cloned().collect();
    if code_in(&live).is_some() {
        return fumen_of(live);
    }
    if is_json(text) {
        return Err(Refusal::OtherJson);
    }
    let has_code = code_in(&lines).is_some();
    let (fields, others) = Fields::take_from(lines.clone(), has_code)?;
    // Beside a code, a line such as `solo` or `....` is chat.
    if has_code && !others.iter().any(|line| rows::is_surely_row(&line.text)) {
        return fumen_of(lines);
    }
    let has_link = others.iter().any(|line| is_link(&line.text));
    let mut drawing = match rows::parse(others)? {
        Some((stack, area)) => {
            check_width(area, &fields)?;
            Drawing { area, position: Position { stack, ..Position::default() }, seed: None }
        }
        None if has_code => return fumen_of(lines),
        None if has_link => return Err(Refusal::BareLink),
        None if fields.is_empty() => return Err(Refusal::NoPosition),
        None => Drawing::default(),
    };
    fields.apply_to(&mut drawing);
    Ok(Pages::of_drawing(drawing))
}

fn fumen_of(lines: Vec<TypedLine>) -> Result<Pages, Refusal> {
    let (fields, others) = Fields::take_from(lines, true)?;
    check_width(Area::STANDARD, &fields)?;
    let code = code_in(&others).ok_or(Refusal::NoPosition)?;
    Ok(Pages::of_fumen(code.frames()?, fields))
}

fn code_in(lines: &[TypedLine]) -> Option<Code> {
    let lines: Vec<_> = lines.iter().map(|line| line.text.trim_start_matches('#')).collect();
    Code::find(&lines.join("\n"))
}

fn check_width(drawn: Area, fields: &Fields) -> Result<(), Refusal> {
    match fields.area {
        Some(area) if area.columns() != drawn.columns() => {
            Err(Refusal::OtherWidth { cells: drawn.columns(), columns: area.columns() })
        }
        _ => Ok(()),
    }
}

/// A drawing can hold neither a drill's outlines nor a list of right answers.
fn drawing_of_puzzle(puzzle: Puzzle) -> Drawing {
    let goal = puzzle.position.goal.clone().filter(|goal| !goal.takes_one_piece());
    let position = Position { goal, guide: Vec::new(), ..puzzle.position };
    Drawing { area: puzzle.area, position, seed: None }
}

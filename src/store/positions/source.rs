//! Reads positions from text, files and the command line, and saves them. Nothing is ever fetched.

use std::path::{Path, PathBuf};

use super::fields::Fields;
use super::fumen::Code;
use super::typed::{self, TypedLine};
use super::{Drawing, Field, Page, Pages, Refusal, rows};
use crate::engine::{Area, Position};
use crate::store::record::{self, LoadedRecord};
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

    /// The same, except that a file may be a record.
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
        if starts_like_json(&bytes) {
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
    Ok(Pages(pages_of(text)?))
}

pub fn has_code(text: &str) -> bool {
    Code::find(text).is_some()
}

fn decode(bytes: &[u8]) -> Result<Pages, Fault> {
    check_size(bytes.len())?;
    let (text, has_bad_bytes) = files::decode(bytes);
    match pages_of(&text) {
        Ok(pages) => Ok(Pages(pages)),
        Err(refusal) if has_bad_bytes || text.contains('\0') => {
            Err(Fault::NotUtf8(Box::new(refusal.into())))
        }
        Err(refusal) => Err(refusal.into()),
    }
}

fn check_size(bytes: usize) -> Result<(), Fault> {
    if bytes as u64 > MOST_MEBIBYTES << 20 {
        return Err(Fault::TooLarge { mebibytes: MOST_MEBIBYTES });
    }
    Ok(())
}

fn starts_like_json(bytes: &[u8]) -> bool {
    let (start, _) = files::decode(bytes.get(..1024).unwrap_or(bytes));
    start.trim_start().starts_with('{')
}

fn is_link(text: &str) -> bool {
    text.starts_with("http://") || text.starts_with("https://")
}

/// The fields of a drawing hold for every page of a fumen too.
fn pages_of(text: &str) -> Result<Vec<Page>, Refusal> {
    let (fields, lines) = Fields::take_from(typed::lines(text))?;
    let rest: Vec<_> = lines.iter().map(|line| line.text.as_str()).collect();
    let (mut pages, width) = match Code::find(&rest.join("\n")) {
        Some(code) => (code.pages()?, Some(Area::STANDARD.columns())),
        None => {
            let drawn = drawing_of(lines, &fields)?;
            let width = drawn.as_ref().map(|drawing| drawing.area.columns());
            (vec![Page { drawing: drawn.unwrap_or_default(), comment: String::new() }], width)
        }
    };
    if let (Some(cells), Some(area)) = (width, fields.area)
        && cells != area.columns()
    {
        return Err(Refusal::OtherWidth { cells, columns: area.columns() });
    }
    for page in &mut pages {
        apply(&fields, &mut page.drawing);
    }
    Ok(pages)
}

/// `None` if there are fields alone, which is an empty board.
fn drawing_of(lines: Vec<TypedLine>, fields: &Fields) -> Result<Option<Drawing>, Refusal> {
    let has_link = lines.iter().any(|line| is_link(&line.text));
    match rows::parse(lines)? {
        Some((stack, area)) => {
            let position = Position { stack, ..Position::default() };
            Ok(Some(Drawing { area, position, seed: None }))
        }
        None if has_link => Err(Refusal::BareLink),
        None if fields.is_empty() => Err(Refusal::NoPosition),
        None => Ok(None),
    }
}

fn apply(fields: &Fields, drawing: &mut Drawing) {
    if fields.has(Field::Queue) {
        drawing.position.queue.clone_from(&fields.queue);
    }
    if fields.has(Field::Hold) {
        drawing.position.hold = fields.hold;
    }
    drawing.position.goal.clone_from(&fields.goal);
    drawing.seed = fields.seed;
    drawing.area = fields.area.unwrap_or(drawing.area);
}

//! Reads a record's file, and says what is wrong with it.

use std::path::Path;

use super::replayed::{Purpose, Replayed};
use super::{Record, Summary};
use crate::engine::{Match, Seat};
use crate::store::{Fault, Problem, files};

pub const MOST_MEBIBYTES: u64 = 64;
const UTF8_MARK: &[u8] = "\u{feff}".as_bytes();

/// The longest valid beginning of a record.
#[derive(Debug)]
pub struct LoadedRecord {
    pub record: Record,
    /// The match after the last valid line.
    pub state: Match,
    /// `Torn` or `Damaged`, if there was more.
    pub flaw: Option<Fault>,
    /// Whether the valid lines hold bad bytes. Only the player's name can be lost to them.
    pub has_bad_bytes: bool,
    /// The valid lines, in UTF-8.
    pub(super) valid_bytes: Vec<u8>,
    /// Whether the file starts with those bytes, and has no more after them than a torn tail.
    pub(super) can_append: bool,
}

/// How a record ends, and whether it is whole.
pub struct Verified {
    /// For each seat, without its finesse.
    pub summaries: Vec<Summary>,
    pub flaws: Vec<Fault>,
}

pub fn read(path: &Path) -> Result<LoadedRecord, Problem> {
    read_for(Purpose::PlayOn, path)
}

pub fn read_to_look(path: &Path) -> Result<LoadedRecord, Problem> {
    read_for(Purpose::Look, path)
}

pub fn verify(path: &Path) -> Result<Verified, Problem> {
    let loaded = read_for(Purpose::Verify, path)?;
    let summaries = loaded.state.seats().map(|seat| loaded.summary_of(seat)).collect();
    Ok(Verified { summaries, flaws: loaded.flaws() })
}

fn read_for(purpose: Purpose, path: &Path) -> Result<LoadedRecord, Problem> {
    let bytes = files::read(path, MOST_MEBIBYTES).map_err(|fault| fault.of(path))?;
    LoadedRecord::load(&bytes, purpose).map_err(|fault| fault.of(path))
}

impl LoadedRecord {
    pub fn of(bytes: Vec<u8>) -> Result<Self, Fault> {
        Self::load(&bytes, Purpose::PlayOn)
    }

    /// For a game that will not be played on, which takes far less memory.
    pub fn to_look(bytes: Vec<u8>) -> Result<Self, Fault> {
        Self::load(&bytes, Purpose::Look)
    }

    fn load(bytes: &[u8], purpose: Purpose) -> Result<Self, Fault> {
        let (text, has_bad_bytes) = files::decode(bytes);
        // A power cut can leave zeros where the last writes should be.
        let content = text.trim_end_matches(|c: char| c == '\0' || c.is_whitespace());
        let line_end = if content.contains('\n') || !content.contains('\r') { '\n' } else { '\r' };
        let Replayed { mut record, state, flaw, valid_end } =
            Replayed::of(content, line_end, purpose)?;

        // The last valid line keeps its line end, if it has one.
        let valid_end = valid_end + line_end_length(&text[valid_end..]);
        let valid_text = &text[..valid_end];
        let has_bad_bytes = has_bad_bytes && valid_text.contains(char::REPLACEMENT_CHARACTER);
        if has_bad_bytes && record.header.player.contains(char::REPLACEMENT_CHARACTER) {
            record.header.player.clear();
        }
        let (mut valid_bytes, mut can_append) = (Vec::new(), false);
        if purpose == Purpose::PlayOn {
            let mark = if bytes.starts_with(UTF8_MARK) { UTF8_MARK } else { &[] };
            valid_bytes = [mark, valid_text.replace(line_end, "\n").as_bytes()].concat();
            let is_damaged = matches!(flaw, Some(Fault::Damaged { .. }));
            can_append = bytes.starts_with(&valid_bytes) && line_end == '\n' && !is_damaged;
        }
        Ok(Self { record, state, flaw, has_bad_bytes, valid_bytes, can_append })
    }

    pub fn summary(&self) -> Summary {
        self.summary_of(self.record.header.players().own_seat())
    }

    pub fn summary_of(&self, seat: Seat) -> Summary {
        let Record { header, marks, presses, .. } = &self.record;
        Summary::of_seat(header, &self.state, seat, *marks, presses, self.record.keys(seat))
    }

    /// The graver first.
    pub fn flaws(&self) -> Vec<Fault> {
        self.flaw.clone().into_iter().chain(self.has_bad_bytes.then_some(Fault::BadBytes)).collect()
    }

    pub fn damage(&self, path: &Path) -> Option<Problem> {
        let is_damage = |flaw: &Fault| !matches!(flaw, Fault::Torn { .. });
        Some(self.flaws().into_iter().find(is_damage)?.of(path))
    }
}

/// The length of the line end that `text` starts with, or 0.
fn line_end_length(text: &str) -> usize {
    match text.as_bytes() {
        [b'\r', b'\n', ..] => 2,
        [b'\n', ..] => 1,
        _ => 0,
    }
}

//! Reads a record by playing it, for as far as it holds.

use std::path::Path;
use std::time::Duration;

use super::line::{self, GameResult, Line};
use super::{Header, Moment, Record, Summary, TimedMove};
use crate::engine::{Ending, Match};
use crate::store::encoding::Encoding;
use crate::store::{Damage, Fault, Problem, files};

pub const MOST_MEBIBYTES: u64 = 64;
const LONGEST_LINE: usize = 1 << 20;
/// Thirty years. No clock can then overflow.
const LONGEST_GAME_MS: u64 = 1_000_000_000_000;

/// The longest valid beginning of a record.
#[derive(Debug)]
pub struct LoadedRecord {
    pub record: Record,
    /// At the end of that beginning.
    pub state: Match,
    /// `Torn` or `Damaged`, if there was more.
    pub flaw: Option<Fault>,
    pub(super) valid_text: String,
    /// The bytes of the file to keep, if play can go on in that same file.
    pub(super) valid_length: Option<u64>,
}

pub fn read(path: &Path) -> Result<LoadedRecord, Problem> {
    files::read(path, MOST_MEBIBYTES).and_then(LoadedRecord::of).map_err(|fault| fault.of(path))
}

impl LoadedRecord {
    pub fn of(bytes: Vec<u8>) -> Result<Self, Fault> {
        let (length, is_whole_text) = (bytes.len(), str::from_utf8(&bytes).is_ok());
        let (mut text, encoding) = Encoding::decode(bytes);
        // A power cut can leave zeros where the last writes should be.
        let content = text.trim_end_matches(|c: char| c == '\0' || c.is_whitespace());
        let line_end = if content.contains('\n') || !content.contains('\r') { '\n' } else { '\r' };
        if let Some(place) = content.split(line_end).position(|line| line.len() > LONGEST_LINE) {
            return Err(Fault::LongLine { line: place + 1 });
        }

        let mut lines = numbered_lines(content, line_end);
        let (_, first, mut valid) = lines.next().ok_or(Fault::NotARecord)?;
        let header = Header::from_line(first)?;
        let mut record = Record {
            header,
            moves: Vec::new(),
            end: Moment::default(),
            ending: None,
            hinted: false,
        };
        let (mut state, mut flaw) = (record.new_match(), None);
        for (number, line, end) in lines {
            let played = match serde_json::from_str(line) {
                Ok(line) => play_line(&line, &mut record, &mut state),
                Err(error) if error.is_eof() && end == content.len() => {
                    flaw = Some(Fault::Torn { line: number });
                    break;
                }
                Err(_) => Err(Damage::Garbled),
            };
            if let Err(damage) = played {
                record.moves.truncate(record.end.moves);
                state = record.new_match();
                record.play(&mut state, 0, record.end, |_, _| {});
                flaw = Some(Fault::Damaged {
                    line: number,
                    damage,
                    pieces: state.first().tally().pieces,
                });
                break;
            }
            valid = end;
        }

        // The last valid line keeps its line end, if it has one.
        valid += ["\r\n", "\n"]
            .iter()
            .find(|end| text[valid..].starts_with(**end))
            .map_or(0, |end| end.len());
        let is_damaged = matches!(flaw, Some(Fault::Damaged { .. }));
        let can_append = is_whole_text && encoding.is_utf8() && line_end == '\n' && !is_damaged;
        let valid_length = can_append.then(|| (length - (text.len() - valid)) as u64);
        text.truncate(valid);
        let valid_text = if line_end == '\n' { text } else { text.replace(line_end, "\n") };
        Ok(Self { record, state, flaw, valid_text, valid_length })
    }

    pub fn summary(&self) -> Summary {
        Summary::new(&self.record.header, self.state.first(), self.record.hinted)
    }

    pub fn damage(&self, path: &Path) -> Option<Problem> {
        self.flaw
            .clone()
            .filter(|flaw| matches!(flaw, Fault::Damaged { .. }))
            .map(|flaw| flaw.of(path))
    }
}

/// The lines that are not blank, each with its number and the offset of its line end.
fn numbered_lines(text: &str, line_end: char) -> impl Iterator<Item = (usize, &str, usize)> {
    let lines = text.split(line_end).zip(1..).scan(0, |start, (line, number)| {
        let end = *start + line.trim_end().len();
        *start += line.len() + 1;
        Some((number, line.trim(), end))
    });
    lines.filter(|(_, line, _)| !line.is_empty())
}

/// Only a line that holds moves `record.end` on.
fn play_line(line: &Line, record: &mut Record, state: &mut Match) -> Result<(), Damage> {
    let (mut at, time) = (record.end.time, Duration::from_millis(line.t));
    if line.t > LONGEST_GAME_MS || time < at || record.ending.is_some() {
        return Err(Damage::Impossible);
    }
    for word in line.moves.split_ascii_whitespace() {
        let (wait, made) = line::parse_move(word).ok_or(Damage::Garbled)?;
        at = at.checked_add(wait).filter(|&at| at <= time).ok_or(Damage::Impossible)?;
        state.advance_to(at);
        state.play(made).ok_or(Damage::Impossible)?;
        record.moves.push(TimedMove { at, made });
    }
    state.advance_to(time);
    if line.result.is_some_and(|result| result.ending == Ending::Abandoned) {
        state.abandon();
    }
    if u32::from_str_radix(&line.sum, 16) != Ok(state.checksum())
        || line.result != GameResult::of(state.first())
    {
        return Err(Damage::Mismatch);
    }
    record.end = Moment { time, moves: record.moves.len() };
    record.ending = state.ending();
    record.hinted |= line.hint;
    Ok(())
}

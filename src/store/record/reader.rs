//! Reads a record by playing it, for as far as it is valid.

use std::ops::Range;
use std::path::Path;
use std::time::Duration;

use super::line::{self, GameResult, RecordLine};
use super::moves::{LONGEST_STEP, next_step};
use super::{Header, Moment, Presses, Record, Summary, TimedMove, batches, strokes};
use crate::engine::{Ending, Event, Match, Seat, SeatEvent};
use crate::store::{Damage, Fault, Problem, files};

pub const MOST_MEBIBYTES: u64 = 64;
const UTF8_MARK: &[u8] = "\u{feff}".as_bytes();
const LONGEST_LINE: usize = 1 << 20;
/// Far more than the recorder lets a line have. A false time could otherwise cost years of play.
const MOST_TURNS_A_LINE: usize = 10_000;
const LINES_BETWEEN_TRIMS: usize = 16;
const UNDO_LETTER: char = 'U';
/// Thirty years. No clock can then overflow.
const LONGEST_GAME_MS: u64 = 1_000_000_000_000;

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

#[derive(Clone, Copy, PartialEq, Eq)]
enum Purpose {
    PlayOn,
    /// Its bytes are not kept, nor more undo than its own moves use.
    Look,
    /// Nor are its moves and presses.
    Verify,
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
        let Replayed { mut record, state, flaw, valid_end } = replay(content, line_end, purpose)?;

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

struct Replayed {
    record: Record,
    state: Match,
    flaw: Option<Fault>,
    /// The offset in the text at which the last valid line ends.
    valid_end: usize,
}

/// Plays a record's lines, up to the first that is torn or damaged.
fn replay(text: &str, line_end: char, purpose: Purpose) -> Result<Replayed, Fault> {
    if let Some(index) = line_ranges(text, line_end).position(|line| line.len() > LONGEST_LINE) {
        return Err(Fault::LongLine { line: index + 1 });
    }
    let mut lines = non_blank_lines(text, line_end);
    let first = lines.next().ok_or(Fault::NotARecord)?;
    let mut record = Record::new(Header::from_line(first.text)?);
    let mut state = record.new_match();
    let is_apart = record.header.room.is_some();
    let (mut flaw, mut valid_end, mut turns) = (None, first.end, Vec::new());
    // No undo can go further back than there are undos.
    let count_undos = || text[first.end..].matches(UNDO_LETTER).count();
    let undo_limit = (purpose != Purpose::PlayOn).then(count_undos);
    if purpose == Purpose::Verify {
        record.presses.stop_counting();
    }
    for line in lines {
        if let Some(undos) = undo_limit
            && line.number % undos.max(LINES_BETWEEN_TRIMS) == 0
        {
            state.limit_undo(undos);
        }
        let played = match serde_json::from_str(line.text) {
            Ok(parsed) if is_apart => batches::play_line(&parsed, &mut record, &mut state),
            Ok(parsed) => play_line(&parsed, &mut record, &mut state, &mut turns),
            Err(error) if error.is_eof() && line.end == text.len() => {
                flaw = Some(Fault::Torn { line: line.number });
                break;
            }
            Err(_) => Err(Damage::Garbled),
        };
        if let Err(damage) = played {
            // It may have failed part-way, so the lines before it are played afresh.
            drop((record, state));
            let valid = replay(&text[..valid_end], line_end, purpose)?;
            let pieces = valid.state.game(valid.record.header.players().own_seat()).tally().pieces;
            let flaw = Some(Fault::Damaged { line: line.number, damage, pieces });
            return Ok(Replayed { flaw, ..valid });
        }
        if purpose == Purpose::Verify {
            record.moves.clear();
        }
        valid_end = line.end;
    }
    if is_apart {
        batches::merge(&mut record, &state);
    }
    Ok(Replayed { record, state, flaw, valid_end })
}

struct TextLine<'a> {
    /// From 1.
    number: usize,
    text: &'a str,
    /// The offset just after its last character that is not white space.
    end: usize,
}

/// `line_end` is ASCII. Each line is short, and `split` would take a twentieth of the time to play it.
fn line_ranges(text: &str, line_end: char) -> impl Iterator<Item = Range<usize>> {
    let ends = memchr::memchr_iter(line_end as u8, text.as_bytes()).chain([text.len()]);
    let mut start = 0;
    ends.map(move |end| {
        let line = start..end;
        start = end + 1;
        line
    })
}

fn non_blank_lines(text: &str, line_end: char) -> impl Iterator<Item = TextLine<'_>> {
    let lines = line_ranges(text, line_end).zip(1..).map(|(range, number)| {
        let line = text[range.clone()].trim_end();
        TextLine { number, text: line.trim_start(), end: range.start + line.len() }
    });
    lines.filter(|line| !line.text.is_empty())
}

/// The length of the line end that `text` starts with, or 0.
fn line_end_length(text: &str) -> usize {
    match text.as_bytes() {
        [b'\r', b'\n', ..] => 2,
        [b'\n', ..] => 1,
        _ => 0,
    }
}

/// `turns` is room for the events that end one.
fn play_line(
    line: &RecordLine,
    record: &mut Record,
    state: &mut Match,
    turns: &mut Vec<SeatEvent>,
) -> Result<(), Damage> {
    let mut at = record.end.time;
    let time = Duration::from_millis(line.t);
    if line.t > LONGEST_GAME_MS || time < at || record.ending.is_some() {
        return Err(Damage::Impossible);
    }
    let strokes = strokes::parse(&line.strokes, &record.strokes).ok_or(Damage::Garbled)?;
    turns.clear();
    for word in line.moves.split_ascii_whitespace() {
        let (wait, made) = line::parse_move(word).ok_or(Damage::Garbled)?;
        let before = at;
        at = at.saturating_add(wait);
        if at > time {
            return Err(Damage::Impossible);
        }
        pass_time(before, at, state, turns)?;
        state.play_with(made, |event| note_turn(event, turns)).ok_or(Damage::Impossible)?;
        record.moves.push(TimedMove { at, made });
    }
    pass_time(at, time, state, turns)?;
    if line.result.is_some_and(|result| result.ending == Ending::Abandoned) {
        state.abandon();
    }
    if u32::from_str_radix(&line.sum, 16) != Ok(state.checksum())
        || line.result != GameResult::of(state)
    {
        return Err(Damage::Mismatch);
    }
    record.end = Moment { time, moves: record.moves.len() };
    record.ending = state.ending();
    record.strokes.extend(strokes);
    record.marks.hinted |= line.hint;
    record.marks.restarted = line.restart;
    record.marks.undone |= turns.iter().any(|it| it.event == Event::Undone);
    record.presses.count_line(turns, line.presses.as_deref());
    Ok(())
}

#[inline]
fn pass_time(
    mut from: Duration,
    to: Duration,
    state: &mut Match,
    turns: &mut Vec<SeatEvent>,
) -> Result<(), Damage> {
    while to > from + LONGEST_STEP {
        from = next_step(state, to);
        state.advance_with(from, |event| note_turn(event, turns));
        if turns.len() > MOST_TURNS_A_LINE {
            return Err(Damage::Impossible);
        }
    }
    state.advance_with(to, |event| note_turn(event, turns));
    Ok(())
}

#[inline]
fn note_turn(event: SeatEvent, turns: &mut Vec<SeatEvent>) {
    if Presses::ends_a_turn(&event) {
        turns.push(event);
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn undos_are_counted_by_the_letter_that_they_are_written_with() {
        assert_eq!(crate::engine::Move::Undo.to_string(), super::UNDO_LETTER.to_string());
    }
}

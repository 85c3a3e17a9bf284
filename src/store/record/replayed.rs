//! Plays a record's lines, for as far as they are valid.

use std::ops::Range;
use std::thread;
use std::time::Duration;

use super::line::{self, GameResult, RecordLine};
use super::moves::{LONGEST_STEP, next_step};
use super::read_ahead::read_ahead;
use super::{Header, Moment, Presses, Record, TimedMove, batches, strokes};
use crate::engine::{Ending, Event, Match, SeatEvent};
use crate::store::{Damage, Fault};

const LONGEST_LINE: usize = 1 << 20;
/// Far more than the recorder lets a line have. A false time could otherwise cost years of play.
const MOST_TURNS_A_LINE: usize = 10_000;
const LINES_BETWEEN_TRIMS: usize = 16;
const UNDO_LETTER: char = 'U';
/// Thirty years. No clock can then overflow.
const LONGEST_GAME_MS: u64 = 1_000_000_000_000;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Purpose {
    PlayOn,
    /// Its bytes are not kept, nor more undo than its own moves use.
    Look,
    /// Nor are its moves and presses.
    Verify,
}

pub struct Replayed {
    pub record: Record,
    pub state: Match,
    pub flaw: Option<Fault>,
    /// The offset in the text at which the last valid line ends.
    pub valid_end: usize,
}

impl Replayed {
    /// Stops at the first line that is torn or damaged.
    pub fn of(text: &str, line_end: char, purpose: Purpose) -> Result<Self, Fault> {
        if let Some(index) = line_ranges(text, line_end).position(|line| line.len() > LONGEST_LINE)
        {
            return Err(Fault::LongLine { line: index + 1 });
        }
        let mut lines = non_blank_lines(text, line_end);
        let first = lines.next().ok_or(Fault::NotARecord)?;
        let record = Record::new(Header::from_line(first.text)?);
        let mut replayed =
            Self { state: record.new_match(), record, flaw: None, valid_end: first.end };
        let lines = lines.map(|line| (line, serde_json::from_str(line.text)));
        let played = thread::scope(|scope| {
            read_ahead(scope, lines).map(|lines| replayed.play(lines, text, purpose))
        });
        let Err((line, damage)) = played.map_err(Fault::unreadable)? else { return Ok(replayed) };

        // That line may have failed part-way, so those before it are played afresh.
        let valid_text = &text[..replayed.valid_end];
        drop(replayed);
        let valid = Self::of(valid_text, line_end, purpose)?;
        let pieces = valid.state.game(valid.record.header.players().own_seat()).tally().pieces;
        Ok(Self { flaw: Some(Fault::Damaged { line, damage, pieces }), ..valid })
    }

    /// Fails with the number of a damaged line.
    fn play<'a>(
        &mut self,
        lines: impl Iterator<Item = (TextLine<'a>, serde_json::Result<RecordLine<'a>>)>,
        text: &str,
        purpose: Purpose,
    ) -> Result<(), (usize, Damage)> {
        let Self { record, state, flaw, valid_end } = self;
        let is_apart = record.header.room.is_some();
        // No undo can go further back than there are undos.
        let count_undos = || text[*valid_end..].matches(UNDO_LETTER).count();
        let undo_limit = (purpose != Purpose::PlayOn).then(count_undos);
        if purpose == Purpose::Verify {
            record.presses.stop_counting();
        }
        let mut turns = Vec::new();
        for (line, parsed) in lines {
            if let Some(undos) = undo_limit
                && line.number % undos.max(LINES_BETWEEN_TRIMS) == 0
            {
                state.limit_undo(undos);
            }
            let played = match &parsed {
                Ok(parsed) if is_apart => batches::play_line(parsed, record, state),
                Ok(parsed) => play_line(parsed, record, state, &mut turns),
                Err(error) if error.is_eof() && line.end == text.len() => {
                    *flaw = Some(Fault::Torn { line: line.number });
                    break;
                }
                Err(_) => Err(Damage::Garbled),
            };
            played.map_err(|damage| (line.number, damage))?;
            if purpose == Purpose::Verify {
                record.moves.clear();
            }
            *valid_end = line.end;
        }
        if is_apart {
            batches::merge(record, state);
        }
        Ok(())
    }
}

#[derive(Clone, Copy)]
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

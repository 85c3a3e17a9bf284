//! A match that writes down what is played in it.

use std::time::Duration;

use super::line::{self, GameResult, RecordLine};
use super::moves::next_step;
use super::presses::Count;
use super::{Header, LoadedRecord, Marks, Moment, Presses, Record, Summary};
use crate::engine::{Event, Match, Seat, SeatEvent, SeatMove, next_whole_ms};

/// A piece that never locks still gets a line after this many bytes of moves.
const LONGEST_MOVES: usize = 1000;
/// And a copy after this many pieces, should they lock with no move.
const MOST_UNWRITTEN_LOCKS: usize = 1000;

pub struct Recorder {
    header: Header,
    state: Match,
    marks: Marks,
    presses: Presses,
    /// The moves since the last line.
    moves: String,
    /// The presses of each piece that has locked since then.
    locked: Vec<Count>,
    /// The same, counted whoever played them.
    unwritten_locks: usize,
    /// The time of the last move or line.
    last_entry_at: Duration,
    /// Whole lines that have not been taken yet.
    lines: Vec<u8>,
    /// Copied moves share their lines, so that a copy is hardly larger than its original.
    is_copying: bool,
}

impl Recorder {
    pub fn new(header: Header) -> Self {
        Self {
            state: header.new_match(),
            lines: header.to_line().into_bytes(),
            presses: Presses::new(&header),
            header,
            marks: Marks::default(),
            moves: String::new(),
            locked: Vec::new(),
            unwritten_locks: 0,
            last_entry_at: Duration::ZERO,
            is_copying: false,
        }
    }

    /// Continues a record from its last valid line.
    pub fn after(loaded: LoadedRecord) -> Self {
        let Record { header, end, marks, presses, .. } = loaded.record;
        Self {
            header,
            state: loaded.state,
            marks,
            presses,
            moves: String::new(),
            locked: Vec::new(),
            unwritten_locks: 0,
            last_entry_at: end.time,
            lines: Vec::new(),
            is_copying: false,
        }
    }

    /// A new record that starts with a copy of another's moves.
    pub fn copying(header: Header, record: &Record, to: Moment) -> Self {
        let mut recorder = Self::new(header);
        recorder.is_copying = true;
        for timed in &record.moves[..to.moves] {
            recorder.advance_to(timed.at);
            recorder.play(timed.made);
        }
        recorder.advance_to(to.time);
        recorder.checkpoint();
        recorder.is_copying = false;
        recorder
    }

    /// For a game whose record is thrown away, as its header no longer leads to it.
    pub fn in_state(self, state: Match) -> Self {
        Self { state, ..self }
    }

    pub fn header(&self) -> &Header {
        &self.header
    }

    pub fn state(&self) -> &Match {
        &self.state
    }

    pub fn summary(&self) -> Summary {
        Summary::new(&self.header, &self.state, self.marks, &self.presses)
    }

    pub fn presses(&self) -> &Presses {
        &self.presses
    }

    pub fn take_lines(&mut self) -> Vec<u8> {
        std::mem::take(&mut self.lines)
    }

    /// The record keeps whole milliseconds, so the match gets no finer time.
    pub fn advance_to(&mut self, time: Duration) -> Vec<SeatEvent> {
        let time = Duration::from_millis(time.as_millis() as u64);
        let mut all = Vec::new();
        loop {
            let step = next_step(&self.state, time);
            let events = self.state.advance_to(step);
            self.count(&events);
            self.write_line_if_due(&events);
            all.extend(events);
            if step == time {
                return all;
            }
        }
    }

    /// A refused move gives `None`, and is not written.
    pub fn play(&mut self, made: SeatMove) -> Option<Vec<SeatEvent>> {
        let at = self.state.clock();
        let events = self.state.play(made)?;
        line::push_move(&mut self.moves, at - self.last_entry_at, made, !self.state.is_solo());
        self.last_entry_at = at;
        self.count(&events);
        self.write_line_if_due(&events);
        Some(events)
    }

    /// Comes before the move that the presses make, whether or not the game allows that.
    pub fn note_presses(&mut self, seat: Seat, presses: u32) {
        if self.state.game(seat).piece().is_some() {
            self.presses.add(seat, presses);
        }
    }

    /// Leaves the piece in play uncounted.
    pub fn lose_count(&mut self, seat: Seat) {
        if self.state.game(seat).piece().is_some() {
            self.presses.lose_count(seat);
        }
    }

    pub fn abandon(&mut self) {
        if self.state.ending().is_none() {
            self.state.abandon();
            self.write_line(false);
        }
    }

    /// It is written with the ending that follows.
    pub fn note_restart(&mut self) {
        self.marks.restarted |= self.state.ending().is_none();
    }

    pub fn note_hint(&mut self) {
        if self.state.ending().is_none() && !self.marks.hinted {
            self.marks.hinted = true;
            self.write_line(true);
        }
    }

    /// Writes whatever is not written yet.
    pub fn checkpoint(&mut self) {
        if !self.moves.is_empty() || self.state.clock() > self.last_entry_at {
            self.write_line(false);
        }
    }

    /// A piece that a copied move has steered or locked is not the player's own.
    fn count(&mut self, events: &[SeatEvent]) {
        for event in events {
            let is_handled =
                matches!(event.event, Event::Shifted | Event::Turned | Event::Locked(_));
            if self.is_copying && is_handled {
                self.presses.lose_count(event.seat);
            }
            self.unwritten_locks += usize::from(matches!(event.event, Event::Locked(_)));
            self.locked.extend(self.presses.count_event(event));
        }
    }

    fn write_line_if_due(&mut self, events: &[SeatEvent]) {
        let must_be_kept = |SeatEvent { event, .. }: &SeatEvent| match event {
            Event::Ended(_) => true,
            Event::Locked(_) | Event::Undone | Event::Redone => !self.is_copying,
            _ => false,
        };
        let is_long =
            self.moves.len() > LONGEST_MOVES || self.unwritten_locks > MOST_UNWRITTEN_LOCKS;
        if events.iter().any(must_be_kept) || is_long {
            self.write_line(false);
        }
    }

    fn write_line(&mut self, hint: bool) {
        self.last_entry_at = next_whole_ms(self.state.clock());
        let line = RecordLine {
            t: self.last_entry_at.as_millis() as u64,
            moves: self.moves.as_str().into(),
            presses: self.presses.to_line(std::mem::take(&mut self.locked)),
            hint,
            restart: self.marks.restarted,
            sum: format!("{:08x}", self.state.checksum()).into(),
            result: GameResult::of(&self.state),
        };
        // Writing numbers and strings to a vector cannot fail.
        _ = serde_json::to_writer(&mut self.lines, &line);
        self.lines.push(b'\n');
        self.moves.clear();
        self.unwritten_locks = 0;
    }
}

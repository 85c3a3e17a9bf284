//! A match that writes down what is played in it.

use std::time::Duration;

use super::line::{self, GameResult, RecordLine};
use super::moves::next_step;
use super::presses::LineCounts;
use super::{
    Header, Keyboard, LoadedRecord, Marks, Moment, Presses, Record, Stroke, Summary, TimedMove,
    TimedStroke,
};
use crate::engine::{Batch, Batcher, Event, Match, Seat, SeatEvent, SeatMove, next_whole_ms};

/// A piece that never locks still gets a line after this many bytes of moves.
const LONGEST_MOVES: usize = 1000;
/// And a copy after this many pieces, should they lock with no move.
const MOST_UNWRITTEN_LOCKS: usize = 1000;

pub struct Recorder {
    header: Header,
    state: Match,
    marks: Marks,
    presses: Presses,
    keyboard: Keyboard,
    /// The moves since the last line, and the strokes.
    moves: String,
    strokes: String,
    /// Not in a game whose earlier pieces were played with none written.
    writes_strokes: bool,
    /// The presses of each piece that has locked since then.
    locked: LineCounts,
    /// The same, counted whoever played them.
    unwritten_locks: usize,
    /// The time of the last move or line.
    last_entry_at: Duration,
    /// Whole lines that have not been taken yet.
    lines: Vec<u8>,
    /// Copied moves share their lines, so that a copy is hardly larger than its original.
    is_copying: bool,
    /// Between machines it plays the seats here, and each line is a batch.
    batcher: Option<Batcher>,
    /// Those that have been written, and have yet to be sent.
    unsent: Vec<Batch>,
}

fn batcher(header: &Header, state: &Match) -> Option<Batcher> {
    Some(Batcher::new(state, header.room.as_ref()?.here.iter().copied()))
}

impl Recorder {
    pub fn new(header: Header) -> Self {
        let state = header.new_match();
        Self {
            batcher: batcher(&header, &state),
            unsent: Vec::new(),
            state,
            lines: header.to_line().into_bytes(),
            presses: Presses::new(&header),
            header,
            marks: Marks::default(),
            keyboard: Keyboard::default(),
            strokes: String::new(),
            writes_strokes: true,
            moves: String::new(),
            locked: LineCounts::new(),
            unwritten_locks: 0,
            last_entry_at: Duration::ZERO,
            is_copying: false,
        }
    }

    /// Continues a record from its last valid line.
    pub fn after(loaded: LoadedRecord) -> Self {
        let Record { header, end, marks, presses, moves, strokes, .. } = loaded.record;
        let is_own = |timed: &TimedMove| timed.made.seat == header.players().own_seat();
        let writes_strokes = !strokes.is_empty() || !moves.iter().any(is_own);
        Self {
            batcher: batcher(&header, &loaded.state),
            unsent: Vec::new(),
            header,
            state: loaded.state,
            marks,
            presses,
            keyboard: Keyboard::after(&strokes),
            strokes: String::new(),
            writes_strokes,
            moves: String::new(),
            locked: LineCounts::new(),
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
        let seat = self.header.players().own_seat();
        Summary::of_seat(
            &self.header,
            &self.state,
            seat,
            self.marks,
            &self.presses,
            self.keys(seat),
        )
    }

    pub fn keys(&self, seat: Seat) -> Option<u32> {
        self.keyboard.presses(&self.header, seat)
    }

    pub fn presses(&self) -> &Presses {
        &self.presses
    }

    pub fn batcher(&self) -> Option<&Batcher> {
        self.batcher.as_ref()
    }

    /// That of the seats at this machine.
    pub fn clock(&self) -> Duration {
        self.batcher().map_or_else(|| self.state.clock(), Batcher::clock)
    }

    /// When `advance_to` next has something to do.
    pub fn deadline(&self) -> Option<Duration> {
        match &self.batcher {
            Some(batcher) => batcher.deadline(&self.state),
            None => self.state.deadline().map(next_whole_ms),
        }
    }

    /// They may be sent once the lines have been written.
    pub fn take_unsent(&mut self) -> Vec<Batch> {
        std::mem::take(&mut self.unsent)
    }

    pub fn take_lines(&mut self) -> Vec<u8> {
        std::mem::take(&mut self.lines)
    }

    /// The record keeps whole milliseconds, so the match gets no finer time.
    pub fn advance_to(&mut self, time: Duration) -> Vec<SeatEvent> {
        let time = Duration::from_millis(time.as_millis() as u64);
        if let Some(batcher) = &mut self.batcher {
            let events = batcher.advance_to(&mut self.state, time);
            self.write_batches(&events);
            return events;
        }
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
        if let Some(batcher) = &mut self.batcher {
            let events = batcher.play(&mut self.state, made);
            self.write_batches(events.as_deref().unwrap_or_default());
            return events;
        }
        let at = self.state.clock();
        let events = self.state.play(made)?;
        line::push_move(&mut self.moves, at - self.last_entry_at, made, !self.state.is_solo());
        self.last_entry_at = at;
        self.count(&events);
        self.write_line_if_due(&events);
        Some(events)
    }

    /// Plays a batch that has come from the room, and has passed its check there.
    pub fn add_batch(&mut self, batch: &Batch) -> Vec<SeatEvent> {
        let events = self.state.play_batch(batch).unwrap_or_default();
        RecordLine::of_batch(batch, None).write_to(&mut self.lines);
        // After a crash, the others may have had more of the seats here than this machine.
        if self.header.room.as_ref().is_some_and(|room| room.here.contains(&batch.seat)) {
            self.batcher = batcher(&self.header, &self.state);
            self.presses.count_line(&[], None);
        }
        events
    }

    /// Comes before the move that the presses make, whether or not the game allows that.
    pub fn note_presses(&mut self, seat: Seat, presses: u32) {
        if self.state.game(seat).piece().is_some() {
            self.presses.add(seat, presses);
        }
    }

    /// Comes before any move that it makes.
    pub fn note_stroke(&mut self, seat: Seat, stroke: Stroke) {
        if self.writes_strokes && self.state.is_living(seat) {
            let timed = TimedStroke { at: next_whole_ms(self.clock()), seat, stroke };
            self.keyboard.write(timed, !self.state.is_solo(), &mut self.strokes);
            if self.strokes.len() > LONGEST_MOVES {
                self.checkpoint();
            }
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
        if let Some(batcher) = &mut self.batcher {
            batcher.close(&self.state);
            self.write_batches(&[]);
        } else if !self.moves.is_empty()
            || !self.strokes.is_empty()
            || self.state.clock() > self.last_entry_at
        {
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
            self.marks.undone |= event.event == Event::Undone;
            self.unwritten_locks += usize::from(matches!(event.event, Event::Locked(_)));
            self.locked.extend(self.presses.count_event(event));
        }
    }

    fn write_batches(&mut self, events: &[SeatEvent]) {
        self.count(events);
        let own = self.header.room.as_ref().and_then(|room| room.own);
        for batch in self.batcher.as_mut().map(Batcher::take_closed).unwrap_or_default() {
            let locked = (Some(batch.seat) == own).then(|| std::mem::take(&mut self.locked));
            let presses = locked.and_then(|locked| self.presses.to_line(locked));
            let strokes = if Some(batch.seat) == own {
                std::mem::take(&mut self.strokes)
            } else {
                String::new()
            };
            RecordLine { strokes: strokes.into(), ..RecordLine::of_batch(&batch, presses) }
                .write_to(&mut self.lines);
            self.unsent.push(batch);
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
            seat: None,
            t: self.last_entry_at.as_millis() as u64,
            moves: self.moves.as_str().into(),
            presses: self.presses.to_line(std::mem::take(&mut self.locked)),
            strokes: std::mem::take(&mut self.strokes).into(),
            hint,
            restart: self.marks.restarted,
            sum: format!("{:08x}", self.state.checksum()).into(),
            result: GameResult::of(&self.state),
        };
        line.write_to(&mut self.lines);
        self.moves.clear();
        self.unwritten_locks = 0;
    }
}

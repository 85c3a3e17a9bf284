//! A game that writes down what is played in it.

use std::time::Duration;

use super::line::{self, GameResult, Line};
use super::{Header, Moment, Reading, Record};
use crate::engine::{Event, Game, Move, next_whole_ms};
use crate::store::Summary;

/// A piece that never locks still gets a line after this many bytes of moves.
const LONGEST_MOVES: usize = 1000;

pub struct Recorder {
    header: Header,
    game: Game,
    hinted: bool,
    /// Those since the last line.
    moves: String,
    /// The time of the last move or line.
    noted_at: Duration,
    /// Whole lines that have not been taken yet.
    text: Vec<u8>,
}

impl Recorder {
    pub fn new(header: Header) -> Self {
        let (game, text) = (Game::new(header.setup()), header.to_line().into_bytes());
        Self { header, game, hinted: false, moves: String::new(), noted_at: Duration::ZERO, text }
    }

    /// Goes on where a record stops.
    pub fn after(reading: Reading) -> Self {
        let Record { header, end, hinted, .. } = reading.record;
        Self {
            header,
            game: reading.game,
            hinted,
            moves: String::new(),
            noted_at: end.time,
            text: Vec::new(),
        }
    }

    /// A new record that starts with a copy of another's moves.
    pub fn retracing(header: Header, record: &Record, to: Moment) -> Self {
        let mut recorder = Self::new(header);
        for &(at, action) in &record.moves[..to.moves] {
            recorder.advance_to(at);
            recorder.play(action);
        }
        recorder.advance_to(to.time);
        recorder.checkpoint();
        recorder
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn summary(&self) -> Summary {
        Summary::new(&self.header, &self.game, self.hinted)
    }

    pub fn take_text(&mut self) -> Vec<u8> {
        std::mem::take(&mut self.text)
    }

    /// The record keeps whole milliseconds, so the game gets no finer time.
    pub fn advance_to(&mut self, time: Duration) -> Vec<Event> {
        let events = self.game.advance_to(Duration::from_millis(time.as_millis() as u64));
        self.note(&events);
        events
    }

    pub fn play(&mut self, action: Move) -> Option<Vec<Event>> {
        let at = self.game.clock();
        let events = self.game.play(action)?;
        line::push_move(&mut self.moves, at - std::mem::replace(&mut self.noted_at, at), action);
        self.note(&events);
        Some(events)
    }

    pub fn abandon(&mut self) {
        if self.game.ending().is_none() {
            self.game.abandon();
            self.write_line(false);
        }
    }

    pub fn note_hint(&mut self) {
        if self.game.ending().is_none() && !std::mem::replace(&mut self.hinted, true) {
            self.write_line(true);
        }
    }

    /// Writes whatever is not written yet.
    pub fn checkpoint(&mut self) {
        if !self.moves.is_empty() || self.game.clock() > self.noted_at {
            self.write_line(false);
        }
    }

    fn note(&mut self, events: &[Event]) {
        let lasts = |event: &Event| {
            matches!(event, Event::Locked(_) | Event::Undone | Event::Redone | Event::Ended(_))
        };
        if events.iter().any(lasts) || self.moves.len() > LONGEST_MOVES {
            self.write_line(false);
        }
    }

    fn write_line(&mut self, hint: bool) {
        self.noted_at = next_whole_ms(self.game.clock());
        let line = Line {
            t: self.noted_at.as_millis() as u64,
            moves: self.moves.as_str().into(),
            hint,
            sum: format!("{:08x}", self.game.checksum()).into(),
            result: GameResult::of(&self.game),
        };
        // Numbers and strings always fit into a vector.
        _ = serde_json::to_writer(&mut self.text, &line);
        self.text.push(b'\n');
        self.moves.clear();
    }
}

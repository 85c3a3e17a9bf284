//! Plays the seats that are at this machine, and cuts their moves into batches for the others.

use std::time::Duration;

use crate::batch::push_timed;
use crate::{Batch, Event, LONGEST_LEAD, Match, Move, Seat, SeatEvent, SeatMove, next_whole_ms};

/// A change is painted before anything is spent on sending it.
const PAINTING_TIME: Duration = Duration::from_millis(6);
/// The least time between two batches.
const SHORTEST_BATCH: Duration = Duration::from_millis(40);
/// A board that stands still says so this often.
const LONGEST_BATCH: Duration = Duration::from_millis(200);
const LONGEST_MOVES: usize = 1000;

pub struct Batcher {
    open: Vec<OpenBatch>,
    closed: Vec<Batch>,
    /// The seats here share it.
    clock: Duration,
    closed_at: Duration,
    /// When a board here first changed after that.
    changed_at: Option<Duration>,
}

struct OpenBatch {
    seat: Seat,
    moves: String,
    /// The time of the last move or batch.
    last_at: Duration,
}

impl Batcher {
    pub fn new(state: &Match, seats: impl IntoIterator<Item = Seat>) -> Self {
        let open =
            |seat| OpenBatch { seat, moves: String::new(), last_at: state.game(seat).clock() };
        let open: Vec<_> =
            seats.into_iter().filter(|&seat| state.is_living(seat)).map(open).collect();
        let clock = open.iter().map(|open| open.last_at).max().unwrap_or_default();
        Self { open, closed: Vec::new(), clock, closed_at: clock, changed_at: None }
    }

    pub fn clock(&self) -> Duration {
        self.clock
    }

    /// Those here that are still in the round.
    pub fn seats(&self) -> impl Iterator<Item = Seat> {
        self.open.iter().map(|open| open.seat)
    }

    /// The seat at another machine that is furthest behind.
    pub fn slowest(&self, state: &Match) -> Option<Seat> {
        let far = state.living().filter(|&seat| self.seats().all(|here| here != seat));
        far.min_by_key(|&seat| state.game(seat).clock())
    }

    /// How far the seats here may run now. News that comes of one step must still be taken in time.
    pub fn horizon(&self, state: &Match) -> Duration {
        let lead = self.slowest(state).map(|seat| state.game(seat).clock() + LONGEST_LEAD);
        lead.unwrap_or(Duration::MAX).min(self.clock + LONGEST_LEAD / 2)
    }

    /// When a board here next changes by itself, or a batch is due.
    pub fn deadline(&self, state: &Match) -> Option<Duration> {
        let of_board = |seat| {
            let game = state.game(seat);
            [game.deadline(), game.next_ripening(), Some(self.next_close())]
        };
        self.seats().flat_map(of_board).flatten().min().map(next_whole_ms)
    }

    /// `time` is in whole milliseconds, and not past the horizon.
    pub fn advance_to(&mut self, state: &mut Match, time: Duration) -> Vec<SeatEvent> {
        self.clock = self.clock.max(time);
        let mut events = Vec::new();
        for open in &self.open {
            let due = state.game(open.seat).deadline().filter(|&due| due <= time);
            self.changed_at = self.changed_at.or(due);
            events.extend(state.advance_seat_to(open.seat, self.clock));
        }
        self.close_if_due(state, &events);
        events
    }

    /// A refused move gives `None`, and is not sent.
    pub fn play(&mut self, state: &mut Match, made: SeatMove) -> Option<Vec<SeatEvent>> {
        // The others must hear of an attack before they hear that it was taken.
        if matches!(made.action, Move::Take(from) if self.seats().any(|here| here == from)) {
            self.close(state);
        }
        let open = self.open.iter_mut().find(|open| open.seat == made.seat)?;
        let at = state.game(made.seat).clock();
        let events = state.play(made)?;
        push_timed(&mut open.moves, at - open.last_at, made.action);
        open.last_at = at;
        self.changed_at = self.changed_at.or(Some(at));
        self.close_if_due(state, &events);
        Some(events)
    }

    /// Makes batches of whatever the others have not been told.
    pub fn close(&mut self, state: &Match) {
        for open in &mut self.open {
            let game = state.game(open.seat);
            if !open.moves.is_empty() || game.clock() > open.last_at {
                self.closed.push(Batch::of(open.seat, game, std::mem::take(&mut open.moves)));
                open.last_at = game.clock();
            }
        }
        self.open.retain(|open| state.is_living(open.seat));
        (self.closed_at, self.changed_at) = (self.clock, None);
    }

    pub fn take_closed(&mut self) -> Vec<Batch> {
        std::mem::take(&mut self.closed)
    }

    fn next_close(&self) -> Duration {
        match self.changed_at {
            Some(at) => (at + PAINTING_TIME).max(self.closed_at + SHORTEST_BATCH),
            None => self.closed_at + LONGEST_BATCH,
        }
    }

    fn close_if_due(&mut self, state: &Match, events: &[SeatEvent]) {
        let has_ended = events.iter().any(|event| matches!(event.event, Event::Ended(_)));
        let is_long = self.open.iter().any(|open| open.moves.len() > LONGEST_MOVES);
        if has_ended || is_long || self.clock >= self.next_close() {
            self.close(state);
        }
    }
}

//! A match: a game for each seat, on one clock.

use std::time::Duration;

use super::{Ending, Event, Game, Move, Setup};

/// A place at a match. Each has a board of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Seat(u8);

impl Seat {
    /// The only seat of a game for one.
    pub const FIRST: Self = Self(0);

    pub fn index(self) -> usize {
        self.0.into()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SeatMove {
    pub seat: Seat,
    pub action: Move,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SeatEvent {
    pub seat: Seat,
    pub event: Event,
}

/// Every mode has one seat, so the first game's clock, ending and checksum are the match's.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Match {
    games: [Game; 1],
}

impl Match {
    pub fn new(setup: Setup) -> Self {
        Self { games: [Game::new(setup)] }
    }

    pub fn seats(&self) -> impl Iterator<Item = Seat> + use<> {
        (0..self.games.len() as u8).map(Seat)
    }

    pub fn game(&self, seat: Seat) -> &Game {
        &self.games[seat.index()]
    }

    /// The game whose result is the match's.
    pub fn first(&self) -> &Game {
        self.game(Seat::FIRST)
    }

    pub fn setup(&self) -> Setup {
        self.first().setup()
    }

    pub fn clock(&self) -> Duration {
        self.first().clock()
    }

    pub fn ending(&self) -> Option<Ending> {
        self.first().ending()
    }

    pub fn checksum(&self) -> u32 {
        self.first().checksum()
    }

    /// Whether no piece was ever placed.
    pub fn is_blank(&self) -> bool {
        self.games.iter().all(Game::is_blank)
    }

    /// When any game next changes by itself.
    pub fn deadline(&self) -> Option<Duration> {
        self.games.iter().filter_map(Game::deadline).min()
    }

    pub fn advance_to(&mut self, time: Duration) -> Vec<SeatEvent> {
        let mut events = Vec::new();
        for seat in self.seats() {
            events.extend(with_seat(seat, self.games[seat.index()].advance_to(time)));
        }
        events
    }

    /// A refused move gives `None`, and changes nothing.
    pub fn play(&mut self, SeatMove { seat, action }: SeatMove) -> Option<Vec<SeatEvent>> {
        let mut events = self.games[seat.index()].play(action)?;
        if matches!(action, Move::Left | Move::Right | Move::LeftWall | Move::RightWall) {
            events.insert(0, Event::Shifted);
        }
        Some(with_seat(seat, events).collect())
    }

    pub fn abandon(&mut self) {
        for game in &mut self.games {
            game.abandon();
        }
    }
}

fn with_seat(seat: Seat, events: Vec<Event>) -> impl Iterator<Item = SeatEvent> {
    events.into_iter().map(move |event| SeatEvent { seat, event })
}

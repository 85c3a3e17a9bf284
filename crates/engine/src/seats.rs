//! A match: a game for each seat, on one clock, and the garbage between them.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{Ending, Event, Game, Move, Setup};

/// A place at a match. Each has a board of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "u8", try_from = "u8")]
pub struct Seat(u8);

impl Seat {
    /// On the left, or the only seat of a game for one.
    pub const FIRST: Self = Self(0);
    pub const SECOND: Self = Self(1);
    pub const BOTH: [Self; 2] = [Self::FIRST, Self::SECOND];

    pub fn index(self) -> usize {
        self.0.into()
    }

    pub fn other(self) -> Self {
        Self(1 - self.0)
    }
}

impl From<Seat> for u8 {
    fn from(seat: Seat) -> Self {
        seat.0
    }
}

impl TryFrom<u8> for Seat {
    type Error = &'static str;

    fn try_from(number: u8) -> Result<Self, Self::Error> {
        Self::BOTH.get(usize::from(number)).copied().ok_or("a seat is 0 or 1")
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

/// Between calls its games show the same time, and they end together.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Match {
    games: Vec<Game>,
}

impl Match {
    pub fn new(setup: Setup) -> Self {
        let handicaps = &setup.handicap[..setup.mode.spec().seats];
        Self { games: handicaps.iter().map(|&rows| Game::with_handicap(setup, rows)).collect() }
    }

    pub fn alone(game: Game) -> Self {
        Self { games: vec![game] }
    }

    #[cfg(any(test, feature = "testing"))]
    pub fn of(games: [Game; 2]) -> Self {
        Self { games: games.into() }
    }

    pub fn seats(&self) -> impl Iterator<Item = Seat> + use<> {
        Seat::BOTH.into_iter().take(self.games.len())
    }

    pub fn has_two_seats(&self) -> bool {
        self.games.len() == 2
    }

    pub fn game(&self, seat: Seat) -> &Game {
        &self.games[seat.index()]
    }

    pub fn first(&self) -> &Game {
        self.game(Seat::FIRST)
    }

    pub fn setup(&self) -> Setup {
        self.first().setup()
    }

    pub fn clock(&self) -> Duration {
        self.first().clock()
    }

    /// The first seat's.
    pub fn ending(&self) -> Option<Ending> {
        self.first().ending()
    }

    /// The one of two that has outlasted the other.
    pub fn winner(&self) -> Option<Seat> {
        let has_won = |&seat: &Seat| self.game(seat).ending() == Some(Ending::Won);
        if self.has_two_seats() { self.seats().find(has_won) } else { None }
    }

    /// Whether no piece was ever placed.
    pub fn is_blank(&self) -> bool {
        self.games.iter().all(Game::is_blank)
    }

    /// When anything that a board shows next changes by itself.
    pub fn deadline(&self) -> Option<Duration> {
        if self.ending().is_some() {
            return None;
        }
        let changes = self.games.iter().flat_map(|game| [game.deadline(), game.next_ripening()]);
        changes.flatten().min()
    }

    /// The boards take turns by their deadlines, so that each attack arrives at its own time.
    pub fn advance_to(&mut self, time: Duration) -> Vec<SeatEvent> {
        let time = time.max(self.clock());
        let mut all = Vec::new();
        while let Some((seat, due)) = self.next_due()
            && due <= time
        {
            let events = self.games[seat.index()].advance_to(due);
            self.follow(seat, events, &mut all);
        }
        for game in &mut self.games {
            game.advance_to(time);
        }
        all
    }

    /// A refused move gives `None`, and changes nothing.
    pub fn play(&mut self, SeatMove { seat, action }: SeatMove) -> Option<Vec<SeatEvent>> {
        let mut events = self.games.get_mut(seat.index())?.play(action)?;
        if matches!(action, Move::Left | Move::Right | Move::LeftWall | Move::RightWall) {
            events.insert(0, Event::Shifted);
        }
        let mut all = Vec::new();
        self.follow(seat, events, &mut all);
        Some(all)
    }

    pub fn abandon(&mut self) {
        for game in &mut self.games {
            game.abandon();
        }
    }

    /// Of two that are due in the same instant, the left.
    fn next_due(&self) -> Option<(Seat, Duration)> {
        let deadlines = self.seats().filter_map(|seat| Some((seat, self.game(seat).deadline()?)));
        deadlines.min_by_key(|&(_, due)| due)
    }

    /// Adds to `all` what has just happened on one board, and then what that does to the other.
    fn follow(&mut self, seat: Seat, events: Vec<Event>, all: &mut Vec<SeatEvent>) {
        let now = self.game(seat).clock();
        let mut answers = Vec::new();
        if let Some(other) = self.games.get_mut(seat.other().index()) {
            for event in &events {
                match event {
                    Event::Locked(lock) if lock.sent() > 0 => {
                        other.receive(lock.sent(), now);
                        answers.push(Event::Attacked(lock.sent()));
                    }
                    Event::Ended(_) => answers.extend(other.win_at(now)),
                    _ => {}
                }
            }
        }
        all.extend(with_seat(seat, events).chain(with_seat(seat.other(), answers)));
    }
}

fn with_seat(seat: Seat, events: Vec<Event>) -> impl Iterator<Item = SeatEvent> {
    events.into_iter().map(move |event| SeatEvent { seat, event })
}

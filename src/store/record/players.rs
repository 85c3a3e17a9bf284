//! Who plays each seat of a match.

use crate::engine::{Level, LevelSets, MOST_SEATS, Mode, Seat, Setup};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Players {
    seats: usize,
    /// The computer's level in each seat that it plays. People play the others.
    computers: [Option<Level>; MOST_SEATS],
    /// Between machines, the seat that is shown large.
    seen_from: Option<Seat>,
    /// Whether someone at another machine plays that seat.
    is_onlooker: bool,
}

impl Players {
    pub const SOLO: Self = Self::people(1);
    pub const TWO_PEOPLE: Self = Self::people(2);

    const fn people(seats: usize) -> Self {
        Self { seats, computers: [None; MOST_SEATS], seen_from: None, is_onlooker: false }
    }

    /// `computer_at` gives the level of each seat that the computer plays.
    pub fn new(seats: usize, computer_at: impl Fn(Seat) -> Option<Level>) -> Self {
        let mut players = Self::people(seats);
        for seat in players.seats() {
            players.computers[seat.index()] = computer_at(seat);
        }
        players
    }

    pub fn computers(levels: &[Level]) -> Self {
        Self::new(levels.len(), |seat| Some(levels[seat.index()]))
    }

    /// Each at a machine of their own. This one plays `own`.
    pub fn apart(self, own: Option<Seat>, seen_from: Option<Seat>) -> Self {
        let seen_from = seen_from.or(own).or(Some(Seat::FIRST));
        Self { seen_from, is_onlooker: seen_from != own, ..self }
    }

    pub fn are_apart(self) -> bool {
        self.seen_from.is_some()
    }

    pub fn is_onlooker(self) -> bool {
        self.is_onlooker
    }

    /// What Start gives.
    pub fn usual(setup: Setup) -> Self {
        let people = Self::people(setup.seats());
        match setup.mode.level_sets() {
            _ if setup.mode == Mode::Network => people.apart(Some(Seat::FIRST), None),
            LevelSets::Opponent => people.taken_over_at(Seat::FIRST, setup.level),
            _ => people,
        }
    }

    /// A person in `own_seat`, and the computer in the rest. Where a person was, it plays at `level`.
    pub fn taken_over_at(self, own_seat: Seat, level: Level) -> Self {
        Self::new(self.seats, |seat| {
            (seat != own_seat).then(|| self.computer_at(seat).unwrap_or(level))
        })
    }

    pub fn seats(self) -> impl ExactSizeIterator<Item = Seat> {
        Seat::all(self.seats)
    }

    pub fn computer_at(self, seat: Seat) -> Option<Level> {
        self.computers[seat.index()]
    }

    fn seats_of_people(self) -> impl Iterator<Item = Seat> {
        self.seats().filter(move |&seat| self.computer_at(seat).is_none())
    }

    /// The seat that the usual keys, the hints and the result belong to.
    pub fn own_seat(self) -> Seat {
        self.seen_from.or_else(|| self.seats_of_people().next()).unwrap_or(Seat::FIRST)
    }

    pub fn has_person(self) -> bool {
        self.seats_of_people().next().is_some()
    }

    /// Whether several people play, each with keys of their own.
    pub fn shares_keyboard(self) -> bool {
        !self.are_apart() && self.seats_of_people().count() > 1
    }

    /// Whether the computer or another machine plays this seat, and the eye and the ear are on another.
    pub fn is_opponent(self, seat: Seat) -> bool {
        (self.are_apart() || self.computer_at(seat).is_some()) && seat != self.own_seat()
    }

    /// The level of the strongest computer that plays against the own seat.
    pub fn opponent_level(self) -> Option<Level> {
        let opponents = self.seats().filter(|&seat| self.is_opponent(seat));
        opponents.filter_map(|seat| self.computer_at(seat)).max()
    }

    /// The same, where one person plays against the computer.
    pub fn versus_level(self) -> Option<Level> {
        self.opponent_level().filter(|_| !self.are_apart() && self.seats_of_people().count() == 1)
    }

    pub fn has_lone_player(self) -> bool {
        self.versus_level().is_some() || (self.are_apart() && !self.is_onlooker)
    }
}

//! All that a game began with: its rules, its seed and its players.

pub mod first_line;

use std::sync::Arc;
use std::time::SystemTime;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::{Players, RoomSeats};
use crate::engine::{
    Area, Game, Level, LevelSets, Match, Mode, Position, Scoring, Seat, Setup, StartPosition,
    Turning,
};
use crate::named::named_enum;
use crate::net::{MemberId, RoundSetup};
use crate::store::rules::{self, RulesFile};

/// What new games are written in. Each version has all that the one before has.
const VERSION: u64 = 4;

named_enum! {
    pub enum SeedSource {
        Random = "random",
        Chosen = "chosen",
        Daily = "daily",
    }
}

named_enum! {
    /// Who made the first moves.
    pub enum Origin {
        Player = "player",
        TakeOver = "take_over",
        Coach = "coach",
    }
}

/// What tells a game from all others, wherever its record lies. A copy of a record is the same game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct GameId {
    date: Timestamp,
    setup: Setup,
}

/// The game whose board and pieces another began with, through however many steps.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SourceGame {
    pub date: Timestamp,
    #[serde(default, skip_serializing_if = "is_default")]
    pub puzzle: Option<String>,
}

/// The fields are written in this order.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Header {
    /// The version and the revision stay as they were read, for as long as the game goes on.
    version: u64,
    rules: Turning,
    revision: u64,
    mode: Mode,
    level: Level,
    area: Area,
    scoring: Scoring,
    seed: u64,
    pub seed_source: SeedSource,
    pub origin: Origin,
    pub date: Timestamp,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub player: String,
    /// The computer's level in each seat that it plays.
    #[serde(default, skip_serializing_if = "is_default")]
    computer: Vec<Option<Level>>,
    #[serde(default, skip_serializing_if = "is_default")]
    handicap: Vec<u8>,
    /// The rounds that each seat had won before this one.
    #[serde(default, skip_serializing_if = "is_default")]
    rounds: Vec<u32>,
    #[serde(default, skip_serializing_if = "is_default")]
    rounds_to_win: u8,
    /// The computer's pieces a minute, where that is not its level's.
    #[serde(default, skip_serializing_if = "is_default")]
    pace: u16,
    /// In place of the mode's.
    #[serde(default, skip_serializing_if = "is_default")]
    own_rules: Option<Arc<RulesFile>>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub position: Option<Arc<Position>>,
    /// The name of the puzzle that the position is.
    #[serde(default, skip_serializing_if = "is_default")]
    pub puzzle: Option<String>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub taken_from: Option<SourceGame>,
    /// Where there are more than the mode's fewest.
    #[serde(default, skip_serializing_if = "is_default")]
    seats: usize,
    /// Of a round between machines, whose lines are batches.
    #[serde(default, skip_serializing_if = "is_default")]
    pub room: Option<RoomSeats>,
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

/// A list has an entry for each seat, or none if all would be blank.
fn unless_blank<T: Default + PartialEq>(by_seat: Vec<T>) -> Vec<T> {
    if by_seat.iter().all(is_default) { Vec::new() } else { by_seat }
}

/// The present time, to the millisecond.
pub fn now() -> Timestamp {
    let millis = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_millis();
    Timestamp::from_millisecond(millis as i64).unwrap_or_default()
}

impl Header {
    /// For a game that starts now.
    pub fn new(setup: Setup, seed_source: SeedSource, origin: Origin, player: &str) -> Self {
        let Setup {
            mode,
            area,
            level,
            scoring,
            seed,
            handicap,
            revision,
            turning,
            own_rules,
            rounds_to_win,
            pace,
            more_seats,
        } = setup;
        let header = Self {
            version: VERSION,
            rules: turning,
            revision,
            mode,
            level,
            area,
            scoring,
            seed,
            seed_source,
            origin,
            date: now(),
            player: player.trim().to_owned(),
            computer: Vec::new(),
            handicap: unless_blank(handicap[..setup.seats()].to_vec()),
            rounds: Vec::new(),
            rounds_to_win,
            pace,
            own_rules: own_rules.map(|rules| Arc::new(RulesFile::of(rules))),
            position: None,
            puzzle: None,
            taken_from: None,
            seats: if more_seats > 0 { setup.seats() } else { 0 },
            room: None,
        };
        header.with_players(Players::usual(setup))
    }

    /// As the machine of this member records it.
    pub fn of_round(round: &RoundSetup, setup: Setup, me: MemberId) -> Self {
        let own = round.seats.iter().find(|seated| seated.member == me).map(|it| &it.profile);
        let is_computer = own.is_some_and(|own| own.computer.is_some());
        let origin = if is_computer { Origin::Coach } else { Origin::Player };
        let file = round.terms.rules.clone().and_then(|text| rules::parse(text.into()).ok());
        Self {
            date: Timestamp::from_millisecond(round.date as i64).unwrap_or_default(),
            computer: unless_blank(round.seats.iter().map(|it| it.profile.computer).collect()),
            rounds: unless_blank(round.seats.iter().map(|it| it.wins).collect()),
            room: Some(RoomSeats::of(round, me)),
            ..Self::new(setup, SeedSource::Random, origin, own.map_or("", |own| &own.name))
        }
        .named_as(file.as_ref())
    }

    /// Gives its own rules, if it has any, the name and the base that they have in a file.
    pub fn named_as(mut self, file: Option<&RulesFile>) -> Self {
        if let (Some(own), Some(file)) = (&mut self.own_rules, file) {
            *own = Arc::new(RulesFile { rules: own.rules.clone(), ..file.clone() });
        }
        self
    }

    pub fn own_rules(&self) -> Option<&RulesFile> {
        self.own_rules.as_deref()
    }

    pub fn id(&self) -> GameId {
        GameId { date: self.date, setup: self.setup() }
    }

    /// The game that advice on this one is about: itself, unless it was taken from another.
    pub fn source(&self) -> SourceGame {
        let own = || SourceGame { date: self.date, puzzle: self.puzzle.clone() };
        self.taken_from.clone().unwrap_or_else(own)
    }

    /// For practising a position, from now.
    pub fn of_start_position(
        StartPosition { setup, position, puzzle, keeps_seed }: StartPosition,
        player: &str,
    ) -> Self {
        let source = if keeps_seed { SeedSource::Chosen } else { SeedSource::Random };
        let header = Self::new(setup, source, Origin::Player, player);
        Self { position: Some(Arc::new(position)), puzzle, ..header }
    }

    pub fn start_position(&self) -> Option<StartPosition> {
        let position = Position::clone(self.position.as_ref()?);
        let keeps_seed = self.seed_source != SeedSource::Random;
        Some(StartPosition {
            setup: self.setup(),
            position,
            puzzle: self.puzzle.clone(),
            keeps_seed,
        })
    }

    /// The match before its first move.
    pub fn new_match(&self) -> Match {
        match &self.position {
            Some(position) => Match::alone(Game::at_position(self.setup(), Arc::clone(position))),
            None => Match::new(self.setup()),
        }
    }

    /// Where the level sets the opponent, it becomes that opponent's.
    pub fn with_players(mut self, players: Players) -> Self {
        self.computer =
            unless_blank(players.seats().map(|seat| players.computer_at(seat)).collect());
        if self.mode.level_sets() == LevelSets::Opponent {
            self.level = players.opponent_level().unwrap_or(self.level);
        }
        self
    }

    pub fn players(&self) -> Players {
        let seats = self.seats.max(self.mode.seats());
        let players = Players::new(seats, |seat| *self.computer.get(seat.index())?);
        self.room.as_ref().map_or(players, |room| players.apart(room.own, room.seen_from))
    }

    /// For a game that starts now with a copy of this one's moves, and so under its revision.
    pub fn taken_over_by(&self, player: &str, seat: Seat) -> Self {
        let new = Self::new(self.setup(), self.seed_source, Origin::TakeOver, player)
            .named_as(self.own_rules());
        // A match between machines has no level for the computers that take people's places.
        let middling = Level::all().nth(2).filter(|_| self.mode == Mode::Network);
        let players = self.players().taken_over_at(seat, middling.unwrap_or(self.level));
        let (position, puzzle) = (self.position.clone(), self.puzzle.clone());
        let taken_from = Some(self.source());
        // The level is part of the rules that the copied moves were played by.
        let (version, level) = (self.version, self.level);
        Self { version, level, position, puzzle, taken_from, ..new.with_players(players) }
    }

    /// The rounds that each seat has won, with this one.
    pub fn rounds_after(&self, winner: Option<Seat>) -> Vec<u32> {
        let rounds_of = |seat: Seat| {
            let before = self.rounds.get(seat.index()).copied().unwrap_or(0);
            before.saturating_add((winner == Some(seat)).into())
        };
        self.players().seats().map(rounds_of).collect()
    }

    /// Whether this round has brought its winner to the rounds that win the match.
    pub fn is_match_decided(&self, winner: Option<Seat>) -> bool {
        let is_enough = |rounds: u32| rounds >= u32::from(self.rounds_to_win);
        self.rounds_to_win > 0 && self.rounds_after(winner).into_iter().any(is_enough)
    }

    /// The score of rounds goes on for as long as the same match is played again, and is open.
    pub fn after_round(mut self, last: &Self, winner: Option<Seat>) -> Self {
        let is_same =
            last.setup().choices() == self.setup().choices() && last.players() == self.players();
        if is_same && !last.is_match_decided(winner) {
            self.rounds = unless_blank(last.rounds_after(winner));
        }
        self
    }

    pub fn setup(&self) -> Setup {
        let usual = Setup::new(self.mode, self.seed).with_level(self.level);
        let setup = match &self.own_rules {
            Some(own) => usual.with_rules(&own.rules),
            None => usual.with_area(self.area).with_scoring(self.scoring),
        };
        let turning = if self.position.is_some() && self.own_rules.is_none() {
            self.rules
        } else {
            setup.turning
        };
        Setup { revision: self.revision, turning, ..setup }
            .with_seats(self.seats)
            .with_handicap(&self.handicap)
            .with_rounds_to_win(self.rounds_to_win)
            .with_pace(self.pace)
    }
}

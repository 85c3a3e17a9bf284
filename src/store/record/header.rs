//! A record's first line.

use std::sync::Arc;
use std::time::SystemTime;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::Lineup;
use crate::engine::{
    Area, Exercise, Game, Level, LevelSets, MOST_HANDICAP, Match, Mode, Position, RuleSet, Scoring,
    Seat, Setup,
};
use crate::named::{Named, named_enum};
use crate::store::Fault;

const FORMAT: &str = "skyblue-record";
/// The versions of the format for one board, for two, and for a position. The last is the newest.
const SOLO_VERSION: u64 = 1;
const MATCH_VERSION: u64 = 2;
const POSITION_VERSION: u64 = 3;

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

/// The fields are written in this order.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Header {
    /// The version and the revision stay as they were read, for as long as the game goes on.
    version: u64,
    rules: RuleSet,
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
    computer: [Option<Level>; 2],
    #[serde(default, skip_serializing_if = "is_default")]
    handicap: [u8; 2],
    /// The rounds that each seat had won before this one.
    #[serde(default, skip_serializing_if = "is_default")]
    pub rounds: [u32; 2],
    #[serde(default, skip_serializing_if = "is_default")]
    pub position: Option<Arc<Position>>,
    /// The name of the puzzle that the position is.
    #[serde(default, skip_serializing_if = "is_default")]
    pub puzzle: Option<String>,
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

#[derive(Serialize)]
struct FirstLine<'a> {
    format: &'a str,
    #[serde(flatten)]
    header: &'a Header,
}

/// The present time, to the millisecond.
pub fn now() -> Timestamp {
    let millis = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_millis();
    Timestamp::from_millisecond(millis as i64).unwrap_or_default()
}

impl Header {
    /// For a game that starts now.
    pub fn new(setup: Setup, seed_source: SeedSource, origin: Origin, player: &str) -> Self {
        let Setup { mode, area, level, scoring, seed, handicap, revision, rule_set } = setup;
        let header = Self {
            version: if mode.spec().seats == 1 { SOLO_VERSION } else { MATCH_VERSION },
            rules: rule_set,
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
            computer: [None; 2],
            handicap,
            rounds: [0; 2],
            position: None,
            puzzle: None,
        };
        header.with_lineup(Lineup::usual(setup))
    }

    /// For practising a position, from now.
    pub fn of_exercise(Exercise { setup, position, puzzle }: Exercise, player: &str) -> Self {
        let header = Self::new(setup, SeedSource::Chosen, Origin::Player, player);
        Self { version: POSITION_VERSION, position: Some(Arc::new(position)), puzzle, ..header }
    }

    pub fn exercise(&self) -> Option<Exercise> {
        let position = Position::clone(self.position.as_ref()?);
        Some(Exercise { setup: self.setup(), position, puzzle: self.puzzle.clone() })
    }

    /// Whether it starts from a position that has a goal.
    pub fn has_task(&self) -> bool {
        self.position.as_ref().is_some_and(|position| position.goal.is_some())
    }

    /// The match before its first move.
    pub fn new_match(&self) -> Match {
        match &self.position {
            Some(position) => Match::alone(Game::at_position(self.setup(), Arc::clone(position))),
            None => Match::new(self.setup()),
        }
    }

    /// Where the level sets the opponent, it follows the lineup.
    pub fn with_lineup(mut self, lineup: Lineup) -> Self {
        self.computer = Seat::BOTH.map(|seat| lineup.computer_at(seat));
        if self.mode.spec().level_sets == LevelSets::Opponent {
            self.level = lineup.computer_at(lineup.own_seat().other()).unwrap_or(self.level);
        }
        self
    }

    pub fn lineup(&self) -> Lineup {
        match self.computer {
            _ if self.mode.spec().seats == 1 => Lineup::Solo,
            [None, None] => Lineup::TwoPlayers,
            [None, Some(computer)] => Lineup::Versus { human: Seat::FIRST, computer },
            [Some(computer), None] => Lineup::Versus { human: Seat::SECOND, computer },
            [Some(left), Some(right)] => Lineup::Computers([left, right]),
        }
    }

    /// For a game that starts now with a copy of this one's moves, and so under its revision.
    pub fn taken_over_by(&self, player: &str, seat: Seat) -> Self {
        let new = Self::new(self.setup(), self.seed_source, Origin::TakeOver, player);
        let lineup = self.lineup().taken_over_at(seat, self.level);
        let (position, puzzle) = (self.position.clone(), self.puzzle.clone());
        Self { version: self.version, position, puzzle, ..new.with_lineup(lineup) }
    }

    pub fn rounds_after(&self, winner: Option<Seat>) -> [u32; 2] {
        Seat::BOTH
            .map(|seat| self.rounds[seat.index()].saturating_add((winner == Some(seat)).into()))
    }

    pub fn setup(&self) -> Setup {
        let usual = Setup::new(self.mode, self.seed);
        let rule_set = if self.position.is_some() { self.rules } else { usual.rule_set };
        Setup { revision: self.revision, rule_set, ..usual }
            .with_level(self.level)
            .with_area(self.area)
            .with_scoring(self.scoring)
            .with_handicap(self.handicap)
    }

    /// In ASCII, so that no editor or mail program can garble the player's name.
    pub(super) fn to_line(&self) -> String {
        let json = serde_json::json!(FirstLine { format: FORMAT, header: self }).to_string();
        let mut line = String::new();
        for unit in json.encode_utf16() {
            match u8::try_from(unit) {
                Ok(byte) if byte.is_ascii() => line.push(byte.into()),
                _ => line.push_str(&format!("\\u{unit:04x}")),
            }
        }
        line + "\n"
    }

    pub(super) fn from_line(line: &str) -> Result<Self, Fault> {
        let fields: Value = serde_json::from_str(line).map_err(|_| Fault::NotARecord)?;
        if fields["format"] != FORMAT {
            return Err(Fault::NotARecord);
        }
        // These come first, because a newer record may have a mode that is unknown here.
        check_number(&fields, "version", POSITION_VERSION)?;
        let rules = fields["rules"].as_str().and_then(RuleSet::from_name);
        check_number(&fields, "revision", rules.map_or(1, |rules| rules.rules().revision))?;

        let header = Self::deserialize(&fields)
            .map_err(|error| Fault::BadHeader { detail: error.to_string() })?;
        if header.rules != header.setup().rule_set() {
            return Err(Fault::BadHeader { detail: "`rules`".into() });
        }
        if header.handicap.iter().any(|&rows| rows > MOST_HANDICAP) {
            return Err(Fault::BadHeader { detail: "`handicap`".into() });
        }
        let is_playable =
            |position: &Position| header.mode == Mode::Practice && position.suits(header.area);
        if !header.position.as_deref().is_none_or(is_playable) {
            return Err(Fault::BadHeader { detail: "`position`".into() });
        }
        Ok(header)
    }
}

fn check_number(fields: &Value, key: &str, newest: u64) -> Result<(), Fault> {
    match fields[key].as_u64() {
        Some(number) if number > newest => Err(Fault::NewerRecord),
        Some(1..) => Ok(()),
        _ => Err(Fault::BadHeader { detail: format!("`{key}`") }),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_version_and_the_revision_outlast_writing_and_a_take_over() {
        let new = Header::new(Setup::new(Mode::Sprint, 1), SeedSource::Random, Origin::Player, "");
        let line = Header { version: 9, revision: 7, ..new }.to_line();
        let read: Header = serde_json::from_str(&line).unwrap();
        assert_eq!(read.to_line(), line);
        let taken_over = read.taken_over_by("Ann", Seat::FIRST).to_line();
        assert!(taken_over.contains(r#""version":9,"rules":"modern","revision":7,"#));
        assert!(taken_over.contains(r#""origin":"take_over""#));
    }

    #[test]
    fn a_position_that_cannot_be_played_is_a_bad_header() {
        let exercise = crate::engine::testing::exercise("TI", None, &["XXXX.ZZ..."]);
        let line = Header::of_exercise(exercise.clone(), "").to_line();
        assert!(line.contains(r#""position":{"rows":["XXXX.ZZ..."],"queue":"TI"}"#));
        assert_eq!(Header::from_line(&line).unwrap().exercise(), Some(exercise));
        let long_queue = format!(r#""{}""#, "T".repeat(1001));
        let changes =
            [("ZZ...", "ZZ"), ("ZZ", "Z?"), (r#""TI""#, &long_queue), ("practice", "sprint")];
        for (old, new) in changes {
            let read = Header::from_line(&line.replace(old, new));
            assert!(matches!(read, Err(Fault::BadHeader { .. })), "{new}");
        }
    }
}

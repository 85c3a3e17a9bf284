//! A record's first line.

use std::time::SystemTime;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::engine::{Area, Level, Mode, RuleSet, Scoring, Setup};
use crate::named::named_enum;
use crate::store::Fault;

const FORMAT: &str = "skyblue-record";
const VERSION: u64 = 1;
/// A change to how any move plays out needs a new revision, and the old one must stay playable.
const REVISION: u64 = 1;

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

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Header {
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
}

/// The header as it is written, after the fields that say how to read the rest.
#[derive(Serialize)]
struct Written<'a> {
    format: &'a str,
    version: u64,
    rules: RuleSet,
    revision: u64,
    #[serde(flatten)]
    header: &'a Header,
}

/// To the millisecond.
pub fn now() -> Timestamp {
    let millis = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_millis();
    Timestamp::from_millisecond(millis as i64).unwrap_or_default()
}

impl Header {
    /// For a game that starts now.
    pub fn new(setup: Setup, seed_source: SeedSource, origin: Origin, player: &str) -> Self {
        let Setup { mode, area, level, scoring, seed } = setup;
        Self {
            mode,
            level,
            area,
            scoring,
            seed,
            seed_source,
            origin,
            date: now(),
            player: player.trim().to_owned(),
        }
    }

    pub fn setup(&self) -> Setup {
        Setup::new(self.mode, self.seed)
            .with_level(self.level)
            .with_area(self.area)
            .with_scoring(self.scoring)
    }

    /// In ASCII, so that no editor or mail program can garble the player's name.
    pub(super) fn to_line(&self) -> String {
        let rules = self.setup().rule_set();
        let written =
            Written { format: FORMAT, version: VERSION, rules, revision: REVISION, header: self };
        let escape = |unit: u16| match u8::try_from(unit) {
            Ok(byte) if byte.is_ascii() => char::from(byte).to_string(),
            _ => format!("\\u{unit:04x}"),
        };
        serde_json::json!(written).to_string().encode_utf16().map(escape).collect::<String>() + "\n"
    }

    pub(super) fn from_line(line: &str) -> Result<Self, Fault> {
        let fields: Value = serde_json::from_str(line).map_err(|_| Fault::NotARecord)?;
        if fields["format"] != FORMAT {
            return Err(Fault::NotARecord);
        }
        for (key, known) in [("version", VERSION), ("revision", REVISION)] {
            match fields[key].as_u64() {
                Some(number) if number > known => return Err(Fault::NewerRecord),
                Some(1..) => {}
                _ => return Err(Fault::BadHeader { detail: format!("`{key}`") }),
            }
        }
        let header = Self::deserialize(&fields)
            .map_err(|error| Fault::BadHeader { detail: error.to_string() })?;
        if fields["rules"] != serde_json::json!(header.setup().rule_set()) {
            return Err(Fault::BadHeader { detail: "`rules`".into() });
        }
        Ok(header)
    }
}

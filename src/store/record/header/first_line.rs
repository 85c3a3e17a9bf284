//! A header as a record's first line.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{Header, VERSION, unless_blank};
use crate::engine::{MOST_HANDICAP, Mode, Position, Rules, Turning};
use crate::store::rules::RulesFile;
use crate::store::{Fault, json};

const FORMAT: &str = "skyblue-record";

#[derive(Serialize)]
struct FirstLine<'a> {
    format: &'a str,
    #[serde(flatten)]
    header: &'a Header,
}

impl Header {
    /// In ASCII, so that no editor or mail program can garble the player's name.
    pub(in crate::store::record) fn to_line(&self) -> String {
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

    pub(in crate::store::record) fn from_line(line: &str) -> Result<Self, Fault> {
        let fields: Value = serde_json::from_str(line).map_err(|_| Fault::NotARecord)?;
        if fields["format"] != FORMAT {
            return Err(Fault::NotARecord);
        }
        // These come first, because a newer record may have a mode that is unknown here.
        check_number(&fields, "version", VERSION)?;
        let rules =
            Turning::deserialize(&fields["rules"]).map_err(|_| Fault::bad_header("rules"))?;
        check_number(&fields, "revision", Rules::newest_revision(rules))?;

        let mut header = json::typed::<Self>(&fields).map_err(|key| Fault::BadHeader { key })?;
        let suits_mode = |own: &RulesFile| match header.mode {
            Mode::Custom => !own.rules.is_match(),
            mode => mode.seats() > 1,
        };
        if !header.own_rules().is_none_or(suits_mode) {
            return Err(Fault::bad_header("own_rules"));
        }
        if header.rules != header.setup().turning {
            return Err(Fault::bad_header("rules"));
        }
        let seats = header.setup().seats();
        if header.seats != 0 && header.seats != seats {
            return Err(Fault::bad_header("seats"));
        }
        if header
            .room
            .as_ref()
            .is_some_and(|room| header.mode != Mode::Network || !room.suits(seats))
        {
            return Err(Fault::bad_header("room"));
        }
        header.computer = unless_blank(header.computer);
        header.handicap = unless_blank(header.handicap);
        header.rounds = unless_blank(header.rounds);
        let lists = [
            ("computer", header.computer.len()),
            ("handicap", header.handicap.len()),
            ("rounds", header.rounds.len()),
        ];
        for (key, length) in lists {
            if length != 0 && length != seats {
                return Err(Fault::bad_header(key));
            }
        }
        if header.handicap.iter().any(|&rows| rows > MOST_HANDICAP) {
            return Err(Fault::bad_header("handicap"));
        }
        let is_playable = |position: &Position| {
            header.setup().rules().undo && position.suits(header.setup().area)
        };
        if !header.position.as_deref().is_none_or(is_playable) {
            return Err(Fault::bad_header("position"));
        }
        Ok(header)
    }
}

pub fn is_record(start: &str) -> bool {
    start.contains(FORMAT)
}

/// The same record under another player's name.
pub fn with_player(record: &str, player: &str) -> Result<String, Fault> {
    let (first, rest) = record.trim_start().split_once(['\r', '\n']).unwrap_or((record, ""));
    let header = Header { player: player.to_owned(), ..Header::from_line(first.trim())? };
    let rest = rest.replace("\r\n", "\n").replace('\r', "\n");
    Ok(header.to_line() + rest.trim_start())
}

fn check_number(fields: &Value, key: &str, newest: u64) -> Result<(), Fault> {
    match fields[key].as_u64() {
        Some(number) if number > newest => Err(Fault::Newer),
        Some(1..) => Ok(()),
        _ => Err(Fault::bad_header(key)),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::{Seat, Setup};
    use crate::store::record::{Origin, SeedSource};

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
    fn a_list_has_an_entry_for_each_seat_unless_it_is_blank() {
        let read = |mode, list: &str| {
            let header = Header::new(Setup::new(mode, 1), SeedSource::Random, Origin::Player, "");
            let line = header.to_line().replace(r#""seed":"#, &format!(r#"{list},"seed":"#));
            Header::from_line(&line).map(|read| read == header)
        };
        for blank in [r#""rounds":[0,0]"#, r#""handicap":[0,0]"#, r#""computer":[null,null]"#] {
            assert_eq!(read(Mode::Sprint, blank), Ok(true));
        }
        let too_many = read(Mode::TwoPlayers, r#""rounds":[1,2,3]"#);
        assert_eq!(too_many, Err(Fault::bad_header("rounds")));
    }

    #[test]
    fn a_position_that_cannot_be_played_is_a_bad_header() {
        let start = crate::engine::testing::start_position("TI", None, &["XXXX.ZZ..."]);
        let line = Header::of_start_position(start.clone(), "").to_line();
        assert!(line.contains(r#""position":{"rows":["XXXX.ZZ..."],"queue":"TI"}"#));
        assert_eq!(Header::from_line(&line).unwrap().start_position(), Some(start));
        let long_queue = format!(r#""{}""#, "T".repeat(5001));
        let changes =
            [("ZZ...", "ZZ"), ("ZZ", "Z?"), (r#""TI""#, &long_queue), ("practice", "sprint")];
        for (old, new) in changes {
            let read = Header::from_line(&line.replace(old, new));
            assert!(matches!(read, Err(Fault::BadHeader { .. })), "{new}");
        }
    }
}

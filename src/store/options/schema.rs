//! What each option may be, and how loosely it may be written.

use std::collections::HashSet;
use std::ops::RangeInclusive;

use serde_json::{Map, Value};

use super::{
    Allowed, BlockStyle, Colours, Effects, FinesseHelp, Language, Listed, Options, Renderer, Rgb,
    Theme, clashes, spelling, words,
};
use crate::engine::{Area, Level, MOST_HANDICAP, Mode, Scoring};
use crate::input::{Chord, Handling, PadButton, Side};
use crate::named::{Named, same_name};
use crate::store::Fault;

pub const VOLUMES: RangeInclusive<i32> = 0..=100;
pub const SCALES: RangeInclusive<i32> = 75..=200;
pub const HANDICAPS: RangeInclusive<i32> = 0..=MOST_HANDICAP as i32;
pub const LONGEST_NAME: usize = 24;
/// Any further faults of a file are only counted.
const MOST_FAULTS: usize = 6;

/// The rule for an option, by its dotted name.
fn allowed(key: &str, default: &Value) -> Allowed {
    let key = without_owner(key);
    match key {
        "area" => Allowed::Area,
        _ if default.is_object() => Allowed::Group,
        "version" => Allowed::Number(1..=i32::MAX),
        "mode" => Allowed::Choice(Mode::NAMES),
        "level" => Allowed::Level,
        "area.columns" => Allowed::Number(Area::COLUMNS),
        "area.rows" => Allowed::Number(Area::ROWS),
        "colours" => Allowed::Choice(Colours::NAMES),
        "effects" => Allowed::Choice(Effects::NAMES),
        "finesse" => Allowed::Choice(FinesseHelp::NAMES),
        "renderer" => Allowed::Choice(Renderer::NAMES),
        "block_style" => Allowed::Choice(BlockStyle::NAMES),
        "scoring" => Allowed::Choice(Scoring::NAMES),
        "music_volume" | "effects_volume" => Allowed::Number(VOLUMES),
        "player_name" => Allowed::Name,
        "language" => Allowed::Choice(Language::NAMES),
        "theme" => Allowed::Choice(Theme::NAMES),
        "interface_scale" => Allowed::Number(SCALES),
        "handling.repeat_delay_ms" => Allowed::Number(Handling::DELAYS),
        "handling.repeat_interval_ms" => Allowed::Number(Handling::INTERVALS),
        "handling.soft_drop_speed" => Allowed::Speed,
        "handicap" | "versus_handicap.player" | "versus_handicap.computer" => {
            Allowed::Number(HANDICAPS)
        }
        "two_players.first_gamepad" => Allowed::Choice(Side::NAMES),
        "history.mode" => Allowed::Choice(Listed::names()),
        _ if key.starts_with("custom_colours.") => Allowed::Colour,
        _ if key.starts_with("keys.") => Allowed::Keys,
        _ if key.starts_with("buttons.") => Allowed::Buttons,
        _ => Allowed::Flag,
    }
}

/// An option of one game, or of one of two players, has the rule of its namesake at the top of the file.
fn without_owner(key: &str) -> &str {
    let rest = key.strip_prefix("two_players.").or(key.strip_prefix("games."));
    rest.and_then(|rest| rest.split_once('.')).map_or(key, |(_owner, option)| option)
}

/// The defaults, overlaid with whatever can be understood of `written`.
pub fn read(written: &Map<String, Value>) -> (Options, Vec<Fault>) {
    let defaults = Options::default();
    let mut merged = defaults.to_json();
    let mut overlay = Overlay::default();
    overlay.apply(&mut merged, written, "");
    let Overlay { set_keys, mut faults } = overlay;
    let mut options: Options = serde_json::from_value(merged).unwrap_or_else(|_| defaults.clone());

    if options.version > defaults.version {
        faults.retain(|fault| !matches!(fault, Fault::UnknownKey { .. }));
        faults.insert(0, Fault::NewerOptions);
    }
    options.version = defaults.version;

    faults.extend(clashes::settle(&mut options, &set_keys));
    (options, first_few(faults))
}

fn first_few(mut faults: Vec<Fault>) -> Vec<Fault> {
    if faults.len() > MOST_FAULTS {
        let count = faults.len() - MOST_FAULTS;
        faults.truncate(MOST_FAULTS);
        faults.push(Fault::More { count });
    }
    for fault in &mut faults {
        if let Fault::UnknownKey { key } = fault
            && let Some(nearest) = spelling::nearest_key(key)
        {
            *fault = Fault::Misspelt { key: key.clone(), nearest };
        }
    }
    faults
}

#[derive(Default)]
struct Overlay {
    /// The dotted names of the options that the file has set.
    set_keys: HashSet<String>,
    faults: Vec<Fault>,
}

impl Overlay {
    fn apply(&mut self, group: &mut Value, written: &Map<String, Value>, prefix: &str) {
        let Some(group) = group.as_object_mut() else { return };
        for (spelled, found) in written {
            let Some((name, value)) = group.iter_mut().find(|(name, _)| same_name(name, spelled))
            else {
                self.faults.push(Fault::UnknownKey { key: format!("{prefix}{spelled}") });
                continue;
            };
            let key = format!("{prefix}{name}");
            let allowed = allowed(&key, value);
            if let (Allowed::Group | Allowed::Area, Value::Object(inner)) = (&allowed, found) {
                self.apply(value, inner, &format!("{key}."));
                continue;
            }
            let mut refused = Vec::new();
            let parsed = allowed.parse(found, &mut refused);
            for item in refused {
                let found = item.to_string();
                self.faults.push(Fault::BadValue {
                    key: key.clone(),
                    found,
                    allowed: allowed.clone(),
                });
            }
            if let Some(parsed) = parsed {
                *value = parsed;
                self.set_keys.insert(key);
            }
        }
    }
}

impl Allowed {
    /// The canonical form of a value. Whatever is not allowed is added to `refused`.
    fn parse<'a>(&self, found: &'a Value, refused: &mut Vec<&'a Value>) -> Option<Value> {
        if matches!(self, Self::Keys | Self::Buttons) {
            return self.parse_list(found, refused);
        }
        let parsed = self.parse_item(found);
        if parsed.is_none() {
            refused.push(found);
        }
        parsed
    }

    /// A bare item counts as a list of one. A bad item is dropped, and the others are kept,
    /// once each.
    fn parse_list<'a>(&self, found: &'a Value, refused: &mut Vec<&'a Value>) -> Option<Value> {
        let items = match found {
            Value::Array(items) => items.as_slice(),
            item => std::slice::from_ref(item),
        };
        let mut parsed = Vec::new();
        for item in items {
            match self.parse_item(item) {
                Some(value) if parsed.contains(&value) => {}
                Some(value) => parsed.push(value),
                None => refused.push(item),
            }
        }
        let are_all_bad = parsed.is_empty() && !items.is_empty();
        if are_all_bad { None } else { Some(parsed.into()) }
    }

    fn parse_item(&self, found: &Value) -> Option<Value> {
        let text = match found {
            Value::String(text) => text.trim().to_owned(),
            Value::Bool(_) | Value::Number(_) => found.to_string(),
            _ => return None,
        };
        let is_one_of =
            |words: [&str; 4]| words.iter().any(|word| word.eq_ignore_ascii_case(&text));
        match self {
            Self::Flag if is_one_of(["true", "yes", "on", "1"]) => Some(true.into()),
            Self::Flag if is_one_of(["false", "no", "off", "0"]) => Some(false.into()),
            Self::Flag | Self::Group => None,
            Self::Name => (text.chars().count() <= LONGEST_NAME).then(|| text.into()),
            Self::Number(range) => {
                let number: f64 = text.parse().ok()?;
                let whole = number as i32;
                (f64::from(whole) == number && range.contains(&whole)).then(|| whole.into())
            }
            Self::Choice(names) => words::choice(names, &text).map(Value::from),
            Self::Level => match words::level(&text) {
                Some(number) => Some(number.into()),
                None => Self::Number(1..=Level::LAST.number() as i32).parse_item(found),
            },
            Self::Area => words::area(&text).map(|area| serde_json::json!(area)),
            Self::Speed if same_name(Handling::INSTANT, &text) => Some(Handling::INSTANT.into()),
            Self::Speed => Self::Number(Handling::SPEEDS).parse_item(found),
            // A bare number could as well be decimal.
            Self::Colour => Rgb::parse(found.as_str()?).map(|colour| colour.to_string().into()),
            Self::Buttons => Self::Choice(PadButton::NAMES).parse_item(found),
            Self::Keys => Chord::parse(&text).map(|chord| chord.to_string().into()),
        }
    }
}

//! What each option may be, and how loosely it may be written.

use std::collections::HashSet;
use std::ops::RangeInclusive;

use serde_json::{Map, Value};

use super::{
    BlockStyle, Colours, Effects, FinesseHelp, Language, Listed, Options, Renderer, Theme, clashes,
};
use crate::engine::{Area, FASTEST_PACE, MOST_HANDICAP, MOST_ROUNDS_TO_WIN, Mode, Scoring};
use crate::input::{Handling, Side};
use crate::named::{Named, same_name};
use crate::store::rules::RulesFile;
use crate::store::{Allowed, Fault, spelling};

pub const VOLUMES: RangeInclusive<i32> = 0..=100;
pub const SCALES: RangeInclusive<i32> = 75..=200;
pub const HANDICAPS: RangeInclusive<i32> = 0..=MOST_HANDICAP as i32;
const ROUNDS_TO_WIN: RangeInclusive<i32> = 0..=MOST_ROUNDS_TO_WIN as i32;
const PACES: RangeInclusive<i32> = 0..=FASTEST_PACE as i32;
pub const LONGEST_NAME: usize = crate::net::LONGEST_NAME;
/// Any further faults of a file are only counted.
const MOST_FAULTS: usize = 6;

/// The rule for an option, by its dotted name.
fn allowed(key: &str, default: &Value) -> Allowed {
    let key = without_owner(key);
    match key {
        "area" => Allowed::Area,
        "rules" | "matches.rules" => Allowed::Rules,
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
        "player_name" => Allowed::Name(LONGEST_NAME),
        "relay" => Allowed::Address,
        "language" => Allowed::Choice(Language::NAMES),
        "theme" => Allowed::Choice(Theme::NAMES),
        "interface_scale" => Allowed::Number(SCALES),
        "handling.repeat_delay_ms" => Allowed::Number(Handling::DELAYS),
        "handling.repeat_interval_ms" => Allowed::Number(Handling::INTERVALS),
        "handling.cut_delay_ms" => Allowed::Number(Handling::CUT_DELAYS),
        "handling.soft_drop_speed" => Allowed::NumberOr(Handling::SPEEDS, &[Handling::INSTANT]),
        "matches.rounds_to_win" => Allowed::Number(ROUNDS_TO_WIN),
        "matches.pace" => Allowed::Number(PACES),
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
    let is_refused = |fault: &Fault| matches!(fault, Fault::InOption { key, .. } if key == "rules");
    if options.mode == Mode::Custom && faults.iter().any(is_refused) {
        options.choose_mode(defaults.mode);
    }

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
            && let Some(nearest) = spelling::nearest_key(key, &Options::default().to_json())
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
            if let (Allowed::Rules, Value::Object(_) | Value::Null) = (&allowed, found) {
                match found.as_object().map(RulesFile::from_json).transpose() {
                    Ok(rules) => *value = serde_json::json!(rules),
                    Err(fault) => self.faults.push(Fault::InOption { key, fault: Box::new(fault) }),
                }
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

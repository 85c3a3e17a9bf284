//! A rules file: a name, a mode to start from, and the settings that replace that mode's.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use serde_json::{Map, Value, json};

use super::setting::Setting;
use super::table::SETTINGS;
use crate::engine::{GarbageRules, Goal, Mode, Ranking, Rules, RulesError};
use crate::named::{Named, same_name};
use crate::store::{Allowed, BadRule, Fault, spelling};

pub(super) const FORMAT: &str = "skyblue-rules";
const VERSION: u64 = 1;
pub const LONGEST_RULES_NAME: usize = 60;
const ABOUT_THE_FILE: [&str; 4] = ["format", "version", "name", "base"];

/// Its rules have passed their check. Serde reads and writes it as a whole file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RulesFile {
    /// It may be empty.
    pub name: String,
    pub base: Mode,
    pub rules: Rules,
}

impl RulesFile {
    /// With the mode that they differ least from.
    pub fn of(rules: &Rules) -> Self {
        let based_on = |&base: &Mode| Self { name: String::new(), base, rules: rules.clone() };
        let others = Mode::ALL.iter().filter(|&&mode| mode != Mode::Custom).map(based_on);
        others.min_by_key(|file| file.changes().count()).unwrap_or_else(|| based_on(&Mode::Custom))
    }

    /// The settings in which it is unlike its base, and that make a difference.
    pub fn changes(&self) -> impl Iterator<Item = &'static Setting> {
        self.differences().into_iter().filter(|setting| (setting.applies)(&self.rules))
    }

    /// One change can bring another with it, so each is held against the base as changed so far.
    fn differences(&self) -> Vec<&'static Setting> {
        let (mut so_far, mut differences) = (ready_for_changes(self.base.rules()), Vec::new());
        for setting in SETTINGS {
            let value = setting.to_json(&self.rules);
            if value != setting.to_json(&so_far) && setting.read(&value, &mut so_far).is_some() {
                differences.push(setting);
            }
        }
        differences
    }

    /// With every setting, so that it keeps its meaning whatever becomes of its base.
    pub fn whole(&self) -> Value {
        self.with_settings(SETTINGS.iter())
    }

    /// Short enough for a message.
    pub fn brief(&self) -> Value {
        self.with_settings(self.differences().into_iter())
    }

    fn with_settings<'a>(&self, settings: impl Iterator<Item = &'a Setting>) -> Value {
        let mut file =
            json!({"format": FORMAT, "version": VERSION, "name": self.name, "base": self.base});
        for setting in settings {
            let place = setting.key.split('.').fold(&mut file, |object, name| &mut object[name]);
            *place = setting.to_json(&self.rules);
        }
        file
    }

    pub fn from_json(written: &Map<String, Value>) -> Result<Self, Fault> {
        let written = Written::of(written);
        written.check_format()?;
        written.check_keys()?;
        let name = written.value("name", Allowed::Name(LONGEST_RULES_NAME))?;
        let base = written.value("base", Allowed::Choice(Mode::NAMES))?;
        let base = base.as_str().and_then(Mode::from_name).ok_or(BadRule::NoBase)?;
        let mut rules = ready_for_changes(base.rules());
        for setting in SETTINGS {
            if let Some(found) = written.get(setting.key) {
                setting
                    .read(found, &mut rules)
                    .ok_or_else(|| bad_value(setting.key, found, setting.allowed(&rules)))?;
            }
        }
        // A whole file has level 1 for a gravity that has none. Any other would be played slower than meant.
        let start_level = written.value("start_level", Allowed::Number(0..=i32::MAX))?;
        if rules.gravity.start().is_none() && start_level.as_u64() > Some(1) {
            return Err(BadRule::Clash { key: "start_level", other: "gravity" }.into());
        }
        drop_what_clashes(&mut rules, written.get("goal").is_some());
        rules.check().map_err(|error| written.refusal(error))?;
        Ok(Self { name: name.as_str().unwrap_or_default().to_owned(), base, rules })
    }
}

/// Rules that are unranked only for their undo, or as a match, get a ranking for when that goes.
pub fn ready_for_changes(rules: Rules) -> Rules {
    if rules.undo || rules.is_match() { Rules { ranking: Ranking::Score, ..rules } } else { rules }
}

/// Drops a goal that cannot be reached any more, unless it was asked for, and a ranking that the
/// rules cannot have.
pub fn drop_what_clashes(rules: &mut Rules, is_goal_asked_for: bool) {
    // With or without that goal, endless digging is the same game.
    let never_ends =
        rules.goal == Some(Goal::Garbage) && rules.garbage.rows == GarbageRules::ENDLESS;
    // Without its goal, a match would be a game for one.
    let can_go = !is_goal_asked_for && !rules.is_match();
    if never_ends || (can_go && rules.check_goal().is_err()) {
        rules.goal = None;
    }
    if rules.undo || rules.is_match() {
        rules.ranking = Ranking::None;
    } else if rules.is_race() && rules.goal.is_none() {
        rules.ranking = Ranking::Score;
    }
}

/// The keys of a file, with a dot between an object's name and those in it.
struct Written<'a>(Vec<(String, &'a Value)>);

impl<'a> Written<'a> {
    fn of(file: &'a Map<String, Value>) -> Self {
        let mut keys = Vec::new();
        for (name, value) in file {
            match value {
                Value::Object(inner) if is_group(name) => {
                    keys.extend(inner.iter().map(|(key, value)| (format!("{name}.{key}"), value)));
                }
                _ => keys.push((name.clone(), value)),
            }
        }
        Self(keys)
    }

    /// However it is spelled, the last wins.
    fn get(&self, key: &str) -> Option<&'a Value> {
        self.0.iter().rfind(|(spelled, _)| same_name(spelled, key)).map(|&(_, value)| value)
    }

    /// Null if it is left out.
    fn value(&self, key: &str, allowed: Allowed) -> Result<Value, BadRule> {
        let Some(found) = self.get(key) else { return Ok(Value::Null) };
        allowed.parse_item(found).ok_or_else(|| bad_value(key, found, allowed))
    }

    fn check_format(&self) -> Result<(), Fault> {
        self.value("format", Allowed::Choice(&[FORMAT]))?;
        let version = self.value("version", Allowed::Number(1..=i32::MAX))?;
        if version.as_u64() > Some(VERSION) { Err(Fault::Newer) } else { Ok(()) }
    }

    fn check_keys(&self) -> Result<(), BadRule> {
        let all = || ABOUT_THE_FILE.into_iter().chain(SETTINGS.iter().map(|setting| setting.key));
        let is_unknown = |(spelled, _): &&(String, _)| !all().any(|key| same_name(key, spelled));
        let Some((key, found)) = self.0.iter().find(is_unknown) else { return Ok(()) };
        if is_group(key) {
            return Err(bad_value(key, found, Allowed::Group));
        }
        let whole = RulesFile::of(&Mode::Custom.rules()).whole();
        let known = match spelling::nearest_key(key, &whole) {
            Some(nearest) => vec![nearest],
            None => all().map(str::to_owned).collect(),
        };
        Err(BadRule::UnknownKey { key: key.clone(), known })
    }

    fn refusal(&self, error: RulesError) -> BadRule {
        match error {
            RulesError::Clash { rule, other } => BadRule::Clash { key: rule, other },
            RulesError::OutOfRange { rule, allowed } => {
                let allowed = Allowed::Number(*allowed.start() as i32..=*allowed.end() as i32);
                bad_value(rule, self.get(rule).unwrap_or(&Value::Null), allowed)
            }
            RulesError::NeedsPosition => bad_value("goal", &Value::Null, Allowed::Goal),
        }
    }
}

fn is_group(name: &str) -> bool {
    let mut groups = SETTINGS.iter().filter_map(|setting| setting.key.split_once('.'));
    groups.any(|(group, _)| same_name(group, name))
}

fn bad_value(key: &str, found: &Value, allowed: Allowed) -> BadRule {
    BadRule::Value { key: key.to_owned(), found: found.to_string(), allowed }
}

impl Serialize for RulesFile {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.whole().serialize(serializer)
    }
}

impl<'a> Deserialize<'a> for RulesFile {
    fn deserialize<D: Deserializer<'a>>(deserializer: D) -> Result<Self, D::Error> {
        Self::from_json(&Map::deserialize(deserializer)?).map_err(|_| D::Error::custom("bad rules"))
    }
}

/// Whether it has keys, and all of them are those of a rules file.
pub(super) fn has_only_known_keys(written: &Map<String, Value>) -> bool {
    !written.is_empty() && Written::of(written).check_keys().is_ok()
}

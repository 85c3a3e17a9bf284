//! Finds the option that a misspelt key was meant to be.

use serde_json::Value;

use super::Options;

/// One slip in four letters.
const LEAST_LIKENESS: f64 = 0.7;
const LONGEST_KEY: usize = 64;

/// Keys are dotted, as in `area.rows`. One that is outside its group is found too.
pub fn nearest_key(unknown: &str) -> Option<String> {
    if unknown.len() > LONGEST_KEY {
        return None;
    }
    let unknown = unknown.trim().to_lowercase();
    let (group, name) = split(&unknown);
    let mut nearest = None;
    let mut best = (LEAST_LIKENESS, false);
    for key in known_keys() {
        let (known_group, known_name) = split(&key);
        // Of two names that are as alike, the one in the same group wins.
        let merit =
            (strsim::normalized_damerau_levenshtein(name, known_name), group == known_group);
        if merit > best {
            best = merit;
            nearest = Some(key);
        }
    }
    // A dotted key at the top of the file is not read, and naming it again would not help.
    nearest.filter(|key| *key != unknown)
}

fn split(key: &str) -> (&str, &str) {
    key.split_once('.').unwrap_or(("", key))
}

fn known_keys() -> Vec<String> {
    let Value::Object(defaults) = Options::default().to_json() else { return Vec::new() };
    let mut keys = Vec::new();
    for (name, value) in defaults {
        if let Value::Object(group) = value {
            keys.extend(group.keys().map(|inner| format!("{name}.{inner}")));
        }
        keys.push(name);
    }
    keys
}

//! Finds the key that a misspelt one was meant to be.

use serde_json::Value;

/// One slip in four letters.
const LEAST_LIKENESS: f64 = 0.7;
const LONGEST_KEY: usize = 64;

/// Keys are dotted, as in `area.rows`. One that is outside its group is found too. `whole` has them all.
pub fn nearest_key(unknown: &str, whole: &Value) -> Option<String> {
    if unknown.len() > LONGEST_KEY {
        return None;
    }
    let unknown = unknown.trim().to_lowercase();
    let (group, name) = split(&unknown);
    let mut nearest = None;
    let mut best = (LEAST_LIKENESS, false, 0);
    for key in keys_in(whole, "") {
        let (known_group, known_name) = split(&key);
        let likeness = strsim::normalized_damerau_levenshtein(name, known_name);
        // Of two names that are as alike, the one in the nearer group wins.
        let merit = (likeness, group == known_group, shared_levels(group, known_group));
        if merit > best {
            best = merit;
            nearest = Some(key);
        }
    }
    // A dotted key at the top of the file is not read, and naming it again would not help.
    nearest.filter(|key| *key != unknown)
}

fn split(key: &str) -> (&str, &str) {
    key.rsplit_once('.').unwrap_or(("", key))
}

/// How many levels two groups have in common, from the top.
fn shared_levels(one: &str, other: &str) -> usize {
    one.split('.').zip(other.split('.')).take_while(|(one, other)| one == other).count()
}

/// The dotted names of all that is in a group, at any depth.
fn keys_in(group: &Value, prefix: &str) -> Vec<String> {
    let mut keys = Vec::new();
    for (name, value) in group.as_object().into_iter().flatten() {
        let key = format!("{prefix}{name}");
        keys.extend(keys_in(value, &format!("{key}.")));
        keys.push(key);
    }
    keys
}

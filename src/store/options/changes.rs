//! The difference between two sets of options, as JSON.

use serde_json::{Map, Value};

use crate::store::json::is_group;

pub fn note_changes(before: &Value, after: &Value, changes: &mut Map<String, Value>) {
    for (name, value) in
        after.as_object().into_iter().flatten().filter(|&(name, value)| before[name] != *value)
    {
        // Columns and rows are one choice: half of it would give an area that nobody chose.
        if is_group(value) && name != "area" {
            if let Value::Object(inner) = changes.entry(name).or_insert_with(|| Map::new().into()) {
                note_changes(&before[name], value, inner);
            }
        } else {
            changes.insert(name.clone(), value.clone());
        }
    }
}

pub fn merge(options: &mut Value, changes: &Map<String, Value>) {
    for (name, value) in changes {
        match value {
            Value::Object(inner) if is_group(value) => merge(&mut options[name], inner),
            _ => options[name] = value.clone(),
        }
    }
}

//! Text from a user or a file, made safe to show.

/// Keeps it from steering a terminal or reordering a line.
pub fn plain(text: &str) -> String {
    text.replace(steers, "□")
}

/// The same for one line of JSON, which loses nothing: serde_json escapes only what it must.
pub fn plain_json(json: &serde_json::Value) -> String {
    escaped(&json.to_string())
}

/// The same, with a line for each key.
pub fn plain_json_lines(json: &serde_json::Value) -> String {
    format!("{json:#}").lines().map(escaped).collect::<Vec<_>>().join("\n")
}

fn escaped(json: &str) -> String {
    let mut line = String::new();
    for c in json.chars() {
        if steers(c) {
            line.push_str(&format!("\\u{:04x}", u32::from(c)));
        } else {
            line.push(c);
        }
    }
    line
}

fn steers(c: char) -> bool {
    c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// Enough of a text to recognise it in a message.
pub fn excerpt(text: &str, most: usize) -> String {
    match text.char_indices().nth(most) {
        Some((cut, _)) => format!("{}…", &text[..cut]),
        None => text.to_owned(),
    }
}

/// A key or a value, as a message quotes it.
pub(super) fn quoted(text: &str) -> String {
    plain(&excerpt(text, 40))
}

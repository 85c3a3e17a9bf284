//! A JSON file as its author wrote it: comments, layout and unknown keys.

use std::collections::HashSet;
use std::path::Path;

use jsonc_parser::cst::{CstInputValue, CstNode, CstObject, CstRootNode};
use jsonc_parser::tokens::Token;
use jsonc_parser::{ParseOptions, Scanner, ScannerOptions};
use serde_json::{Map, Value};

use super::{Fault, Slip, files};
use crate::named::same_name;
use jsonc_parser::ParseStringErrorKind;
use jsonc_parser::errors::ParseErrorKind;
use serde::de::DeserializeOwned;

const MOST_MEBIBYTES: u64 = 1;
const MOST_LEVELS: usize = 64;
/// Ten times the default file. The parser's edits take time that is quadratic in this.
const MOST_EDITABLE_NODES: usize = 15_000;

pub struct Document {
    root: CstRootNode,
    has_bad_bytes: bool,
}

impl Document {
    pub fn read(path: &Path) -> Result<Self, Fault> {
        Self::parse(files::read(path, MOST_MEBIBYTES)?)
    }

    pub fn parse(bytes: Vec<u8>) -> Result<Self, Fault> {
        let (text, has_bad_bytes) = files::decode(&bytes);
        // UTF-16 with no byte order mark is valid UTF-8, but full of zeros.
        let is_other_encoding = has_bad_bytes || text.contains('\0');
        match Self::parse_text(text.into_owned()) {
            Ok(root) => Ok(Self { root, has_bad_bytes }),
            Err(fault) if is_other_encoding => Err(Fault::NotUtf8(Box::new(fault))),
            Err(fault) => Err(fault),
        }
    }

    fn parse_text(mut text: String) -> Result<CstRootNode, Fault> {
        let value_start = prescan(&mut text)?;
        let root =
            CstRootNode::parse(&text, &ParseOptions::default()).map_err(|error| Fault::Syntax {
                line: error.line_display(),
                column: error.column_display(),
                slip: slip_of(error.kind()),
            })?;
        if root.value().is_some() && root.object_value().is_none() {
            return Err(not_an_object(&text, value_start));
        }
        Ok(root)
    }

    pub fn has_bad_bytes(&self) -> bool {
        self.has_bad_bytes
    }

    /// The values that are whole.
    pub fn values(&self) -> Map<String, Value> {
        let mut values = self.all_values();
        values.retain(|_, value| !self.is_garbled(value));
        values
    }

    /// The content of a file of ours that names its `format` and `version`.
    pub fn content(&self, format: &str, newest: u64) -> Result<Value, Fault> {
        if self.has_bad_bytes {
            return Err(Fault::NotUtf8(Box::new(Fault::BadContent { key: None })));
        }
        let values = self.values().into_iter();
        let mut content: Value =
            values.map(|(key, value)| (key.trim().to_lowercase(), value)).collect();
        tidy(&mut content);
        match content["version"].as_u64() {
            _ if content["format"] != format => {
                Err(Fault::BadContent { key: Some("format".into()) })
            }
            Some(version) if version > newest => Err(Fault::Newer),
            Some(1..) => Ok(content),
            _ => Err(Fault::BadContent { key: Some("version".into()) }),
        }
    }

    /// The keys whose text has bad bytes.
    pub fn garbled_keys(&self) -> Vec<String> {
        let values = self.all_values().into_iter();
        values.filter(|(_, value)| self.is_garbled(value)).map(|(name, _)| name).collect()
    }

    fn is_garbled(&self, value: &Value) -> bool {
        self.has_bad_bytes
            && value.as_str().is_some_and(|text| text.contains(char::REPLACEMENT_CHARACTER))
    }

    fn all_values(&self) -> Map<String, Value> {
        self.root.object_value().map(|object| values_of(&object)).unwrap_or_default()
    }

    /// Like `apply`, but refuses a file that would take too long, or be too large to read back.
    pub fn edit(self, changes: &Map<String, Value>) -> Result<Vec<u8>, Fault> {
        if count_nodes(self.root.children()) > MOST_EDITABLE_NODES {
            return Err(Fault::TooCrowded);
        }
        self.apply(changes);
        let bytes = self.to_bytes();
        if bytes.len() as u64 > MOST_MEBIBYTES << 20 {
            return Err(Fault::TooCrowded);
        }
        Ok(bytes)
    }

    /// Writes these values in, and leaves all else as it is.
    pub fn apply(&self, changes: &Map<String, Value>) {
        apply(&self.root.object_value_or_set(), changes);
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        self.root.to_string().into_bytes()
    }
}

/// Evens out what the options may have too: a choice in capitals, or a number in quotes or with a point.
fn tidy(value: &mut Value) {
    match value {
        Value::Object(fields) => {
            for (key, value) in fields {
                match (key.as_str(), &value) {
                    // These are text, whatever they look like.
                    ("id" | "player" | "title" | "name", _) => {}
                    ("format" | "rules" | "goal", Value::String(choice)) => {
                        *value = choice.trim().to_lowercase().into()
                    }
                    _ => tidy(value),
                }
            }
        }
        Value::Array(items) => items.iter_mut().for_each(tidy),
        _ => {
            let number = value.as_f64().or_else(|| value.as_str()?.trim().parse().ok());
            if let Some(whole) = number.filter(|number| number.fract() == 0.0) {
                *value = (whole as i64).into();
            }
        }
    }
}

/// Whether its keys change one by one. An object that names its own format is a single value.
pub fn is_group(value: &Value) -> bool {
    value.is_object() && value.get("format").is_none()
}

/// A failure names the key that is wrong or missing, where that can be told.
pub fn typed<T: DeserializeOwned>(content: &Value) -> Result<T, Option<String>> {
    serde_path_to_error::deserialize(content).map_err(|error| {
        let message = error.inner().to_string();
        let missing = message.strip_prefix("missing field ").map(|key| key.trim_matches('`'));
        let is_at_top = error.path().iter().next().is_none();
        if is_at_top { missing.map(str::to_owned) } else { Some(error.path().to_string()) }
    })
}

fn slip_of(kind: &ParseErrorKind) -> Slip {
    use ParseErrorKind as Kind;
    match kind {
        Kind::ExpectedColonAfterObjectKey => Slip::NoColon,
        Kind::ExpectedObjectValue => Slip::NoValue,
        Kind::String(ParseStringErrorKind::UnterminatedStringLiteral) => Slip::OpenQuote,
        Kind::String(_) => Slip::Backslash,
        Kind::UnexpectedWord => Slip::BareWord,
        Kind::UnterminatedArray | Kind::UnterminatedObject | Kind::UnterminatedCommentBlock => {
            Slip::Unclosed
        }
        Kind::MultipleRootJsonValues => Slip::AfterEnd,
        _ => Slip::Stray,
    }
}

/// Checks the depth before the parser recurses into it, and lowercases `True` and `FALSE`, which
/// the parser would refuse. Returns the offset at which the value starts.
fn prescan(text: &mut str) -> Result<usize, Fault> {
    let mut depth: usize = 0;
    let mut value_start = None;
    let mut offset = 0;
    loop {
        let mut scanner = Scanner::new(&text[offset..], &ScannerOptions::default());
        while let Ok(Some(token)) = scanner.scan() {
            match token {
                Token::CommentLine(_) | Token::CommentBlock(_) => continue,
                Token::OpenBrace | Token::OpenBracket => depth += 1,
                Token::CloseBrace | Token::CloseBracket => depth = depth.saturating_sub(1),
                _ => {}
            }
            if value_start.is_none() {
                value_start = Some(offset + scanner.token_start());
            }
            if depth > MOST_LEVELS {
                return Err(Fault::TooDeep { levels: MOST_LEVELS });
            }
        }
        let stop = offset + scanner.token_start();
        let Some(keyword) = keyword_at(text, stop) else { return Ok(value_start.unwrap_or(0)) };
        offset = stop + keyword.len();
        text[stop..offset].make_ascii_lowercase();
    }
}

/// The JSON keyword that starts at `offset`, in any letter case.
fn keyword_at(text: &str, offset: usize) -> Option<&'static str> {
    ["true", "false", "null"].into_iter().find(|keyword| {
        let found = text.get(offset..offset + keyword.len());
        found.is_some_and(|found| found.eq_ignore_ascii_case(keyword))
    })
}

fn not_an_object(text: &str, value_start: usize) -> Fault {
    let before = text.get(..value_start).unwrap_or_default();
    let line = 1 + before.matches('\n').count();
    let column = 1 + before.chars().rev().take_while(|&c| c != '\n').count();
    Fault::NotAnObject { line, column }
}

fn count_nodes(nodes: Vec<CstNode>) -> usize {
    nodes.iter().map(|node| 1 + count_nodes(node.children())).sum()
}

/// A repeated key stands where it is written last, so that however it is spelled, the last wins.
fn values_of(object: &CstObject) -> Map<String, Value> {
    let mut seen = HashSet::new();
    let mut last_first = Vec::new();
    for property in object.properties().into_iter().rev() {
        let Some(name) = property.decoded_name() else { continue };
        if !seen.insert(name.clone()) {
            continue;
        }
        let value = match property.object_value() {
            Some(inner) => Some(values_of(&inner).into()),
            None => property
                .value()
                .and_then(|value| as_typed(&value).or_else(|| value.to_serde_value())),
        };
        last_first.push((name, value.unwrap_or_default()));
    }
    last_first.into_iter().rev().collect()
}

/// A text such as `"C:\Users"` was not written with escapes in mind, and keeps its backslashes.
fn as_typed(value: &CstNode) -> Option<Value> {
    let raw = value.as_string_lit()?.raw_value();
    let typed = raw.get(1..raw.len() - 1)?;
    let without_pairs = typed.replace(r"\\", "");
    let is_code = |rest: &str| {
        let digits = rest.strip_prefix('u').unwrap_or_default();
        digits.bytes().take(4).filter(u8::is_ascii_hexdigit).count() == 4
    };
    // No value has a use for a tab or a new line, so `\t` and its like are no sign of escapes.
    let is_escape = |rest: &str| is_code(rest) || rest.starts_with(['"', '\'', '/']);
    let after_backslashes: Vec<_> = without_pairs.split('\\').skip(1).collect();
    let is_typed = !after_backslashes.is_empty() && !after_backslashes.into_iter().any(is_escape);
    is_typed.then(|| typed.into())
}

/// Of a repeated key, only the last is changed: each change costs a walk through the file.
fn apply(object: &CstObject, changes: &Map<String, Value>) {
    for (name, value) in changes {
        let last = object.properties().into_iter().rfind(|property| {
            property.decoded_name().is_some_and(|spelled| same_name(&spelled, name))
        });
        match (last, value) {
            (Some(property), Value::Object(inner)) if is_group(value) => {
                apply(&property.object_value_or_set(), inner)
            }
            (Some(property), _) => property.set_value(to_cst(value)),
            (None, _) => {
                object.append(name, to_cst(value));
            }
        }
    }
}

fn to_cst(value: &Value) -> CstInputValue {
    match value {
        Value::Null => CstInputValue::Null,
        Value::Bool(flag) => CstInputValue::Bool(*flag),
        Value::Number(number) => CstInputValue::Number(number.to_string()),
        Value::String(text) => CstInputValue::String(text.clone()),
        Value::Array(items) => CstInputValue::Array(items.iter().map(to_cst).collect()),
        Value::Object(fields) => CstInputValue::Object(
            fields.iter().map(|(name, value)| (name.clone(), to_cst(value))).collect(),
        ),
    }
}

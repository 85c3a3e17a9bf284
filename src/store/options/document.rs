//! The options file as its author wrote it: comments, layout, unknown keys and encoding.

use std::path::Path;

use jsonc_parser::cst::{CstInputValue, CstObject, CstRootNode};
use jsonc_parser::tokens::Token;
use jsonc_parser::{ParseOptions, Scanner, ScannerOptions};
use serde_json::{Map, Value};

use super::values::DEFAULTS;
use crate::named::same_name;
use crate::store::encoding::Encoding;
use crate::store::{Fault, files};

const MOST_MEBIBYTES: u64 = 1;
const MOST_LEVELS: usize = 64;

pub struct Document {
    root: CstRootNode,
    encoding: Encoding,
}

impl Document {
    pub fn read(path: &Path) -> Result<Self, Fault> {
        Self::parse(files::read(path, MOST_MEBIBYTES)?)
    }

    /// A first file, which lists every option for people to edit.
    pub fn fresh() -> Result<Self, Fault> {
        Self::parse(DEFAULTS.into())
    }

    pub fn parse(bytes: Vec<u8>) -> Result<Self, Fault> {
        let (mut text, encoding) = Encoding::decode(bytes);
        let value_start = prescan(&mut text)?;
        let root =
            CstRootNode::parse(&text, &ParseOptions::default()).map_err(|error| Fault::Syntax {
                line: error.line_display(),
                column: error.column_display(),
                detail: error.kind().to_string(),
            })?;
        if root.value().is_some() && root.object_value().is_none() {
            return Err(not_an_object(&text, value_start));
        }
        Ok(Self { root, encoding })
    }

    pub fn values(&self) -> Map<String, Value> {
        match self.root.to_serde_value() {
            Some(Value::Object(values)) => values,
            _ => Map::new(),
        }
    }

    /// Writes these values in, and leaves all else as it is.
    pub fn apply(&self, changes: &Map<String, Value>) {
        apply(&self.root.object_value_or_set(), changes);
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        self.encoding.encode(&self.root.to_string())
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

fn apply(object: &CstObject, changes: &Map<String, Value>) {
    for (name, value) in changes {
        let mut properties = object.properties();
        properties.retain(|property| {
            property.decoded_name().is_some_and(|spelled| same_name(&spelled, name))
        });
        if properties.is_empty() {
            object.append(name, to_cst(value));
        }
        for property in properties {
            match value {
                Value::Object(inner) => apply(&property.object_value_or_set(), inner),
                _ => property.set_value(to_cst(value)),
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

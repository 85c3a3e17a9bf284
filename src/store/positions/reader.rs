//! Reads a position from text, whatever is around it. Nothing is ever fetched.

use super::fields::Fields;
use super::fumen::Code;
use super::typed::{self, TypedLine};
use super::{Drawing, Pages, Refusal, rows};
use crate::engine::{Area, Position};

pub fn has_code(text: &str) -> bool {
    Code::find(text).is_some()
}

pub fn has_rows(text: &str) -> bool {
    let is_row = |text: &str| rows::is_surely_row(text) || text.starts_with("....");
    typed::lines(text).iter().any(|line| is_row(&line.text))
}

pub fn is_json(text: &str) -> bool {
    text.trim_start().starts_with('{')
}

pub fn is_link(text: &str) -> bool {
    text.starts_with("http://") || text.starts_with("https://")
}

/// A code behind a `#` has been switched off, and is read only if there is nothing else.
pub fn pages_of(text: &str) -> Result<Pages, Refusal> {
    let lines = typed::lines(text);
    let live: Vec<_> = lines.iter().filter(|line| !line.text.starts_with('#')).cloned().collect();
    if code_in(&live).is_some() {
        return fumen_of(live);
    }
    if is_json(text) {
        return Err(Refusal::OtherJson);
    }
    let has_code = code_in(&lines).is_some();
    let (fields, others) = Fields::take_from(lines.clone(), has_code)?;
    // Beside a code, a line such as `solo` or `....` is chat.
    if has_code && !others.iter().any(|line| rows::is_surely_row(&line.text)) {
        return fumen_of(lines);
    }
    let has_link = others.iter().any(|line| is_link(&line.text));
    let mut drawing = match rows::parse(others)? {
        Some((stack, area)) => {
            check_width(area, &fields)?;
            Drawing {
                area,
                position: Position { stack, ..Position::default() },
                ..Drawing::default()
            }
        }
        None if has_code => return fumen_of(lines),
        None if has_link => return Err(Refusal::BareLink),
        None if fields.is_empty() => return Err(Refusal::NoPosition),
        None => Drawing::default(),
    };
    fields.apply_to(&mut drawing);
    Ok(Pages::of_drawing(drawing))
}

fn fumen_of(lines: Vec<TypedLine>) -> Result<Pages, Refusal> {
    let (fields, others) = Fields::take_from(lines, true)?;
    check_width(Area::STANDARD, &fields)?;
    let code = code_in(&others).ok_or(Refusal::NoPosition)?;
    Ok(Pages::of_fumen(code.frames()?, fields))
}

fn code_in(lines: &[TypedLine]) -> Option<Code> {
    let lines: Vec<_> = lines.iter().map(|line| line.text.trim_start_matches('#')).collect();
    Code::find(&lines.join("\n"))
}

fn check_width(drawn: Area, fields: &Fields) -> Result<(), Refusal> {
    match fields.area {
        Some(area) if area.columns() != drawn.columns() => {
            Err(Refusal::OtherWidth { cells: drawn.columns(), columns: area.columns() })
        }
        _ => Ok(()),
    }
}

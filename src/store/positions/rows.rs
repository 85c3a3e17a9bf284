//! The rows of a drawing, and where its title ends.
//!
//! A title is passed over in silence, so a top row with a slip in it must never pass for one.
//! What tells them apart is that rows are full of dots, `X`s and runs of one mark, and words are not.

use std::collections::BTreeMap;

use super::Refusal;
use super::typed::{self, TypedLine};
use crate::engine::{Area, Stack};

const NARROWEST: usize = *Area::COLUMNS.start() as usize;

/// The stack, and the board that its width gives. `None` if no line is a row.
pub fn parse(mut lines: Vec<TypedLine>) -> Result<Option<(Stack, Area)>, Refusal> {
    for line in &mut lines {
        line.text = without_spacing(&line.text);
    }
    drop_remarks(&mut lines);
    let usual = usual_width(lines.iter());
    let title = lines.iter().take_while(|line| is_title(&line.text, usual)).count();
    let rows = without_heading(&lines[title..]);
    let Some(top) = rows.first() else { return Ok(None) };

    let cells = usual.unwrap_or(width(&top.text));
    let picture: Vec<_> = rows.iter().map(|row| marks(row, cells)).collect::<Result<_, _>>()?;
    let columns = i32::try_from(cells).unwrap_or(i32::MAX);
    let area = Area::new(columns, Area::STANDARD.rows()).map_err(|_| Refusal::Width { cells })?;
    Ok(Stack::from_picture(&picture).map(|stack| (stack, area)))
}

/// It has both filled and empty cells, which no word has.
pub fn is_surely_row(text: &str) -> bool {
    let text = without_spacing(text);
    let is_empty = |c| mark(c) == Some('.');
    is_row(&text)
        && width(&text) >= NARROWEST
        && text.contains(is_empty)
        && !text.chars().all(is_empty)
}

/// A `#` starts a remark or switches a row off, unless it is a grey cell.
fn drop_remarks(lines: &mut Vec<TypedLine>) {
    let behind_hash = |line: &TypedLine| line.text.starts_with('#');
    let usual = usual_width(lines.iter().filter(|line| !behind_hash(line)))
        .or_else(|| usual_width(lines.iter()));
    let draws_with_hash = |line: &TypedLine| {
        is_row(&line.text) && line.text.rfind('#') > Some(0) && Some(width(&line.text)) == usual
    };
    let is_hash_grey = lines.iter().any(draws_with_hash);
    lines.retain(|line| {
        let Some(rest) = line.text.strip_prefix('#') else { return true };
        let is_switched_off =
            !is_hash_grey && !rest.contains('#') && Some(width(rest.trim())) == usual;
        let is_rule = rest.chars().all(|c| c == '#') && Some(width(&line.text)) != usual;
        let is_prose =
            is_title(&line.text, usual) || (rest.starts_with(' ') && !looks_drawn(&line.text));
        !is_switched_off && !is_rule && !is_prose
    });
}

/// The row as `Stack` spells it.
fn marks(row: &TypedLine, usual: usize) -> Result<String, Refusal> {
    let line = row.number;
    let mut marks = String::new();
    for (cell, typed) in (1..).zip(row.text.chars()) {
        marks.push(mark(typed).ok_or(Refusal::UnknownMark { line, cell, mark: typed })?);
    }
    if marks.len() != usual {
        return Err(Refusal::Ragged { line, cells: marks.len(), usual });
    }
    Ok(marks)
}

fn mark(typed: char) -> Option<char> {
    match typed.to_ascii_uppercase() {
        '.' | '_' => Some('.'),
        'X' | '#' | 'G' => Some('X'),
        letter => typed::piece(letter).map(|_| letter),
    }
}

fn width(text: &str) -> usize {
    text.chars().count()
}

/// Makes `XX..` of `|XX..|` and of `X X . .`.
fn without_spacing(text: &str) -> String {
    let within_walls = text.strip_prefix('|').and_then(|text| text.strip_suffix('|'));
    let text = within_walls.unwrap_or(text).trim();
    let is_spaced = text.split([' ', '\t']).all(|cell| width(cell) == 1);
    if is_spaced { text.replace([' ', '\t'], "") } else { text.to_owned() }
}

/// The commonest width of a row. In a tie it is the standard one, or else that of the lowest row.
fn usual_width<'a>(lines: impl Iterator<Item = &'a TypedLine>) -> Option<usize> {
    let mut counts = BTreeMap::new();
    for line in lines.filter(|line| is_row(&line.text) && line.text.len() >= NARROWEST) {
        let (count, lowest) = counts.entry(line.text.len()).or_insert((0, 0));
        *count += 1;
        *lowest = line.number;
    }
    let standard = Area::STANDARD.columns() as usize;
    let rank =
        |&(width, (count, lowest)): &(usize, (u32, usize))| (count, width == standard, lowest);
    counts.into_iter().max_by_key(rank).map(|(width, _)| width)
}

fn is_row(text: &str) -> bool {
    let is_capitalised = text.starts_with(|c: char| c.is_ascii_uppercase())
        && text.chars().skip(1).all(|c| c.is_ascii_lowercase());
    text.chars().all(|c| mark(c).is_some()) && (!is_capitalised || looks_drawn(text))
}

fn is_title(text: &str, usual: Option<usize>) -> bool {
    let fits = |text: &str| usual.is_none_or(|usual| usual == width(text));
    match text.split_once(char::is_whitespace) {
        // A row with a space for a hole, or with a note beside it.
        Some((first, _)) => ![text, first].into_iter().any(|row| fits(row) && looks_drawn(row)),
        None if text.chars().all(|c| "-=*~".contains(c)) => true,
        None if usual == Some(width(text)) => {
            !is_row(text) && 2 * drawn_cells(text, |_| true) < width(text)
        }
        None => !looks_drawn(text),
    }
}

/// A word of piece letters can be as wide as the rows. Then only its distance from them tells.
fn without_heading(rows: &[TypedLine]) -> &[TypedLine] {
    let [top, second, rest @ ..] = rows else { return rows };
    let spacing = rest.first().map_or(1, |third| third.number - second.number);
    let is_word = top.text.chars().all(|c| c.is_ascii_alphabetic()) && !looks_drawn(&top.text);
    if is_word && second.number - top.number > spacing { &rows[1..] } else { rows }
}

fn looks_drawn(text: &str) -> bool {
    // `TSS` is a word.
    let is_long = width(text) >= NARROWEST;
    2 * drawn_cells(text, |c| is_long && mark(c).is_some()) > width(text)
}

/// Counts the marks that few words have, and those that are in a run.
fn drawn_cells(text: &str, makes_runs: impl Fn(char) -> bool) -> usize {
    let cells: Vec<char> = text.to_ascii_uppercase().chars().collect();
    let is_drawn = |run: &&[char]| "._X#".contains(run[0]) || (run.len() > 1 && makes_runs(run[0]));
    cells.chunk_by(|one, other| one == other).filter(is_drawn).map(<[char]>::len).sum()
}

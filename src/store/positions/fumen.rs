//! Finds a fumen code in a link or a sentence, and makes pages of it.

use percent_encoding::percent_decode_str;
use rumen::{Block, Fumen};

use super::{Drawing, Page, Refusal, typed};
use crate::engine::{Kind, LONGEST_QUEUE, Position, Stack};

const VERSION: &str = "115";
/// Three characters can add a page of 4 KB, so this is what bounds the decoder's memory.
const MOST_KIBIBYTES: usize = 32;
const MOST_PAGES: usize = 2000;
/// Below these a fumen has a row of garbage that is yet to rise.
const FIELD_ROWS: usize = 23;
/// Each guess at where a code ends and a sentence goes on costs one decoding.
const MOST_GUESSES: usize = 12;
const LONGEST_WORD: usize = 20;

pub struct Code {
    version: String,
    /// All the text after the `@`.
    rest: String,
}

impl Code {
    /// The first one in the text.
    pub fn find(text: &str) -> Option<Self> {
        // A link that has been through a redirection is encoded twice.
        let text = percent_decoded(&percent_decoded(text));
        text.match_indices('@').find_map(|(at, _)| {
            let version = version_ending(&text[..at])?;
            Some(Self { version: version.to_owned(), rest: text[at + 1..].to_owned() })
        })
    }

    pub fn pages(&self) -> Result<Vec<Page>, Refusal> {
        if self.version != VERSION {
            return Err(Refusal::OtherVersion { version: self.version.clone() });
        }
        let fumen = self.decode()?;
        if fumen.pages.len() > MOST_PAGES {
            return Err(Refusal::ManyPages { pages: fumen.pages.len(), most: MOST_PAGES });
        }
        fumen.pages.into_iter().map(page_of).collect()
    }

    /// A space or a line break may be where the code was wrapped, or where it ends.
    fn decode(&self) -> Result<Fumen, Refusal> {
        let is_code = |c: char| c.is_ascii_alphanumeric() || c.is_whitespace() || "+/?".contains(c);
        let run = self.rest.split(|c| !is_code(c)).next().unwrap_or_default();
        let mut code = format!("v{VERSION}@");
        let mut ends = Vec::new();
        for part in run.split_whitespace() {
            if is_word(part) && ends.len() < MOST_GUESSES {
                ends.push(code.len());
            }
            code.push_str(part);
        }
        if code.len() > MOST_KIBIBYTES << 10 {
            return Err(Refusal::LongCode { kibibytes: MOST_KIBIBYTES });
        }
        ends.push(code.len());
        let mut decoded = ends.iter().rev().filter_map(|&end| rumen::parse(&code[..end]).ok());
        decoded.find(|fumen| !fumen.pages.is_empty()).ok_or(Refusal::DamagedCode)
    }
}

fn percent_decoded(text: &str) -> String {
    percent_decode_str(text).decode_utf8_lossy().into_owned()
}

/// The digits of a `v115`, `m115` or `d115` that ends the text, as a word of its own.
fn version_ending(text: &str) -> Option<&str> {
    let word = text.rsplit(|c: char| !c.is_ascii_alphanumeric()).next()?;
    let digits = word.strip_prefix(['v', 'm', 'd', 'V', 'M', 'D'])?;
    (digits.len() == VERSION.len() && digits.bytes().all(|c| c.is_ascii_digit())).then_some(digits)
}

/// Whether it could be prose. A code changes case all the time.
fn is_word(part: &str) -> bool {
    let capitals = part.chars().skip(1).filter(char::is_ascii_uppercase).count();
    part.len() <= LONGEST_WORD && (capitals <= 1 || !part.contains(char::is_lowercase))
}

fn page_of(page: rumen::Page) -> Result<Page, Refusal> {
    let rows = page.field[..FIELD_ROWS].iter();
    let picture: Vec<String> = rows.map(|row| row.iter().copied().map(mark).collect()).collect();
    let stack = Stack::from_picture(&picture).ok_or(Refusal::DamagedCode)?;
    let (hold, queue) = quiz(&page.notes).unwrap_or_default();
    if queue.len() > LONGEST_QUEUE {
        return Err(Refusal::LongQueue);
    }
    let position = Position { stack, queue, hold, ..Position::default() };
    Ok(Page { drawing: Drawing { position, ..Drawing::default() }, comment: page.notes })
}

fn mark(block: Block) -> char {
    match block {
        Block::Empty => '.',
        Block::Garbage => 'X',
        Block::I => 'I',
        Block::O => 'O',
        Block::T => 'T',
        Block::J => 'J',
        Block::L => 'L',
        Block::S => 'S',
        Block::Z => 'Z',
    }
}

/// The hold and the queue of `#Q=[hold](current)next;remark`. The decoder has brought the comment
/// of a later page up to date with the pieces played before it.
fn quiz(comment: &str) -> Option<(Option<Kind>, Vec<Kind>)> {
    let (hold, rest) =
        comment.strip_prefix("#Q=")?.trim_start().strip_prefix('[')?.split_once(']')?;
    let (current, rest) = rest.trim_start().strip_prefix('(')?.split_once(')')?;
    let pieces = |word: &str| word.trim().chars().map(typed::piece).collect::<Option<Vec<_>>>();
    let mut queue = pieces(current)?;
    let mut words = rest.split(';').next()?.split_whitespace();
    queue.extend(words.next().unwrap_or_default().chars().map_while(typed::piece));
    queue.extend(words.map_while(pieces).flatten());
    Some((pieces(hold)?.first().copied(), queue))
}

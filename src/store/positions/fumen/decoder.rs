//! Makes pages of a code's digits.

use super::comment::Comment;
use super::field::{self, Field, WIDTH};
use super::format::{CHARACTERS, DIGITS, HAS_COMMENT, MIRRORS, RISES, STAYS_UNLOCKED, UNCHANGED};
use super::{Sheet, piece};
use crate::engine::{Position, Stack, Target};
use crate::store::positions::{Drawing, Page, Refusal};

/// Three digits can add a page, so this is what bounds the memory.
const MOST_PAGES: usize = 100_000;

/// A page, in a form that is small enough to keep all those of a whole game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Frame {
    field: Field,
    pub piece: Option<Target>,
    /// Whether its piece is on the next page's field.
    pub locks: bool,
    comment: Comment,
}

impl Frame {
    pub fn stack(&self) -> Stack {
        self.field.stack()
    }

    pub fn sheet(&self) -> Sheet {
        Sheet {
            stack: self.stack(),
            piece: self.piece,
            locks: self.locks,
            comment: Some(self.comment.to_string()),
        }
    }

    pub fn page(&self) -> Page {
        let (hold, queue) = self.comment.pieces();
        let is_quiz = hold.is_some() || !queue.is_empty();
        let position = Position { stack: self.field.stack(), queue, hold, ..Position::default() };
        Page {
            drawing: Drawing { position, ..Drawing::default() },
            piece: self.piece,
            is_quiz,
            comment: self.comment.to_string(),
        }
    }
}

/// `rows` is the height of the version's field. Where not all the digits make pages, the code ends
/// at the last of the sorted `possible_ends` that a page does.
pub fn decode(digits: &[u8], possible_ends: &[usize], rows: usize) -> Result<Vec<Frame>, Refusal> {
    let mut decoder = Decoder {
        digits,
        rows,
        field: Field::default(),
        comment: Comment::default(),
        repeats: 0,
        is_strict: false,
    };
    let mut frames = Vec::new();
    let mut whole_pages = None;
    while let Some(frame) = decoder.next_frame() {
        frames.push(frame);
        if frames.len() > MOST_PAGES {
            return Err(Refusal::ManyPages { most: MOST_PAGES });
        }
        if decoder.digits.is_empty() {
            // A code that is cut off between two pages may still announce more.
            let is_whole = decoder.repeats == 0;
            return if is_whole { Ok(frames) } else { Err(Refusal::DamagedCode) };
        }
        let read = digits.len() - decoder.digits.len();
        decoder.is_strict = decoder.repeats == 0 && possible_ends.binary_search(&read).is_ok();
        if decoder.is_strict {
            whole_pages = Some(frames.len());
        }
    }
    frames.truncate(whole_pages.ok_or(Refusal::DamagedCode)?);
    Ok(frames)
}

struct Decoder<'a> {
    /// Those that are yet to be read.
    digits: &'a [u8],
    rows: usize,
    /// These two are as the last page left them.
    field: Field,
    comment: Comment,
    /// How many coming pages leave their field out.
    repeats: usize,
    /// Whether what follows may be prose, which must not pass for a page.
    is_strict: bool,
}

impl Decoder<'_> {
    fn next_frame(&mut self) -> Option<Frame> {
        match self.repeats.checked_sub(1) {
            Some(fewer) => self.repeats = fewer,
            None => self.read_field()?,
        }
        let action = self.read_number(3)?;
        let (kind, rotation, rest) = (action % 8, action / 8 % 4, action / 32);
        let (place, flags) = (rest % self.cells(), rest / self.cells());
        let anchor = ((place % WIDTH) as i32, self.rows as i32 - 1 - (place / WIDTH) as i32);
        let piece = field::kind_of(kind as u8).map(|kind| piece::placed(kind, rotation, anchor));
        if flags & HAS_COMMENT != 0 {
            self.comment = self.read_comment()?;
        }
        let locks = flags & STAYS_UNLOCKED == 0;
        let frame =
            Frame { field: self.field.clone(), piece, locks, comment: self.comment.clone() };

        self.comment.turn_page(piece.filter(|_| locks).map(|piece| piece.kind));
        if locks {
            self.field.lock(piece);
            if flags & RISES != 0 {
                self.field.rise();
            }
            if flags & MIRRORS != 0 {
                self.field.mirror();
            }
        }
        Some(frame)
    }

    /// With the row of garbage under the floor.
    fn cells(&self) -> usize {
        (self.rows + 1) * WIDTH
    }

    /// Runs of cells that change alike. Some writers make the last run too long.
    fn read_field(&mut self) -> Option<()> {
        let cells = self.cells();
        let mut left = cells;
        while left > 0 {
            let run = self.read_number(2)?;
            let (change, length) = (run / cells, run % cells + 1);
            if length > left && self.is_strict {
                return None;
            }
            for cell in self.field.last_cells(left).iter_mut().take(length) {
                let changed = (usize::from(*cell) + change).checked_sub(UNCHANGED)?;
                *cell = u8::try_from(changed).ok().filter(|&cell| cell <= field::GREY)?;
            }
            left = left.saturating_sub(length);
            if (change, length) == (UNCHANGED, cells) {
                self.repeats = self.read_number(1)?;
            }
        }
        Some(())
    }

    /// Five digits hold four characters, each counted from the space.
    fn read_comment(&mut self) -> Option<Comment> {
        let length = self.read_number(2)?;
        let mut escaped = Vec::new();
        while escaped.len() < length {
            let mut four = self.read_number(5)?;
            for _ in 0..4 {
                escaped.push(b' ' + (four % CHARACTERS) as u8);
                four /= CHARACTERS;
            }
        }
        Some(Comment::of_escaped(&escaped[..length]))
    }

    fn read_number(&mut self, length: usize) -> Option<usize> {
        let digits = self.digits.split_off(..length)?;
        Some(digits.iter().rfold(0, |number, &digit| number * DIGITS.len() + usize::from(digit)))
    }
}

//! Makes a code of pages.

use super::comment::{Comment, escaped};
use super::field::{self, Field, ROWS, WIDTH};
use super::format::{CHARACTERS, DIGITS, HAS_COLOURS, HAS_COMMENT, STAYS_UNLOCKED, UNCHANGED};
use super::piece;
use crate::engine::{Stack, Target};

const CELLS: usize = (ROWS + 1) * WIDTH;
/// Once it is escaped. Two digits give its length.
const LONGEST_COMMENT: usize = 4095;

/// A page to write.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sheet {
    /// Without its piece.
    pub stack: Stack,
    pub piece: Option<Target>,
    pub locks: bool,
    /// With none, that of the page before goes on.
    pub comment: Option<String>,
}

/// `None` if a stack or a piece lies outside a fumen's field. A comment that is too long is cut short.
pub fn encode(sheets: impl IntoIterator<Item = Sheet>) -> Option<String> {
    let mut encoder = Encoder::default();
    for sheet in sheets {
        encoder.write_page(sheet)?;
    }
    Some(format!(
        "v115@{}",
        String::from_iter(encoder.digits.iter().map(|&digit| char::from(DIGITS[digit])))
    ))
}

#[derive(Default)]
struct Encoder {
    digits: Vec<usize>,
    /// These two are as a reader has them after the last page.
    field: Field,
    comment: Comment,
    /// The place of the digit that counts the pages since then that have left their field out.
    repeats_at: Option<usize>,
}

impl Encoder {
    fn write_page(&mut self, Sheet { stack, piece, locks, comment }: Sheet) -> Option<()> {
        let is_first = self.digits.is_empty();
        self.write_field(Field::of(&stack)?);
        let comment = comment.filter(|comment| *comment != self.comment.to_string());
        let flags =
            [(is_first, HAS_COLOURS), (comment.is_some(), HAS_COMMENT), (!locks, STAYS_UNLOCKED)];
        let flags: usize =
            flags.into_iter().filter_map(|(is_set, flag)| is_set.then_some(flag)).sum();
        self.write_number(flags * CELLS * 32 + piece.map_or(Some(0), number_of)?, 3);
        if let Some(comment) = comment {
            self.write_comment(&comment);
        }
        self.comment.turn_page(piece.filter(|_| locks).map(|piece| piece.kind));
        if locks {
            self.field.lock(piece);
        }
        Some(())
    }

    fn write_field(&mut self, field: Field) {
        let is_unchanged = field == self.field;
        if is_unchanged
            && let Some(place) =
                self.repeats_at.filter(|&place| self.digits[place] + 1 < DIGITS.len())
        {
            self.digits[place] += 1;
            return;
        }
        let change = |(&new, &old): (&u8, &u8)| usize::from(new) + UNCHANGED - usize::from(old);
        let changes: Vec<_> = field.cells().iter().zip(self.field.cells()).map(change).collect();
        for run in changes.chunk_by(|one, next| one == next) {
            self.write_number(run[0] * CELLS + run.len() - 1, 2);
        }
        self.repeats_at = is_unchanged.then_some(self.digits.len());
        if is_unchanged {
            self.write_number(0, 1);
        }
        self.field = field;
    }

    fn write_comment(&mut self, comment: &str) {
        let mut text = String::new();
        for part in comment.chars().map(escaped) {
            if text.len() + part.len() > LONGEST_COMMENT {
                break;
            }
            text += &part;
        }
        self.write_number(text.len(), 2);
        for four in text.as_bytes().chunks(4) {
            self.write_number(
                four.iter()
                    .rfold(0, |number, &mark| number * CHARACTERS + usize::from(mark - b' ')),
                5,
            );
        }
        self.comment = Comment::of_escaped(text.as_bytes());
    }

    fn write_number(&mut self, mut number: usize, length: usize) {
        for _ in 0..length {
            self.digits.push(number % DIGITS.len());
            number /= DIGITS.len();
        }
    }
}

fn number_of(piece: Target) -> Option<usize> {
    let is_inside =
        |&(x, y): &(i32, i32)| (0..WIDTH as i32).contains(&x) && (0..ROWS as i32).contains(&y);
    let (rotation, (x, y)) =
        piece::rotation_and_anchor(piece).filter(|_| piece.cells.iter().all(is_inside))?;
    let place = (ROWS - 1 - y as usize) * WIDTH + x as usize;
    Some(usize::from(field::number_of(piece.kind)) + 8 * rotation + 32 * place)
}

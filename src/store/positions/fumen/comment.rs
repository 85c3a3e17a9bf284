//! A page's comment. One of the form `#Q=[hold](current)next;remark` is a quiz, which follows the
//! pieces that are played on later pages.

use std::fmt;
use std::sync::Arc;

use crate::engine::Kind;
use crate::store::positions::typed;

pub const QUIZ_MARK: &str = "#Q=";
/// A comment has room for so many pieces, and for the marks of a quiz.
pub const LONGEST_QUIZ: usize = 4070;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Comment {
    /// `None` once a quiz has gone on from what was written.
    written: Option<Arc<str>>,
    quiz: Option<Quiz>,
}

/// The pages of a whole game share one queue.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Quiz {
    hold: Option<Kind>,
    current: Option<Kind>,
    next: Arc<[Kind]>,
    dealt: usize,
    /// With no spaces, as fumen's viewers show it.
    remark: Arc<str>,
}

impl Comment {
    /// It is escaped as by JavaScript's `escape`, in units of UTF-16.
    pub fn of_escaped(mut escaped: &[u8]) -> Self {
        let mut units = Vec::new();
        while let [first, ..] = escaped {
            let (unit, length) = escaped_unit(escaped).unwrap_or((u16::from(*first), 1));
            units.push(unit);
            escaped = &escaped[length..];
        }
        Self::of(&String::from_utf16_lossy(&units))
    }

    fn of(text: &str) -> Self {
        Self { written: Some(text.into()), quiz: Quiz::of(text) }
    }

    /// The hold and the queue of a quiz.
    pub fn pieces(&self) -> (Option<Kind>, Vec<Kind>) {
        let Some(quiz) = &self.quiz else { return (None, Vec::new()) };
        (quiz.hold, [quiz.current.as_slice(), quiz.coming()].concat())
    }

    /// Becomes the comment of the next page. What follows a finished quiz may be another.
    pub fn turn_page(&mut self, locked: Option<Kind>) {
        let Some(quiz) = &mut self.quiz else { return };
        self.written = None;
        quiz.fill_hand();
        if let Some(kind) = locked {
            quiz.play(kind);
        }
        if quiz.current.is_none() {
            *self = Self::of(quiz.remark.strip_prefix(';').unwrap_or(&quiz.remark));
        }
    }
}

impl fmt::Display for Comment {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (&self.written, &self.quiz) {
            (Some(written), _) => f.write_str(written),
            (None, Some(quiz)) => quiz.fmt(f),
            (None, None) => Ok(()),
        }
    }
}

/// The comment that gives a page its pieces, if it has any and they fit.
pub fn quiz(hold: Option<Kind>, queue: &[Kind]) -> Option<String> {
    if (hold.is_none() && queue.is_empty()) || queue.len() > LONGEST_QUIZ {
        return None;
    }
    let (current, next) = (queue.first().copied(), queue.get(1..).unwrap_or_default());
    Some(Quiz { hold, current, next: next.into(), dealt: 0, remark: Arc::default() }.to_string())
}

pub fn escaped(character: char) -> String {
    let mut units = [0; 2];
    let escape = |&unit: &u16| match unit {
        _ if character.is_ascii_alphanumeric() || "@*_+-./".contains(character) => character.into(),
        ..256 => format!("%{unit:02X}"),
        _ => format!("%u{unit:04X}"),
    };
    character.encode_utf16(&mut units).iter().map(escape).collect()
}

/// The unit of the `%uXXXX` or `%XX` that the text starts with, and the length of that.
fn escaped_unit(escaped: &[u8]) -> Option<(u16, usize)> {
    let (digits, length) = match escaped {
        [b'%', b'u', rest @ ..] => (rest.get(..4)?, 6),
        [b'%', rest @ ..] => (rest.get(..2)?, 3),
        _ => return None,
    };
    let add = |unit: u16, &digit: &u8| Some(unit * 16 + char::from(digit).to_digit(16)? as u16);
    Some((digits.iter().try_fold(0, add)?, length))
}

impl Quiz {
    fn of(comment: &str) -> Option<Self> {
        let rest = comment.strip_prefix(QUIZ_MARK)?.trim_start();
        let (hold, rest) = rest.strip_prefix('[')?.split_once(']')?;
        let (current, rest) = rest.trim_start().strip_prefix('(')?.split_once(')')?;
        let (hold, current) = (one_piece(hold)?, one_piece(current)?);

        // After a space, only a whole word of pieces goes on with the queue.
        let mut words = rest.split(';').next()?.split_whitespace();
        let mut next: Vec<_> =
            words.next().unwrap_or_default().chars().map_while(typed::piece).collect();
        let pieces = |word: &str| word.chars().map(typed::piece).collect::<Option<Vec<_>>>();
        next.extend(words.map_while(pieces).flatten());
        let remark: String = rest.chars().filter(|c| !c.is_whitespace()).skip(next.len()).collect();
        Some(Self { hold, current, next: next.into(), dealt: 0, remark: remark.into() })
    }

    fn coming(&self) -> &[Kind] {
        &self.next[self.dealt..]
    }

    /// A piece that the quiz does not offer changes nothing.
    fn play(&mut self, kind: Kind) {
        if self.current == Some(kind) {
            self.current = self.deal();
        } else if self.hold == Some(kind) {
            self.hold = self.current;
            self.current = self.deal();
        } else if self.hold.is_none() && self.coming().first() == Some(&kind) {
            self.hold = self.current;
            self.deal();
            self.current = self.deal();
        }
        self.fill_hand();
    }

    fn fill_hand(&mut self) {
        if self.current.is_none() {
            self.current = self.hold.take().or_else(|| self.deal());
        }
    }

    fn deal(&mut self) -> Option<Kind> {
        let kind = *self.coming().first()?;
        self.dealt += 1;
        Some(kind)
    }
}

impl fmt::Display for Quiz {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [hold, current, next] =
            [self.hold.as_slice(), self.current.as_slice(), self.coming()].map(Kind::letters);
        write!(f, "{QUIZ_MARK}[{hold}]({current}){next}{}", self.remark)
    }
}

/// `None` if it is neither a piece nor empty.
fn one_piece(text: &str) -> Option<Option<Kind>> {
    if text.trim().is_empty() {
        Some(None)
    } else {
        typed::piece(text.trim().parse().ok()?).map(Some)
    }
}

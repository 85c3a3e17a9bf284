//! A queue that is drawn afresh for each try, in the notation of solution-finder.

use std::fmt;
use std::iter::Peekable;
use std::str::Chars;

use serde::{Deserialize, Serialize};

use crate::named::Named;
use crate::{Bag, Kind, Random};

/// Such as `T,[SZ],*p4`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Pattern(Vec<Group>);

/// So many different pieces of these kinds, in any order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Group {
    kinds: Bag,
    count: usize,
}

impl Pattern {
    /// In either case, with or without commas and spaces between its parts.
    pub fn parse(text: &str) -> Option<Self> {
        let text = text.to_ascii_uppercase();
        let mut groups = Vec::new();
        for part in text.split(|c: char| c == ',' || c.is_whitespace()) {
            let mut marks = part.chars().peekable();
            while marks.peek().is_some() {
                groups.push(Group::parse(&mut marks)?);
            }
        }
        Some(Self(groups))
    }

    /// Whether it has more than one queue.
    pub fn has_choice(&self) -> bool {
        self.0.iter().any(|group| group.kinds.count() > 1)
    }

    pub fn pieces(&self) -> usize {
        self.0.iter().map(|group| group.count).sum()
    }

    pub fn draw(&self, random: &mut Random) -> Vec<Kind> {
        let mut queue = Vec::new();
        for group in &self.0 {
            queue.extend(&random.shuffled(group.kinds.kinds())[..group.count]);
        }
        queue
    }

    pub fn mirrored(&self) -> Self {
        let mirrored = |group: &Group| Group {
            kinds: Bag::of(group.kinds.kinds().map(Kind::mirrored)),
            ..*group
        };
        Self(self.0.iter().map(mirrored).collect())
    }
}

impl Group {
    fn parse(marks: &mut Peekable<Chars>) -> Option<Self> {
        let kinds = match marks.next()? {
            '*' => Bag::WHOLE,
            '[' => parse_set(marks)?,
            letter => return Some(Self { kinds: Bag::of([Kind::of_letter(letter)?]), count: 1 }),
        };
        let count = match marks.next_if(|&mark| mark == '!' || mark == 'P') {
            Some('!') => kinds.count(),
            Some(_) => marks.next()?.to_digit(10)? as usize,
            None => 1,
        };
        (1..=kinds.count()).contains(&count).then_some(Self { kinds, count })
    }
}

/// What follows a `[`. It is not empty, and names no kind twice.
fn parse_set(marks: &mut Peekable<Chars>) -> Option<Bag> {
    let is_inverted = marks.next_if_eq(&'^').is_some();
    let mut named = Vec::new();
    while marks.next_if_eq(&']').is_none() {
        named.push(Kind::of_letter(marks.next()?).filter(|kind| !named.contains(kind))?);
    }
    let kinds: Vec<_> =
        Kind::ALL.iter().copied().filter(|kind| named.contains(kind) != is_inverted).collect();
    (!kinds.is_empty()).then(|| Bag::of(kinds))
}

impl fmt::Display for Group {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let kinds: Vec<_> = self.kinds.kinds().collect();
        let others: Vec<_> = Kind::ALL.iter().copied().filter(|it| !kinds.contains(it)).collect();
        match (kinds.len(), others.len()) {
            (1, _) => f.write_str(&Kind::letters(&kinds))?,
            (_, 0) => f.write_str("*")?,
            (_, 1..=2) => write!(f, "[^{}]", Kind::letters(&others))?,
            _ => write!(f, "[{}]", Kind::letters(&kinds))?,
        }
        if self.count > 1 { write!(f, "p{}", self.count) } else { Ok(()) }
    }
}

impl fmt::Display for Pattern {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&Vec::from_iter(self.0.iter().map(Group::to_string)).join(","))
    }
}

impl From<Pattern> for String {
    fn from(pattern: Pattern) -> Self {
        pattern.to_string()
    }
}

impl TryFrom<String> for Pattern {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        Self::parse(&text).ok_or("a pattern is such as `T,[SZ],*p4`")
    }
}

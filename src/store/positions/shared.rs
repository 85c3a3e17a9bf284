//! A board as it is given to others: a fumen, or a drawing where a fumen cannot hold it.

use std::fmt;
use std::ops::RangeInclusive;

use super::fumen::{self, Frame, LONGEST_QUIZ, Sheet, quiz};
use super::{Drawing, Pages, Refusal};
use crate::engine::{Area, Block, Built, Position, Stack};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Shared {
    /// With the lines that go before it, which fumen's own readers pass over.
    Code {
        terms: Vec<String>,
        code: String,
        pages: usize,
    },
    Drawing(String),
}

impl Shared {
    /// One page, with its pieces as a quiz.
    pub fn of_drawing(drawing: &Drawing) -> Self {
        let Position { stack, queue, hold, .. } = &drawing.position;
        if queue.len() > LONGEST_QUIZ {
            return Self::Drawing(drawing.to_string());
        }
        let sheet =
            Sheet { stack: stack.clone(), piece: None, locks: true, comment: quiz(*hold, queue) };
        Self::of_sheets(vec![sheet], drawing)
    }

    /// A page for each outline, which must be in an order that can be built.
    pub fn of_drill(drill: &Drawing, title: &str) -> Self {
        let Position { stack, guide, .. } = &drill.position;
        let (mut board, mut built) = (stack.on(drill.area), Built::default());
        let (mut sheets, mut picture) = (Vec::new(), stack.greyed());
        for outline in guide {
            let Some((_, target)) = built.lacking(guide).next() else { break };
            let comment = sheets.is_empty().then(|| title.to_owned());
            sheets.push(Sheet {
                stack: Stack::of(&board),
                piece: Some(target),
                locks: true,
                comment,
            });
            for ((x, y), drawn) in target.cells.into_iter().zip(outline.target.cells) {
                board.set(x, y, Some(Block::Piece(target.kind)));
                picture.set(drawn, Block::Piece(target.kind), drill.area);
            }
            let filled = Stack::of(&board);
            built.add(
                guide,
                target,
                true,
                &Vec::from_iter((0..filled.height()).filter(|&y| filled.is_full(y))),
            );
            board = filled.without_full_rows().on(drill.area);
        }
        let mut drawing = drill.without_answers();
        drawing.position.stack = picture;
        Self::of_sheets(sheets, &drawing)
    }

    /// Its pages count from 1.
    pub fn of_pages(pages: &Pages, numbers: RangeInclusive<usize>) -> Result<Self, Refusal> {
        let (first, _) = (pages.get(*numbers.start())?, pages.get(*numbers.end())?);
        let Some(frames) = pages.frames() else {
            return Ok(match pages.stored_drill() {
                Some(drill) => Self::of_drill(drill, ""),
                None => Self::of_drawing(&first.drawing),
            });
        };
        let frames = &frames[numbers.start() - 1..*numbers.end()];
        let mut sheets: Vec<_> = frames.iter().map(Frame::sheet).collect();
        let (start, in_code) = (first.to_play(), frames.first().map(Frame::page));
        let Position { stack, hold, queue, .. } = &start.position;
        // Lines beside the code may have given other pieces. The page's own was not one of those.
        if let Some(Position { hold: its_hold, queue: its_queue, .. }) =
            in_code.map(|page| page.drawing.position)
            && (its_hold, &its_queue) != (*hold, queue)
        {
            let comment = Some(quiz(*hold, queue).unwrap_or_default());
            let opening = Sheet { stack: stack.clone(), piece: None, locks: true, comment };
            // A drill needs the page's piece.
            if sheets[0].piece.is_some() {
                sheets.insert(0, opening);
            } else {
                sheets[0] = opening;
            }
        }
        Ok(Self::of_sheets(sheets, &start))
    }

    /// `drawing` gives the terms, and stands in for sheets that cannot be written.
    pub fn of_sheets(sheets: Vec<Sheet>, drawing: &Drawing) -> Self {
        let pages = sheets.len();
        let fits = drawing.area.columns() == Area::STANDARD.columns() && pages > 0;
        match fits.then(|| fumen::encode(sheets)).flatten() {
            Some(code) => Self::Code { terms: drawing.terms(), code, pages },
            None => Self::Drawing(drawing.to_string()),
        }
    }
}

impl fmt::Display for Shared {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Code { terms, code, .. } => {
                terms.iter().try_for_each(|line| writeln!(f, "{line}"))?;
                f.write_str(code)
            }
            Self::Drawing(text) => f.write_str(text.trim_end()),
        }
    }
}

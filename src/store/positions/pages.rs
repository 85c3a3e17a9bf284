//! The pages of a fumen. A drawing has one.

use super::fields::Fields;
use super::fumen::{Frame, QUIZ_MARK};
use super::outlines::{trace_frames, trace_pictures};
use super::{Drawing, Page, Refusal};
use crate::engine::Position;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pages(Content);

#[derive(Clone, Debug, PartialEq, Eq)]
enum Content {
    /// That of a puzzle file may have outlines.
    Drawing(Drawing),
    /// The fields hold for every page.
    Fumen(Vec<Frame>, Fields),
}

impl Pages {
    pub fn of_drawing(drawing: Drawing) -> Self {
        Self(Content::Drawing(drawing))
    }

    pub(super) fn of_fumen(frames: Vec<Frame>, fields: Fields) -> Self {
        Self(Content::Fumen(frames, fields))
    }

    pub fn count(&self) -> usize {
        match &self.0 {
            Content::Drawing(_) => 1,
            Content::Fumen(frames, _) => frames.len(),
        }
    }

    /// They count from 1.
    pub fn get(&self, number: usize) -> Result<Page, Refusal> {
        if !(1..=self.count()).contains(&number) {
            return Err(Refusal::NoSuchPage { page: number, pages: self.count() });
        }
        Ok(match &self.0 {
            Content::Drawing(drawing) => Page {
                drawing: drawing.without_answers(),
                piece: None,
                is_quiz: false,
                comment: String::new(),
            },
            Content::Fumen(frames, fields) => {
                let mut page = frames[number - 1].page();
                fields.apply_to(&mut page.drawing);
                page
            }
        })
    }

    /// Its outlines are the pieces of this page and the later ones, or else their coloured cells, for
    /// as long as each page goes on from the last. Whether they can be built is not yet known.
    pub fn drill(&self, number: usize) -> Result<Drawing, Refusal> {
        let drawing = self.get(number)?.drawing;
        if let Some(drill) = self.stored_drill() {
            return Ok(drill.clone());
        }
        let (stack, guide) = match &self.0 {
            Content::Drawing(_) => trace_pictures([drawing.position.stack.clone()])?,
            Content::Fumen(frames, _) => trace_frames(&frames[number - 1..])?,
        };
        if guide.is_empty() {
            return Err(Refusal::NoShape);
        }
        let position = Position { stack: stack.without_full_rows(), guide, ..Position::default() };
        let drill =
            Drawing { area: drawing.area, position, ..Drawing::default() }.on_terms_of(&drawing);
        drill.check()?;
        Ok(drill)
    }

    /// The first line of a page's comment, unless that is a quiz.
    pub fn title(&self, number: usize) -> String {
        let page = self.get(number).ok().filter(|page| !page.comment.starts_with(QUIZ_MARK));
        page.and_then(|page| Some(page.comment.lines().next()?.to_owned())).unwrap_or_default()
    }

    pub(super) fn stored_drill(&self) -> Option<&Drawing> {
        match &self.0 {
            Content::Drawing(drill) if !drill.position.guide.is_empty() => Some(drill),
            _ => None,
        }
    }

    pub(super) fn frames(&self) -> Option<&[Frame]> {
        match &self.0 {
            Content::Drawing(_) => None,
            Content::Fumen(frames, _) => Some(frames),
        }
    }

    /// The number of the first page that can be played, or else why page 1 cannot.
    pub fn first_playable(&self) -> Result<usize, Refusal> {
        let check = |number| self.get(number)?.to_play().check().map(|()| number);
        (1..=self.count()).map(check).find(Result::is_ok).unwrap_or_else(|| check(1))
    }
}

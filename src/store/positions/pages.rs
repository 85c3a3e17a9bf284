//! The pages of a fumen. A drawing has one.

use super::fields::Fields;
use super::fumen::Frame;
use super::{Drawing, Page, Refusal};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pages(Content);

#[derive(Clone, Debug, PartialEq, Eq)]
enum Content {
    Drawing(Drawing),
    /// The fields hold for every page.
    Fumen(Vec<Frame>, Fields),
}

impl Pages {
    pub(super) fn of_drawing(drawing: Drawing) -> Self {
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
                drawing: drawing.clone(),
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

    /// The number of the first page that can be played, or else why page 1 cannot.
    pub fn first_playable(&self) -> Result<usize, Refusal> {
        let check = |number| self.get(number)?.to_play().check().map(|()| number);
        (1..=self.count()).map(check).find(Result::is_ok).unwrap_or_else(|| check(1))
    }
}

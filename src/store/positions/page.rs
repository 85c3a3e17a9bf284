use super::{Drawing, Refusal};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Page {
    pub drawing: Drawing,
    /// As its author wrote it, so not yet safe to show.
    pub comment: String,
}

/// The pages of a fumen. A drawing has one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pages(pub(super) Vec<Page>);

impl Pages {
    pub fn count(&self) -> usize {
        self.0.len()
    }

    /// They count from 1.
    pub fn get(&self, page: usize) -> Result<&Page, Refusal> {
        let found = page.checked_sub(1).and_then(|index| self.0.get(index));
        found.ok_or(Refusal::NoSuchPage { page, pages: self.count() })
    }

    /// The number of the first page that can be played, or else why page 1 cannot.
    pub fn first_playable(&self) -> Result<usize, Refusal> {
        match self.0.iter().position(|page| page.drawing.check().is_ok()) {
            Some(index) => Ok(index + 1),
            None => self.get(1)?.drawing.check().map(|()| 1),
        }
    }
}

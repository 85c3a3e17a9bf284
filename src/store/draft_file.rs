//! The drawing that the editor holds from one launch to the next.

use super::positions::Drawing;
use super::source::Source;
use super::{Folders, Problem, Save};

pub struct DraftFile {
    folders: Folders,
    drawing: Drawing,
}

impl DraftFile {
    /// One that cannot be read gives an empty board, and the reason.
    pub fn open(folders: &Folders) -> (Self, Option<Problem>) {
        let mut file = Self { folders: folders.clone(), drawing: Drawing::default() };
        if !folders.draft().is_file() {
            return (file, None);
        }
        let source = Source::File(folders.draft());
        let page = source.read().and_then(|pages| pages.get(1).map_err(|it| source.problem(it)));
        let problem = page.map(|page| file.drawing = page.to_play()).err();
        (file, problem)
    }

    pub fn drawing(&self) -> &Drawing {
        &self.drawing
    }

    pub fn replace(&mut self, drawing: Drawing) -> Save {
        self.drawing = drawing;
        Save::Whole(self.folders.draft(), self.drawing.to_string().into_bytes())
    }
}

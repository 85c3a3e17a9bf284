use std::path::PathBuf;

use jiff::Timestamp;

use crate::store::{Problem, Summary};

/// A file in the folder of records.
pub struct Entry {
    pub path: PathBuf,
    /// Covers as much of the record as can be read.
    pub summary: Option<Summary>,
    pub problem: Option<Problem>,
}

impl Entry {
    pub(super) fn date(&self) -> Option<Timestamp> {
        Some(self.summary.as_ref()?.header.date)
    }

    pub(super) fn merit(&self) -> Option<i128> {
        self.summary.as_ref()?.merit()
    }
}

//! What passes between the shell and the platform, beside egui's own input and output.

use std::path::PathBuf;

use crate::input::PadEvent;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum FileRequest {
    OpenReplay,
    /// Where to put a copy of this record.
    Export(PathBuf),
}

pub enum PlatformEvent {
    Pad(PadEvent),
    FileChosen(FileRequest, PathBuf),
    NoFileDialog,
    NoSound,
}

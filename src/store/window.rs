//! The window's size. It changes often and matters little, so it stays out of the options.

use serde::{Deserialize, Serialize};

use super::{Folders, files};

/// In whole logical pixels, so that it does not creep at fractional display scales.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct WindowSize {
    pub width: u16,
    pub height: u16,
    pub maximized: bool,
}

impl WindowSize {
    pub fn load(folders: &Folders) -> Option<Self> {
        serde_json::from_slice(&files::read(&folders.window(), 1).ok()?).ok()
    }

    /// A failure is not worth a notice: the window opens at its usual size.
    pub fn save(self, folders: &Folders) {
        if let Ok(json) = serde_json::to_vec(&self) {
            let path = folders.window();
            _ = files::folder_of(&path).and_then(|_| std::fs::write(&path, json));
        }
    }
}

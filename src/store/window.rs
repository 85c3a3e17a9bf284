//! The window's size and position. It changes often and matters little, so it stays out of the options.

use serde::{Deserialize, Serialize};

use super::{Folders, files};

/// In whole logical pixels, so that it does not creep at fractional display scales.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct WindowPlace {
    pub width: u16,
    pub height: u16,
    pub maximized: bool,
    /// Of the top left corner of its frame. Wayland does not tell.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub position: Option<(i32, i32)>,
    /// Of the screen that `position` was measured on. Each screen has logical pixels of its own.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub scale: Option<f32>,
}

impl WindowPlace {
    pub fn load(folders: &Folders) -> Option<Self> {
        let json = files::read(&folders.window(), 1).ok()?;
        serde_json::from_slice(&json).ok()
    }

    /// A failure is not worth a notice: the window opens at its usual size.
    pub fn save(self, folders: &Folders) {
        let Ok(json) = serde_json::to_vec(&self) else { return };
        let path = folders.window();
        if files::folder_of(&path).is_ok() {
            _ = std::fs::write(&path, json);
        }
    }
}

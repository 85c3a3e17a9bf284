//! What passes between the shell and the platform, beside egui's own input and output.

use std::path::PathBuf;
use std::sync::mpsc::Sender;

use egui::{Context, Vec2};

use crate::input::{Layout, PadEvent};
use crate::store::options::Renderer;
use crate::store::positions::Drawing;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum FileRequest {
    OpenReplay,
    /// Where to put a copy of this record.
    Export(PathBuf),
    OpenPosition,
    OpenRules,
    SavePosition(Box<Drawing>),
}

pub enum PlatformEvent {
    Pad(PadEvent),
    FileChosen(FileRequest, PathBuf),
    NoFileDialog,
    NoSound,
    Layout(Layout),
    /// In logical pixels, where egui's own figure is wrong or late.
    ScreenSize(Vec2),
    /// Which renderer has opened the window.
    DrawnBy(Renderer),
    /// The machine has been asleep.
    Slept,
    /// The title bar is drawn by a library whose font may have only Latin letters.
    LatinTitleOnly,
}

/// Lets another thread, or the event loop, hand the window an event and wake it.
#[derive(Clone)]
pub struct EventSender {
    pub events: Sender<PlatformEvent>,
    pub context: Context,
}

impl EventSender {
    pub fn send(&self, event: PlatformEvent) {
        if self.events.send(event).is_ok() {
            self.context.request_repaint();
        }
    }
}

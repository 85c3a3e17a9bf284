//! The pages of Records, and the frame that they share.

use egui::Ui;

use crate::text::{Text, msg, tr};
use crate::ui::widgets::{self, DialogFrame};

/// Under the tabs and a drop-down list, which every page has, so that nothing moves between them.
pub const BODY_HEIGHT: f32 = 390.0;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Page {
    Best,
    Games,
    Progress,
}

pub fn frame<Reply: Clone>(text: &Text, on_escape: Reply) -> DialogFrame<'_, Reply> {
    DialogFrame::new(text, msg!("records-title"), 640.0, on_escape).body_height(BODY_HEIGHT)
}

pub fn tabs(ui: &mut Ui, text: &Text, open: &mut Page) {
    let pages = [
        (Page::Best, tr!(text, "best-result")),
        (Page::Games, tr!(text, "tab-games")),
        (Page::Progress, tr!(text, "progress-over-time")),
    ];
    widgets::tabs(ui, open, pages);
}

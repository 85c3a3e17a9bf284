//! What the pages of the room's dialog share.

use egui::{Label, RichText, Ui};

use crate::app::{Request, RoomRequest};
use crate::ui::dialogs::Answer;
use crate::ui::widgets;
use crate::ui::widgets::theme::SMALL;

pub const WIDTH: f32 = 520.0;

pub fn ask(request: RoomRequest) -> Answer {
    Answer::Ask(Request::Room(request))
}

pub fn failure(ui: &mut Ui, words: String) {
    let words = RichText::new(words).size(SMALL).color(ui.visuals().error_fg_color);
    widgets::announce(&ui.add(Label::new(words).wrap()));
}

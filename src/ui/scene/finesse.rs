//! A player's latest finesse fault, beside the board or under it.

use egui::{RichText, Ui};

use super::column::Column;
use super::state::Scene;
use crate::play::{Coaching, LastFault};
use crate::text::{msg, tr};
use crate::ui::widgets;

/// In font sizes. It is kept free for the words and the keys, so that what is below stays still.
const HEIGHT: f32 = 4.0;
/// In font sizes. A lower panel is left to the coach's words.
const HEIGHT_WITH_ADVICE: f32 = 16.0;

pub fn show(column: &mut Column) {
    let (scene, size) = (column.scene, column.font_size(12.5));
    let session = scene.app.session();
    let is_coach_speaking = !matches!(scene.coaching(), Coaching::Off);
    let is_crowded = is_coach_speaking && column.ui.available_height() < HEIGHT_WITH_ADVICE * size;
    if !session.shows_faults(scene.seat) || is_crowded {
        return;
    }
    let last = session.shown_fault(scene.seat);
    let was_taken_back = last.is_some_and(|last| last.was_taken_back);
    let heading = if was_taken_back { msg!("finesse-taken-back") } else { msg!("finesse-heading") };
    column.line(heading, 20.0, "");
    let bottom = column.ui.cursor().top() + (HEIGHT * size).round();
    if let Some(last) = last {
        add_words(&mut column.ui, scene, last, size);
        column.space(3.0);
        widgets::cap_paragraph(&mut column.ui, size, |ui| add_keys(ui, scene, last, size));
    } else {
        column.note(tr!(scene.app.text(), "finesse-none-yet"));
    }
    column.ui.add_space((bottom - column.ui.cursor().top()).max(0.0));
}

/// On one line, where a match has no outer panels.
pub fn show_in_footer(footer: &mut Column) {
    let (scene, size) = (footer.scene, footer.font_size(11.0));
    let Some(last) = scene.app.session().shown_fault(scene.seat) else { return };
    footer.ui.spacing_mut().interact_size.y = widgets::key_size(&footer.ui, "", size).y;
    footer.ui.horizontal(|ui| {
        add_keys(ui, scene, last, size);
        ui.add_space(3.0);
        add_words(ui, scene, last, size);
    });
}

fn add_words(ui: &mut Ui, scene: Scene, last: LastFault, size: f32) {
    let words = scene.app.text().brief_finesse_fault(last.fault);
    let words = if last.is_fresh {
        widgets::strong(words, size).color(ui.visuals().error_fg_color)
    } else {
        RichText::new(words).size(size).weak()
    };
    widgets::announce(&ui.add(widgets::one_line(ui, words)));
}

fn add_keys(ui: &mut Ui, scene: Scene, last: LastFault, size: f32) {
    let text = scene.app.text();
    let caps = text.shorter_keys(last.fault, |action| scene.key_labels(action).into_iter().next());
    widgets::announce(&widgets::add_caps(ui, &caps, size, &text.spoken_shorter_keys(&caps)));
}

//! The finesse of the game, and the fault of the piece on show.

use egui::{Label, RichText, Ui};

use crate::app::App;
use crate::engine::FinesseFault;
use crate::play::Review;
use crate::store::record::Finesse;
use crate::text::Text;
use crate::ui::widgets::{self, theme::BODY};

pub fn summary(ui: &mut Ui, text: &Text, finesse: Finesse) {
    ui.add(Label::new(RichText::new(text.finesse(finesse)).size(BODY)).truncate());
}

/// The shorter keys are those that the player has now, for the seat and the rules of that game.
pub fn fault(ui: &mut Ui, app: &App, review: &Review, fault: FinesseFault, size: f32) {
    let (text, header) = (app.text(), &review.replay.record().header);
    let keys = app.options().keys_of(header.players(), header.players().own_seat());
    let keys = keys.for_turning(header.setup().turning);
    let label = |action| keys.of(action).first().map(|&chord| text.chord(chord, app.layout()));
    let caps = text.shorter_keys(fault, label);

    let words = RichText::new(text.finesse_fault(fault)).size(size);
    widgets::announce(&ui.add(Label::new(words.color(ui.visuals().warn_fg_color)).wrap()));
    widgets::cap_paragraph(ui, size, |ui| {
        widgets::announce(&widgets::add_caps(ui, &caps, size, &text.spoken_shorter_keys(&caps)));
    });
}

//! Beside the pictures: what the piece on show did, and what would have been better.

use egui::{Button, Color32, Key, Label, Modifiers, RichText, ScrollArea, Ui};

use super::play_out::PlayOut;
use super::view::View;
use crate::coach::Finding;
use crate::engine::FinesseFault;
use crate::input::{Action, KeyName};
use crate::text::{Cap, msg, tr};
use crate::ui::widgets;
use crate::ui::widgets::theme::{BODY, SMALL};

/// A lower column has small type.
const ROOMY_HEIGHT: f32 = 280.0;
const BUTTON_ROOM: f32 = 32.0;

pub fn show(ui: &mut Ui, view: View, play_out: &mut PlayOut) {
    let piece = &view.review.pieces[view.place];
    let size = if ui.available_height() < ROOMY_HEIGHT { SMALL } else { BODY };
    ui.spacing_mut().item_spacing.y = (size / 3.0).round();
    let height = ui.available_height() - if piece.finding.is_some() { BUTTON_ROOM } else { 0.0 };
    let area = ScrollArea::vertical().id_salt(("words", view.place));
    area.max_height(height).min_scrolled_height(0.0).show(ui, |ui| {
        let text = view.text();
        let number = view.place + 1;
        let title = match &piece.finding {
            Some(finding) => {
                tr!(text, "graded-piece", number = number, grade = text.grade(finding))
            }
            None => tr!(text, "piece-of", number = number, pieces = view.review.pieces.len()),
        };
        widgets::announce(&ui.label(widgets::strong(title, size + 1.0)));
        if view.review.stalls.contains(&view.place) {
            say(
                ui,
                text.time_taken(&view.review.times, view.place),
                size,
                ui.visuals().warn_fg_color,
            );
        }
        match &piece.finding {
            Some(finding) => of_finding(ui, view, finding, size),
            None => of_sound_piece(ui, view, size),
        }
        if view.shows_finesse() {
            finesse(ui, view, piece.fault, size);
        }
    });
    if piece.finding.is_some() {
        play_out_button(ui, view, play_out);
    }
}

fn say(ui: &mut Ui, sentence: String, size: f32, color: Color32) {
    widgets::announce(&ui.add(Label::new(RichText::new(sentence).size(size).color(color)).wrap()));
}

fn of_finding(ui: &mut Ui, view: View, finding: &Finding, size: f32) {
    let (text, review) = (view.text(), view.review);
    say(ui, text.paragraph(text.harm(finding, review.is_race())), size, ui.visuals().text_color());
    say(ui, text.paragraph(text.better(finding)), size, widgets::accent(ui));
    let caps = text.caps(&finding.better.keys, |action| key_label(view, action));
    let spoken = format!("{}: {}", tr!(text, "help-keys"), Cap::listed(&caps, ", "));
    widgets::cap_paragraph(ui, SMALL, |ui| {
        widgets::announce(&widgets::add_caps(ui, &caps, SMALL, &spoken))
    });
}

fn of_sound_piece(ui: &mut Ui, view: View, size: f32) {
    let (text, turn) = (view.text(), &view.review.pieces[view.place].turn);
    let is_best = view.review.best_moments.contains(&view.place);
    let verdict = if is_best {
        tr!(text, "best-moment")
    } else if view.review.stalls.contains(&view.place) {
        tr!(text, "sound-but-slow")
    } else if view.review.is_lost() && view.place + 1 == view.review.pieces.len() {
        tr!(text, "already-lost")
    } else {
        tr!(text, "no-mistake")
    };
    let feat = (!turn.lock.rows.is_empty()).then(|| text.whole_feat(&turn.lock));
    for sentence in [verdict, text.placed(turn.played)].into_iter().chain(feat) {
        say(ui, sentence, size, ui.visuals().text_color());
    }
}

/// The key that the player has now, for the seat and the rules of that game.
fn key_label(view: View, action: Action) -> Option<String> {
    let header = &view.review.replay.record().header;
    let keys = view.app.options().keys_of(header.players(), view.review.seat());
    let chord = *keys.for_turning(header.setup().turning).of(action).first()?;
    Some(view.text().chord(chord, view.app.layout()))
}

fn finesse(ui: &mut Ui, view: View, fault: Option<FinesseFault>, size: f32) {
    let text = view.text();
    if let Some(fault) = fault {
        say(ui, text.finesse_fault(fault), size, ui.visuals().warn_fg_color);
        let caps = text.shorter_keys(fault, |action| key_label(view, action));
        widgets::cap_paragraph(ui, size, |ui| {
            widgets::announce(&widgets::add_caps(
                ui,
                &caps,
                size,
                &text.spoken_shorter_keys(&caps),
            ));
        });
    }
    if let Some(finesse) = view.review.finesse {
        say(ui, text.finesse(finesse), SMALL, ui.visuals().weak_text_color());
    }
}

/// Space presses it, unless another widget has the focus.
fn play_out_button(ui: &mut Ui, view: View, play_out: &mut PlayOut) {
    let text = view.text();
    let label = if play_out.step() > 0 { msg!("play-out-again") } else { msg!("play-out") };
    let button = Button::new(tr!(text, label)).shortcut_text(text.key(KeyName::Space));
    let response = ui.add(button);
    response.ctx.accesskit_node_builder(response.id, |node| node.set_label(tr!(text, label)));
    widgets::ring_if_focused(ui, &response);
    let is_free = ui.memory(|memory| memory.focused().is_none());
    if response.clicked()
        || (is_free && ui.input_mut(|input| input.consume_key(Modifiers::NONE, Key::Space)))
    {
        play_out.toggle(view.app.session().now());
        ui.ctx().request_repaint();
    }
}

//! What the coach says, in the place of the list of keys.

use egui::{Color32, Label, RichText, Ui, vec2};

use super::column::Column;
use crate::coach::Advice;
use crate::input::Action;
use crate::play::Coaching;
use crate::text::{Cap, msg, tr};
use crate::ui::widgets;

pub fn show_confirmation(column: &mut Column) {
    let app = column.scene.app;
    let key = app.key_label(Action::Hint).unwrap_or_else(|| tr!(app.text(), "hint"));
    let color = column.ui.visuals().warn_fg_color;
    let question =
        if app.would_unrank_another() { msg!("confirm-hint-other") } else { msg!("confirm-hint") };
    let words = RichText::new(tr!(app.text(), question, key = key));
    let words = words.size(column.font_size(14.0)).color(color);
    say(&mut column.ui, words);
}

pub fn show(column: &mut Column, advice: &Advice) {
    let holds_first = advice.placement.holds;
    column.line(if holds_first { msg!("coach-hold") } else { msg!("the-coach") }, 20.0, "");
    let ((caps, label), size) = (caps(column, advice), column.font_size(12.5));
    widgets::cap_paragraph(&mut column.ui, size, |ui| widgets::add_caps(ui, &caps, size, &label));
    for sentence in sentences(column, advice, 14.0) {
        column.space(4.0);
        say(&mut column.ui, sentence);
    }
}

/// The keys and the words as one paragraph, if the coach has anything to say.
pub fn show_in_footer(footer: &mut Column) {
    let advice = match footer.scene.coaching() {
        Coaching::Confirming => return show_confirmation(footer),
        Coaching::Advice(advice) => advice,
        Coaching::Off | Coaching::Thinking | Coaching::Nudge(_) => return,
    };
    let ((caps, label), size) = (caps(footer, advice), footer.font_size(12.0));
    let sentences = sentences(footer, advice, 13.0);
    widgets::cap_paragraph(&mut footer.ui, size, |ui| {
        widgets::add_caps(ui, &caps, size, &label);
        ui.spacing_mut().item_spacing = vec2(10.0, 0.0);
        ui.add_space(5.0);
        for sentence in sentences {
            say(ui, sentence);
        }
    });
}

/// Why to hold, why there, and whether it matters.
fn sentences(column: &Column, advice: &Advice, size: f32) -> Vec<RichText> {
    let (text, visuals) = (column.text(), column.ui.visuals());
    let accent =
        if column.scene.look.monochrome { Color32::WHITE } else { widgets::accent(&column.ui) };
    let set = |words, size, color| RichText::new(words).size(column.font_size(size)).color(color);
    let hold =
        advice.reason.hold.map(|hold| set(text.hold_reason(hold), size, visuals.text_color()));
    let remark = if advice.lacks_solution {
        Some(tr!(text, "no-solution-found"))
    } else {
        (advice.near_ties > 0).then(|| text.near_ties(advice.near_ties))
    };
    let remark = remark.map(|remark| set(remark, 12.0, visuals.weak_text_color()));
    [hold, Some(set(text.reason(advice.reason), size, accent)), remark]
        .into_iter()
        .flatten()
        .collect()
}

fn say(ui: &mut Ui, words: RichText) {
    widgets::announce(&ui.add(Label::new(words).wrap()));
}

/// The player's own keys, and what screen readers are told of them.
fn caps(column: &Column, advice: &Advice) -> (Vec<Cap>, String) {
    let scene = column.scene;
    let text = scene.app.text();
    let caps = text.caps(&advice.keys, |action| scene.key_labels(action).into_iter().next());
    let label = format!("{}: {}", tr!(text, "help-keys"), Cap::listed(&caps, ", "));
    (caps, label)
}

//! What the coach says, in the place of the list of keys.

use egui::accesskit::Role;
use egui::{Align, Color32, Label, Layout, Rect, RichText, Sense, Ui, WidgetInfo, vec2};

use super::column::Column;
use crate::bot::{Advice, Key};
use crate::input::Action;
use crate::text::{msg, tr};
use crate::ui::widgets;

const KEY_GAP: f32 = 3.0;

pub fn show_confirmation(column: &mut Column) {
    let app = column.scene.app;
    let key = app.key_label(Action::Hint).unwrap_or_else(|| tr!(app.text(), "hint"));
    let color = column.ui.visuals().warn_fg_color;
    let words = RichText::new(tr!(app.text(), "confirm-hint", key = key));
    let words = words.size(column.font_size(14.0)).color(color);
    say(&mut column.ui, words);
}

pub fn show(column: &mut Column, advice: &Advice) {
    let holds_first = advice.placement.holds;
    column.line(if holds_first { msg!("coach-hold") } else { msg!("menu-coach") }, 20.0, "");
    let (caps, size) = (caps(column, advice), column.font_size(12.5));
    let room = vec2(column.ui.available_width(), widgets::key_size(&column.ui, "", size).y);
    let keys = column.ui.allocate_ui_with_layout(room, flowing(), |ui| add_caps(ui, &caps, size));
    describe_keys(column, keys.inner, &caps);
    for sentence in sentences(column, advice, 14.0) {
        column.space(4.0);
        say(&mut column.ui, sentence);
    }
}

/// The keys and the words as one paragraph, if the coach has anything to say.
pub fn show_in_footer(footer: &mut Column) {
    let session = footer.scene.app.session();
    if session.is_confirming_hint() {
        return show_confirmation(footer);
    }
    let Some(advice) = session.advice() else { return };
    let (caps, size) = (caps(footer, advice), footer.font_size(12.0));
    let room = vec2(footer.ui.available_width(), widgets::key_size(&footer.ui, "", size).y);
    let sentences = sentences(footer, advice, 13.0);
    let keys = footer.ui.allocate_ui_with_layout(room, flowing(), |ui| {
        let keys = add_caps(ui, &caps, size);
        ui.spacing_mut().item_spacing = vec2(10.0, 0.0);
        ui.add_space(5.0);
        for sentence in sentences {
            say(ui, sentence);
        }
        keys
    });
    describe_keys(footer, keys.inner, &caps);
}

fn flowing() -> Layout {
    Layout::left_to_right(Align::Min).with_main_wrap(true)
}

/// Why to hold, why there, and whether it matters.
fn sentences(column: &Column, advice: &Advice, size: f32) -> Vec<RichText> {
    let (text, visuals) = (column.scene.app.text(), column.ui.visuals());
    let accent =
        if column.scene.look.monochrome { Color32::WHITE } else { widgets::accent(&column.ui) };
    let set = |words, size, color| RichText::new(words).size(column.font_size(size)).color(color);
    let hold =
        advice.reason.hold.map(|hold| set(text.hold_reason(hold), size, visuals.text_color()));
    let ties = (advice.near_ties > 0)
        .then(|| set(text.near_ties(advice.near_ties), 12.0, visuals.weak_text_color()));
    [hold, Some(set(text.reason(advice.reason), size, accent)), ties]
        .into_iter()
        .flatten()
        .collect()
}

fn say(ui: &mut Ui, words: RichText) {
    widgets::announce(&ui.add(Label::new(words).wrap()));
}

struct Cap {
    words: String,
    is_held: bool,
}

/// The player's own keys, with a run of taps counted.
fn caps(column: &Column, advice: &Advice) -> Vec<Cap> {
    let text = column.scene.app.text();
    let cap = |run: &[Key]| {
        let Key { action, is_held } = run[0];
        let key = column.scene.key_labels(action).into_iter().next();
        let key = key.unwrap_or_else(|| text.name(action));
        let words = match (is_held, action, run.len()) {
            (true, Action::Left | Action::Right, _) => tr!(text, "key-to-wall", key = key),
            (true, ..) => tr!(text, "key-kept-down", key = key),
            (false, _, 1) => key,
            (false, _, taps) => format!("{key} ×{taps}"),
        };
        Cap { words, is_held }
    };
    advice.keys.chunk_by(|one, next| one == next && !one.is_held).map(cap).collect()
}

/// Returns the room that they take.
fn add_caps(ui: &mut Ui, caps: &[Cap], size: f32) -> Rect {
    ui.spacing_mut().item_spacing = vec2(KEY_GAP, KEY_GAP);
    let mut all = Rect::from_pos(ui.cursor().min);
    for Cap { words, is_held } in caps {
        let (_, rect) = ui.allocate_space(widgets::key_size(ui, words, size));
        let paint = if *is_held { widgets::paint_held_key } else { widgets::paint_key };
        paint(ui, rect, words, size);
        all = all.union(rect);
    }
    all
}

fn describe_keys(column: &Column, rect: Rect, caps: &[Cap]) {
    let response = column.ui.interact(rect, column.ui.scope_id().with("moves"), Sense::hover());
    let keys: Vec<_> = caps.iter().map(|cap| cap.words.as_str()).collect();
    let label = || format!("{}: {}", tr!(column.scene.app.text(), "help-keys"), keys.join(", "));
    response.widget_info(|| WidgetInfo::labeled(Role::Label, true, label()));
}

//! What the coach says, in the place of the list of keys.

use egui::accesskit::Role;
use egui::{Align, Color32, Label, Layout, RichText, Sense, UiBuilder, WidgetInfo, vec2};

use super::column::Column;
use crate::bot::Advice;
use crate::input::Action;
use crate::text::{msg, tr};
use crate::ui::widgets;

pub fn show_confirmation(column: &mut Column) {
    let app = column.scene.app;
    let key = app.key_label(Action::Hint).unwrap_or_else(|| tr!(app.text(), "hint"));
    let color = column.ui.visuals().warn_fg_color;
    say(column, tr!(app.text(), "confirm-hint", key = key), color);
}

pub fn show(column: &mut Column, advice: &Advice) {
    let holds_first = advice.placement.holds;
    column.line(if holds_first { msg!("coach-hold") } else { msg!("menu-coach") }, 20.0, "");
    keys(column, advice);
    column.space(4.0);
    reason(column, advice);
}

/// The keys and the reason on one line, if the coach has anything to say.
pub fn show_in_row(column: &mut Column) {
    let session = column.scene.app.session();
    let row = Layout::left_to_right(Align::Center);
    let ui = column.ui.new_child(UiBuilder::new().max_rect(column.ui.max_rect()).layout(row));
    let mut column = Column { ui, scene: column.scene };
    if session.is_confirming_hint() {
        show_confirmation(&mut column);
    } else if let Some(advice) = session.advice() {
        keys(&mut column, advice);
        reason(&mut column, advice);
    }
}

fn reason(column: &mut Column, advice: &Advice) {
    let color =
        if column.scene.look.monochrome { Color32::WHITE } else { widgets::accent(&column.ui) };
    say(column, column.scene.app.text().reason(advice.reason), color);
}

fn say(column: &mut Column, words: String, color: Color32) {
    let words = Label::new(RichText::new(words).size(column.font_size(14.0)).color(color));
    let is_in_row = column.ui.layout().is_horizontal();
    widgets::announce(&column.ui.add(if is_in_row { words.truncate() } else { words.wrap() }));
}

/// The player's own keys, with a run of one key counted.
fn keys(column: &mut Column, advice: &Advice) {
    let app = column.scene.app;
    let cap = |run: &[Action]| {
        let key = column.scene.key_labels(run[0]).into_iter().next();
        let key = key.unwrap_or_else(|| app.text().name(run[0]));
        if run.len() == 1 { key } else { format!("{key} ×{}", run.len()) }
    };
    let actions: Vec<_> = advice.keys.iter().map(|key| key.action).collect();
    let caps: Vec<_> = actions.chunk_by(PartialEq::eq).map(cap).collect();

    let size = column.font_size(12.5);
    let room = vec2(column.ui.available_width(), widgets::key_size(&column.ui, "", size).y);
    let layout = Layout::left_to_right(Align::Min).with_main_wrap(true);
    let row = column.ui.allocate_ui_with_layout(room, layout, |ui| {
        ui.spacing_mut().item_spacing = vec2(3.0, 3.0);
        for cap in &caps {
            let (_, rect) = ui.allocate_space(widgets::key_size(ui, cap, size));
            widgets::paint_key(ui, rect, cap, size);
        }
    });
    let id = column.ui.scope_id().with("moves");
    let response = column.ui.interact(row.response.rect, id, Sense::hover());
    let label = || format!("{}: {}", tr!(app.text(), "help-keys"), caps.join(", "));
    response.widget_info(|| WidgetInfo::labeled(Role::Label, true, label()));
}

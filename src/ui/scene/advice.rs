//! What the coach says, in the place of the list of keys.

use egui::accesskit::Role;
use egui::{Color32, Label, Layout, RichText, Sense, WidgetInfo, vec2};

use super::column::Column;
use crate::bot::Advice;
use crate::input::Action;
use crate::text::tr;
use crate::ui::widgets;

/// Returns whether the coach has the floor.
pub fn show(column: &mut Column) -> bool {
    let (app, size) = (column.scene.app, column.font_size(14.0));
    let say = |column: &mut Column, words: String, color| {
        widgets::announce(
            &column.ui.add(Label::new(RichText::new(words).size(size).color(color)).wrap()),
        );
    };
    if app.session.is_confirming_hint() {
        let key = app.key_for(Action::Hint).unwrap_or_else(|| tr!(app.text, "hint"));
        say(column, tr!(app.text, "confirm-hint", key = key), column.ui.visuals().warn_fg_color);
        return true;
    }
    if !app.session.is_coached() {
        return false;
    }
    if let Some(advice) = app.advice() {
        column.line(
            if advice.moves.first() == Some(&Action::Hold) { "coach-hold" } else { "menu-coach" },
            20.0,
            "",
        );
        moves(column, advice);
        column.space(4.0);
        let color =
            if column.scene.look.retro { Color32::WHITE } else { widgets::accent(&column.ui) };
        say(column, app.text.reason(advice.reason), color);
    }
    true
}

/// The player's own keys, with a run of one key counted.
fn moves(column: &mut Column, advice: &Advice) {
    let (app, size) = (column.scene.app, column.font_size(12.5));
    let cap = |run: &[Action]| {
        let key = app.key_for(run[0]).unwrap_or_else(|| app.text.name("action", run[0]));
        if run.len() == 1 { key } else { format!("{key} ×{}", run.len()) }
    };
    let caps: Vec<_> = advice.moves.chunk_by(PartialEq::eq).map(cap).collect();
    let (room, layout) = (
        vec2(column.ui.available_width(), size * 1.7),
        Layout::left_to_right(egui::Align::Min).with_main_wrap(true),
    );
    let row = column.ui.allocate_ui_with_layout(room, layout, |ui| {
        ui.spacing_mut().item_spacing = vec2(3.0, 3.0);
        for cap in &caps {
            let (_, rect) = ui.allocate_space(widgets::key_size(ui, cap, size));
            widgets::paint_key(ui, rect, cap, size);
        }
    });
    let response =
        column.ui.interact(row.response.rect, column.ui.scope_id().with("moves"), Sense::hover());
    response.widget_info(|| {
        WidgetInfo::labeled(
            Role::Label,
            true,
            format!("{}: {}", tr!(app.text, "help-keys"), caps.join(", ")),
        )
    });
}

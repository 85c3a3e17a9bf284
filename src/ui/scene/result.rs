//! What a finished game offers: a name for its place in the high scores, and the ways on.

use egui::{Link, Margin, RichText, TextEdit, Ui};

use super::buttons::command_buttons;
use super::column::Column;
use crate::app::Command;
use crate::store::options::LONGEST_NAME;
use crate::text::tr;
use crate::ui::input::name_field;
use crate::ui::requests::Requests;
use crate::ui::widgets::{self, theme};

const GAP: f32 = 6.0;
const COMPACT_GAP: f32 = 3.0;
/// The field's label, the field and the link are no higher than this many buttons.
const HIGH_SCORE_ROWS: usize = 3;

pub fn show(column: &mut Column, requests: &mut Requests) {
    let app = column.scene.app;
    let mut buttons = app.offers();
    let growth = column.scene.scale.height.max(1.0);
    theme::enlarge(column.ui.style_mut(), growth);
    column.ui.spacing_mut().item_spacing.y = GAP * growth;
    let rows = buttons.len() + if app.name_field().is_some() { HIGH_SCORE_ROWS } else { 0 };
    let is_compact = buttons_that_fit(&column.ui) < rows;
    if is_compact {
        theme::compact(column.ui.style_mut());
        column.ui.spacing_mut().item_spacing.y = COMPACT_GAP;
    }
    if let Some(name) = app.name_field() {
        requests.name = edit_name(column, name, is_compact);
        if buttons_that_fit(&column.ui) > buttons.len() + 1 {
            let offered = widgets::name_chips(&mut column.ui, &app.other_names(name));
            requests.name = offered.or(requests.name.take());
        }
        link_to_records(column, requests);
        // The menus have whatever is left out.
        buttons.truncate(buttons_that_fit(&column.ui).max(1));
    }
    command_buttons(&mut column.ui, app, requests, &buttons);
}

fn buttons_that_fit(ui: &Ui) -> usize {
    let gap = ui.spacing().item_spacing.y;
    let button = ui.spacing().interact_size.y + 2.0;
    ((ui.available_height() + gap) / (button + gap)) as usize
}

/// Returns the name if it has changed. A compact field has its label inside, while it is empty.
fn edit_name(column: &mut Column, name: &str, is_compact: bool) -> Option<String> {
    let text = column.text();
    let label = tr!(text, "player-name");
    let hint = if is_compact { label.as_str() } else { "" };
    if !is_compact {
        let words = RichText::new(&label).size(column.font_size(12.5)).weak();
        column.ui.add(widgets::one_line(&column.ui, words));
    }
    let mut name = name.to_owned();
    let edit = TextEdit::singleline(&mut name)
        .id(name_field::id())
        .char_limit(LONGEST_NAME)
        .hint_text(RichText::new(hint).italics())
        .desired_width(column.ui.available_width())
        .margin(Margin::symmetric(8, if is_compact { 3 } else { 4 }));
    let output = edit.show(&mut column.ui);
    let response = output.response.clone();
    if response.gained_focus() && !response.contains_pointer() {
        // After Tab, typing replaces the remembered name.
        widgets::select_all(&column.ui, output);
    }
    response.ctx.accesskit_node_builder(response.id, |node| node.set_label(label));
    widgets::fonts::missing_font_note(&mut column.ui, text, &name);
    if response.changed() { Some(name) } else { None }
}

fn link_to_records(column: &mut Column, requests: &mut Requests) {
    let words = tr!(column.text(), "records");
    let words = RichText::new(words).size(column.font_size(13.0)).underline();
    let link = column.ui.add(Link::new(words));
    widgets::ring_if_focused(&column.ui, &link);
    if link.clicked() {
        requests.run = Some(Command::Records);
    }
}

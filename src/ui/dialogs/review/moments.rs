//! What a review opens on: a race's longest stall or the habit that cost most, and a card for each key moment.

use egui::accesskit::Role;
use egui::{
    Label, Rect, RichText, Sense, StrokeKind, TextStyle, TextWrapMode, Ui, WidgetText, vec2,
};

use super::chart;
use super::entry::Entry;
use super::view::View;
use crate::text::tr;
use crate::ui::widgets;
use crate::ui::widgets::theme::{BODY, SMALL};

const CARD_HEIGHT: f32 = 42.0;
const TIMES_HEIGHT: f32 = 30.0;
const CARD_GAP: f32 = 6.0;
const PADDING: f32 = 7.0;

/// Returns the place of the piece that is asked for.
pub fn show(ui: &mut Ui, view: View, moments: &[usize]) -> Option<usize> {
    let text = view.text();
    ui.spacing_mut().item_spacing.y = 1.0;
    let (habit, stall) = (view.review.costliest_habit(), view.review.leading_stall());
    let heading = match (stall, habit) {
        (Some(place), _) => text.slowest(&view.review.times, place),
        (None, Some((habit, times))) => text.habit(habit, times),
        (None, None) => tr!(text, "no-mistakes"),
    };
    widgets::announce(&ui.add(Label::new(widgets::strong(heading, BODY)).wrap()));
    let mut asked = None;
    if stall.is_some() {
        asked = chart::times(ui, view, TIMES_HEIGHT);
    } else if let Some((habit, _)) = habit {
        let size = if ui.available_width() < 560.0 { SMALL } else { BODY };
        widgets::announce(&ui.add(Label::new(RichText::new(text.advice(habit)).size(size)).wrap()));
    }
    ui.add_space(CARD_GAP);

    let (row, _) = ui.allocate_exact_size(vec2(ui.available_width(), CARD_HEIGHT), Sense::hover());
    let pitch = (row.width() + CARD_GAP) / 3.0;
    for (slot, entry) in moments.iter().filter_map(|&place| Entry::at(view, place)).enumerate() {
        let corner = (row.min + vec2(slot as f32 * pitch, 0.0)).round();
        if card(
            ui,
            Rect::from_min_size(corner, vec2(pitch - CARD_GAP, CARD_HEIGHT).round()),
            view,
            &entry,
        ) {
            asked = Some(entry.place);
        }
    }
    asked
}

/// Returns whether it was pressed.
fn card(ui: &Ui, rect: Rect, view: View, entry: &Entry) -> bool {
    let (text, is_on_show) = (view.text(), entry.place == view.place);
    let caption = text.about_piece(entry.place, entry.kind.clone());
    let response = ui.interact(rect, ui.scope_id().with(("moment", entry.place)), Sense::click());
    let label = || [caption.as_str(), &entry.title].join(&tr!(text, "comma"));
    widgets::label_selectable(&response, Role::Tab, is_on_show, label);

    let (painter, visuals) = (ui.painter(), ui.visuals());
    let (fill, edge) = match (is_on_show, response.hovered()) {
        (true, _) => (visuals.extreme_bg_color, (2.0, widgets::accent(ui)).into()),
        (false, true) => (visuals.widgets.hovered.weak_bg_fill, visuals.window_stroke),
        (false, false) => (visuals.faint_bg_color, visuals.window_stroke),
    };
    painter.rect(rect, 5, fill, edge, StrokeKind::Inside);
    let inner = rect.shrink2(vec2(PADDING, 4.0));
    let line = |words: RichText, left: f32, top: f32| {
        let room = inner.width() - left;
        let galley = WidgetText::from(words).into_galley(
            ui,
            Some(TextWrapMode::Truncate),
            room,
            TextStyle::Body,
        );
        painter.galley(inner.min + vec2(left, top), galley, visuals.text_color());
    };
    entry.sign.paint(ui, inner.min + vec2(5.0, 8.0), 4.5);
    let fits = widgets::text_width(ui, &caption, SMALL) <= inner.width() - 14.0;
    line(RichText::new(if fits { &caption } else { &entry.kind }).size(SMALL).weak(), 14.0, 0.0);
    let fits = widgets::text_width(ui, &entry.title, BODY) <= inner.width();
    line(RichText::new(&entry.title).size(if fits { BODY } else { SMALL }), 0.0, 16.0);
    widgets::ring_if_focused(ui, &response);
    response.clicked()
}

//! Every piece of the game that is worth a look, by kind.

use std::collections::HashSet;

use egui::accesskit::Role;
use egui::{
    Response, RichText, ScrollArea, Sense, TextStyle, TextWrapMode, Ui, WidgetInfo, WidgetText,
    vec2,
};

use super::entry::Entry;
use super::view::View;
use crate::text::{msg, tr};
use crate::ui::widgets;
use crate::ui::widgets::theme::SMALL;

const ROW: f32 = 19.0;
/// Of the height beside the pictures.
const SHARE: f32 = 0.34;

enum Line {
    Heading(String),
    Piece(usize),
}

/// In the order of the list.
pub fn places(view: View) -> Vec<usize> {
    let place = |line| if let Line::Piece(place) = line { Some(place) } else { None };
    lines(view).into_iter().filter_map(place).collect()
}

fn lines(view: View) -> Vec<Line> {
    let (text, review) = (view.text(), view.review);
    let (mut first, mut last) = (Vec::new(), review.stalls.clone());
    if review.is_race() {
        std::mem::swap(&mut first, &mut last);
    }
    let groups = [
        (msg!("slowest-pieces"), first.as_slice()),
        (msg!("worst-first"), &review.mistakes),
        (msg!("best-moments"), &review.best_moments),
        (msg!("chances"), &review.chances),
        (msg!("slowest-pieces"), &last),
        (msg!("finesse-fault-list"), view.faults()),
    ];
    let mut lines = Vec::new();
    if review.mistakes.is_empty() {
        lines.push(Line::Heading(tr!(text, "no-mistakes")));
    }
    // A piece is listed once, under the first heading that it belongs to.
    let mut listed = HashSet::new();
    for (heading, places) in groups {
        let places: Vec<_> = places.iter().copied().filter(|&place| listed.insert(place)).collect();
        lines.extend((!places.is_empty()).then(|| Line::Heading(tr!(text, heading))));
        lines.extend(places.into_iter().map(Line::Piece));
    }
    lines
}

/// Returns the place of the piece that is asked for.
pub fn show(ui: &mut Ui, view: View, must_scroll: bool) -> Option<usize> {
    let lines = lines(view);
    let rows_shown = (SHARE * ui.available_height() / ROW).floor().max(3.0);
    let mut area = ScrollArea::vertical().id_salt("list").max_height(rows_shown * ROW);
    let on_show =
        lines.iter().position(|line| matches!(line, Line::Piece(at) if *at == view.place));
    if let Some(row) = on_show.filter(|_| must_scroll) {
        area =
            area.vertical_scroll_offset((row as f32 - (rows_shown / 2.0).floor()).max(0.0) * ROW);
    }
    let mut asked = None;
    ui.spacing_mut().item_spacing.y = 0.0;
    area.min_scrolled_height(0.0).animated(false).show_rows(ui, ROW, lines.len(), |ui, rows| {
        for line in &lines[rows] {
            match line {
                Line::Heading(words) => heading(ui, words),
                Line::Piece(place) => {
                    let entry = Entry::at(view, *place);
                    if entry.is_some_and(|entry| row(ui, view, &entry).clicked()) {
                        asked = Some(*place);
                    }
                }
            }
        }
    });
    ui.separator();
    asked
}

fn paint_words(ui: &Ui, response: &Response, words: RichText, indent: f32) {
    let rect = response.rect;
    let words = WidgetText::from(widgets::fitted(ui, words.size(SMALL), rect.width() - indent));
    let galley =
        words.into_galley(ui, Some(TextWrapMode::Truncate), rect.width() - indent, TextStyle::Body);
    let corner = rect.left_center() + vec2(indent, -galley.size().y / 2.0);
    ui.painter().galley(corner, galley, ui.visuals().text_color());
}

fn heading(ui: &mut Ui, words: &str) {
    let response = ui.allocate_response(vec2(ui.available_width(), ROW), Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(Role::Label, true, words));
    paint_words(ui, &response, RichText::new(words).weak(), 0.0);
}

fn row(ui: &mut Ui, view: View, entry: &Entry) -> Response {
    let response = ui.allocate_response(vec2(ui.available_width(), ROW), Sense::click());
    let words = view.text().about_piece(entry.place, entry.title.clone());
    response.widget_info(|| WidgetInfo::labeled(Role::Button, true, &words));
    let (visuals, mut words) = (ui.visuals(), RichText::new(&words));
    if entry.place == view.place {
        ui.painter().rect_filled(response.rect, 3, visuals.selection.bg_fill);
        words = words.color(visuals.selection.stroke.color);
    } else if response.hovered() {
        ui.painter().rect_filled(response.rect, 3, visuals.widgets.hovered.weak_bg_fill);
    }
    entry.sign.paint(ui, response.rect.left_center() + vec2(ROW / 2.0, 0.0), 4.5);
    paint_words(ui, &response, words, ROW);
    widgets::ring_if_focused(ui, &response);
    response
}

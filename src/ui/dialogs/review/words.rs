//! Beside the pictures: the pieces worth a look, and the verdict on the one on show.

use egui::accesskit::Role;
use egui::{
    Label, RichText, ScrollArea, Sense, TextStyle, TextWrapMode, Ui, WidgetInfo, WidgetText, vec2,
};

use super::finesse;
use crate::app::App;
use crate::engine::FinesseFault;
use crate::play::{Review, ReviewedPiece};
use crate::text::{Text, tr};
use crate::ui::widgets::theme::{BODY, SMALL};
use crate::ui::widgets::{self, Verdict};

/// A lower column has small type, and lists fewer mistakes.
const ROOMY_HEIGHT: f32 = 420.0;

/// Returns the place of the piece that is asked for.
pub fn show(
    ui: &mut Ui,
    app: &App,
    review: &Review,
    place: usize,
    first_fault: &mut usize,
) -> Option<usize> {
    let text = app.text();
    let (size, listed) = if ui.available_height() < ROOMY_HEIGHT { (SMALL, 3) } else { (BODY, 5) };
    // A third list takes its room from the others.
    let listed = if review.faults.is_empty() { listed } else { listed - 1 };
    ui.spacing_mut().item_spacing.y = 0.0;
    let mut asked = None;
    let mut list =
        |ui: &mut Ui, verdict, places: &[usize], line: fn(&Text, &Review, usize) -> String| {
            for &other in places.iter().take(listed) {
                if row(ui, verdict, line(text, review, other), size, other == place) {
                    asked = Some(other);
                }
            }
            ui.add_space(4.0);
        };
    let heading = |ui: &mut Ui, words| ui.label(RichText::new(words).size(SMALL).weak());
    if review.mistakes.is_empty() {
        ui.label(RichText::new(tr!(text, "no-mistakes")).size(size));
    } else {
        heading(ui, tr!(text, "worst-first"));
    }
    list(ui, Verdict::Mistake, &review.mistakes, mistake_line);
    if !review.best_moments.is_empty() {
        heading(ui, tr!(text, "best-moments"));
        list(ui, Verdict::Fine, &review.best_moments, feat_line);
    }
    if !review.faults.is_empty() {
        heading(ui, tr!(text, "finesse-fault-list"));
        let faults = listed_faults(&review.faults, place, first_fault, listed);
        list(ui, Verdict::Fault, faults, fault_line);
    }
    ui.separator();
    ui.spacing_mut().item_spacing.y = (size / 4.0).round();
    ScrollArea::vertical()
        .min_scrolled_height(0.0)
        .show(ui, |ui| verdict(ui, app, review, place, size));
    asked
}

/// A run of the faults from `first`, which moves no more than it must to take in the piece on show.
fn listed_faults<'a>(
    faults: &'a [usize],
    place: usize,
    first: &mut usize,
    length: usize,
) -> &'a [usize] {
    let length = length.min(faults.len());
    if let Ok(on_show) = faults.binary_search(&place) {
        *first = (*first).clamp((on_show + 1).saturating_sub(length), on_show);
    }
    *first = (*first).min(faults.len() - length);
    &faults[*first..*first + length]
}

fn fault_line(text: &Text, review: &Review, place: usize) -> String {
    let extra = review.pieces[place].fault.map_or(0, FinesseFault::extra_presses);
    text.about_piece(place, tr!(text, "finesse-extra", count = extra))
}

fn mistake_line(text: &Text, review: &Review, place: usize) -> String {
    let cost = review.pieces[place].mistake.map_or(0.0, |mistake| mistake.cost);
    text.about_piece(place, text.cost(cost))
}

fn feat_line(text: &Text, review: &Review, place: usize) -> String {
    text.about_piece(place, text.feat(&review.pieces[place].lock))
}

/// Returns whether it was pressed.
fn row(ui: &mut Ui, verdict: Verdict, words: String, size: f32, is_on_show: bool) -> bool {
    let height = (1.5 * size).round();
    let (rect, response) =
        ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::click());
    response.widget_info(|| WidgetInfo::labeled(Role::Button, true, &words));
    let visuals = ui.visuals();
    let mut ink = visuals.text_color();
    if is_on_show {
        ui.painter().rect_filled(rect, 3, visuals.selection.bg_fill);
        ink = visuals.selection.stroke.color;
    } else if response.hovered() {
        ui.painter().rect_filled(rect, 3, visuals.widgets.hovered.weak_bg_fill);
    }
    verdict.paint(ui, rect.left_center() + vec2(height / 2.0, 0.0), 0.36 * size);
    let galley = WidgetText::from(RichText::new(&words).size(size)).into_galley(
        ui,
        Some(TextWrapMode::Truncate),
        rect.width() - height,
        TextStyle::Body,
    );
    ui.painter().galley(rect.left_center() + vec2(height, -galley.size().y / 2.0), galley, ink);
    widgets::ring_if_focused(ui, &response);
    response.clicked()
}

fn verdict(ui: &mut Ui, app: &App, review: &Review, place: usize, size: f32) {
    let text = app.text();
    let ReviewedPiece { played, lock, mistake, fault, .. } = &review.pieces[place];
    let title = tr!(text, "piece-of", number = place + 1, pieces = review.pieces.len());
    widgets::announce(&ui.label(widgets::strong(title, size + 2.0)));
    if let Some(fault) = *fault {
        finesse::fault(ui, app, review, fault, size);
        ui.separator();
    }
    let mut sentences = Vec::new();
    if let Some(mistake) = *mistake {
        sentences = text.mistake(mistake);
        if played.holds && !mistake.better.holds {
            sentences.push(tr!(text, "without-hold"));
        }
    } else {
        let is_best = review.best_moments.contains(&place);
        sentences.push(if is_best { tr!(text, "best-moment") } else { tr!(text, "no-mistake") });
        sentences.push(text.placed(*played));
        if !lock.rows.is_empty() {
            sentences.push(text.whole_feat(lock));
        }
    }
    for sentence in sentences {
        widgets::announce(&ui.add(Label::new(RichText::new(sentence).size(size)).wrap()));
    }
}

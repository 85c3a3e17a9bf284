//! The review of a game: its progress, then the accuracy, the stack's health and the worst mistakes.

use egui::accesskit::Role;
use egui::{Context, ProgressBar, Response, RichText, Ui, WidgetInfo};
use egui_plot::{AxisHints, HoverPosition, Line, Points};

use super::Answer;
use crate::app::{App, ReviewState};
use crate::play::Review;
use crate::text::{self, Text, grouped, msg, tr};
use crate::ui::board::{BoardView, Look, close_up};
use crate::ui::widgets::{self, DialogFrame};

const MOST_POINTS: usize = 1000;

pub fn show(context: &Context, app: &App) -> Option<Answer> {
    match app.review() {
        ReviewState::None => None,
        ReviewState::Working(done) => show_progress(context, app.text(), done),
        ReviewState::Ready(review) => show_review(context, app, review),
    }
}

fn show_progress(context: &Context, text: &Text, done: f32) -> Option<Answer> {
    let frame = DialogFrame::new(text, msg!("reviewing"), 340.0, Answer::Close);
    frame.button(msg!("cancel"), Answer::Close).show(context, |ui| {
        ui.add(ProgressBar::new(done).show_percentage());
    })
}

fn show_review(context: &Context, app: &App, review: &Review) -> Option<Answer> {
    let text = app.text();
    let look = Look::new(app.options(), review.replay.state().setup().rule_set());
    let mut try_again = None;
    let frame = DialogFrame::new(text, msg!("review"), 560.0, Answer::Close);
    let answer = frame.button(msg!("close"), Answer::Close).show(context, |ui| {
        summary(ui, text, review);
        for &place in review.mistakes.iter().take(3) {
            if lesson_row(ui, text, look, review, place) {
                try_again = Some(Answer::TryAgain(review.pieces[place].moment));
            }
        }
    });
    try_again.or(answer)
}

fn summary(ui: &mut Ui, text: &Text, review: &Review) {
    if review.pieces.is_empty() {
        ui.weak(tr!(text, "nothing-to-review"));
        return;
    }
    ui.horizontal(|ui| {
        let accuracy = tr!(text, "accuracy", percent = (review.accuracy * 100.0).floor());
        widgets::announce(&ui.label(widgets::strong(accuracy, 18.0).color(widgets::accent(ui))));
        let header = &review.replay.record().header;
        let game = [text.table(header.setup()), text::date(header.date)].join(&tr!(text, "comma"));
        ui.add(egui::Label::new(RichText::new(game).small().weak()).truncate());
    });
    ui.label(RichText::new(tr!(text, "health-by-piece")).small().weak());
    ui.scope(|ui| plot(ui, text, review));
    if review.mistakes.is_empty() {
        ui.label(tr!(text, "no-mistakes"));
    } else {
        ui.label(RichText::new(tr!(text, "worst-first")).small().weak());
    }
}

fn plot(ui: &mut Ui, text: &Text, review: &Review) {
    let point =
        |number: usize| [number as f64, f64::from(review.pieces[number - 1].health) * 100.0];
    let numbers = (1..=review.pieces.len()).step_by(review.pieces.len().div_ceil(MOST_POINTS));
    let line: Vec<_> = numbers.map(point).collect();
    let mistakes: Vec<_> = review.mistakes.iter().map(|place| point(place + 1)).collect();
    let pieces = AxisHints::new_x().formatter(|mark, _| {
        if mark.value >= 1.0 && mark.value.fract() == 0.0 {
            grouped(mark.value as u64)
        } else {
            String::new()
        }
    });
    let explain = |hover: &HoverPosition<'_>| match hover {
        HoverPosition::NearDataPoint { position, .. } => {
            Some(format!("{}\n{:.0}%", tr!(text, "piece-number", number = position.x), position.y))
        }
        _ => None,
    };
    let color = widgets::accent(ui);
    let warning = ui.visuals().warn_fg_color;
    let percentages = AxisHints::new_y().formatter(|mark, _| format!("{}%", mark.value));
    let plot = widgets::still_plot(ui, "health", pieces, percentages);
    let shown = plot.height(84.0).include_y(0.0).include_y(104.0).label_formatter(explain).show(
        ui,
        |plot| {
            plot.line(Line::new("", line).color(color).width(1.5).fill(0.0).fill_alpha(0.12));
            plot.points(Points::new("", mistakes).radius(4.0).color(warning));
        },
    );
    shown
        .response
        .widget_info(|| WidgetInfo::labeled(Role::Image, true, tr!(text, "health-by-piece")));
}

/// Returns whether the player wants to try again.
fn lesson_row(ui: &mut Ui, text: &Text, look: Look, review: &Review, place: usize) -> bool {
    let (lesson, game) = (&review.pieces[place], review.game_at(place));
    let Some(mistake) = lesson.mistake else { return false };
    let played = lesson.played.piece;
    let better = mistake.better.piece;
    let view = |piece| BoardView::of_placement(game.board(), piece, look);
    let row = ui.horizontal_top(|ui| {
        close_up(ui, tr!(text, "your-move"), view(played), better);
        close_up(ui, tr!(text, "better-move"), view(better), played);
        ui.vertical(|ui| lesson_words(ui, text, place + 1, lesson.played.holds, mistake)).inner
    });
    if row.inner.gained_focus() {
        row.response.scroll_to_me(None);
    }
    row.inner.clicked()
}

/// Returns the button's response.
fn lesson_words(
    ui: &mut Ui,
    text: &Text,
    number: usize,
    held: bool,
    mistake: crate::bot::Mistake,
) -> Response {
    ui.spacing_mut().item_spacing.y = 3.0;
    ui.label(widgets::strong(tr!(text, "piece-number", number = number), 14.0));
    ui.label(text.reason(mistake.reason));
    let holds = mistake.better.holds;
    if holds != held {
        let note = if holds { msg!("with-hold") } else { msg!("without-hold") };
        ui.label(RichText::new(tr!(text, note)).small().weak());
    }
    widgets::button(ui, &tr!(text, "try-again"), false, 0.0)
}

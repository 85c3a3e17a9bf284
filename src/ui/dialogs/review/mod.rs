//! The review of a game: its progress, and then the game piece by piece.

mod chart;
mod finesse;
mod pictures;
mod steps;
mod words;

use egui::{Align, Context, Label, Layout, ProgressBar, Rect, RichText, Ui, UiBuilder};

use super::Answer;
use crate::app::{App, Request, ReviewState};
use crate::engine::StartPosition;
use crate::play::Review;
use crate::text::{self, Text, msg, tr};
use crate::ui::board::Look;
use crate::ui::widgets::theme::SMALL;
use crate::ui::widgets::{self, DialogFrame};

/// A wider dialog would only have more space beside its pictures.
const WIDTH_FOR_HEIGHT: f32 = 1.3;
const HEADER: f32 = 28.0;
const FINESSE_ROW: f32 = 26.0;
const GAP: f32 = 10.0;

#[derive(Default)]
pub struct ReviewDialog {
    /// The place of the piece on show, once one has been chosen.
    chosen: Option<usize>,
    /// How far the list of faults has scrolled.
    first_fault: usize,
}

#[derive(Clone, Copy)]
enum Choice {
    Close,
    TryAgain,
    Practise,
}

impl ReviewDialog {
    pub fn show(&mut self, context: &Context, app: &App) -> Option<Answer> {
        let text = app.text();
        match app.review() {
            ReviewState::None => None,
            ReviewState::Working(done) => show_progress(context, text, done),
            ReviewState::Ready(review) if review.pieces.is_empty() => show_nothing(context, text),
            ReviewState::Ready(review) => self.show_review(context, app, review),
        }
    }

    fn show_review(&mut self, context: &Context, app: &App, review: &Review) -> Option<Answer> {
        let opening = review
            .mistakes
            .iter()
            .chain(&review.best_moments)
            .chain(&review.faults)
            .next()
            .copied();
        let before = self.chosen.or(opening).unwrap_or(0).min(review.pieces.len() - 1);
        let place = steps::by_keys(context, review, before);
        let window = context.content_rect().size();
        let width = (WIDTH_FOR_HEIGHT * window.y).max(560.0);
        let frame = DialogFrame::new(app.text(), msg!("review"), width, Choice::Close)
            .filled(window.y)
            .button(msg!("close"), Choice::Close)
            .button(msg!("try-again"), Choice::TryAgain)
            .button(msg!("practise-from-here"), Choice::Practise);
        let mut asked = None;
        let choice =
            frame.show(context, |ui| asked = body(ui, app, review, place, &mut self.first_fault));
        self.chosen = asked.or(Some(place));
        if self.chosen != Some(place) {
            context.request_repaint();
        }
        Some(match choice? {
            Choice::Close => Answer::Close,
            Choice::TryAgain => Answer::Ask(Request::TryAgain(review.pieces[place].moment)),
            Choice::Practise => {
                Answer::Ask(Request::Practise(Box::new(StartPosition::of(&review.game_at(place)))))
            }
        })
    }
}

fn show_progress(context: &Context, text: &Text, done: f32) -> Option<Answer> {
    let frame = DialogFrame::new(text, msg!("reviewing"), 340.0, Answer::Close);
    frame.button(msg!("cancel"), Answer::Close).show(context, |ui| {
        ui.add(ProgressBar::new(done).show_percentage());
    })
}

fn show_nothing(context: &Context, text: &Text) -> Option<Answer> {
    let frame = DialogFrame::new(text, msg!("review"), 340.0, Answer::Close);
    frame.button(msg!("close"), Answer::Close).show(context, |ui| {
        ui.weak(tr!(text, "nothing-to-review"));
    })
}

/// Returns the place of the piece that the player asks for.
fn body(
    ui: &mut Ui,
    app: &App,
    review: &Review,
    place: usize,
    first_fault: &mut usize,
) -> Option<usize> {
    let text = app.text();
    let look = Look::new(app.options(), review.replay.record().header.setup().turning);
    let whole = ui.max_rect();
    let (top, rest) = whole.split_top_bottom_at_y(whole.top() + HEADER);
    let finesse_height = if review.finesse.is_some() { FINESSE_ROW } else { 0.0 };
    let (second, rest) = rest.split_top_bottom_at_y(rest.top() + finesse_height);
    let rest = rest.with_min_y(rest.top() + 4.0);
    let side_width = (0.3 * whole.width()).clamp(172.0, 300.0).min(whole.width() / 2.0).round();
    let (main, side) = rest.split_left_right_at_x(rest.right() - side_width);
    let main = main.with_max_x(main.right() - GAP);
    let chart_height = (0.15 * main.height()).clamp(56.0, 120.0).round();
    let (above, below) = main.split_top_bottom_at_y(main.top() + chart_height);

    let (mut left, mut right) = row(ui, top, steps::width(ui, text, steps::OF_COACH));
    summary(&mut left, text, review);
    let mut by_button = steps::buttons(&mut right, text, steps::OF_COACH, review, place);
    if let Some(finesse) = review.finesse {
        let (mut left, mut right) = row(ui, second, steps::width(ui, text, steps::OF_FINESSE));
        finesse::summary(&mut left, text, finesse);
        if !review.faults.is_empty() {
            let by_fault = steps::buttons(&mut right, text, steps::OF_FINESSE, review, place);
            by_button = by_button.or(by_fault);
        }
    }
    let by_chart = chart::show(ui, above, text, review, place);
    pictures::show(ui, below.with_min_y(below.top() + 4.0), text, look, review, place);
    let mut side = part(ui, side, Layout::top_down(Align::Min));
    let by_list = words::show(&mut side, app, review, place, first_fault);
    by_button.or(by_chart).or(by_list)
}

/// Room for words on the left, and for buttons on the right.
fn row(ui: &mut Ui, rect: Rect, buttons_width: f32) -> (Ui, Ui) {
    let layout = Layout::left_to_right(Align::Center);
    let (left, right) = rect.split_left_right_at_x(rect.right() - buttons_width);
    (part(ui, left.with_max_x(left.right() - GAP), layout), part(ui, right, layout))
}

fn part(ui: &mut Ui, rect: Rect, layout: Layout) -> Ui {
    ui.new_child(UiBuilder::new().max_rect(rect).layout(layout))
}

fn summary(ui: &mut Ui, text: &Text, review: &Review) {
    let accuracy = text.accuracy(review.accuracy);
    widgets::announce(&ui.label(widgets::strong(accuracy, 18.0).color(widgets::accent(ui))));
    let header = &review.replay.record().header;
    let table = text.table(header.setup());
    let dated = [table.clone(), text::date(header.date)].join(&tr!(text, "comma"));
    let fits = |words: &String| widgets::text_width(ui, words, SMALL) <= ui.available_width();
    let game = [dated, table].into_iter().find(fits).unwrap_or(text.name(header.setup().mode));
    ui.add(Label::new(RichText::new(game).small().weak()).truncate());
}

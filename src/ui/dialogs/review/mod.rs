//! The review of a game: its progress, then its key moments, and the whole game one step further.

mod chart;
mod entry;
mod list;
mod moments;
mod pictures;
mod play_out;
mod steps;
mod view;
mod words;

use std::time::Duration;

use egui::{Align, Context, Key, Layout, Modifiers, ProgressBar, Rect, RichText, Ui, UiBuilder};

use super::Answer;
use crate::app::{App, Request, ReviewState};
use crate::play::Review;
use crate::text::{Text, msg, tr};
use crate::ui::widgets::theme::SMALL;
use crate::ui::widgets::{self, DialogFrame};
use play_out::PlayOut;
use view::View;

/// A wider dialog would only have more space beside its pictures.
const WIDTH_FOR_HEIGHT: f32 = 1.3;
/// Of its width. A third board makes them all smaller.
const MATCH_HEIGHT: f32 = 0.75;
const HEADER: f32 = 26.0;
const GAP: f32 = 10.0;

#[derive(Default)]
pub struct ReviewDialog {
    /// The place of the piece on show, once one has been chosen.
    chosen: Option<usize>,
    shows_whole_game: bool,
    play_out: PlayOut,
    /// The place that the list last scrolled to.
    listed: Option<usize>,
    copied: Option<usize>,
}

#[derive(Clone, Copy)]
enum Choice {
    Close,
    PlayFromHere,
    Copy,
    TurnPage,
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

    pub fn deadline(&self) -> Option<Duration> {
        self.play_out.deadline()
    }

    fn show_review(&mut self, context: &Context, app: &App, review: &Review) -> Option<Answer> {
        let moments = review.key_moments();
        if self.chosen.is_none() {
            self.chosen = app.first_reviewed_piece();
            self.shows_whole_game |= self.chosen.is_some_and(|place| !moments.contains(&place));
        }
        self.shows_whole_game |= moments.is_empty();
        let before = self.chosen.or(moments.first().copied()).unwrap_or(0);
        let mut view = View { app, review, place: before.min(review.pieces.len() - 1) };
        view.place = if self.shows_whole_game {
            steps::through_game(context, view)
        } else {
            steps::through_moments(context, &moments, view.place)
        };
        let finding = review.pieces[view.place].finding.as_ref();
        let last_step = finding.map_or(0, |finding| finding.better.line.len());
        self.play_out.update(view.place, last_step, app.session().now());

        let window = context.content_rect().size();
        let width = (WIDTH_FOR_HEIGHT * window.y).max(640.0);
        let is_match = review.replay.record().header.setup().rules().is_match();
        let mut frame = DialogFrame::new(app.text(), msg!("review"), width, Choice::Close)
            .filled(width.min(window.x) * if is_match { MATCH_HEIGHT } else { 1.0 })
            .button(msg!("close"), Choice::Close)
            .button(msg!("take-over"), Choice::PlayFromHere)
            .button(msg!("share"), Choice::Copy);
        if !moments.is_empty() {
            let page = if self.shows_whole_game { msg!("key-moments") } else { msg!("whole-game") };
            frame = frame.button(page, Choice::TurnPage);
        }
        let mut asked = None;
        let by_key = context
            .input_mut(|input| input.consume_key(Modifiers::COMMAND, Key::C))
            .then_some(Choice::Copy);
        let choice = frame.show(context, |ui| asked = self.body(ui, view, &moments)).or(by_key);
        self.chosen = asked.or(Some(view.place));
        self.shows_whole_game |= asked.is_some_and(|place| !moments.contains(&place));
        if self.chosen != Some(view.place) || choice.is_some() {
            context.request_repaint();
        }
        match choice? {
            Choice::Close => Some(Answer::Close),
            Choice::PlayFromHere => {
                Some(Answer::AskAndClose(Request::PlayFrom(review.pieces[view.place].moment)))
            }
            Choice::Copy => {
                self.copied = Some(view.place);
                Some(Answer::Ask(Request::CopyReviewed(view.place)))
            }
            Choice::TurnPage => {
                self.shows_whole_game = !self.shows_whole_game;
                self.chosen = self
                    .chosen
                    .filter(|place| moments.contains(place))
                    .or(moments.first().copied());
                None
            }
        }
    }

    /// Returns the place of the piece that the player asks for.
    fn body(&mut self, ui: &mut Ui, view: View, moments: &[usize]) -> Option<usize> {
        let whole = ui.max_rect();
        let (header, rest) = whole.split_top_bottom_at_y(whole.top() + HEADER);
        summary(
            &mut part(ui, header, Layout::left_to_right(Align::Center)),
            view,
            self.copied == Some(view.place),
        );

        let mut top = part(ui, rest, Layout::top_down(Align::Min));
        let mut asked = if self.shows_whole_game {
            top.spacing_mut().item_spacing.y = 2.0;
            let by_health =
                chart::show(&mut top, view, (0.13 * rest.height()).clamp(46.0, 100.0).round());
            by_health.or(chart::times(
                &mut top,
                view,
                (0.06 * rest.height()).clamp(20.0, 48.0).round(),
            ))
        } else {
            moments::show(&mut top, view, moments)
        };
        let rest = rest.with_min_y(top.min_rect().bottom() + (0.015 * whole.height()).round());
        let side_width =
            (0.32 * whole.width()).clamp(180.0, 340.0).min(whole.width() / 2.0).round();
        let (main, side) = rest.split_left_right_at_x(rest.right() - side_width);
        pictures::show(ui, main.with_max_x(main.right() - GAP), view, self.play_out.step());

        let mut side = part(ui, side, Layout::top_down(Align::Min));
        if self.shows_whole_game {
            let must_scroll = self.listed.replace(view.place) != Some(view.place);
            asked = asked.or(list::show(&mut side, view, must_scroll));
        }
        words::show(&mut side, view, &mut self.play_out);
        asked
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

fn part(ui: &mut Ui, rect: Rect, layout: Layout) -> Ui {
    ui.new_child(UiBuilder::new().max_rect(rect).layout(layout))
}

fn summary(ui: &mut Ui, view: View, was_copied: bool) {
    let text = view.text();
    let accuracy = text.accuracy(view.review.accuracy);
    widgets::announce(&ui.label(widgets::strong(accuracy, 18.0).color(widgets::accent(ui))));
    if let Some(notice) = view.app.notices().current().filter(|_| was_copied) {
        return widgets::announce(&ui.add(widgets::one_line(ui, tr!(text, notice.message()))));
    }
    let header = &view.review.replay.record().header;
    if view.app.options().live_figures {
        let figures = text.figures(&header.setup().rules(), view.review.counts);
        ui.add(widgets::one_line(ui, RichText::new(figures).small()));
        return;
    }
    let table = text.table(header.setup(), header.own_rules());
    let dated = [table.clone(), text.date(header.date)].join(&tr!(text, "comma"));
    let fits = |words: &String| widgets::text_width(ui, words, SMALL) <= ui.available_width();
    let game = [dated, table].into_iter().find(fits).unwrap_or(text.name(header.setup().mode));
    ui.add(widgets::one_line(ui, RichText::new(game).small().weak()));
}

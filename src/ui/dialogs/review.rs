//! The review of a game: its progress, then the accuracy, the stack's health and the worst mistakes.

use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use egui::accesskit::Role;
use egui::{Context, ProgressBar, RichText, Ui, WidgetInfo};
use egui_plot::{AxisHints, HoverPosition, Line, Points};

use super::close_up::close_up;
use super::frame::{DialogFrame, Reply};
use super::history::History;
use super::{Dialog, Flow};
use crate::play::{Lesson, Progress, Review};
use crate::store::record;
use crate::text::{self, Text, grouped, tr};
use crate::ui::app::App;
use crate::ui::scene::field::Look;
use crate::ui::widgets;

const MOST_POINTS: usize = 1000;

/// Closing it cancels the work.
pub struct ReviewDialog {
    progress: Arc<Progress>,
    is_cancelled: Arc<AtomicBool>,
    review: Option<Box<Review>>,
    /// Where Close goes back to.
    pub opened_from: Option<History>,
}

impl Drop for ReviewDialog {
    fn drop(&mut self) {
        self.is_cancelled.store(true, Ordering::Relaxed);
    }
}

impl ReviewDialog {
    pub fn start(app: &mut App, path: PathBuf) -> Self {
        let progress = Arc::new(Progress::default());
        let (shared, own) = (Arc::clone(&progress), Arc::clone(&progress));
        let is_cancelled = Arc::new(AtomicBool::new(false));
        let flag = Arc::clone(&is_cancelled);
        let work = move || {
            record::read(&path)
                .map(|reading| (reading.damage(&path), Review::of(reading.record, &shared, &flag)))
        };
        app.in_background(work, move |app, outcome| {
            let Some(Dialog::Review(dialog)) = &mut app.dialog else { return };
            match outcome {
                _ if !Arc::ptr_eq(&dialog.progress, &own) => {}
                Ok((damage, review)) => {
                    dialog.review = review.map(Box::new);
                    app.report(damage);
                }
                Err(problem) => {
                    app.dialog = None;
                    app.report([problem]);
                }
            }
        });
        Self { progress, is_cancelled, review: None, opened_from: None }
    }

    pub fn is_working(&self) -> bool {
        self.review.is_none()
    }

    pub fn show(&mut self, context: &Context, app: &mut App) -> Flow {
        let (text, mut retry) = (&app.text, None);
        let reply = match &self.review {
            None => DialogFrame::new(text, "reviewing", 340.0, &["cancel"]).show(
                context,
                &mut (),
                |_, ()| {},
                |ui, ()| {
                    ui.add(ProgressBar::new(self.progress.fraction()).show_percentage());
                },
            ),
            Some(review) => DialogFrame::new(text, "review", 560.0, &["close"]).show(
                context,
                &mut (),
                |_, ()| {},
                |ui, ()| {
                    let look =
                        Look::new(app.options(), review.replay.record().header.setup().rule_set());
                    summary(ui, text, review);
                    for lesson in &review.lessons {
                        retry = retry.or(lesson_row(ui, text, look, lesson)
                            .then_some((review.replay.record(), lesson.moment)));
                    }
                },
            ),
        };
        retry.into_iter().for_each(|(record, moment)| app.take_over(record, moment));
        if reply == Reply::None && retry.is_none() {
            return Flow::Continue(());
        }
        app.dialog = self.opened_from.take().filter(|_| retry.is_none()).map(Dialog::History);
        Flow::Break(())
    }
}

fn summary(ui: &mut Ui, text: &Text, review: &Review) {
    if review.health.is_empty() {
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
    if review.lessons.is_empty() {
        ui.label(tr!(text, "no-mistakes"));
    } else {
        ui.label(RichText::new(tr!(text, "worst-first")).small().weak());
    }
}

fn plot(ui: &mut Ui, text: &Text, review: &Review) {
    let point = |number: usize| [number as f64, f64::from(review.health[number - 1]) * 100.0];
    let numbers = (1..=review.health.len()).step_by(review.health.len().div_ceil(MOST_POINTS));
    let (line, mistakes): (Vec<_>, Vec<_>) = (
        numbers.map(point).collect(),
        review.lessons.iter().map(|lesson| point(lesson.number)).collect(),
    );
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
    let (color, warning) = (widgets::accent(ui), ui.visuals().warn_fg_color);
    let plot = widgets::still_plot(
        ui,
        "health",
        pieces,
        AxisHints::new_y().formatter(|mark, _| format!("{}%", mark.value)),
    );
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
fn lesson_row(ui: &mut Ui, text: &Text, look: Look, lesson: &Lesson) -> bool {
    let better = lesson.mistake.better;
    let row = ui.horizontal_top(|ui| {
        close_up(ui, tr!(text, "your-move"), look, lesson, lesson.played.piece);
        close_up(ui, tr!(text, "better-move"), look, lesson, better.piece);
        let words = ui.vertical(|ui| {
            ui.spacing_mut().item_spacing.y = 3.0;
            ui.label(widgets::strong(tr!(text, "piece-number", number = lesson.number), 14.0));
            ui.label(text.reason(lesson.mistake.reason));
            if better.holds != lesson.played.holds {
                ui.label(
                    RichText::new(if better.holds {
                        tr!(text, "with-hold")
                    } else {
                        tr!(text, "without-hold")
                    })
                    .small()
                    .weak(),
                );
            }
            widgets::button(ui, &tr!(text, "try-again"), false, 0.0)
        });
        words.inner
    });
    if row.inner.gained_focus() {
        row.response.scroll_to_me(None);
    }
    row.inner.clicked()
}

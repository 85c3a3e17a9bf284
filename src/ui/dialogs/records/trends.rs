//! A series' result and its figures over time, and what slows its player.

use egui::accesskit::Role;
use egui::{Align2, FontId, Label, RichText, Ui, UiBuilder, WidgetInfo};
use egui_plot::{AxisHints, HoverPosition, Line, Points};

use super::measure::Measure;
use crate::store::games::{LEAST_PIECES, Series, Trend};
use crate::text::{Text, tr};
use crate::ui::widgets::theme::SMALL;
use crate::ui::widgets::{self, fonts};

const CAPTION: f32 = 28.0;
const WIDEST_LIST: f32 = 230.0;
const MOST_DRAGS: usize = 3;
/// Of the time played.
const LEAST_DRAG: f64 = 0.02;
const GAP: f32 = 6.0;
const LEAST_PLOT_HEIGHT: f32 = 84.0;
const MOST_PLOT_HEIGHT: f32 = 170.0;
/// Kept free for the note under the plots.
const NOTE_HEIGHT: f32 = 20.0;

/// Under the result is the one figure that has been chosen, of those that any game has.
pub fn show(ui: &mut Ui, text: &Text, series: &Series, chosen: &mut Option<Measure>) {
    let figures = series.figures.iter().map(|(figure, trend)| (Measure::Figure(*figure), trend));
    let figures: Vec<_> =
        figures.chain(series.finesse.as_ref().map(|trend| (Measure::Finesse, trend))).collect();
    let figure =
        figures.iter().find(|(measure, _)| Some(*measure) == *chosen).or(figures.first()).copied();
    let result = series.result.as_ref().map(|trend| (Measure::of_result(series.setup), trend));
    let trends: Vec<_> = result.into_iter().chain(figure).collect();

    let spacing = 2.0;
    ui.spacing_mut().item_spacing.y = spacing;
    drags(ui, text, series);
    let share = (ui.available_height() - NOTE_HEIGHT) / trends.len().max(1) as f32;
    let height =
        (share - CAPTION - GAP - 2.0 * spacing).floor().clamp(LEAST_PLOT_HEIGHT, MOST_PLOT_HEIGHT);
    for (place, &(measure, trend)) in trends.iter().enumerate() {
        let choices = figures
            .iter()
            .map(|&(measure, _)| measure)
            .filter(|_| Some((measure, trend)) == figure);
        ui.push_id(place, |ui| {
            *chosen = caption(ui, text, measure, trend, choices.collect()).or(*chosen);
            plot(ui, text, measure, trend, height);
        });
        ui.add_space(GAP);
    }
    let note = if trends.is_empty() && series.setup.rules().is_race() {
        tr!(text, "no-finished-race")
    } else if figures.is_empty() {
        tr!(text, "too-few-pieces", pieces = LEAST_PIECES)
    } else if trends.iter().any(|(_, trend)| trend.games_a_point > 1) {
        tr!(text, "dots-are-averages")
    } else {
        tr!(text, "dots-are-games")
    };
    widgets::note(ui, note);
}

fn drags(ui: &mut Ui, text: &Text, series: &Series) {
    let drags: Vec<_> =
        series.drags.iter().filter(|drag| drag.share >= LEAST_DRAG).take(MOST_DRAGS).collect();
    if !drags.is_empty() {
        ui.label(widgets::strong(tr!(text, "what-slows-you"), 13.0));
        for &drag in drags {
            ui.add(Label::new(RichText::new(text.drag(drag)).size(SMALL)).wrap());
        }
        ui.add_space(GAP);
    }
}

/// With `choices`, its name is a list of them. Returns a new choice.
fn caption(
    ui: &mut Ui,
    text: &Text,
    measure: Measure,
    trend: &Trend,
    choices: Vec<Measure>,
) -> Option<Measure> {
    let name = |measure: Measure| tr!(text, measure.name());
    let [best, recent] = [trend.best, trend.recent].map(|value| measure.figure(text, value));
    let figures = tr!(text, "best-and-recent", best = best, recent = recent);
    let line = widgets::labelled_line(ui, CAPTION, || format!("{}: {figures}", name(measure)));
    let (font, color) = (FontId::proportional(SMALL), ui.visuals().text_color());
    let taken = ui.painter().text(line.right_center(), Align2::RIGHT_CENTER, figures, font, color);
    if choices.len() < 2 {
        ui.painter().text(
            line.left_center(),
            Align2::LEFT_CENTER,
            name(measure),
            fonts::bold(13.0),
            color,
        );
        return None;
    }
    let (mut chosen, width) = (measure, (taken.left() - line.left() - GAP).min(WIDEST_LIST));
    widgets::drop_down(
        &mut ui.new_child(UiBuilder::new().max_rect(line)),
        width,
        &mut chosen,
        choices,
        name,
    );
    (chosen != measure).then_some(chosen)
}

/// One step for each point, so that a long break leaves no gap.
fn plot(ui: &mut Ui, text: &Text, measure: Measure, trend: &Trend, height: f32) {
    let points = &trend.points;
    let steps = || (0..).map(f64::from).zip(points);
    let dots: Vec<_> = steps().map(|(x, point)| [x, point.value]).collect();
    let average: Vec<_> = steps().map(|(x, point)| [x, point.running_average]).collect();
    let explain = |hover: &HoverPosition<'_>| match hover {
        HoverPosition::NearDataPoint { index, .. } => points.get(*index).map(|point| {
            format!("{}\n{}", measure.figure(text, point.value), text.date(point.date))
        }),
        _ => None,
    };
    let days = widgets::day_axis(text, |place| Some(points.get(place)?.date));
    let marks = AxisHints::new_y().formatter(|mark, _| measure.mark(text, mark.value));
    let color = widgets::accent(ui);
    let radius = if points.len() > 30 { 1.8 } else { 3.0 };
    // With a step of room each way, even a lone point has a marked line near it.
    let step = measure.least_step();
    let plot = widgets::still_plot(ui, "trend", days, marks, step)
        .height(height)
        .include_y(trend.recent + step)
        .include_y((trend.recent - step).max(0.0))
        .set_margin_fraction([0.06, 0.15].into());
    let shown = plot.label_formatter(explain).show(ui, |plot| {
        plot.points(Points::new("", dots).radius(radius).color(color.gamma_multiply(0.55)));
        plot.line(Line::new("", average).width(2.0).color(color).allow_hover(false));
    });
    let label = || {
        let first =
            points.first().map(|point| measure.figure(text, point.value)).unwrap_or_default();
        let (name, recent) = (tr!(text, measure.name()), measure.figure(text, trend.recent));
        tr!(
            text,
            "trend-in-words",
            name = name,
            games = trend.games,
            first = first,
            recent = recent
        )
    };
    shown.response.widget_info(|| WidgetInfo::labeled(Role::Image, true, label()));
}

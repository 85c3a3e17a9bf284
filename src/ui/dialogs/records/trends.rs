//! A series' result, pace and finesse over time.

use egui::accesskit::Role;
use egui::{Align2, FontId, Ui, WidgetInfo};
use egui_plot::{AxisHints, HoverPosition, Line, Points};

use super::measure::Measure;
use crate::store::games::{LEAST_PIECES, Series, Trend};
use crate::text::{self, Text, tr};
use crate::ui::widgets::theme::SMALL;
use crate::ui::widgets::{self, fonts};

const CAPTION: f32 = 20.0;
const GAP: f32 = 6.0;
const LEAST_PLOT_HEIGHT: f32 = 84.0;
const MOST_PLOT_HEIGHT: f32 = 170.0;
/// Kept free for the note under the plots.
const NOTE_HEIGHT: f32 = 20.0;

/// A figure that no game has is left out.
pub fn show(ui: &mut Ui, text: &Text, series: &Series) {
    let trends = [
        (Measure::of_result(series.setup), &series.result),
        (Measure::Pace, &series.pace),
        (Measure::Finesse, &series.finesse),
    ];
    let trends: Vec<_> =
        trends.iter().filter_map(|(measure, trend)| Some((*measure, trend.as_ref()?))).collect();
    let spacing = 2.0;
    ui.spacing_mut().item_spacing.y = spacing;
    let share = (ui.available_height() - NOTE_HEIGHT) / trends.len().max(1) as f32;
    let height =
        (share - CAPTION - GAP - 2.0 * spacing).floor().clamp(LEAST_PLOT_HEIGHT, MOST_PLOT_HEIGHT);
    for (place, &(measure, trend)) in trends.iter().enumerate() {
        caption(ui, text, measure, trend);
        ui.push_id(place, |ui| plot(ui, text, measure, trend, height));
        ui.add_space(GAP);
    }
    let note = if trends.is_empty() && series.setup.rules().is_race() {
        tr!(text, "no-finished-race")
    } else if series.pace.is_none() {
        tr!(text, "too-few-pieces", pieces = LEAST_PIECES)
    } else if trends.iter().any(|(_, trend)| trend.games_a_point > 1) {
        tr!(text, "dots-are-averages")
    } else {
        tr!(text, "dots-are-games")
    };
    widgets::note(ui, note);
}

fn caption(ui: &mut Ui, text: &Text, measure: Measure, trend: &Trend) {
    let name = tr!(text, measure.name());
    let [best, recent] = [trend.best, trend.recent].map(|value| measure.figure(value));
    let figures = tr!(text, "best-and-recent", best = best, recent = recent);
    let line = widgets::labelled_line(ui, CAPTION, || format!("{name}: {figures}"));
    let (painter, color) = (ui.painter(), ui.visuals().text_color());
    painter.text(line.left_center(), Align2::LEFT_CENTER, name, fonts::bold(13.0), color);
    let font = FontId::proportional(SMALL);
    painter.text(line.right_center(), Align2::RIGHT_CENTER, figures, font, color);
}

/// One step for each point, so that a long break leaves no gap.
fn plot(ui: &mut Ui, text: &Text, measure: Measure, trend: &Trend, height: f32) {
    let points = &trend.points;
    let steps = || (0..).map(f64::from).zip(points);
    let dots: Vec<_> = steps().map(|(x, point)| [x, point.value]).collect();
    let average: Vec<_> = steps().map(|(x, point)| [x, point.running_average]).collect();
    let explain = |hover: &HoverPosition<'_>| match hover {
        HoverPosition::NearDataPoint { index, .. } => points
            .get(*index)
            .map(|point| format!("{}\n{}", measure.figure(point.value), text::date(point.date))),
        _ => None,
    };
    let days = widgets::day_axis(|place| Some(points.get(place)?.date));
    let marks = AxisHints::new_y().formatter(|mark, _| measure.mark(mark.value));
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
        let first = points.first().map(|point| measure.figure(point.value)).unwrap_or_default();
        let (name, recent) = (tr!(text, measure.name()), measure.figure(trend.recent));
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

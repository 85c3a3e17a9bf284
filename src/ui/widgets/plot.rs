use egui::{FontId, Sense, TextStyle, Ui};
use egui_plot::{AxisHints, GridInput, GridMark, Plot};
use jiff::Timestamp;

use super::theme::SMALL;
use crate::text::Text;

/// A plot that only shows: it cannot be dragged, zoomed or scrolled. Its lines are at least
/// `least_step` apart.
pub fn still_plot<'a>(
    ui: &mut Ui,
    id: &str,
    x: AxisHints<'a>,
    y: AxisHints<'a>,
    least_step: f64,
) -> Plot<'a> {
    ui.style_mut().text_styles.insert(TextStyle::Body, FontId::proportional(SMALL));
    Plot::new(id)
        .allow_zoom(false)
        .allow_drag(false)
        .allow_scroll(false)
        .allow_boxed_zoom(false)
        .allow_axis_zoom_drag(false)
        .sense(Sense::CLICK)
        .show_crosshair(false)
        .show_grid([false, true])
        .x_grid_spacer(|input| round_marks(input, 1.0))
        .y_grid_spacer(move |input| round_marks(input, least_step))
        .custom_x_axes(vec![x.label_spacing(60.0..=61.0)])
        .custom_y_axes(vec![y.label_spacing(8.0..=9.0).min_thickness(44.0)])
}

/// For a plot with a step for each of a list of dates. A day is named only at its first mark.
pub fn day_axis<'a>(
    text: &'a Text,
    date_at: impl Fn(usize) -> Option<Timestamp> + 'a,
) -> AxisHints<'a> {
    let day_at = move |x: f64| {
        if x < 0.0 || x.fract() != 0.0 {
            return None;
        }
        date_at(x as usize).map(|date| text.day(date))
    };
    AxisHints::new_x().formatter(move |mark, _| {
        let day = day_at(mark.value);
        let day_before = day_at(mark.value - mark.step_size.max(1.0));
        if day == day_before { String::new() } else { day.unwrap_or_default() }
    })
}

/// Two to four lines, at round numbers.
fn round_marks(input: GridInput, least_step: f64) -> Vec<GridMark> {
    let (low, high) = input.bounds;
    let step_size = round_step(((high - low) / 4.0).max(least_step));
    let first = (low / step_size).ceil();
    let values = (0..6).map(|place| (first + f64::from(place)) * step_size);
    values
        .filter(|value| (0.0..=high).contains(value))
        .map(|value| GridMark { value, step_size })
        .collect()
}

/// The first of 1, 2, 5, 10, 20… that is at least so large.
fn round_step(least: f64) -> f64 {
    let power = 10_f64.powf(least.log10().floor());
    let mut steps = [power, 2.0 * power, 5.0 * power].into_iter();
    steps.find(|&step| step >= least).unwrap_or(10.0 * power)
}

use egui::{FontId, Sense, TextStyle, Ui};
use egui_plot::{AxisHints, GridInput, GridMark, Plot};

use super::theme::SMALL;

/// A plot that only shows: it cannot be dragged, zoomed or scrolled.
pub fn still_plot<'a>(ui: &mut Ui, id: &str, x: AxisHints<'a>, y: AxisHints<'a>) -> Plot<'a> {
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
        .x_grid_spacer(round_marks)
        .y_grid_spacer(round_marks)
        .custom_x_axes(vec![x.label_spacing(60.0..=61.0)])
        .custom_y_axes(vec![y.label_spacing(8.0..=9.0).min_thickness(44.0)])
}

/// Two to four lines, at round numbers.
fn round_marks(input: GridInput) -> Vec<GridMark> {
    let (low, high) = input.bounds;
    let step_size = round_step(((high - low) / 4.0).max(1.0));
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

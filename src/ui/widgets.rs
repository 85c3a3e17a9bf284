//! Small widgets that several screens share.

use egui::accesskit::Role;
use egui::{
    Align2, Button, Color32, FontId, Rect, Response, RichText, Sense, StrokeKind, Ui, Vec2,
    WidgetInfo, vec2,
};

use egui_plot::{AxisHints, GridInput, GridMark, Plot};

use super::app::{App, Wishes};
use super::command::Command;
use super::fonts;
use super::key_names::key_label;
use super::theme::SMALL;
use crate::input::Action;
use crate::text::tr;

pub fn text_width(ui: &Ui, text: &str, size: f32) -> f32 {
    ui.painter()
        .layout_no_wrap(text.to_owned(), FontId::proportional(size), Color32::PLACEHOLDER)
        .size()
        .x
}

pub fn accent(ui: &Ui) -> Color32 {
    ui.visuals().hyperlink_color
}

pub fn strong(text: impl Into<String>, size: f32) -> RichText {
    RichText::new(text).font(fonts::bold(size))
}

/// Shows where the keyboard is, on a widget that would not show it by itself.
pub fn ring_if_focused(ui: &Ui, response: &Response) {
    if response.has_focus() {
        let radius = ui.visuals().widgets.active.corner_radius;
        ui.painter().rect_stroke(response.rect, radius, (2.0, accent(ui)), StrokeKind::Inside);
    }
}

/// Has screen readers speak a widget whenever its text changes.
pub fn announce(response: &Response) {
    response
        .ctx
        .accesskit_node_builder(response.id, |node| node.set_live(egui::accesskit::Live::Polite));
}

/// A push button. The primary one is what Enter does.
pub fn button(ui: &mut Ui, label: &str, primary: bool, width: f32) -> Response {
    let button = Button::new((egui::Atom::grow(), label, egui::Atom::grow()))
        .gap(0.0)
        .min_size(vec2(width, ui.spacing().interact_size.y + 2.0));
    let response =
        ui.add(if primary { button.fill(ui.visuals().selection.bg_fill) } else { button });
    ring_if_focused(ui, &response);
    response
}

/// Full-width buttons, each with its message id. The first is the primary one.
pub fn command_buttons(ui: &mut Ui, app: &App, wishes: &mut Wishes, buttons: &[(&str, Command)]) {
    for (place, &(label, command)) in buttons.iter().enumerate() {
        if command.row(app).enabled
            && button(ui, &tr!(app.text, label), place == 0, ui.available_width()).clicked()
        {
            wishes.run = Some(command);
        }
    }
}

/// A line that screen readers take as one label.
pub fn labelled_line(ui: &mut Ui, height: f32, label: impl Fn() -> String) -> Rect {
    let (rect, response) =
        ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(Role::Label, true, label()));
    rect
}

/// A plot that only shows: it cannot be dragged, zoomed or scrolled.
pub fn still_plot<'a>(ui: &mut Ui, id: &str, x: AxisHints<'a>, y: AxisHints<'a>) -> Plot<'a> {
    ui.style_mut().text_styles.insert(egui::TextStyle::Body, FontId::proportional(SMALL));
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
fn round_marks(GridInput { bounds: (low, high), .. }: GridInput) -> Vec<GridMark> {
    let least = ((high - low) / 4.0).max(1.0);
    let power = 10_f64.powf(least.log10().floor());
    let step_size = [1.0, 2.0, 5.0]
        .map(|times| times * power)
        .into_iter()
        .find(|&step| step >= least)
        .unwrap_or(10.0 * power);
    let values = (0..6).map(|place| ((low / step_size).ceil() + f64::from(place)) * step_size);
    values
        .filter(|&value| (0.0..=high).contains(&value))
        .map(|value| GridMark { value, step_size })
        .collect()
}

/// An action with the player's own keys.
pub fn action_line(ui: &mut Ui, app: &App, action: Action, size: f32) {
    let keys = app.keys().of(action).iter().map(|&chord| key_label(chord, &app.text)).collect();
    key_line(ui, app.text.name("action", action), keys, size);
}

/// A name on the left, and as many keys as fit on the right.
pub fn key_line(ui: &mut Ui, name: String, mut keys: Vec<String>, size: f32) {
    let line = labelled_line(ui, (size * 1.7).round(), || format!("{name}: {}", keys.join(", ")));
    let (painter, visuals) = (ui.painter(), ui.visuals());
    let font = FontId::proportional(size);
    let named = painter.text(
        line.left_center(),
        Align2::LEFT_CENTER,
        name,
        font,
        visuals.weak_text_color(),
    );
    let width = |key: &String| key_size(ui, key, size).x;
    while keys.len() > 1
        && keys.iter().map(|key| width(key) + 3.0).sum::<f32>() > line.right() - named.right()
    {
        keys.pop();
    }
    let mut right = line.right_center();
    for key in keys.iter().rev() {
        let cap = Align2::RIGHT_CENTER.anchor_size(right, key_size(ui, key, size));
        paint_key(ui, cap, key, size);
        right.x = cap.left() - 3.0;
    }
}

pub fn key_size(ui: &Ui, key: &str, size: f32) -> Vec2 {
    let height = (size * 1.7).round() - 3.0;
    vec2(height.max(text_width(ui, key, size) + 9.0).round(), height)
}

pub fn paint_key(ui: &Ui, cap: Rect, key: &str, size: f32) {
    let (painter, visuals) = (ui.painter(), ui.visuals());
    painter.rect(
        cap,
        visuals.menu_corner_radius.at_most(3),
        visuals.window_fill,
        visuals.window_stroke,
        StrokeKind::Inside,
    );
    painter.text(
        cap.center(),
        Align2::CENTER_CENTER,
        key,
        FontId::proportional(size),
        visuals.text_color(),
    );
}

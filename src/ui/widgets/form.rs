//! Rows of a form: a name on the left, and controls that screen readers know by it.

use std::ops::RangeInclusive;

use egui::accesskit::Role;
use egui::{Align, Align2, FontId, Layout, Response, Slider, Ui, WidgetInfo, vec2};

use super::theme::BODY;
use super::{accent, choices, ring_if_focused, text_width};
use crate::text::{Labelled, Message, Text, tr};

const NAME_WIDTH: f32 = 108.0;

pub struct Form<'a> {
    pub ui: &'a mut Ui,
    pub text: &'a Text,
}

impl Form<'_> {
    /// `controls` gets the name's widget, to be labelled by.
    pub fn row<R>(&mut self, name: &str, controls: impl FnOnce(&mut Ui, &Response) -> R) -> R {
        let row = self.ui.horizontal_top(|ui| {
            let name = ui.allocate_ui_with_layout(
                vec2(NAME_WIDTH, 26.0),
                Layout::left_to_right(Align::Center),
                |ui| {
                    ui.set_width(NAME_WIDTH);
                    ui.add(egui::Label::new(name).wrap())
                },
            );
            let wrapping = Layout::left_to_right(Align::Center).with_main_wrap(true);
            let controls =
                ui.allocate_ui_with_layout(vec2(ui.available_width(), 26.0), wrapping, |ui| {
                    ui.spacing_mut().item_spacing = vec2(4.0, 4.0);
                    controls(ui, &name.inner)
                });
            controls.inner
        });
        self.ui.add_space(3.0);
        row.inner
    }

    pub fn pick<T: PartialEq>(
        &mut self,
        label: Message,
        value: &mut T,
        choices: impl IntoIterator<Item = (T, String)>,
    ) {
        self.radio_group(label, |ui| chips(ui, value, choices));
    }

    /// A row of buttons of which one is chosen.
    pub fn radio_group(&mut self, label: Message, buttons: impl FnOnce(&mut Ui)) {
        let name = tr!(self.text, label);
        self.row(&name, |ui, _| {
            ui.ctx().accesskit_node_builder(ui.unique_id(), |group| {
                group.set_role(Role::RadioGroup);
                group.set_label(name.clone());
            });
            buttons(ui);
        });
    }

    /// Offers every choice of a set.
    pub fn choice<T: Labelled>(&mut self, label: Message, value: &mut T) {
        let text = self.text;
        self.pick(label, value, T::ALL.iter().map(|&choice| (choice, text.name(choice))));
    }

    pub fn switch(&mut self, label: Message, on: &mut bool) {
        // The fill that suits a slider's rail would make an empty box look ticked.
        let inactive = &mut self.ui.visuals_mut().widgets.inactive;
        let rail = inactive.bg_fill;
        inactive.bg_fill = inactive.weak_bg_fill;
        let response = self.ui.checkbox(on, tr!(self.text, label));
        self.ui.visuals_mut().widgets.inactive.bg_fill = rail;
        ring_if_focused(
            self.ui,
            &response.clone().with_new_rect(response.rect.expand2(vec2(3.0, 0.0))),
        );
    }

    pub fn slider<N: egui::emath::Numeric>(
        &mut self,
        label: Message,
        value: &mut N,
        range: RangeInclusive<i32>,
        unit: Message,
    ) {
        let range = N::from_f64((*range.start()).into())..=N::from_f64((*range.end()).into());
        self.named_slider(label, Slider::new(value, range).suffix(tr!(self.text, unit)));
    }

    pub fn named_slider(&mut self, label: Message, slider: Slider) {
        let name = tr!(self.text, label);
        self.row(&name, |ui, _| {
            ui.spacing_mut().slider_width = (ui.available_width() - 90.0).clamp(40.0, 200.0);
            ui.name_inputs(name.clone(), |ui| {
                let response = ui.add(slider);
                ring_if_focused(ui, &response);
            });
        });
    }

    pub fn enabled_if(&mut self, enabled: bool, rows: impl FnOnce(&mut Form)) {
        self.ui.add_enabled_ui(enabled, |ui| rows(&mut Form { ui, text: self.text }));
    }

    pub fn note(&mut self, note: Message) {
        super::note(self.ui, tr!(self.text, note));
    }
}

/// Radio buttons, which cannot be taken for buttons to press.
fn chips<T: PartialEq>(ui: &mut Ui, value: &mut T, all: impl IntoIterator<Item = (T, String)>) {
    let (mut values, labels): (Vec<_>, Vec<_>) = all.into_iter().unzip();
    let chosen = values.iter().position(|other| other == value);
    let stop = chosen.unwrap_or(0);
    let chip =
        |(place, label): (usize, &String)| radio(ui, label, chosen == Some(place), place == stop);
    let responses: Vec<_> = labels.iter().enumerate().map(chip).collect();
    if let Some(place) = choices::picked_in_row(ui, &responses, stop) {
        *value = values.swap_remove(place);
    }
}

fn radio(ui: &mut Ui, label: &str, is_chosen: bool, is_stop: bool) -> Response {
    let size = vec2(text_width(ui, label, BODY).ceil() + 30.0, 26.0);
    let (rect, response) = ui.allocate_exact_size(size, choices::sense(is_stop));
    response
        .widget_info(|| WidgetInfo::selected(Role::RadioButton, ui.is_enabled(), is_chosen, label));
    let (painter, visuals) = (ui.painter(), ui.visuals());
    if response.hovered() {
        painter.rect_filled(rect, 5, visuals.widgets.hovered.weak_bg_fill);
    }
    let center = rect.left_center() + vec2(12.0, 0.0);
    let ring = if is_chosen { accent(ui) } else { visuals.weak_text_color() };
    painter.circle_stroke(center, 6.5, (1.3, ring));
    if is_chosen {
        painter.circle_filled(center, 3.5, ring);
    }
    let font = FontId::proportional(BODY);
    painter.text(center + vec2(12.0, 0.0), Align2::LEFT_CENTER, label, font, visuals.text_color());
    ring_if_focused(ui, &response);
    response
}

//! Rows of a form: a name on the left, and controls that screen readers know by it.

use std::ops::RangeInclusive;

use egui::{
    Align, Button, Layout, Response, RichText, Slider, Ui, WidgetInfo, accesskit::Role, vec2,
};

use crate::named::Named;
use crate::text::{Text, tr};
use crate::ui::widgets;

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
        id: &str,
        value: &mut T,
        choices: impl IntoIterator<Item = (T, String)>,
    ) {
        self.row(&tr!(self.text, id), |ui, _| chips(ui, value, choices));
    }

    /// Offers every choice, named by the messages of `family`.
    pub fn choice<T: Named>(&mut self, id: &str, family: &str, value: &mut T) {
        let text = self.text;
        self.pick(id, value, T::ALL.iter().map(|&choice| (choice, text.name(family, choice))));
    }

    pub fn switch(&mut self, id: &str, on: &mut bool) {
        let label = tr!(self.text, id);
        let response = self.ui.checkbox(on, label);
        widgets::ring_if_focused(
            self.ui,
            &response.clone().with_new_rect(response.rect.expand2(vec2(3.0, 0.0))),
        );
    }

    pub fn slider<N: egui::emath::Numeric>(
        &mut self,
        id: &str,
        value: &mut N,
        range: RangeInclusive<i32>,
        unit: &str,
    ) {
        let range = N::from_f64((*range.start()).into())..=N::from_f64((*range.end()).into());
        self.named_slider(id, Slider::new(value, range).suffix(unit));
    }

    pub fn named_slider(&mut self, id: &str, slider: Slider) {
        let name = tr!(self.text, id);
        self.row(&name, |ui, _| {
            ui.spacing_mut().slider_width = (ui.available_width() - 90.0).clamp(40.0, 200.0);
            ui.name_inputs(name.clone(), |ui| ui.add(slider));
        });
    }

    pub fn enabled_if(&mut self, enabled: bool, rows: impl FnOnce(&mut Form)) {
        self.ui.add_enabled_ui(enabled, |ui| rows(&mut Form { ui, text: self.text }));
    }

    pub fn note(&mut self, id: &str) {
        self.ui.label(RichText::new(tr!(self.text, id)).small().weak());
    }
}

/// A row of page names, with the open page underlined.
pub fn tabs<T: Named>(ui: &mut Ui, text: &Text, open: &mut T) {
    let row = ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing.x = 0.0;
        ui.spacing_mut().button_padding.x = (ui.available_width() / 70.0).floor().min(10.0);
        for &tab in T::ALL {
            let color = if *open == tab { widgets::accent(ui) } else { ui.visuals().text_color() };
            let button = Button::new(RichText::new(text.name("tab", tab)).color(color))
                .frame_when_inactive(false);
            let response =
                ui.add(button.stroke(egui::Stroke::NONE).wrap_mode(egui::TextWrapMode::Extend));
            response.widget_info(|| {
                WidgetInfo::selected(Role::Tab, true, *open == tab, text.name("tab", tab))
            });
            widgets::ring_if_focused(ui, &response);
            if *open == tab {
                ui.painter().hline(
                    response.rect.x_range(),
                    response.rect.bottom() + 1.0,
                    (2.0, color),
                );
            }
            if response.clicked() {
                *open = tab;
                ui.ctx().request_repaint();
            }
        }
    });
    ui.painter().hline(
        ui.max_rect().x_range(),
        row.response.rect.bottom() + 2.0,
        ui.visuals().window_stroke,
    );
    ui.add_space(8.0);
}

/// Buttons of which one is chosen.
fn chips<T: PartialEq>(ui: &mut Ui, value: &mut T, choices: impl IntoIterator<Item = (T, String)>) {
    for (choice, label) in choices {
        let response = ui.add(
            Button::new(label).selected(*value == choice).wrap_mode(egui::TextWrapMode::Extend),
        );
        widgets::ring_if_focused(ui, &response);
        if response.clicked() {
            *value = choice;
        }
    }
}

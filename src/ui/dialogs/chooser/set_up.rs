//! Beside the cards: the selected game's own options, and its rules.

use egui::{Label, RichText, Slider, Ui};

use crate::app::App;
use crate::engine::{Area, AreaPreset, Level, Mode, Scoring, Setup};
use crate::named::Named;
use crate::store::options::HANDICAPS;
use crate::text::{Message, Text, msg, tr};
use crate::ui::widgets::{self, theme::SMALL};

/// Returns the set-up, if it has been changed.
pub fn show(ui: &mut Ui, app: &App, mode: Mode) -> Option<Setup> {
    let (text, before) = (app.text(), app.setup_of(mode));
    let mut setup = before;
    if mode.has_levels() {
        pick(ui, text, msg!("menu-level"), &mut setup.level, Level::all(), |it| text.level(it));
        widgets::note(ui, text.level_meaning(mode, setup.level).unwrap_or_default());
    }
    if mode.has_areas() {
        let presets = AreaPreset::ALL.iter().map(|preset| preset.area());
        let custom = Some(setup.area).filter(|&area| presets.clone().all(|it| it != area));
        let name = |area: Area| text.area(area);
        pick(ui, text, msg!("menu-area"), &mut setup.area, presets.chain(custom), name);
    }
    if mode.has_scorings() {
        let name = |scoring| text.name(scoring);
        pick(ui, text, msg!("scoring"), &mut setup.scoring, Scoring::ALL.iter().copied(), name);
        widgets::note(ui, tr!(text, Message::of(setup.scoring).hint()));
    }
    if mode.has_handicap() {
        handicaps(ui, text, &mut setup);
    }
    ui.add_space(4.0);
    ui.add(Label::new(RichText::new(tr!(text, Message::of(mode).help())).size(SMALL)).wrap());
    (setup != before).then_some(setup)
}

fn pick<T: Copy + PartialEq>(
    ui: &mut Ui,
    text: &Text,
    label: Message,
    value: &mut T,
    choices: impl IntoIterator<Item = T>,
    name: impl Fn(T) -> String,
) {
    let words = tr!(text, label);
    widgets::note(ui, words.clone());
    let list =
        ui.push_id(label, |ui| widgets::drop_down(ui, ui.available_width(), value, choices, name));
    ui.ctx().accesskit_node_builder(list.inner.id, |node| node.set_description(words));
}

fn handicaps(ui: &mut Ui, text: &Text, setup: &mut Setup) {
    let labels = match setup.mode {
        Mode::Versus => [msg!("handicap-you"), msg!("handicap-computer")],
        _ => [msg!("handicap-left"), msg!("handicap-right")],
    };
    ui.spacing_mut().slider_width = ui.available_width() - 56.0;
    for (label, rows) in labels.into_iter().zip(&mut setup.handicap) {
        let name = tr!(text, label);
        widgets::note(ui, name.clone());
        let slider = Slider::new(rows, 0..=*HANDICAPS.end() as u8);
        ui.name_inputs(name, |ui| ui.add(slider));
    }
    widgets::note(ui, tr!(text, "handicap-note"));
}

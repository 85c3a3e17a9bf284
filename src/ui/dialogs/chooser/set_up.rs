//! Beside the cards: the selected game's own options, and its rules.

use egui::{Label, RichText, Slider, Ui};

use crate::app::App;
use crate::engine::{AreaPreset, Level, Mode, Scoring, Setup};
use crate::input::Side;
use crate::named::Named;
use crate::store::options::{GameOption, HANDICAPS};
use crate::text::{Message, Text, tr};
use crate::ui::dialogs::match_terms::{self, caption, pick};
use crate::ui::widgets::{self, theme::SMALL};

/// Returns the option that has been changed.
pub fn show(ui: &mut Ui, app: &App, mode: Mode) -> Option<GameOption> {
    let (text, setup) = (app.text(), app.setup_of(mode));
    let mut changes = Vec::new();
    if setup.has_levels() {
        let name = |level| text.level(level);
        let level = pick(ui, tr!(text, "menu-level"), setup.level, Level::all(), name);
        changes.extend(level.map(GameOption::Level));
        // A pace of its own takes the place of the level's.
        let meaning = text.level_meaning(mode, setup.level).filter(|_| setup.pace == 0);
        widgets::note(ui, meaning.unwrap_or_default());
    }
    if mode.has_areas() {
        let presets = AreaPreset::ALL.iter().map(|preset| preset.area());
        let custom = Some(setup.area).filter(|&area| presets.clone().all(|it| it != area));
        let name = |area| text.area(area);
        let area = pick(ui, tr!(text, "menu-area"), setup.area, presets.chain(custom), name);
        changes.extend(area.map(GameOption::Area));
    }
    if mode.has_scorings() {
        let (all, name) = (Scoring::ALL.iter().copied(), |scoring| text.name(scoring));
        let scoring = pick(ui, tr!(text, "scoring"), setup.scoring, all, name);
        changes.extend(scoring.map(GameOption::Scoring));
        widgets::note(ui, tr!(text, Message::of(setup.scoring).hint()));
    }
    // A room has its own terms.
    let is_here = mode != Mode::Network;
    if mode.seats() > 1 && is_here {
        changes.extend(match_terms::show(ui, app, setup));
    }
    if mode.has_handicap() && is_here {
        changes.extend(Side::ALL.iter().filter_map(|&side| handicap(ui, text, setup, side)));
        widgets::note(ui, tr!(text, "handicap-note"));
    }
    ui.add_space(4.0);
    ui.add(Label::new(RichText::new(tr!(text, Message::of(mode).help())).size(SMALL)).wrap());
    changes.pop()
}

fn handicap(ui: &mut Ui, text: &Text, setup: Setup, side: Side) -> Option<GameOption> {
    let label = match (setup.mode, side) {
        (Mode::Versus, Side::Left) => tr!(text, "handicap-you"),
        (Mode::Versus, Side::Right) => tr!(text, "handicap-computer"),
        (_, Side::Left) => tr!(text, "handicap-left"),
        (_, Side::Right) => tr!(text, "handicap-right"),
    };
    caption(ui, &label);
    let before = setup.handicap[side.index()];
    let mut rows = before;
    ui.spacing_mut().slider_width = ui.available_width() - 56.0;
    let slider = Slider::new(&mut rows, 0..=*HANDICAPS.end() as u8);
    ui.name_inputs(label, |ui| {
        let response = ui.add(slider);
        widgets::ring_if_focused(ui, &response);
    });
    (rows != before).then_some(GameOption::Handicap(side, rows))
}

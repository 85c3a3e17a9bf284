//! Beside the cards: the selected game's own options, and its rules.

use egui::{Label, RichText, Slider, Ui};

use crate::app::App;
use crate::engine::{
    AreaPreset, FASTEST_PACE, Level, LevelSets, MOST_ROUNDS_TO_WIN, Mode, Scoring, Setup,
};
use crate::input::Side;
use crate::named::Named;
use crate::store::options::{GameOption, HANDICAPS};
use crate::store::rules::RulesFile;
use crate::text::{Message, Text, tr};
use crate::ui::widgets::{self, theme::SMALL};

/// In pieces a minute.
const PACES: [u16; 14] = [0, 18, 30, 42, 60, 72, 90, 108, 120, 150, 180, 210, 240, FASTEST_PACE];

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
    if mode.seats() > 1 {
        changes.extend(match_terms(ui, app, setup));
    }
    if mode.has_handicap() {
        changes.extend(Side::ALL.iter().filter_map(|&side| handicap(ui, text, setup, side)));
        widgets::note(ui, tr!(text, "handicap-note"));
    }
    ui.add_space(4.0);
    ui.add(Label::new(RichText::new(tr!(text, Message::of(mode).help())).size(SMALL)).wrap());
    changes.pop()
}

fn match_terms(ui: &mut Ui, app: &App, setup: Setup) -> Option<GameOption> {
    let text = app.text();
    let (before, mut all) = (app.options().matches.rules.as_ref(), app.match_rules());
    all.extend(before.filter(|&file| !all.contains(file)).cloned());
    let name = |file: Option<&RulesFile>| {
        file.map_or_else(|| tr!(text, "usual-rules"), |it| text.rules_name(it))
    };
    let rules = pick(
        ui,
        tr!(text, "match-rules"),
        before,
        [None].into_iter().chain(all.iter().map(Some)),
        name,
    );
    let mut change = rules.map(|file| GameOption::MatchRules(file.cloned().map(Box::new)));

    let name = |rounds| {
        if rounds == 0 { tr!(text, "no-end") } else { tr!(text, "first-to", rounds = rounds) }
    };
    let rounds =
        pick(ui, tr!(text, "rounds-to-win"), setup.rounds_to_win, 0..=MOST_ROUNDS_TO_WIN, name);
    change = change.or(rounds.map(GameOption::RoundsToWin));
    if setup.mode.level_sets() == LevelSets::Opponent {
        let name = |pace| {
            if pace == 0 { tr!(text, "own-pace") } else { text.pace(f64::from(pace) / 60.0) }
        };
        change =
            change
                .or(pick(ui, tr!(text, "computer-pace"), setup.pace, PACES, name)
                    .map(GameOption::Pace));
    }
    change
}

/// Returns the new choice.
fn pick<T: Copy + PartialEq>(
    ui: &mut Ui,
    label: String,
    before: T,
    choices: impl IntoIterator<Item = T>,
    name: impl Fn(T) -> String,
) -> Option<T> {
    caption(ui, &label);
    let (mut chosen, width) = (before, ui.available_width());
    let list = ui.push_id(&label, |ui| widgets::drop_down(ui, width, &mut chosen, choices, name));
    ui.ctx().accesskit_node_builder(list.inner.id, |node| node.set_description(label));
    (chosen != before).then_some(chosen)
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

fn caption(ui: &mut Ui, words: &str) {
    ui.add_space(4.0);
    ui.label(widgets::strong(words, SMALL));
}

//! The rules, the rounds and the pace of a match, in the chooser and in a room.

use egui::Ui;

use crate::app::App;
use crate::engine::{FASTEST_PACE, LevelSets, MOST_ROUNDS_TO_WIN, Setup};
use crate::store::options::GameOption;
use crate::store::rules::RulesFile;
use crate::text::{Text, tr};
use crate::ui::widgets::{self, theme::SMALL};

/// In pieces a minute.
const PACES: [u16; 14] = [0, 18, 30, 42, 60, 72, 90, 108, 120, 150, 180, 210, 240, FASTEST_PACE];

/// Returns the option that has been changed.
pub fn show(ui: &mut Ui, app: &App, setup: Setup) -> Option<GameOption> {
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

    let name = |rounds| rounds_name(text, rounds);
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
pub fn pick<T: Copy + PartialEq>(
    ui: &mut Ui,
    label: String,
    before: T,
    choices: impl IntoIterator<Item = T>,
    name: impl Fn(T) -> String,
) -> Option<T> {
    caption(ui, &label);
    let (mut chosen, width) = (before, ui.available_width());
    widgets::described_drop_down(ui, &label, width, &mut chosen, choices, name);
    (chosen != before).then_some(chosen)
}

pub fn rounds_name(text: &Text, rounds: u8) -> String {
    if rounds == 0 { tr!(text, "no-end") } else { tr!(text, "first-to", rounds = rounds) }
}

pub fn caption(ui: &mut Ui, words: &str) {
    ui.add_space(4.0);
    ui.label(widgets::strong(words, SMALL));
}

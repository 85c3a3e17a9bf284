//! Beside a card of the player's own rules: what they change, and what can be done with them.

use egui::{Label, RichText, Ui};

use super::card::Card;
use crate::app::App;
use crate::text::{Message, msg, tr};
use crate::ui::dialogs::{Answer, Confirmation, RulesDraft};
use crate::ui::widgets::{self, theme::SMALL};

pub fn show(ui: &mut Ui, app: &App, card: Card) -> Option<Answer> {
    let text = app.text();
    let line =
        |ui: &mut Ui, words: String| ui.add(Label::new(RichText::new(words).size(SMALL)).wrap());
    let Some(file) = card.file(app) else {
        line(ui, tr!(text, "new-rules-note"));
        return None;
    };
    let edit = |draft| Answer::EditRules(Box::new(draft));
    let buttons = match card {
        Card::Saved(place) => {
            let saved = app.rules_library().saved().get(place)?;
            vec![
                (msg!("edit-rules"), edit(RulesDraft::of_saved(saved))),
                (msg!("duplicate-rules"), card.new_rules(app)),
                (
                    msg!("delete"),
                    Answer::Confirm(Confirmation::DeleteRules {
                        path: saved.path.clone(),
                        name: app.text().rules_name(&saved.file),
                    }),
                ),
            ]
        }
        Card::Unsaved => vec![(msg!("save-rules"), edit(RulesDraft::new(file.clone(), app)))],
        _ => vec![(msg!("change-rules"), card.new_rules(app))],
    };
    let mut answer = None;
    for (label, reply) in buttons {
        if button(ui, app, label) {
            answer = Some(reply);
        }
    }
    ui.add_space(6.0);
    for words in text.rules_in_full(file) {
        line(ui, words);
    }
    answer
}

/// Returns whether it was pressed.
pub fn button(ui: &mut Ui, app: &App, label: Message) -> bool {
    ui.add_space(3.0);
    widgets::button(ui, &tr!(app.text(), label), false, ui.available_width()).clicked()
}

/// Where their cards would be, so that a file with a slip in it does not seem to be gone.
pub fn problems(ui: &mut Ui, app: &App) {
    for problem in app.rules_library().problems() {
        let words = egui::RichText::new(app.text().problem(problem)).size(widgets::theme::SMALL);
        ui.add(egui::Label::new(words.color(ui.visuals().error_fg_color)).wrap());
    }
}

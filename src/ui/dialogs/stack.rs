//! The open dialogs. Only the one in front shows, and closing it goes back to the one before.

use std::time::Duration;

use egui::Context;

use super::chooser::Chooser;
use super::custom_area::CustomArea;
use super::editor::Editor;
use super::puzzles::PuzzleBrowser;
use super::records::RecordsDialog;
use super::rename::Rename;
use super::review::ReviewDialog;
use super::room::RoomDialog;
use super::rules::{RulesDraft, RulesEditor};
use super::settings::{Settings, Tab};
use super::{Answer, Confirmation, Nameable, about, confirmation, how_to_play};
use crate::app::{App, DialogKind, ReviewState};
use crate::store::Problem;
use crate::store::options::Renderer;
use crate::store::puzzles::Pack;
use crate::text::Text;
use crate::ui::input::Layer;

const PROGRESS_FRAME: Duration = Duration::from_millis(100);

enum Dialog {
    About,
    Confirmation(Confirmation),
    CustomArea(CustomArea),
    Editor,
    Records(Box<RecordsDialog>),
    Chooser(Chooser),
    HowToPlay,
    Puzzles(PuzzleBrowser),
    Rename(Rename),
    Review(ReviewDialog),
    Room(Box<RoomDialog>),
    Rules(Box<RulesEditor>),
    Settings(Box<Settings>),
}

#[derive(Default)]
pub struct Dialogs {
    open: Vec<Dialog>,
    behind_replay: Option<Dialog>,
    /// Its draft outlives its closing.
    editor: Editor,
    /// The one that draws the window, for About.
    pub renderer: Option<Renderer>,
}

impl Dialogs {
    pub fn is_open(&self) -> bool {
        !self.open.is_empty()
    }

    /// A dialog may cover the status bar.
    pub fn shows_notices(&self) -> bool {
        match self.open.last() {
            Some(Dialog::Records(records)) => records.lists_games(),
            dialog => {
                matches!(dialog, Some(Dialog::Puzzles(_) | Dialog::Review(_)))
            }
        }
    }

    pub fn lists_rooms(&self) -> bool {
        matches!(self.open.last(), Some(Dialog::Room(room)) if room.lists_rooms())
    }

    pub fn is_review_in_front(&self) -> bool {
        matches!(self.open.last(), Some(Dialog::Review(_)))
    }

    /// Goes back to Records, if the review was opened from there.
    pub fn close_review(&mut self) {
        self.open.retain(|dialog| !matches!(dialog, Dialog::Review(_)));
    }

    pub fn open(&mut self, kind: DialogKind, app: &App) {
        if kind == DialogKind::Room {
            if matches!(self.open.last(), Some(Dialog::Room(_))) {
                return;
            }
            self.open.retain(|dialog| matches!(dialog, Dialog::Settings(_)));
        }
        let settings = |tab| {
            Dialog::Settings(Box::new(Settings::new(
                app.options().clone(),
                tab,
                app.session().now(),
            )))
        };
        self.open.push(match kind {
            DialogKind::About => Dialog::About,
            DialogKind::CustomArea => Dialog::CustomArea(CustomArea::new(app.options().area)),
            DialogKind::Editor => {
                self.editor.open(app);
                Dialog::Editor
            }
            DialogKind::Records => Dialog::Records(Box::new(RecordsDialog::new(app))),
            DialogKind::Chooser => Dialog::Chooser(Chooser::new(app)),
            DialogKind::HowToPlay => Dialog::HowToPlay,
            DialogKind::Puzzles => Dialog::Puzzles(PuzzleBrowser::new(app)),
            DialogKind::Review => Dialog::Review(ReviewDialog::default()),
            DialogKind::Room => Dialog::Room(Box::new(RoomDialog::new(app))),
            DialogKind::Settings => settings(Tab::General),
            DialogKind::CustomColours => settings(Tab::Look),
        });
    }

    pub fn confirm(&mut self, confirmation: Confirmation) {
        if !matches!(self.open.last(), Some(Dialog::Confirmation(open)) if *open == confirmation) {
            self.open.push(Dialog::Confirmation(confirmation));
        }
    }

    pub fn browse(&mut self, pack: Pack, app: &App) {
        self.open.push(Dialog::Puzzles(PuzzleBrowser::at(pack, app)));
    }

    /// It takes the place of an editor that is open, whose changes are saved already.
    pub fn edit_rules(&mut self, draft: RulesDraft, app: &App) {
        self.open.pop_if(|dialog| matches!(dialog, Dialog::Rules(_)));
        if let Some(Dialog::Chooser(chooser)) = self.open.last_mut() {
            chooser.select_once_saved(draft.path());
        }
        self.open.push(Dialog::Rules(Box::new(RulesEditor::new(draft, app))));
    }

    pub fn rules_editor(&mut self) -> Option<&mut RulesEditor> {
        match self.open.last_mut()? {
            Dialog::Rules(editor) => Some(editor),
            _ => None,
        }
    }

    pub fn ask_for_name(&mut self, subject: Nameable, name: String) {
        self.open.push(Dialog::Rename(Rename::new(subject, name)));
    }

    pub fn withdraw(&mut self, confirmation: Confirmation) {
        self.open.retain(
            |dialog| !matches!(dialog, Dialog::Confirmation(open) if *open == confirmation),
        );
    }

    pub fn close(&mut self) {
        self.open.pop();
    }

    pub fn close_all(&mut self) {
        self.open.clear();
    }

    /// Makes way for a replay, unless the player has entered something that would be lost.
    pub fn put_behind_replay(&mut self) {
        match self.open.first() {
            Some(Dialog::Settings(_) | Dialog::CustomArea(_)) | None => {}
            Some(Dialog::Records(_)) => {
                self.behind_replay = self.open.drain(..).next();
            }
            Some(_) => self.close_all(),
        }
    }

    /// Goes back to the list that a replay was opened from.
    pub fn bring_back(&mut self) {
        self.open.extend(self.behind_replay.take());
    }

    pub fn forget_behind_replay(&mut self) {
        self.behind_replay = None;
    }

    /// For key routing. `None` if no dialog is open.
    pub fn layer(&self, context: &Context) -> Option<Layer> {
        Some(match self.open.last()? {
            Dialog::Settings(settings) if settings.is_capturing() => Layer::Capture,
            Dialog::Settings(settings) if settings.is_previewing(context) => {
                Layer::HandlingPreview(settings.side())
            }
            Dialog::HowToPlay => Layer::Help,
            _ => Layer::Dialog,
        })
    }

    pub fn settings(&mut self) -> Option<&mut Settings> {
        match self.open.last_mut()? {
            Dialog::Settings(settings) => Some(settings),
            _ => None,
        }
    }

    pub fn editor(&mut self) -> Option<&mut Editor> {
        match self.open.last()? {
            Dialog::Editor => Some(&mut self.editor),
            _ => None,
        }
    }

    /// Returns what is left to tell.
    pub fn show_failure(&mut self, problem: Problem, text: &Text) -> Option<Problem> {
        match self.open.last_mut() {
            Some(Dialog::Records(records)) => records.show_failure(problem),
            Some(Dialog::Rules(editor)) => {
                editor.tell_of_failure(text.problem(&problem.by_name()));
                None
            }
            _ => Some(problem),
        }
    }

    pub fn deadline(&self, app: &App) -> Option<Duration> {
        match (self.open.last()?, app.review()) {
            (Dialog::Settings(settings), _) => settings.deadline(),
            (Dialog::Review(_), ReviewState::Working(_)) => {
                Some(app.session().now() + PROGRESS_FRAME)
            }
            (Dialog::Rules(editor), _) => editor.deadline(),
            (Dialog::Review(review), _) => review.deadline(),
            _ => None,
        }
    }

    pub fn show(&mut self, context: &Context, app: &App) -> Option<Answer> {
        match self.open.last_mut()? {
            Dialog::About => about::show(context, app, self.renderer),
            Dialog::Confirmation(asked) => confirmation::show(context, app.text(), asked),
            Dialog::CustomArea(dialog) => dialog.show(context, app),
            Dialog::Editor => self.editor.show(context, app),
            Dialog::Records(dialog) => dialog.show(context, app),
            Dialog::Chooser(dialog) => dialog.show(context, app),
            Dialog::HowToPlay => how_to_play::show(context, app),
            Dialog::Puzzles(dialog) => dialog.show(context, app),
            Dialog::Rename(dialog) => dialog.show(context, app),
            Dialog::Review(dialog) => dialog.show(context, app),
            Dialog::Room(dialog) => dialog.show(context, app),
            Dialog::Rules(dialog) => dialog.show(context, app),
            Dialog::Settings(dialog) => dialog.show(context, app),
        }
    }
}

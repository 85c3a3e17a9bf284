//! Every stored game, to watch, continue, review, export or delete.

use std::path::{Path, PathBuf};

use egui::{Context, Key, Label, RichText, Ui};

use super::list::{self, GameList};
use super::page::{self, Page};
use crate::app::{App, Request};
use crate::store::games::Entry;
use crate::store::options::{HistoryFilter, Listed};
use crate::store::{Catalog, GameKind, Problem, Summary};
use crate::text::{Text, msg, tr};
use crate::ui::dialogs::Answer;
use crate::ui::platform::FileRequest;
use crate::ui::widgets::{self, DialogFrame, Form};

const DETAILS_HEIGHT: f32 = 56.0;
const FILTER_WIDTH: f32 = 170.0;

#[derive(Default)]
pub struct GamesPage {
    list: GameList,
    /// The game whose deletion is being confirmed.
    deleting: Option<PathBuf>,
    /// Why the last button did not work.
    failure: Option<Problem>,
}

#[derive(Clone, Copy)]
enum Button {
    Watch,
    Continue,
    Review,
    Export,
    Delete,
    Close,
}

impl GamesPage {
    /// Returns the failure that this one displaces.
    pub fn show_failure(&mut self, problem: Problem) -> Option<Problem> {
        self.failure.replace(problem)
    }

    pub fn show(&mut self, context: &Context, app: &App, page: &mut Page) -> Option<Answer> {
        if let Some(path) = self.deleting.clone() {
            return self.confirm_deletion(context, app, path);
        }
        let selected_before = self.list.selected().map(PathBuf::from);
        let mut filter = app.options().history;
        let button = self.show_list(context, app, page, &mut filter);
        if filter != app.options().history {
            self.list.go_to_top();
            self.failure = None;
            return Some(Answer::Ask(Request::FilterHistory(filter)));
        }
        let selected = self.list.selected().map(PathBuf::from);
        if button.is_some() || selected != selected_before {
            self.failure = None;
        }
        match button? {
            Button::Watch => selected.map(Request::Watch).map(Answer::Ask),
            Button::Continue => selected.map(Request::Continue).map(Answer::Ask),
            Button::Review => selected.map(Request::Review).map(Answer::Ask),
            Button::Export => selected.map(FileRequest::Export).map(Answer::ChooseFile),
            Button::Close => Some(Answer::Close),
            Button::Delete => {
                self.deleting = selected;
                context.request_repaint();
                None
            }
        }
    }

    fn show_list(
        &mut self,
        context: &Context,
        app: &App,
        page: &mut Page,
        filter: &mut HistoryFilter,
    ) -> Option<Button> {
        let text = app.text();
        let entries = self.listed(app.catalog(), *filter);
        let entry = self.list.handle_keys(context, &entries);
        let game = entry.and_then(|entry| entry.summary.as_ref());
        let can_watch = game.is_some_and(|game| !game.is_secret());
        let can_delete = entry.is_some_and(|entry| !app.session().records().is_in_use(&entry.path));
        let frame = page::frame(text, Button::Close)
            .button_if(can_watch, msg!("watch"), Button::Watch)
            .button_if(
                game.is_some_and(|game| game.ending.is_none() && game.header.room.is_none()),
                msg!("continue"),
                Button::Continue,
            )
            .button_if(can_watch, msg!("review"), Button::Review)
            .button_if(entry.is_some(), msg!("export"), Button::Export)
            .button_if(can_delete, msg!("delete"), Button::Delete)
            .button(msg!("close"), Button::Close)
            .filled(page::BODY_HEIGHT);

        let mut is_double_clicked = false;
        let button = frame.show_with_header(
            context,
            self,
            |ui, _| {
                page::tabs(ui, text, page);
                edit_filter(ui, text, filter);
            },
            |ui, games| {
                ui.spacing_mut().item_spacing.y = 0.0;
                if let Some(catalog) = app.catalog().filter(|_| entries.is_empty()) {
                    show_no_games(ui, text, catalog);
                } else {
                    is_double_clicked = games.list.show(ui, text, &entries, DETAILS_HEIGHT);
                    ui.separator();
                }
                games.details(ui, app, entry);
            },
        );
        if is_double_clicked && can_watch {
            Some(Button::Watch)
        } else if can_delete && context.input(|input| input.key_pressed(Key::Delete)) {
            Some(Button::Delete)
        } else {
            button
        }
    }

    fn listed<'a>(&self, catalog: Option<&'a Catalog>, filter: HistoryFilter) -> Vec<&'a Entry> {
        let Some(catalog) = catalog else { return Vec::new() };
        let entries = catalog.sorted(self.list.order());
        entries.filter(|entry| filter.admits(entry.summary.as_ref())).collect()
    }

    /// The dialog covers the status bar, so its notice shows here too.
    fn details(&self, ui: &mut Ui, app: &App, entry: Option<&Entry>) {
        let text = app.text();
        let warning = |problem: &Problem| {
            RichText::new(text.problem(&problem.by_name())).color(ui.visuals().warn_fg_color)
        };
        let details = if let Some(failure) = &self.failure {
            warning(failure)
        } else if let Some(notice) = app.notices().current() {
            RichText::new(tr!(text, notice.message()))
        } else if let Some(Entry { problem: Some(problem), .. }) = entry {
            warning(problem)
        } else if let Some(Entry { path, summary: Some(game), .. }) = entry {
            RichText::new(describe(app, game, app.session().records().is_in_use(path))).weak()
        } else if app.catalog().is_none() {
            RichText::new(tr!(text, "reading-games")).weak()
        } else {
            return;
        };
        ui.add(Label::new(details.small()).wrap());
    }

    fn confirm_deletion(&mut self, context: &Context, app: &App, path: PathBuf) -> Option<Answer> {
        let is_confirmed = ask_to_delete(context, app, &path)?;
        self.deleting = None;
        context.request_repaint();
        is_confirmed.then_some(Answer::Ask(Request::Delete(path)))
    }
}

/// It takes the list's room, so that a notice stays in its place.
fn show_no_games(ui: &mut Ui, text: &Text, catalog: &Catalog) {
    let (heading, advice) = if catalog.entries.is_empty() {
        (msg!("nothing-yet"), msg!("no-games"))
    } else {
        (msg!("all-games-hidden"), msg!("change-filter"))
    };
    ui.scope(|ui| {
        ui.set_height((ui.available_height() - DETAILS_HEIGHT).max(0.0));
        widgets::empty_state(ui, tr!(text, heading), tr!(text, advice));
    });
}

fn edit_filter(ui: &mut Ui, text: &Text, filter: &mut HistoryFilter) {
    let choices = [Listed::All].into_iter().chain(GameKind::listed().map(Listed::Only));
    let name = |listed| match listed {
        Listed::All => tr!(text, "all-but-puzzles"),
        Listed::Only(kind) => text.game_kind(kind),
    };
    ui.horizontal(|ui| {
        widgets::drop_down(ui, FILTER_WIDTH, &mut filter.mode, choices, name);
        ui.add_space(6.0);
        Form { ui, text }.switch(msg!("hide-restarts"), &mut filter.hide_restarts);
    });
}

fn describe(app: &App, game: &Summary, is_in_progress: bool) -> String {
    let text = app.text();
    let puzzle = game.header.puzzle.as_ref().and_then(|id| app.puzzles().find(id));
    let mut lines = vec![match (puzzle, GameKind::of(&game.header)) {
        (Some(place), _) => text.puzzle_name(place),
        (None, GameKind::Mode(_)) => text.table(game.header.setup(), game.header.own_rules()),
        (None, other) => {
            [text.game_kind(other), game.header.setup().area.to_string()].join(&tr!(text, "comma"))
        }
    }];
    if game.rules().is_match() {
        lines.push(text.sides(game));
    } else if !game.player().is_empty() {
        lines.push(game.player());
    }
    if app.options().live_figures {
        lines.push(text.figures(&game.rules(), game.counts()));
    }
    if game.is_secret() {
        lines.push(tr!(text, "timed-game-hidden"));
    } else if is_in_progress {
        lines.push(tr!(text, "game-in-progress"));
    } else if let Some(reason) = game.unranked {
        lines.push(text.name(reason));
    }
    lines.join("\n")
}

/// `None` until the player has answered. A game that is gone meanwhile counts as a no.
fn ask_to_delete(context: &Context, app: &App, path: &Path) -> Option<bool> {
    let text = app.text();
    let Some(catalog) = app.catalog() else { return Some(false) };
    let Some(entry) = catalog.entries.iter().find(|entry| entry.path == path) else {
        return Some(false);
    };
    let frame = DialogFrame::new(text, msg!("delete-title"), 400.0, false)
        .button(msg!("cancel"), false)
        .button(msg!("delete-for-good"), true);
    frame.show(context, |ui| {
        let mut cells = list::cells(entry, text);
        cells.truncate(3);
        ui.label(cells.join(&tr!(text, "comma")));
        if let Some(place) = entry.summary.as_ref().and_then(|game| catalog.place_of(game)) {
            ui.colored_label(
                ui.visuals().warn_fg_color,
                tr!(text, "delete-high-score", place = place),
            );
        }
        ui.weak(tr!(text, "delete-note"));
    })
}

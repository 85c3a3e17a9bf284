//! Every stored game, to watch, continue, export or delete.

use std::path::PathBuf;

use egui::accesskit::Role;
use egui::{Context, Key, Label, Modifiers, RichText, ScrollArea, Sense, Ui, WidgetInfo, vec2};

use super::form::Form;
use super::frame::{DialogFrame, Reply};
use super::review::ReviewDialog;
use super::table::Side::{Left, Right};
use super::table::{self, Column, ROW};
use super::{Dialog, Flow};
use crate::engine::Ending;
use crate::store::games::Entry;
use crate::store::{Catalog, Problem};
use crate::text::{self, Text, grouped, plain, tr};
use crate::ui::app::App;

const COLUMNS: [Column; 6] = [
    Column("date", 118.0, Left),
    Column("menu-mode", 98.0, Left),
    Column("score", 66.0, Right),
    Column("lines", 44.0, Right),
    Column("time", 64.0, Right),
    Column("outcome", 84.0, Right),
];
const BUTTONS: [&str; 6] = ["watch", "continue", "review", "export", "delete", "close"];
const DETAILS_HEIGHT: f32 = 56.0;

#[derive(Default)]
pub struct History {
    /// By its file, because the list can change while it is open.
    selected: Option<PathBuf>,
    /// Where the selection was, for when its file is gone.
    place: usize,
    scroll: f32,
    hide_abandoned: bool,
    is_confirming: bool,
    /// Why the last button did not work.
    failure: Option<Problem>,
}

impl History {
    pub fn show(&mut self, context: &Context, app: &mut App) -> Flow {
        let asked =
            if self.is_confirming { self.confirm(context, app) } else { self.list(context, app) };
        let Reply::Button(button) = asked else {
            return if asked == Reply::Escape { Flow::Break(()) } else { Flow::Continue(()) };
        };
        context.request_repaint();
        app.notices.hush();
        (self.failure, self.is_confirming) = (None, false);
        match (button, self.selected.clone()) {
            ("close", _) => return Flow::Break(()),
            ("watch", Some(path)) => {
                app.watch(path);
                return Flow::Break(());
            }
            ("continue", Some(path)) => match app.continue_game(&path) {
                Ok(()) => return Flow::Break(()),
                Err(problem) => self.failure = Some(problem),
            },
            ("review", Some(path)) => {
                let mut review = ReviewDialog::start(app, path);
                review.opened_from = Some(std::mem::take(self));
                app.dialog = Some(Dialog::Review(review));
            }
            ("export", Some(path)) => app.export(path),
            ("delete", Some(_)) => self.is_confirming = true,
            ("delete-for-good", Some(path)) => {
                self.failure = app.session.delete_record(&path).err()
            }
            _ => {}
        }
        Flow::Continue(())
    }

    fn list(&mut self, context: &Context, app: &App) -> Reply {
        let (text, catalog) = (&app.text, app.shelf.catalog.as_ref());
        let is_abandoned = |entry: &Entry| {
            entry.summary.as_ref().is_some_and(|game| game.ending == Some(Ending::Abandoned))
        };
        let entries = catalog.iter().flat_map(|catalog| &catalog.entries);
        let entries: Vec<_> =
            entries.filter(|entry| !(self.hide_abandoned && is_abandoned(entry))).collect();
        let moved = self.follow_keys(context, &entries);
        let entry = entries.get(self.place).copied();
        let usable = |button: &str| match (button, entry) {
            ("close", _) => true,
            (_, None) => false,
            ("watch" | "review", Some(entry)) => entry.summary.is_some(),
            ("continue", Some(entry)) => {
                entry.summary.as_ref().is_some_and(|game| game.ending.is_none())
            }
            ("delete", Some(entry)) => !app.session.is_playing_from(&entry.path),
            _ => true,
        };
        let mut shortcut =
            context.input(|input| input.key_pressed(Key::Delete)).then_some("delete");
        let frame =
            DialogFrame::new(text, "history-title", 600.0, &BUTTONS).greying(&usable).filled(430.0);
        let reply = frame.show(
            context,
            self,
            |ui, history| Form { ui, text }.switch("hide-abandoned", &mut history.hide_abandoned),
            |ui, history| {
                ui.spacing_mut().item_spacing.y = 0.0;
                table::header(ui, text, &COLUMNS, ui.spacing().scroll.allocated_width());
                if history.rows(ui, text, &entries, moved) {
                    shortcut = Some("watch");
                }
                ui.separator();
                history.details(ui, app, entry);
            },
        );
        shortcut.filter(|button| usable(button)).map_or(reply, Reply::Button)
    }

    /// Returns whether the selection moved.
    fn follow_keys(&mut self, context: &Context, entries: &[&Entry]) -> bool {
        let found = entries.iter().position(|entry| Some(&entry.path) == self.selected.as_ref());
        let steps = [
            (Key::ArrowUp, -1),
            (Key::ArrowDown, 1),
            (Key::PageUp, -10),
            (Key::PageDown, 10),
            (Key::Home, isize::MIN),
            (Key::End, isize::MAX),
        ];
        let pressed = |&(key, _): &(Key, isize)| {
            context.input_mut(|input| input.consume_key(Modifiers::NONE, key))
        };
        let step = steps.into_iter().find(pressed).map(|(_, step)| step);
        if step.is_some() {
            self.failure = None;
            context.memory_mut(|memory| memory.move_focus(egui::FocusDirection::None));
        }
        let place = found.unwrap_or(self.place).saturating_add_signed(step.unwrap_or(0));
        self.place = place.min(entries.len().saturating_sub(1));
        self.selected = entries.get(self.place).map(|entry| entry.path.clone());
        step.is_some()
    }

    /// Returns whether one was double-clicked.
    fn rows(&mut self, ui: &mut Ui, text: &Text, entries: &[&Entry], reveal: bool) -> bool {
        let (height, top) =
            ((ui.available_height() - DETAILS_HEIGHT).max(ROW), self.place as f32 * ROW);
        let offset = if reveal { self.scroll.clamp(top + ROW - height, top) } else { self.scroll };
        let area = ScrollArea::vertical()
            .max_height(height)
            .min_scrolled_height(height)
            .auto_shrink(false)
            .scroll_bar_visibility(egui::scroll_area::ScrollBarVisibility::AlwaysVisible)
            .vertical_scroll_offset(offset.max(0.0));
        let shown = area.show_rows(ui, ROW, entries.len(), |ui, places| {
            let mut opened = false;
            for (place, entry) in places.clone().zip(&entries[places]) {
                let (rect, response) =
                    ui.allocate_exact_size(vec2(ui.available_width(), ROW), Sense::CLICK);
                let (cells, selected) = (cells(entry, text), place == self.place);
                response.widget_info(|| {
                    WidgetInfo::selected(Role::ListBoxOption, true, selected, cells.join(", "))
                });
                let visuals = ui.visuals();
                if selected || response.hovered() {
                    let fill = if selected {
                        visuals.selection.bg_fill
                    } else {
                        visuals.widgets.inactive.weak_bg_fill
                    };
                    ui.painter().rect_filled(rect, 3, fill);
                }
                let color = if entry.problem.is_some() {
                    visuals.warn_fg_color
                } else {
                    visuals.text_color()
                };
                table::paint_row(ui, rect, &COLUMNS, &cells, color);
                if response.clicked() {
                    (self.selected, self.failure) = (Some(entry.path.clone()), None);
                    ui.ctx().request_repaint();
                }
                opened |= selected && response.double_clicked();
            }
            opened
        });
        self.scroll = shown.state.clamped_offset().y;
        shown.inner
    }

    /// The dialog covers the status bar and the banner, so their news shows here too.
    fn details(&self, ui: &mut Ui, app: &App, entry: Option<&Entry>) {
        let (text, visuals) = (&app.text, ui.visuals());
        let problem = self.failure.as_ref().or(entry.and_then(|entry| entry.problem.as_ref()));
        let (details, color) = match (
            app.notices.current(text),
            problem,
            entry.and_then(|entry| entry.summary.as_ref()),
        ) {
            (Some(notice), ..) => (notice, visuals.text_color()),
            (_, Some(problem), _) => (text.problem(&problem.by_name()), visuals.warn_fg_color),
            (.., Some(game)) => {
                let unranked = game.unranked.map(|reason| text.name("unranked", reason));
                let is_on = entry.is_some_and(|entry| app.session.is_playing_from(&entry.path));
                let note = is_on.then(|| tr!(text, "game-in-progress")).or(unranked);
                let parts = [Some(text.table(game.table())), Some(game.player()), note];
                let lines: Vec<_> =
                    parts.into_iter().flatten().filter(|part| !part.is_empty()).collect();
                (lines.join("\n"), visuals.weak_text_color())
            }
            _ if app.shelf.catalog.is_none() => {
                (tr!(text, "reading-games"), visuals.weak_text_color())
            }
            _ => (tr!(text, "no-games"), visuals.weak_text_color()),
        };
        ui.add(Label::new(RichText::new(details).small().color(color)).wrap());
    }

    fn confirm(&mut self, context: &Context, app: &App) -> Reply {
        let text = &app.text;
        let find = |catalog: &'_ Catalog| {
            catalog.entries.iter().position(|entry| Some(&entry.path) == self.selected.as_ref())
        };
        let Some((catalog, place)) =
            app.shelf.catalog.as_ref().and_then(|catalog| Some((catalog, find(catalog)?)))
        else {
            return Reply::Button("cancel");
        };
        let entry = &catalog.entries[place];
        let frame = DialogFrame::new(text, "delete-title", 400.0, &["cancel", "delete-for-good"]);
        let body = |ui: &mut Ui, (): &mut ()| {
            ui.label(
                cells(entry, text)
                    .into_iter()
                    .take(3)
                    .collect::<Vec<_>>()
                    .join(&tr!(text, "comma")),
            );
            if let Some(place) = entry.summary.as_ref().and_then(|game| catalog.place_of(game)) {
                ui.colored_label(
                    ui.visuals().warn_fg_color,
                    tr!(text, "delete-high-score", place = place),
                );
            }
            ui.weak(tr!(text, "delete-note"));
        };
        match frame.show(context, &mut (), |_, ()| {}, body) {
            Reply::Escape => Reply::Button("cancel"),
            reply => reply,
        }
    }
}

fn cells(entry: &Entry, text: &Text) -> Vec<String> {
    let Some(game) = &entry.summary else {
        return vec![plain(&entry.path.file_name().unwrap_or_default().to_string_lossy())];
    };
    let outcome = match game.ending {
        _ if entry.problem.is_some() => tr!(text, "outcome-damaged"),
        Some(ending) => text.name("outcome", ending),
        None => tr!(text, "outcome-unfinished"),
    };
    let mode = text.name("mode", game.table().mode);
    vec![
        text::date(game.header.date),
        mode,
        grouped(game.score),
        grouped(game.lines),
        game.time(),
        outcome,
    ]
}

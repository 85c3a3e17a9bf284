//! The scrolling list of games, with one selected.

use std::path::{Path, PathBuf};

use egui::accesskit::Role;
use egui::{Context, FocusDirection, Key, Modifiers, Popup, Response, ScrollArea, Sense, Ui, vec2};

use crate::named::Named;
use crate::store::GameKind;
use crate::store::games::{Entry, Order, SortKey};
use crate::text::{Text, msg, plain, rounds, tr};
use crate::ui::widgets;
use crate::ui::widgets::table::{self, Column, ROW, Sorting};

/// One for each `SortKey`, in their order.
const COLUMNS: [Column; SortKey::ALL.len()] = [
    Column::left(msg!("date"), 118.0),
    Column::left(msg!("column-mode"), 98.0),
    Column::right(msg!("score"), 66.0),
    Column::right(msg!("lines"), 50.0),
    Column::right(msg!("time"), 64.0),
    Column::right(msg!("outcome"), 84.0),
];
const STEPS: [(Key, isize); 6] = [
    (Key::ArrowUp, -1),
    (Key::ArrowDown, 1),
    (Key::PageUp, -10),
    (Key::PageDown, 10),
    (Key::Home, isize::MIN),
    (Key::End, isize::MAX),
];

#[derive(Default)]
pub struct GameList {
    order: Order,
    /// By its file, because the list can change while it is open.
    selected: Option<PathBuf>,
    /// Where the selection was, for when its file is gone.
    place: usize,
    scroll: f32,
    /// Whether a key has just moved the selection, which must then come into view.
    has_stepped: bool,
}

impl GameList {
    pub fn selected(&self) -> Option<&Path> {
        self.selected.as_deref()
    }

    pub fn order(&self) -> Order {
        self.order
    }

    /// For when other games are listed, or the same in another order.
    pub fn go_to_top(&mut self) {
        *self = Self { order: self.order, ..Self::default() };
    }

    /// Returns the selected entry.
    pub fn handle_keys<'a>(
        &mut self,
        context: &Context,
        entries: &[&'a Entry],
    ) -> Option<&'a Entry> {
        // An open drop-down list has the keys.
        let has_keys = !Popup::is_any_open(context);
        let is_pressed =
            |key| has_keys && context.input_mut(|input| input.consume_key(Modifiers::NONE, key));
        let step = STEPS.into_iter().find(|&(key, _)| is_pressed(key)).map(|(_, step)| step);
        self.has_stepped = step.is_some();
        if self.has_stepped {
            context.memory_mut(|memory| memory.move_focus(FocusDirection::None));
        }
        let found = entries.iter().position(|entry| Some(&*entry.path) == self.selected());
        let place = found.unwrap_or(self.place).saturating_add_signed(step.unwrap_or(0));
        self.place = place.min(entries.len().saturating_sub(1));
        let entry = entries.get(self.place).copied();
        self.selected = entry.map(|entry| entry.path.clone());
        entry
    }

    /// Leaves `spare` free below it. Returns whether the selected entry was double-clicked.
    pub fn show(&mut self, ui: &mut Ui, text: &Text, entries: &[&Entry], spare: f32) -> bool {
        // The columns leave room for the scroll bar, so that they stay put when it comes.
        let bar_width = ui.spacing().scroll.allocated_width();
        let columns_width = ui.available_width() - bar_width;
        self.header(ui, text, bar_width);
        let height = (ui.available_height() - spare).max(ROW);
        if self.has_stepped {
            let top = self.place as f32 * ROW;
            self.scroll = self.scroll.clamp(top + ROW - height, top).max(0.0);
        }
        let area = ScrollArea::vertical()
            .max_height(height)
            .min_scrolled_height(height)
            .auto_shrink(false)
            .vertical_scroll_offset(self.scroll);
        let mut is_opened = false;
        let shown = area.show_rows(ui, ROW, entries.len(), |ui, places| {
            widgets::label_list(ui, || tr!(text, "tab-games"));
            for place in places {
                let is_selected = place == self.place;
                let response = row(ui, text, entries[place], is_selected, columns_width);
                if response.clicked() {
                    self.selected = Some(entries[place].path.clone());
                    ui.ctx().request_repaint();
                }
                is_opened |= is_selected && response.double_clicked();
            }
        });
        self.scroll = shown.state.clamped_offset().y;
        is_opened
    }

    fn header(&mut self, ui: &mut Ui, text: &Text, spare: f32) {
        let Order { key, is_descending } = self.order;
        let sorting = Sorting { column: key.index(), is_descending };
        let Some(column) = table::sorting_header(ui, text, &COLUMNS, spare, sorting) else {
            return;
        };
        let pressed = SortKey::ALL[column];
        self.order = if pressed == key { self.order.reversed() } else { Order::by(pressed) };
        self.go_to_top();
        ui.ctx().request_repaint();
    }
}

fn row(ui: &mut Ui, text: &Text, entry: &Entry, is_selected: bool, columns_width: f32) -> Response {
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), ROW), Sense::CLICK);
    let cells = cells(entry, text);
    let label = || table::spoken_row(text, &COLUMNS, &cells);
    widgets::label_selectable(&response, Role::ListBoxOption, is_selected, label);
    let visuals = ui.visuals();
    if is_selected {
        ui.painter().rect_filled(rect, 3, visuals.selection.bg_fill);
    } else if response.hovered() {
        ui.painter().rect_filled(rect, 3, visuals.widgets.inactive.weak_bg_fill);
    }
    let color = if entry.problem.is_some() { visuals.warn_fg_color } else { visuals.text_color() };
    table::paint_row(ui, rect.with_max_x(rect.left() + columns_width), &COLUMNS, &cells, color);
    response
}

pub fn cells(entry: &Entry, text: &Text) -> Vec<String> {
    let Some(game) = &entry.summary else {
        return vec![plain(&entry.path.file_name().unwrap_or_default().to_string_lossy())];
    };
    let outcome = match (game.winner, game.ending) {
        _ if entry.problem.is_some() => tr!(text, "outcome-damaged"),
        _ if game.is_draw() => tr!(text, "round-drawn"),
        (Some(winner), _) => text.match_outcome(game.header.players(), winner),
        _ if game.marks.restarted => tr!(text, "outcome-restarted"),
        (None, Some(ending)) => text.name(ending),
        (None, None) => tr!(text, "outcome-unfinished"),
    };
    let score = if game.rules().is_match() {
        rounds(&game.header.rounds_after(game.winner))
    } else {
        text.grouped(game.score)
    };
    vec![
        text.date(game.header.date),
        text.game_name(GameKind::of(&game.header), game.header.own_rules()),
        score,
        text.grouped(game.lines),
        game.time(text),
        outcome,
    ]
}

//! The best games of one table.

use std::path::Path;

use egui::accesskit::Role;
use egui::{Button, Context, Rect, Response, Sense, Ui, WidgetInfo, vec2};

use super::page::{self, Page};
use super::versus;
use crate::app::{App, Request};
use crate::engine::{Mode, Setup};
use crate::store::Summary;
use crate::store::games::PLACES;
use crate::text::{Text, msg, plain, tr};
use crate::ui::dialogs::{Answer, Nameable};
use crate::ui::widgets::table::{self, Column, ROW};
use crate::ui::widgets::{self, Icon};

const WATCH_WIDTH: f32 = 62.0;
const RENAME_WIDTH: f32 = 26.0;
const BUTTONS: f32 = RENAME_WIDTH + WATCH_WIDTH;

pub struct BestPage {
    table: Setup,
}

impl BestPage {
    pub fn new(table: Setup) -> Self {
        Self { table }
    }

    pub fn show(&mut self, context: &Context, app: &App, page: &mut Page) -> Option<Answer> {
        let text = app.text();
        let mut tables = vec![app.setup().choices(), Setup::new(Mode::Versus, 0), self.table];
        if let Some(catalog) = app.catalog() {
            tables.extend(catalog.ranked_choices());
        }
        // The rounds against every level are on one table.
        for table in tables.iter_mut().chain([&mut self.table]).filter(|it| it.mode.seats() > 1) {
            *table = Setup::new(Mode::Versus, 0);
        }
        tables.sort();
        tables.dedup();

        let mut chosen = None;
        let frame = page::frame(text, Answer::Close).button(msg!("close"), Answer::Close);
        let answer = frame.show_with_header(
            context,
            self,
            |ui, dialog| {
                page::tabs(ui, text, page);
                let name = |table: Setup| {
                    if table.mode.seats() > 1 {
                        tr!(text, "versus-wins")
                    } else {
                        app.table_name(table)
                    }
                };
                widgets::drop_down(ui, ui.available_width(), &mut dialog.table, tables, name);
            },
            |ui, dialog| chosen = dialog.body(ui, app),
        );
        chosen.or(answer)
    }

    fn body(&self, ui: &mut Ui, app: &App) -> Option<Answer> {
        let text = app.text();
        let Some(catalog) = app.catalog() else {
            ui.weak(tr!(text, "reading-games"));
            return None;
        };
        if self.table.mode.seats() > 1 {
            versus::show(ui, text, catalog);
            return None;
        }
        let games: Vec<_> = catalog.ranking(self.table.table()).take(PLACES).collect();
        if games.is_empty() {
            widgets::empty_state(ui, tr!(text, "nothing-yet"), tr!(text, "no-scores"));
            return None;
        }
        ranking(ui, text, &games, app.session().summary().as_ref())
    }
}

/// A race has its time for a result. The name gets whatever the figures leave of a wide row.
fn columns(is_race: bool, width: f32) -> [Column; 6] {
    const FIGURES_WIDTH: f32 = 350.0;
    let [result, second] = if is_race {
        [(msg!("time"), 76.0), (msg!("result-pieces"), 56.0)]
    } else {
        [(msg!("score"), 76.0), (msg!("lines"), 56.0)]
    };
    [
        Column::right(msg!("place"), 26.0),
        Column::left(msg!("player"), (width - FIGURES_WIDTH).max(96.0)),
        Column::right(result.0, result.1),
        Column::right(second.0, second.1),
        Column::right(msg!("outcome"), 66.0),
        Column::right(msg!("date"), 126.0),
    ]
}

/// The game just played is marked.
fn ranking(
    ui: &mut Ui,
    text: &Text,
    games: &[(&Path, &Summary)],
    just_played: Option<&Summary>,
) -> Option<Answer> {
    ui.spacing_mut().item_spacing.y = 0.0;
    let is_race = games.iter().any(|(_, game)| game.is_race());
    let columns = &columns(is_race, ui.available_width() - BUTTONS);
    table::header(ui, text, columns, BUTTONS);
    let mut chosen = None;
    for (place, (path, game)) in (1_u32..).zip(games) {
        let (rect, response) =
            ui.allocate_exact_size(vec2(ui.available_width(), ROW + 1.0), Sense::hover());
        let cells = [
            text.grouped(place),
            game.player(),
            game.result(text),
            text.grouped(if is_race { game.pieces } else { game.lines }),
            outcome(text, game),
            text.date(game.header.date),
        ];
        response.widget_info(|| {
            WidgetInfo::labeled(Role::Row, true, table::spoken_row(text, columns, &cells))
        });
        let (row, end) = rect.split_left_right_at_x(rect.right() - BUTTONS);
        let mut color = ui.visuals().text_color();
        if just_played.is_some_and(|played| played.header == game.header) {
            ui.painter().rect_filled(row, 3, ui.visuals().selection.bg_fill);
            ui.ctx().accesskit_node_builder(response.id, |node| node.set_selected(true));
            color = ui.visuals().selection.stroke.color;
        }
        table::paint_row(ui, row, columns, &cells, color);
        let (left, right) = end.split_left_right_at_x(end.left() + RENAME_WIDTH);
        let rename =
            small_button(ui, left, String::new(), tr!(text, "rename-place", place = place));
        Icon::Pencil.paint(ui.painter(), left.center(), ui.visuals().text_color());
        if rename.on_hover_text(tr!(text, "rename-title")).clicked() {
            chosen = Some(Answer::Name(Nameable::Record(path.to_path_buf()), game.player()));
        }
        if small_button(ui, right, tr!(text, "watch"), tr!(text, "watch-place", place = place))
            .clicked()
        {
            chosen = Some(Answer::Ask(Request::Watch(path.to_path_buf())));
        }
    }
    chosen
}

/// How far a game of Console or Arcade got says more than that it was lost.
fn outcome(text: &Text, game: &Summary) -> String {
    match (&game.grade, game.level) {
        (Some(grade), Some(level)) => format!("{} · {level}", plain(grade)),
        _ if game.is_won() => tr!(text, "outcome-won"),
        (_, Some(level)) => tr!(text, "level-console", level = level),
        (_, None) => String::new(),
    }
}

fn small_button(ui: &mut Ui, rect: Rect, caption: String, spoken: String) -> Response {
    let button =
        ui.place(rect.shrink(2.0), Button::new(egui::RichText::new(caption).small()).small());
    button.widget_info(|| WidgetInfo::labeled(Role::Button, true, &spoken));
    widgets::ring_if_focused(ui, &button);
    button
}

//! The best games of one table, and all of its results over time.

use std::path::Path;
use std::time::Duration;

use egui::accesskit::Role;
use egui::{Button, Context, Rect, Response, Sense, Ui, WidgetInfo, vec2};
use egui_plot::{AxisHints, HoverPosition, Line, Points};

use super::Answer;
use crate::app::{App, Request};
use crate::engine::{Level, Setup};
use crate::store::games::PLACES;
use crate::store::{Catalog, Summary};
use crate::text::{self, Text, grouped, msg, tr};
use crate::ui::widgets::table::{self, Column, ROW};
use crate::ui::widgets::{self, DialogFrame, Icon};

const WATCH_WIDTH: f32 = 62.0;
const RENAME_WIDTH: f32 = 26.0;
const BUTTONS: f32 = RENAME_WIDTH + WATCH_WIDTH;
/// Of more results, only the latest are plotted.
const MOST_PLOTTED: usize = 500;

pub struct HighScores {
    table: Setup,
}

impl HighScores {
    pub fn new(table: Setup) -> Self {
        Self { table }
    }

    pub fn show(&mut self, context: &Context, app: &App) -> Option<Answer> {
        let text = app.text();
        let mut tables = vec![app.setup().choices(), self.table];
        if let Some(catalog) = app.catalog() {
            tables.extend(catalog.ranked_choices());
        }
        tables.sort();
        tables.dedup();

        let mut chosen = None;
        let frame = DialogFrame::new(text, msg!("high-scores-title"), 640.0, Answer::Close)
            .button(msg!("close"), Answer::Close)
            .body_height(410.0);
        let answer = frame.show_with_header(
            context,
            self,
            |ui, dialog| {
                let name = |table| text.table(table);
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
            wins(ui, text, catalog);
            return None;
        }
        let games: Vec<_> = catalog.ranking(self.table.table()).collect();
        if games.is_empty() {
            widgets::empty_state(ui, tr!(text, "nothing-yet"), tr!(text, "no-scores"));
            return None;
        }
        let chosen = ranking(ui, text, &games, app.session().summary().as_ref());
        plot(ui, text, games.iter().map(|&(_, game)| game).collect());
        chosen
    }
}

/// In the place of a match's table.
fn wins(ui: &mut Ui, text: &Text, catalog: &Catalog) {
    ui.weak(tr!(text, "no-match-scores"));
    egui::Grid::new("wins").spacing([24.0, 6.0]).show(ui, |ui| {
        for level in Level::all() {
            ui.label(text.level(level));
            ui.label(text.wins(catalog.versus_record(level)));
            ui.end_row();
        }
    });
}

/// A race leads with its time. The name gets whatever the figures leave of a wide row.
fn columns(is_race: bool, width: f32) -> [Column; 6] {
    const FIGURES_WIDTH: f32 = 340.0;
    let [result, second, third] = if is_race {
        [(msg!("time"), 72.0), (msg!("result-pieces"), 56.0), (msg!("lines-column"), 54.0)]
    } else {
        [(msg!("score"), 66.0), (msg!("lines-column"), 44.0), (msg!("time"), 72.0)]
    };
    let player = (msg!("player"), (width - FIGURES_WIDTH).max(86.0));
    [(msg!("place"), 26.0), result, second, third, (msg!("date"), 126.0), player]
        .map(|(title, share)| Column::right(title, share))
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
    for (place, (path, game)) in (1_u32..).zip(games).take(PLACES) {
        let (rect, response) =
            ui.allocate_exact_size(vec2(ui.available_width(), ROW + 1.0), Sense::hover());
        let [second, third] = if is_race {
            [grouped(game.pieces), grouped(game.lines)]
        } else {
            [grouped(game.lines), game.time()]
        };
        let cells = [
            grouped(place),
            game.result(),
            second,
            third,
            text::date(game.header.date),
            game.player(),
        ];
        response.widget_info(|| WidgetInfo::labeled(Role::Row, true, cells.join(", ")));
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
            chosen = Some(Answer::Rename(path.to_path_buf(), game.player()));
        }
        if small_button(ui, right, tr!(text, "watch"), tr!(text, "watch-place", place = place))
            .clicked()
        {
            chosen = Some(Answer::Ask(Request::Watch(path.to_path_buf())));
        }
    }
    chosen
}

fn small_button(ui: &mut Ui, rect: Rect, caption: String, spoken: String) -> Response {
    let button =
        ui.place(rect.shrink(2.0), Button::new(egui::RichText::new(caption).small()).small());
    button.widget_info(|| WidgetInfo::labeled(Role::Button, true, &spoken));
    widgets::ring_if_focused(ui, &button);
    button
}

/// One step for each game, so that a long break leaves no gap.
fn plot(ui: &mut Ui, text: &Text, mut games: Vec<&Summary>) {
    games.sort_by_key(|game| game.header.date);
    let games = &games[games.len().saturating_sub(MOST_PLOTTED)..];
    let points: Vec<_> = (0..).zip(games).map(|(x, game)| [f64::from(x), game.plotted()]).collect();
    let days = widgets::day_axis(|place| Some(games.get(place)?.header.date));
    let explain = |hover: &HoverPosition<'_>| match hover {
        HoverPosition::NearDataPoint { index, .. } => games
            .get(*index)
            .map(|game| format!("{}\n{}", game.result(), text::date(game.header.date))),
        _ => None,
    };
    let name = tr!(text, "results-over-time");
    let color = widgets::accent(ui);
    ui.add_space(8.0);
    ui.label(egui::RichText::new(&name).small().weak());
    ui.add_space(6.0);
    let height = 110.0 + (PLACES.saturating_sub(games.len()) as f32 * ROW).min(130.0);
    let is_race = games.iter().any(|game| game.is_race());
    let results = AxisHints::new_y().formatter(|mark, _| match mark.value as u64 {
        seconds if is_race => text::clock(Duration::from_secs(seconds), 0),
        score => grouped(score),
    });
    let plot = widgets::still_plot(ui, "results", days, results, 1.0);
    let shown = plot.height(height).include_y(0.0).label_formatter(explain).show(ui, |plot| {
        plot.line(Line::new("", points.clone()).color(color.gamma_multiply(0.5)));
        plot.points(Points::new("", points).radius(2.5).color(color));
    });
    shown.response.widget_info(|| WidgetInfo::labeled(Role::Image, true, &name));
}

//! The totals, over a row for each series.

use egui::accesskit::Role;
use egui::{Align2, FontId, Sense, Ui, WidgetInfo, vec2};

use super::measure::Measure;
use crate::app::App;
use crate::engine::Setup;
use crate::store::games::{RECENT_GAMES, Series, Statistics, Totals};
use crate::text::{Message, Text, msg, tr};
use crate::ui::widgets::table::{self, Column, ROW};
use crate::ui::widgets::theme::SMALL;
use crate::ui::widgets::{self, fonts};

const COLUMNS: [Column; 4] = [
    Column::left(msg!("column-mode"), 220.0),
    Column::right(msg!("games-played"), 52.0),
    Column::right(msg!("best-result"), 72.0),
    Column::right(msg!("recent-average"), 100.0),
];
const TILE_HEIGHT: f32 = 56.0;

/// Returns the series whose row was clicked.
pub fn show(ui: &mut Ui, app: &App, statistics: &Statistics) -> Option<Setup> {
    let text = app.text();
    tiles(ui, text, &statistics.totals);
    ui.add_space(4.0);
    let mut clicked = None;
    if !statistics.series.is_empty() {
        ui.scope(|ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            table::header(ui, text, &COLUMNS, 0.0);
            for series in &statistics.series {
                if row(ui, app, series) {
                    clicked = Some(series.setup);
                }
            }
        });
    }
    ui.add_space(4.0);
    widgets::note(ui, tr!(text, "what-counts", games = RECENT_GAMES));
    clicked
}

fn tiles(ui: &mut Ui, text: &Text, totals: &Totals) {
    let figures = [
        (msg!("games-played"), text.grouped(totals.games)),
        (msg!("time-played"), text.clock(totals.time, 0)),
        (msg!("result-pieces"), text.grouped(totals.pieces)),
        (msg!("lines"), text.grouped(totals.lines)),
    ];
    ui.columns(figures.len(), |columns| {
        for (ui, (name, figure)) in columns.iter_mut().zip(figures) {
            tile(ui, text, name, figure);
        }
    });
}

fn tile(ui: &mut Ui, text: &Text, name: Message, figure: String) {
    let name = tr!(text, name);
    let rect = widgets::labelled_line(ui, TILE_HEIGHT, || format!("{name}: {figure}"));
    let (painter, visuals) = (ui.painter(), ui.visuals());
    painter.rect_filled(rect, 5, visuals.faint_bg_color);
    let font = fonts::bold(if rect.width() < 110.0 { 16.0 } else { 20.0 });
    let place = rect.lerp_inside([0.5, 0.36]);
    painter.text(place, Align2::CENTER_CENTER, figure, font, widgets::accent(ui));
    let (place, font) = (rect.lerp_inside([0.5, 0.74]), FontId::proportional(SMALL));
    painter.text(place, Align2::CENTER_CENTER, name, font, visuals.weak_text_color());
}

/// Returns whether it was clicked.
fn row(ui: &mut Ui, app: &App, series: &Series) -> bool {
    let text = app.text();
    let measure = Measure::of_result(series.setup);
    let [best, recent] = match &series.result {
        Some(result) => [result.best, result.recent].map(|value| measure.figure(app.text(), value)),
        None => ["—".into(), "—".into()],
    };
    let cells = [app.table_name(series.setup), text.grouped(series.games), best, recent];
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), ROW), Sense::CLICK);
    response.widget_info(|| {
        WidgetInfo::labeled(Role::Row, true, table::spoken_row(text, &COLUMNS, &cells))
    });
    if response.hovered() {
        ui.painter().rect_filled(rect, 3, ui.visuals().widgets.inactive.weak_bg_fill);
    }
    table::paint_row(ui, rect, &COLUMNS, &cells, ui.visuals().text_color());
    response.clicked()
}

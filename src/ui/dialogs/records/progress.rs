//! What the player's games add up to, and how each game has gone over time.

use egui::{Context, Ui};

use super::measure::Measure;
use super::page::{self, Page};
use super::{totals, trends};
use crate::app::App;
use crate::engine::Setup;
use crate::store::games::{Series, Statistics};
use crate::text::{msg, tr};
use crate::ui::dialogs::Answer;
use crate::ui::widgets;

#[derive(Default)]
pub struct ProgressPage {
    /// The series to plot. Without one, the page has the totals.
    chosen: Option<Setup>,
    figure: Option<Measure>,
}

impl ProgressPage {
    pub fn show(&mut self, context: &Context, app: &App, page: &mut Page) -> Option<Answer> {
        let (text, statistics) = (app.text(), app.catalog().map(|catalog| catalog.statistics()));
        let frame = page::frame(text, Answer::Close).button(msg!("close"), Answer::Close).prose();
        frame.show_with_header(
            context,
            self,
            |ui, progress| {
                page::tabs(ui, text, page);
                progress.choose(ui, app, statistics.map_or(&[], |it| &it.series));
            },
            |ui, progress| match statistics {
                Some(statistics) => progress.body(ui, app, statistics),
                None => _ = ui.weak(tr!(text, "reading-games")),
            },
        )
    }

    fn choose(&mut self, ui: &mut Ui, app: &App, all: &[Series]) {
        let choices = [None].into_iter().chain(all.iter().map(|series| Some(series.setup)));
        let name = |it: Option<Setup>| {
            it.map_or_else(|| tr!(app.text(), "totals"), |it| app.table_name(it))
        };
        widgets::drop_down(ui, ui.available_width(), &mut self.chosen, choices, name);
    }

    fn body(&mut self, ui: &mut Ui, app: &App, statistics: &Statistics) {
        let text = app.text();
        if statistics.totals.pieces == 0 {
            return widgets::empty_state(ui, tr!(text, "nothing-yet"), tr!(text, "no-statistics"));
        }
        if let Some(series) = statistics.series.iter().find(|it| Some(it.setup) == self.chosen) {
            trends::show(ui, text, series, &mut self.figure);
        } else if let Some(setup) = totals::show(ui, app, statistics) {
            self.chosen = Some(setup);
            ui.ctx().request_repaint();
        }
    }
}

//! What the player's games add up to, how each mode has gone over time, and the wins in Versus.

mod measure;
mod progress;
mod totals;
mod versus;

use egui::{Align, Context, FocusDirection, Key, Modifiers, Popup, Ui};

use super::Answer;
use crate::app::App;
use crate::engine::Setup;
use crate::named::{Named, named_enum};
use crate::store::Catalog;
use crate::store::games::Series;
use crate::text::{Message, Text, msg, tr};
use crate::ui::widgets::{self, DialogFrame};

named_enum! {
    enum Page {
        Totals = "totals",
        Progress = "progress",
        Versus = "versus",
    }
}

impl Page {
    fn title(self) -> Message {
        match self {
            Self::Totals => msg!("totals"),
            Self::Progress => msg!("progress-over-time"),
            Self::Versus => msg!("versus-wins"),
        }
    }
}

pub struct Statistics {
    page: Page,
    /// As of the last frame. Another page starts at its top.
    shown_page: Page,
    /// The series to plot. If it has no games, the one that has the most stands in.
    chosen: Setup,
}

impl Statistics {
    pub fn new(app: &App) -> Self {
        Self { page: Page::Totals, shown_page: Page::Totals, chosen: Series::key(app.setup()) }
    }

    pub fn show(&mut self, context: &Context, app: &App) -> Option<Answer> {
        let frame = DialogFrame::new(app.text(), msg!("statistics-title"), 560.0, Answer::Close)
            .button(msg!("close"), Answer::Close)
            .body_height(440.0)
            .prose();
        frame.show_with_header(
            context,
            self,
            |ui, dialog| dialog.header(ui, app),
            |ui, dialog| match app.catalog() {
                Some(catalog) => dialog.body(ui, app.text(), catalog),
                None => _ = ui.weak(tr!(app.text(), "reading-games")),
            },
        )
    }

    fn header(&mut self, ui: &mut Ui, app: &App) {
        if app.catalog().is_some_and(|catalog| catalog.statistics().totals.pieces == 0) {
            return;
        }
        self.handle_keys(ui.ctx());
        let pages = Page::ALL.iter().map(|&page| (page, tr!(app.text(), page.title())));
        widgets::tabs(ui, &mut self.page, pages);
    }

    fn handle_keys(&mut self, context: &Context) {
        if Popup::is_any_open(context) {
            return;
        }
        let is_pressed =
            |modifiers, key| context.input_mut(|input| input.consume_key(modifiers, key));
        let ctrl = Modifiers::CTRL;
        let step = if is_pressed(ctrl | Modifiers::SHIFT, Key::Tab)
            || is_pressed(ctrl, Key::PageUp)
            || is_pressed(Modifiers::NONE, Key::ArrowLeft)
        {
            Page::ALL.len() - 1
        } else if is_pressed(ctrl, Key::Tab)
            || is_pressed(ctrl, Key::PageDown)
            || is_pressed(Modifiers::NONE, Key::ArrowRight)
        {
            1
        } else {
            return;
        };
        self.page = Page::ALL[(self.page.index() + step) % Page::ALL.len()];
        context.memory_mut(|memory| memory.move_focus(FocusDirection::None));
    }

    fn body(&mut self, ui: &mut Ui, text: &Text, catalog: &Catalog) {
        let statistics = catalog.statistics();
        if statistics.totals.pieces == 0 {
            return widgets::empty_state(ui, tr!(text, "nothing-yet"), tr!(text, "no-statistics"));
        }
        if self.shown_page != self.page {
            self.shown_page = self.page;
            ui.scroll_to_cursor(Some(Align::TOP));
        }
        match self.page {
            Page::Totals => {
                if let Some(setup) = totals::show(ui, text, statistics) {
                    self.chosen = setup;
                    self.page = Page::Progress;
                    ui.ctx().request_repaint();
                }
            }
            Page::Progress => self.progress(ui, text, &statistics.series),
            Page::Versus => versus::show(ui, text, catalog),
        }
    }

    fn progress(&mut self, ui: &mut Ui, text: &Text, all: &[Series]) {
        let most_played = || all.iter().max_by_key(|series| series.games);
        let Some(series) =
            all.iter().find(|series| series.setup == self.chosen).or_else(most_played)
        else {
            return widgets::empty_state(ui, tr!(text, "nothing-yet"), tr!(text, "no-progress"));
        };
        let mut chosen = series.setup;
        let setups = all.iter().map(|series| series.setup);
        widgets::drop_down(ui, ui.available_width(), &mut chosen, setups, |it| text.table(it));
        if chosen != series.setup {
            self.chosen = chosen;
            ui.ctx().request_repaint();
        }
        progress::show(ui, text, series);
    }
}

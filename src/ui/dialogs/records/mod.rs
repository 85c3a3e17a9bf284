//! All that is kept of the player's games: the best, every game, and the progress.

mod best;
mod games;
mod list;
mod measure;
mod page;
mod progress;
mod totals;
mod trends;
mod versus;

use egui::Context;

use super::Answer;
use crate::app::App;
use crate::store::Problem;
use best::BestPage;
use games::GamesPage;
use page::Page;
use progress::ProgressPage;

pub struct RecordsDialog {
    page: Page,
    best: BestPage,
    games: GamesPage,
    progress: ProgressPage,
}

impl RecordsDialog {
    pub fn new(app: &App) -> Self {
        let table = app.high_score_choices();
        Self {
            page: Page::Best,
            best: BestPage::new(table),
            games: GamesPage::default(),
            progress: ProgressPage::default(),
        }
    }

    pub fn lists_games(&self) -> bool {
        self.page == Page::Games
    }

    /// The list covers the banner, so it tells of its own failures. Returns what is left to tell.
    pub fn show_failure(&mut self, problem: Problem) -> Option<Problem> {
        if self.lists_games() { self.games.show_failure(problem) } else { Some(problem) }
    }

    pub fn show(&mut self, context: &Context, app: &App) -> Option<Answer> {
        match self.page {
            Page::Best => self.best.show(context, app, &mut self.page),
            Page::Games => self.games.show(context, app, &mut self.page),
            Page::Progress => self.progress.show(context, app, &mut self.page),
        }
    }
}

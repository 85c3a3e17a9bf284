//! What a card shows: a picture, a name, a sentence, and how the player has done.

use egui::accesskit::Role;
use egui::text::{LayoutJob, TextWrapping};
use egui::{Align2, FontId, Rect, Response, StrokeKind, Ui, Vec2, vec2};

use super::card::Card;
use super::pictures;
use crate::app::App;
use crate::engine::{Mode, Setup};
use crate::text::tr;
use crate::ui::widgets::theme::{BODY, SMALL};
use crate::ui::widgets::{self, fonts};

pub const HEIGHT: f32 = 76.0;
const PADDING: f32 = 6.0;
const PICTURE: Vec2 = vec2(48.0, 64.0);

impl Card {
    /// How the player has done at it.
    fn record(self, app: &App) -> Option<String> {
        let text = app.text();
        match self {
            Self::Mode(mode) => app.best_in_words(app.setup_of(mode)),
            Self::Pack(pack) => {
                let (solved, total) = app.puzzle_library().solved_in(pack);
                Some(tr!(text, "pack-progress", solved = solved, total = total))
            }
            Self::Unsaved => Some(tr!(text, "rules-unsaved")),
            _ => app.best_in_words(Setup::of_rules(
                &self.file(app)?.rules,
                app.setup_of(Mode::Daily).seed,
            )),
        }
    }

    fn streak(self, app: &App) -> Option<String> {
        let days = if self == Self::Mode(Mode::Daily) { app.daily_streak() } else { 0 };
        (days > 0).then(|| tr!(app.text(), "daily-streak", days = days))
    }

    pub fn paint(self, ui: &Ui, app: &App, response: &Response, is_selected: bool) {
        let (rect, name) = (response.rect, self.name(app));
        let words = || {
            [Some(self.sentence(app)), self.record(app), self.streak(app)]
                .map(Option::unwrap_or_default)
        };
        widgets::label_selectable(response, Role::ListBoxOption, is_selected, || name.clone());
        ui.ctx().accesskit_node_builder(response.id, |node| {
            node.set_description(words().join("\n").trim())
        });
        if !ui.is_rect_visible(rect) {
            return;
        }
        let [sentence, record, streak] = words();
        let (painter, visuals) = (ui.painter(), ui.visuals());
        let (fill, edge) = match (is_selected, response.hovered()) {
            (true, _) => (visuals.widgets.hovered.weak_bg_fill, (2.0, widgets::accent(ui)).into()),
            (false, true) => (visuals.window_fill, (1.0, widgets::accent(ui)).into()),
            (false, false) => (visuals.window_fill, visuals.window_stroke),
        };
        painter.rect(rect, 6, fill, edge, StrokeKind::Inside);
        let picture = Rect::from_min_size(rect.min + Vec2::splat(PADDING), PICTURE);
        pictures::paint(ui, app, self, picture);

        let words = rect.shrink(PADDING).with_min_x(picture.right() + 8.0);
        let line = |top: f32, rows: usize, line: String, font: FontId, color| {
            let mut job = LayoutJob::simple(line, font, color, words.width());
            job.wrap = TextWrapping { max_rows: rows, ..job.wrap };
            job.sections[0].format.line_height = Some(14.0);
            painter.galley(words.min + vec2(0.0, top), painter.layout_job(job), color);
        };
        line(-1.0, 1, name, fonts::bold(BODY), visuals.text_color());
        let (corner, font) = (words.right_top() + vec2(0.0, 1.0), FontId::proportional(SMALL));
        painter.text(corner, Align2::RIGHT_TOP, streak, font, widgets::accent(ui));
        let rows = if record.is_empty() { 3 } else { 2 };
        line(19.0, rows, sentence, FontId::proportional(SMALL), visuals.weak_text_color());
        line(49.0, 1, record, FontId::proportional(SMALL), widgets::accent(ui));
    }
}

//! The column beside the field: what comes next, the figures, and the keys or the result.

use egui::accesskit::Role;
use egui::{Align2, Color32, FontId, Label, Rect, RichText, Sense, Ui, WidgetInfo, vec2};

use super::field::Look;
use crate::engine::{Game, Goal, LAST_STAGE};
use crate::input::Action;
use crate::named::Named;
use crate::play::Status;
use crate::store::Summary;
use crate::text::{self, grouped, tr};
use crate::ui::app::{App, Wishes};
use crate::ui::blocks::{self, Blocks};
use crate::ui::command::{Command, ViewerCommand};
use crate::ui::keyboard::fixed_key_label;
use crate::ui::theme::SKY;
use crate::ui::{fonts, widgets};

struct Panel<'a> {
    ui: &'a mut Ui,
    app: &'a App,
    game: &'a Game,
    look: Look,
    scale: f32,
}

pub fn show(ui: &mut Ui, app: &App, game: &Game, look: Look, scale: f32, wishes: &mut Wishes) {
    ui.spacing_mut().item_spacing.y = 0.0;
    let mut panel = Panel { ui, app, game, look, scale };
    let is_over = app.session.status() == Status::Over;
    panel.next();
    panel.score();
    panel.best();
    panel.figure("lines", grouped(game.lines()));
    panel.stage();
    panel.ranking();
    if is_over { panel.result(wishes) } else { panel.keys() }
}

impl Panel<'_> {
    fn space(&mut self, points: f32) {
        self.ui.add_space((points * self.scale).round());
    }

    fn font_size(&self, points: f32) -> f32 {
        (points * self.scale).round().max(11.0)
    }

    fn caption(&self, line: Rect, name: &str) {
        let font = FontId::proportional(self.font_size(12.5));
        let color = self.ui.visuals().weak_text_color();
        self.ui.painter().text(
            line.left_center(),
            Align2::LEFT_CENTER,
            name.to_uppercase(),
            font,
            color,
        );
    }

    fn next(&mut self) {
        let name = tr!(self.app.text, "next");
        let shown =
            self.game.preview().first().filter(|_| self.app.session.status() != Status::Idle);
        let label = || format!("{name}: {}", shown.map_or("", |kind| kind.name()));
        let line = widgets::labelled_line(self.ui, (20.0 * self.scale).round(), label);
        self.caption(line, &name);
        self.space(4.0);
        let cell = blocks::whole_cell(self.ui.ctx(), 22.0 * self.scale);
        let size = if self.look.retro {
            vec2(4.0, 4.0) * cell + vec2(8.0, 8.0)
        } else {
            vec2(self.ui.available_width(), 3.4 * cell)
        };
        let well = self.ui.allocate_space(size.round()).1.shrink(2.0);
        self.look.paint_well(self.ui.painter(), well, 2.0);
        let mut blocks = Blocks::new(self.ui.ctx(), self.look.style, cell);
        if let Some(&kind) = shown {
            blocks.add_piece(well.center(), self.game.setup().rule_set(), kind, Color32::WHITE);
        }
        blocks.paint(self.ui.painter());
        self.space(14.0);
    }

    fn score(&mut self) {
        let (name, score) = (tr!(self.app.text, "score"), grouped(self.game.score()));
        let block = widgets::labelled_line(self.ui, (60.0 * self.scale).round(), || {
            format!("{name}: {score}")
        });
        self.caption(block.with_max_y(block.top() + 20.0 * self.scale), &name);
        let font = fonts::bold(self.font_size(if score.len() > 9 { 20.0 } else { 30.0 }));
        self.ui.painter().text(
            block.lerp_inside([0.0, 0.6]),
            Align2::LEFT_CENTER,
            score,
            font,
            widgets::accent(self.ui),
        );
    }

    fn figure(&mut self, id: &str, value: String) {
        let name = tr!(self.app.text, id);
        let line = widgets::labelled_line(self.ui, (27.0 * self.scale).round(), || {
            format!("{name}: {value}")
        });
        self.caption(line, &name);
        let (font, color) = (fonts::bold(self.font_size(16.0)), self.ui.visuals().text_color());
        self.ui.painter().text(line.right_center(), Align2::RIGHT_CENTER, value, font, color);
    }

    fn best(&mut self) {
        let best =
            self.app.shelf.catalog.as_ref().and_then(|catalog| match self.app.session.summary() {
                Some(game) => catalog.best_rival(&game),
                None => catalog.ranking(self.game.setup().table()).next().map(|(_, best)| best),
            });
        self.figure("best", best.map_or_else(|| "—".into(), Summary::result));
    }

    /// Why the game is not ranked, or the place that it has earned.
    fn ranking(&mut self) {
        let (text, Some(game)) = (&self.app.text, self.app.session.summary()) else { return };
        let place = self.app.shelf.catalog.as_ref().and_then(|catalog| catalog.place_of(&game));
        let earned =
            |news| widgets::strong(news, self.font_size(15.0)).color(widgets::accent(self.ui));
        let news = match (game.unranked, place.filter(|_| game.score > 0)) {
            (Some(reason), _) => {
                RichText::new(text.name("unranked", reason)).size(self.font_size(12.0)).weak()
            }
            (_, Some(1)) => earned(tr!(text, "new-best")),
            (_, Some(place)) => earned(tr!(text, "new-place", place = place)),
            _ => return,
        };
        self.space(4.0);
        self.ui.add(Label::new(news).wrap());
    }

    fn stage(&mut self) {
        let (tally, text) = (self.game.tally(), &self.app.text);
        let Some(threshold) = tally.stage_threshold() else { return };
        let stage = match self.game.setup().mode.spec().goal {
            Goal::LastStage => tr!(text, "stage-of", stage = tally.stage(), last = LAST_STAGE),
            _ => tr!(text, "stage-number", stage = tally.stage()),
        };
        self.figure("stage", stage);
        self.progress("stage-progress", tally.stage_points.min(threshold), threshold);
    }

    fn progress(&mut self, id: &str, done: u64, total: u64) {
        let figures = format!("{} / {}", grouped(done), grouped(total));
        let size = vec2(self.ui.available_width(), (28.0 * self.scale).round());
        let (block, response) = self.ui.allocate_exact_size(size, Sense::hover());
        let label = || format!("{}: {figures}", tr!(self.app.text, id));
        response.widget_info(|| WidgetInfo::labeled(Role::ProgressIndicator, true, label()));
        let (painter, visuals) = (self.ui.painter(), self.ui.visuals());
        let track = Rect::from_min_size(
            block.min + vec2(0.0, 2.0),
            vec2(size.x, (6.0 * self.scale).round()),
        );
        painter.rect_filled(track, 3, visuals.window_stroke.color);
        if done > 0 {
            painter.rect_filled(
                track.with_max_x(track.left() + size.x * done as f32 / total as f32),
                3,
                SKY,
            );
        }
        let font = FontId::proportional(self.font_size(12.0));
        painter.text(
            track.right_bottom() + vec2(0.0, 2.0),
            Align2::RIGHT_TOP,
            figures,
            font,
            visuals.weak_text_color(),
        );
    }

    fn result(&mut self, wishes: &mut Wishes) {
        self.figure("result-pieces", grouped(self.game.tally().pieces));
        self.figure("time", text::clock(self.game.clock(), 0));
        self.space(12.0);
        self.ui.spacing_mut().item_spacing.y = 6.0;
        widgets::command_buttons(
            self.ui,
            self.app,
            wishes,
            &[("play-again", Command::Start), ("watch-replay", Command::WatchLastGame)],
        );
    }

    fn keys(&mut self) {
        self.space(16.0);
        let size = self.font_size(12.5);
        if self.app.session.status() == Status::Watching {
            for (name, keys) in ViewerCommand::KEYS {
                let keys = keys.iter().filter_map(|&(key, _)| fixed_key_label(key, &self.app.text));
                if self.ui.available_height() >= size * 1.7 {
                    widgets::key_line(self.ui, tr!(self.app.text, name), keys.collect(), size);
                }
            }
            return;
        }
        for &action in
            Action::ALL.iter().filter(|&&action| action.steers() || action == Action::Pause)
        {
            if self.ui.available_height() >= size * 1.7 {
                widgets::action_line(self.ui, self.app, action, size);
            }
        }
    }
}

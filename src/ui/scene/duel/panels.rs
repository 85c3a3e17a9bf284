//! What stands around the boards of a match while it is played.

use egui::{Color32, Label, Rect, RichText, Ui, vec2};

use crate::engine::Gravity;
use crate::store::record::Figure;
use crate::text::{msg, rounds, tr};
use crate::ui::board::Field;
use crate::ui::scene::column::Column;
use crate::ui::scene::state::Scene;
use crate::ui::scene::{legend, panels, rates};
use crate::ui::widgets::{self, theme};

/// The moves, Pause and Hint.
const KEY_LINES: f32 = 10.0;

pub fn name(ui: &mut Ui, scene: Scene, place: Rect) {
    let size = (15.0 * scene.scale.height).round().max(11.0);
    let name = widgets::fitted(ui, widgets::strong(scene.name(), size), place.width());
    ui.place(place, Label::new(name).truncate());
}

/// The rounds that each side has won, over the clock and what ends the match.
pub fn scoreboard(ui: &mut Ui, scene: Scene, place: Rect) {
    let Scene { app, game, .. } = scene;
    let text = app.text();
    let mut column = Column::new(ui, place, scene);

    let won = app.rounds();
    column.centred_headline(msg!("rounds"), rounds(&won));
    let time = text.clock(game.clock(), 0);
    let pace = match (app.setup().rounds_to_win, game.rules().gravity) {
        (rounds @ 1.., _) => tr!(text, "clock-and-rounds", time = time, rounds = rounds),
        (_, Gravity::Clock { .. }) => {
            tr!(text, "clock-and-speed", time = time, speed = game.speed())
        }
        _ => time,
    };
    let words = RichText::new(pace).size(column.font_size(12.0)).weak();
    let line = column.ui.available_rect_before_wrap();
    column.ui.place(line, Label::new(words).extend());
}

/// With no outer panel, it has the held piece and the streak too.
pub fn queue(column: &mut Column, has_hold: bool) {
    let game = column.scene.game;
    column.space(4.0);
    if game.rules().previews > 0 {
        column.well(msg!("next"), game.preview(), game.rules().previews, Color32::WHITE);
    }
    if has_hold {
        panels::hold(column);
    }
    // The countdown stands where the figures go.
    if column.scene.app.session().countdown().is_some() {
        return;
    }
    if !(has_hold && column.scene.shows_rates()) {
        column.stacked_figure(msg!("attack-short"), column.text().grouped(game.tally().attack));
    }
    if let Some(level) = game.level() {
        column.stacked_figure(msg!("level"), column.text().grouped(level));
    }
    if !column.scene.scale.is_reduced() && !column.scene.shows_rates() {
        column.stacked_figure(msg!("pieces-a-second"), rates::value(column, Figure::PiecesASecond));
    }
    if has_hold && column.scene.shows_rates() {
        rates::show_in_brief(column);
    } else if has_hold {
        panels::streak(column, msg!("back-to-back-short"));
    }
}

/// For a window with no outer panels, while the field is empty.
pub fn keys_on_field(ui: &mut Ui, scene: Scene, field: &Field) {
    if !scene.app.options().key_legend || scene.is_opponent() {
        return;
    }
    let line = (22.0 * scene.scale.height).max(19.0);
    let top = field.rect.bottom() - (KEY_LINES + 0.5) * line;
    let room = field.rect.with_min_y(top.max(field.rect.top()));
    // The grid would run through the words.
    ui.painter().rect_filled(room, 0, Color32::BLACK);
    let margin = vec2(0.06 * room.width(), 4.0);
    let mut column = Column::new(ui, room.shrink2(margin), scene);
    *column.ui.visuals_mut() = theme::on_field(scene.look.high_contrast);
    legend::show(&mut column);
}

//! The rounds won and lost against each level of the computer.

use egui::{Align2, FontId, Rect, StrokeKind, Ui, vec2};

use crate::engine::Level;
use crate::store::Catalog;
use crate::store::games::Wins;
use crate::text::{Text, tr};
use crate::ui::widgets::theme::SMALL;
use crate::ui::widgets::{self, fonts};

const ROW: f32 = 34.0;
const BAR: f32 = 6.0;

pub fn show(ui: &mut Ui, text: &Text, catalog: &Catalog) {
    for level in Level::all() {
        row(ui, text, level, catalog.versus_record(level));
    }
    widgets::note(ui, tr!(text, "which-rounds-count"));
}

/// The bar is the share of the rounds that were won.
fn row(ui: &mut Ui, text: &Text, level: Level, wins: Wins) {
    let name = text.level(level);
    let rounds = wins.won + wins.lost;
    let share = wins.won as f32 / rounds.max(1) as f32;
    let figures = if rounds == 0 {
        tr!(text, "not-played")
    } else {
        let percent = (100.0 * share).round() as u32;
        tr!(text, "wins-and-share", wins = text.wins(wins), percent = percent)
    };
    let rect = widgets::labelled_line(ui, ROW, || format!("{name}: {figures}"));
    let (painter, visuals) = (ui.painter(), ui.visuals());
    let color = if rounds == 0 { visuals.weak_text_color() } else { visuals.text_color() };
    let words = rect.with_max_y(rect.bottom() - 2.0 * BAR);
    painter.text(words.left_center(), Align2::LEFT_CENTER, name, fonts::bold(13.0), color);
    let font = FontId::proportional(SMALL);
    painter.text(words.right_center(), Align2::RIGHT_CENTER, figures, font, color);
    let bar =
        |share: f32| Rect::from_min_size(words.left_bottom(), vec2(share * rect.width(), BAR));
    painter.rect(bar(1.0), 3, visuals.faint_bg_color, visuals.window_stroke, StrokeKind::Inside);
    if wins.won > 0 {
        painter.rect_filled(bar(share), 3, widgets::accent(ui));
    }
}

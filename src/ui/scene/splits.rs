//! A race's time at each ten lines, beside that of the best game, and the time of each piece.

use std::time::Duration;

use egui::accesskit::Role;
use egui::{Align2, Color32, FontId, Link, RichText, Sense, Ui, WidgetInfo, vec2};

use super::column::Column;
use crate::app::Command;
use crate::engine::LINES_A_SPLIT;
use crate::play::slowest;
use crate::store::Summary;
use crate::text::{Text, msg, tr};
use crate::ui::requests::Requests;
use crate::ui::widgets::{self, fonts};

pub const ROW: f32 = 19.0;
const LEAST_PLOT_HEIGHT: f32 = 28.0;
const MOST_PLOT_HEIGHT: f32 = 80.0;

pub fn show(column: &mut Column, own: &Summary, requests: &mut Requests) {
    let best = column.scene.app.catalog().and_then(|catalog| catalog.best_rival(own));
    let best_splits = best.map_or([].as_slice(), |best| &best.splits);

    column.line(msg!("splits"), ROW, "");
    // Of a long race, the last that fit.
    let for_chart = LEAST_PLOT_HEIGHT + 2.5 * column.scaled(ROW);
    let room = ((column.ui.available_height() - for_chart) / column.scaled(ROW)).max(1.0) as usize;
    for (place, &time) in own.splits.iter().enumerate().skip(own.splits.len().saturating_sub(room))
    {
        row(column, (place as u32 + 1) * LINES_A_SPLIT, time, best_splits.get(place).copied());
    }
    column.space(8.0);
    let room = column.ui.available_height() - 2.0 * column.scaled(ROW);
    piece_times(column, room.min(column.scaled(MOST_PLOT_HEIGHT)), requests);
}

/// A bar, or the words under them, lead to that piece in the review.
fn piece_times(column: &mut Column, height: f32, requests: &mut Requests) {
    let (text, times) = (column.text(), column.scene.app.session().piece_times());
    let Some(place) = slowest(times) else { return };
    if height >= LEAST_PLOT_HEIGHT {
        column.line(msg!("piece-times"), ROW, "");
        let (rect, response) =
            column.ui.allocate_exact_size(vec2(column.ui.available_width(), height), Sense::CLICK);
        response.widget_info(|| WidgetInfo::labeled(Role::Image, true, tr!(text, "time-by-piece")));
        widgets::paint_time_bars(&column.ui, rect, times, &[place]);
        if let Some(pointer) = response.interact_pointer_pos().filter(|_| response.clicked()) {
            requests.run = Some(Command::ReviewPiece(widgets::time_bar_at(
                pointer.x,
                rect,
                times.len(),
                &[place],
            )));
        }
        column.space(3.0);
    }
    let words = RichText::new(tr!(text, "slowest-link", time = text.seconds(times[place])));
    let link = column.ui.add(Link::new(words.size(column.font_size(12.5)).underline()));
    widgets::ring_if_focused(&column.ui, &link);
    if link.clicked() {
        requests.run = Some(Command::ReviewPiece(place));
    }
}

fn row(column: &mut Column, lines: u32, time: Duration, best: Option<Duration>) {
    let text = column.text();
    let gap = best.map(|best| Gap::new(column.text(), time, best));
    let time = text.clock(time, 3);
    let height = column.scaled(ROW);
    let line = widgets::labelled_line(&mut column.ui, height, || {
        let split = format!("{}: {time}", tr!(text, "count-lines", lines = lines));
        match &gap {
            Some(gap) => format!("{split}, {}", gap.in_words(text)),
            None => split,
        }
    });
    let (ui, size) = (&column.ui, column.font_size(12.5));
    let (painter, font) = (ui.painter(), FontId::proportional(size));
    let weak = ui.visuals().weak_text_color();
    painter.text(line.left_center(), Align2::LEFT_CENTER, lines, font.clone(), weak);
    let place = line.lerp_inside([if gap.is_some() { 0.58 } else { 1.0 }, 0.5]);
    painter.text(place, Align2::RIGHT_CENTER, time, fonts::bold(size), ui.visuals().text_color());
    if let Some(gap) = gap {
        painter.text(line.right_center(), Align2::RIGHT_CENTER, gap.signed(), font, gap.color(ui));
    }
}

/// A gain or a loss against the best game.
pub struct Gap {
    is_ahead: bool,
    seconds: String,
}

impl Gap {
    pub fn new(text: &Text, own: Duration, best: Duration) -> Self {
        Self { is_ahead: own <= best, seconds: text.decimal(own.abs_diff(best).as_secs_f64(), 3) }
    }

    pub fn in_words(&self, text: &Text) -> String {
        let message = if self.is_ahead { msg!("ahead") } else { msg!("behind") };
        tr!(text, message, seconds = self.seconds.as_str())
    }

    pub fn color(&self, ui: &Ui) -> Color32 {
        if self.is_ahead { widgets::accent(ui) } else { ui.visuals().warn_fg_color }
    }

    fn signed(&self) -> String {
        format!("{}{}", if self.is_ahead { '−' } else { '+' }, self.seconds)
    }
}

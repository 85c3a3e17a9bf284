//! A race's time at each ten lines, and its pace, beside those of the best game.

use std::time::Duration;

use egui::accesskit::Role;
use egui::{
    Align2, Color32, FontId, Pos2, Sense, Shape, Stroke, Ui, WidgetInfo, pos2, remap, vec2,
};

use super::column::Column;
use crate::engine::LINES_A_SPLIT;
use crate::store::Summary;
use crate::text::{Message, Text, clock, msg, tr};
use crate::ui::widgets::{self, fonts};

pub const ROW: f32 = 19.0;
const LEAST_PLOT_HEIGHT: f32 = 36.0;
const MOST_PLOT_HEIGHT: f32 = 110.0;
/// In lines a minute. A smaller difference is not stretched over the whole plot.
const LEAST_RANGE: f32 = 4.0;

pub fn show(column: &mut Column, own: &Summary) {
    let best = column.scene.app.catalog().and_then(|catalog| catalog.best_rival(own));
    let best_splits = best.map_or([].as_slice(), |best| &best.splits);
    let is_beaten = best.is_some_and(|best| own.merit() > best.merit());
    let best_name = if is_beaten { msg!("old-best") } else { msg!("best-result") };

    heading(column, msg!("splits"));
    // Of a long race, the last that fit.
    let room = (column.ui.available_height() / column.scaled(ROW)) as usize;
    for (place, &time) in own.splits.iter().enumerate().skip(own.splits.len().saturating_sub(room))
    {
        row(column, (place as u32 + 1) * LINES_A_SPLIT, time, best_splits.get(place).copied());
    }
    column.space(8.0);
    let (own, best) = (paces(&own.splits), paces(best_splits));
    let room = column.ui.available_height() - 2.0 * column.scaled(ROW);
    if room >= LEAST_PLOT_HEIGHT && own.len().max(best.len()) > 1 {
        heading(column, msg!("lines-a-minute"));
        plot(column, room.min(column.scaled(MOST_PLOT_HEIGHT)), &own, &best);
        if !best.is_empty() {
            legend(column, best_name);
        }
    }
}

pub fn heading(column: &mut Column, name: Message) {
    let name = tr!(column.scene.app.text(), name);
    let height = column.scaled(ROW);
    let line = widgets::labelled_line(&mut column.ui, height, || name.clone());
    let font = FontId::proportional(column.font_size(12.5));
    let color = column.ui.visuals().weak_text_color();
    let words = name.to_uppercase();
    column.ui.painter().text(line.left_center(), Align2::LEFT_CENTER, words, font, color);
}

fn row(column: &mut Column, lines: u32, time: Duration, best: Option<Duration>) {
    let text = column.scene.app.text();
    let gap = best.map(|best| Gap::new(time, best));
    let time = clock(time, 3);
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
    pub fn new(own: Duration, best: Duration) -> Self {
        Self { is_ahead: own <= best, seconds: format!("{:.3}", own.abs_diff(best).as_secs_f64()) }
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

/// In lines a minute, from each split to the next.
fn paces(splits: &[Duration]) -> Vec<f32> {
    let starts = [Duration::ZERO].into_iter().chain(splits.iter().copied());
    let times = splits.iter().zip(starts).map(|(end, start)| end.saturating_sub(start));
    times.map(|time| 60.0 * LINES_A_SPLIT as f32 / time.as_secs_f32().max(0.001)).collect()
}

fn plot(column: &mut Column, height: f32, own: &[f32], best: &[f32]) {
    let text = column.scene.app.text();
    let size = vec2(column.ui.available_width(), height);
    let (rect, response) = column.ui.allocate_exact_size(size, Sense::hover());
    response.widget_info(|| {
        let listed = |paces: &[f32]| {
            paces.iter().map(|pace| format!("{pace:.0}")).collect::<Vec<_>>().join(", ")
        };
        let mut label = tr!(text, "pace-by-split", paces = listed(own));
        if !best.is_empty() {
            label = tr!(text, "pace-against-best", own = label, best = listed(best));
        }
        WidgetInfo::labeled(Role::Image, true, label)
    });

    let all = || own.iter().chain(best).copied();
    let low = all().fold(f32::MAX, f32::min).floor();
    let high = all().fold(low + LEAST_RANGE, f32::max).ceil();
    let (ui, size) = (&column.ui, column.font_size(11.0));
    let (painter, weak) = (ui.painter(), ui.visuals().weak_text_color());
    let axis_width = widgets::text_width(ui, &high.to_string(), size) + 4.0;
    let frame = rect.with_min_x(rect.left() + axis_width).shrink2(vec2(0.0, 0.6 * size));
    for (pace, y) in [(high, frame.top()), (low, frame.bottom())] {
        painter.hline(frame.x_range(), y, (1.0, weak.gamma_multiply(0.3)));
        let font = FontId::proportional(size);
        painter.text(pos2(rect.left(), y), Align2::LEFT_CENTER, pace, font, weak);
    }
    let stretches = own.len().max(best.len()) as f32;
    let line = |paces: &[f32]| -> Vec<Pos2> {
        let point = |(place, &pace)| {
            let across = (place as f32 + 0.5) / stretches;
            frame.lerp_inside([across, remap(pace, low..=high, 1.0..=0.0)])
        };
        paces.iter().enumerate().map(point).collect()
    };
    paint_best(ui, &line(best));
    let color = widgets::accent(ui);
    painter.add(Shape::line(line(own), Stroke::new(2.0, color)));
    for point in line(own) {
        painter.circle_filled(point, 3.0, color);
    }
}

/// Dashed, so that it is not told from the player's own line by colour alone.
fn paint_best(ui: &Ui, line: &[Pos2]) {
    let stroke = Stroke::new(1.5, ui.visuals().weak_text_color());
    ui.painter().extend(Shape::dashed_line(line, stroke, 4.0, 3.0));
}

fn legend(column: &mut Column, name: Message) {
    let name = tr!(column.scene.app.text(), name);
    let (_, line) = column.ui.allocate_space(vec2(column.ui.available_width(), column.scaled(ROW)));
    let (ui, font) = (&column.ui, FontId::proportional(column.font_size(11.0)));
    let color = ui.visuals().weak_text_color();
    let words = ui.painter().text(line.right_center(), Align2::RIGHT_CENTER, name, font, color);
    paint_best(ui, &[24.0, 5.0].map(|before| words.left_center() - vec2(before, 0.0)));
}

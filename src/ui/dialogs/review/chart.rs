//! The health of the stack through the game, and the time of each piece. Either chooses a piece.

use egui::accesskit::{Action, Role};
use egui::{
    Align2, FontId, Mesh, Pos2, Rect, Response, Sense, Shape, Stroke, Ui, WidgetInfo, pos2, vec2,
};

use super::view::View;
use crate::play::Review;
use crate::text::tr;
use crate::ui::widgets::{self, Verdict, theme::SMALL};

const CAPTION: f32 = 16.0;
const MOST_POINTS: usize = 1000;
const SIGN: f32 = 4.5;
/// Faults can be many, so each has only a tick along the floor.
const FAULT_TICK: f32 = 5.0;

/// Returns the place of the piece that is asked for.
pub fn show(ui: &mut Ui, view: View, height: f32) -> Option<usize> {
    let (text, View { review, place, .. }) = (view.text(), view);
    let (_, rect) = ui.allocate_space(vec2(ui.available_width(), height));
    let name = tr!(text, "health-by-piece");
    let frame = rect.with_min_y(rect.top() + CAPTION);
    let response = ui.interact(frame, ui.scope_id().with("chart"), Sense::click_and_drag());
    response.widget_info(|| WidgetInfo::labeled(Role::Slider, true, &name));
    let (painter, visuals) = (ui.painter(), ui.visuals());
    let font = FontId::proportional(SMALL);
    painter.text(rect.min, Align2::LEFT_TOP, name, font, visuals.weak_text_color());
    painter.rect(
        frame,
        3,
        visuals.extreme_bg_color,
        visuals.window_stroke,
        egui::StrokeKind::Inside,
    );

    let chart = Chart { plot: frame.shrink2(vec2(8.0, 7.0)), review };
    chart.paint_health(ui, frame.bottom() - 1.0);
    let cursor = chart.point(place);
    painter.vline(cursor.x, frame.y_range(), (1.5, visuals.text_color()));
    painter.circle_filled(cursor, 3.0, visuals.text_color());
    for &place in view.faults() {
        let tick = frame.bottom() - 1.0 - FAULT_TICK..=frame.bottom() - 1.0;
        painter.vline(chart.point(place).x, tick, (1.5, visuals.warn_fg_color));
    }
    // The worst lie on top.
    for &place in review.mistakes.iter().rev() {
        if let Some(mistake) = review.pieces[place].mistake() {
            Verdict::Mistake(mistake.grade()).paint(ui, chart.point(place), SIGN);
        }
    }
    for &place in &review.best_moments {
        Verdict::Fine.paint(ui, chart.point(place), SIGN + 1.0);
    }
    widgets::ring_if_focused(ui, &response);
    let pointed = response.interact_pointer_pos().map(|pointer| chart.place_at(pointer));
    pointed.or(by_screen_reader(&response, place, review.pieces.len()))
}

/// Returns the place of the piece that is asked for.
pub fn times(ui: &mut Ui, view: View, height: f32) -> Option<usize> {
    let View { review, place, .. } = view;
    let (frame, response) =
        ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::CLICK | Sense::DRAG);
    let name = tr!(view.text(), "time-by-piece");
    response.widget_info(|| WidgetInfo::labeled(Role::Image, true, &name));
    let (painter, visuals) = (ui.painter(), ui.visuals());
    painter.rect(
        frame,
        3,
        visuals.extreme_bg_color,
        visuals.window_stroke,
        egui::StrokeKind::Inside,
    );
    let bars = frame.shrink2(vec2(8.0, 1.0)).with_min_y(frame.top() + 6.0);
    widgets::paint_time_bars(ui, bars, &review.times, &review.stalls);
    let x = bars.lerp_inside([(place as f32 + 0.5) / review.times.len() as f32, 0.0]).x;
    painter.circle_filled(pos2(x, frame.top() + 3.5), 2.5, visuals.text_color());
    let pointer = response.on_hover_text(name).interact_pointer_pos()?;
    Some(widgets::time_bar_at(pointer.x, bars, review.times.len(), &review.stalls))
}

fn by_screen_reader(response: &Response, place: usize, pieces: usize) -> Option<usize> {
    response.ctx.accesskit_node_builder(response.id, |node| {
        node.set_min_numeric_value(1.0);
        node.set_max_numeric_value(pieces as f64);
        node.set_numeric_value((place + 1) as f64);
        node.add_action(Action::Increment);
        node.add_action(Action::Decrement);
    });
    let asked = |action| {
        response.ctx.input(|input| input.num_accesskit_action_requests(response.id, action))
    };
    let to = (place + asked(Action::Increment)).saturating_sub(asked(Action::Decrement));
    (to != place).then(|| to.min(pieces - 1))
}

struct Chart<'a> {
    plot: Rect,
    review: &'a Review,
}

impl Chart<'_> {
    fn last(&self) -> usize {
        self.review.pieces.len() - 1
    }

    fn point(&self, place: usize) -> Pos2 {
        let across = (place as f32 + 0.5) / self.review.pieces.len() as f32;
        self.plot.lerp_inside([across, 1.0 - self.review.pieces[place].health])
    }

    /// In a long game a piece is narrower than a pixel, so a sign under the pointer comes first.
    fn place_at(&self, pointer: Pos2) -> usize {
        let distance = |&place: &usize| self.point(place).distance(pointer);
        let signs = self.review.mistakes.iter().chain(&self.review.best_moments).copied();
        let near = signs.filter(|place| distance(place) <= SIGN + 1.0);
        near.min_by(|one, other| distance(one).total_cmp(&distance(other))).unwrap_or_else(|| {
            let across = (pointer.x - self.plot.left()) / self.plot.width();
            ((across * self.review.pieces.len() as f32) as usize).min(self.last())
        })
    }

    fn paint_health(&self, ui: &Ui, floor: f32) {
        let color = widgets::accent(ui);
        let step = self.review.pieces.len().div_ceil(MOST_POINTS);
        let line: Vec<_> = (0..=self.last()).step_by(step).map(|place| self.point(place)).collect();
        let mut under = Mesh::default();
        for (index, &point) in (0..).zip(&line) {
            under.colored_vertex(point, color.gamma_multiply(0.14));
            under.colored_vertex(pos2(point.x, floor), color.gamma_multiply(0.14));
            if index > 0 {
                under.add_triangle(2 * index - 2, 2 * index - 1, 2 * index);
                under.add_triangle(2 * index - 1, 2 * index, 2 * index + 1);
            }
        }
        ui.painter().add(under);
        ui.painter().add(Shape::line(line, Stroke::new(1.5, color)));
    }
}

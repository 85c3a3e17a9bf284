//! The bar under a replay: where it is, and where rows were cleared.

use egui::accesskit::Role;
use egui::{Frame, Margin, Mesh, Panel, Rect, Sense, Ui, WidgetInfo, pos2, vec2};

use super::app::{App, Wishes};
use super::command::{Command, ViewerCommand};
use super::theme::{SKY, SMALL};
use super::widgets;
use crate::play::Replay;
use crate::text::{clock, tr};

pub fn show(ui: &mut Ui, app: &App, wishes: &mut Wishes) {
    let Some(replay) = app.session.playback().map(|viewer| viewer.replay()) else { return };
    let frame = Frame::new().fill(ui.visuals().panel_fill).inner_margin(Margin::symmetric(14, 3));
    Panel::bottom("timeline").frame(frame).resizable(false).show(ui, |ui| {
        let (at, end) = (replay.at().time, replay.record().end.time);
        let figures = format!("{} / {}", clock(at, 0), clock(end, 0));
        let (rect, response) =
            ui.allocate_exact_size(vec2(ui.available_width(), 28.0), Sense::CLICK | Sense::DRAG);
        let label = || format!("{}: {figures}", tr!(app.text, "timeline"));
        response.widget_info(|| WidgetInfo::labeled(Role::Slider, true, label()));

        let room = widgets::text_width(ui, &format!("{0} / {0}", clock(end, 0)), SMALL) + 16.0;
        let track = Rect::from_x_y_ranges(
            rect.left()..=rect.right() - room,
            rect.bottom() - 12.0..=rect.bottom() - 8.0,
        );
        if let Some(pointer) = response.interact_pointer_pos() {
            let fraction = ((pointer.x - track.left()) / track.width()).clamp(0.0, 1.0);
            let time =
                std::time::Duration::from_millis(end.mul_f64(fraction.into()).as_millis() as u64);
            let to = replay.record().moment_at(time);
            wishes.run = (to != replay.at()).then_some(Command::Viewer(ViewerCommand::Seek(to)));
        }
        paint(ui, replay, track);
        let (font, color) = (egui::FontId::proportional(SMALL), ui.visuals().text_color());
        ui.painter().text(
            pos2(rect.right(), track.center().y),
            egui::Align2::RIGHT_CENTER,
            figures,
            font,
            color,
        );
    });
}

fn paint(ui: &Ui, replay: &Replay, track: Rect) {
    let end = replay.record().end.time.as_secs_f32().max(f32::EPSILON);
    let offset = |time: std::time::Duration| track.width() * time.as_secs_f32() / end;
    // One mark for each point of width, as tall as its largest clear.
    let mut marks = vec![0; track.width().max(0.0) as usize + 1];
    for stop in replay.stops().iter().filter(|stop| stop.rows > 0) {
        if let Some(mark) = marks.get_mut(offset(stop.moment.time) as usize) {
            *mark = stop.rows.max(*mark);
        }
    }
    let mut mesh = Mesh::default();
    for (x, &rows) in marks.iter().enumerate().filter(|&(_, &rows)| rows > 0) {
        let (foot, height) =
            (track.left_top().round() + vec2(x as f32, -2.0), 4.0 + 2.5 * rows as f32);
        let color = if rows == 4 { ui.visuals().warn_fg_color } else { widgets::accent(ui) };
        mesh.add_colored_rect(Rect::from_two_pos(foot, foot + vec2(2.0, -height)), color);
    }
    let (painter, knob) = (ui.painter(), track.left_center() + vec2(offset(replay.at().time), 0.0));
    painter.add(mesh);
    painter.rect_filled(track, 2, ui.visuals().window_stroke.color);
    painter.rect_filled(track.with_max_x(knob.x), 2, SKY);
    painter.circle_filled(knob, 6.0, widgets::accent(ui));
}

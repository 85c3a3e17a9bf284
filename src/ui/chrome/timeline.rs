//! The bar under a replay: where it is, where rows were cleared, the mistakes, and the way to their review.

use std::time::Duration;

use egui::accesskit::Role;
use egui::{
    Align, Align2, Button, FontId, Frame, Layout, Margin, Mesh, Panel, Rect, Sense, Ui, WidgetInfo,
    pos2, vec2,
};

use crate::app::{App, Command, PlaybackCommand, Tick};
use crate::coach::Grade;
use crate::play::{Playback, Replay, Seek};
use crate::store::record::{KEY_LETTERS, Moment};
use crate::text::{Cap, Text, msg, tr};
use crate::ui::requests::Requests;
use crate::ui::widgets::theme::{SKY, SMALL};
use crate::ui::widgets::{self, Verdict};

const HEIGHT: f32 = 34.0;
const KEYS_HEIGHT: f32 = 28.0;
const KEY_SIZE: f32 = 15.0;
/// With its figures, and the next button.
const LEAST_SLIDER: f32 = 250.0;
/// The radius of a mistake's sign.
const SIGN: f32 = 4.5;

pub fn show(ui: &mut Ui, app: &App, requests: &mut Requests) {
    let Some(playback) = app.session().playback() else { return };
    let frame = Frame::new().fill(ui.visuals().panel_fill).inner_margin(Margin::symmetric(14, 3));
    let height = HEIGHT + if app.options().replay_keys { KEYS_HEIGHT } else { 0.0 };
    Panel::bottom("timeline").frame(frame).resizable(false).exact_size(height).show(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        if app.options().replay_keys {
            keys(ui, app, playback.replay());
        }
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            buttons(ui, app, requests);
            if let Some(to) = slider(ui, app.text(), playback, app.replay_mistakes())
                && to != playback.replay().at()
            {
                requests.run = Some(Command::Playback(PlaybackCommand::Seek(Seek::To(to))));
            }
        });
    });
}

/// From the right. In a narrow window, keys and menus stand in for the last.
fn buttons(ui: &mut Ui, app: &App, requests: &mut Requests) {
    let [review, save_rules, mark, keys] = [
        PlaybackCommand::Review,
        PlaybackCommand::SaveRules,
        PlaybackCommand::Mark,
        PlaybackCommand::ShowKeys,
    ]
    .map(Command::Playback);
    ui.spacing_mut().item_spacing.x = 4.0;
    for command in [review, save_rules, Command::Copy, mark, keys] {
        let row = app.row(command);
        if !row.enabled || (command != review && ui.available_width() < LEAST_SLIDER) {
            continue;
        }
        let label =
            tr!(app.text(), if command == Command::Copy { msg!("share") } else { row.label });
        let response =
            ui.add(Button::new(label).selected(row.tick == Tick::Switch(true)).sense(Sense::CLICK));
        if response
            .on_hover_text(row.hint.map(|hint| tr!(app.text(), hint)).unwrap_or_default())
            .clicked()
        {
            requests.run = Some(command);
        }
    }
    ui.add_space(4.0);
}

/// Each goes by the player's own key for it.
fn keys(ui: &mut Ui, app: &App, replay: &Replay) {
    let (text, down, rules) =
        (app.text(), replay.keys_down(app.players().own_seat()), app.setup().rules());
    let actions = KEY_LETTERS
        .map(|(action, _)| action)
        .into_iter()
        .filter(|action| action.applies_to(&rules));
    let cap = |action| Cap {
        words: app.key_label(action).unwrap_or_else(|| text.name(action)),
        is_held: down.contains(&action),
    };
    let caps: Vec<_> = actions.map(cap).collect();
    let names: Vec<_> = down.iter().map(|&action| text.name(action)).collect();
    let label = format!("{}: {}", tr!(text, "show-keys"), names.join(&tr!(text, "comma")));
    let width: f32 =
        caps.iter().map(|cap| widgets::key_size(ui, &cap.words, KEY_SIZE).x + 3.0).sum();
    ui.allocate_ui_with_layout(
        vec2(ui.available_width(), KEYS_HEIGHT),
        Layout::left_to_right(Align::Center),
        |ui| {
            ui.add_space(((ui.available_width() - width) / 2.0).max(0.0).round());
            widgets::add_caps(ui, &caps, KEY_SIZE, &label);
        },
    );
}

/// Returns the moment that is being pointed at with the button down.
fn slider(
    ui: &mut Ui,
    text: &Text,
    playback: &Playback,
    mistakes: &[(Moment, Grade)],
) -> Option<Moment> {
    let replay = playback.replay();
    let end = replay.record().end.time;
    let figures = format!("{} / {}", text.clock(replay.at().time, 0), text.clock(end, 0));
    let (rect, response) =
        ui.allocate_exact_size(vec2(ui.available_width(), 28.0), Sense::CLICK | Sense::DRAG);
    let label = || format!("{}: {figures}", tr!(text, "timeline"));
    response.widget_info(|| WidgetInfo::labeled(Role::Slider, true, label()));

    let room = widgets::text_width(ui, &format!("{0} / {0}", text.clock(end, 0)), SMALL) + 16.0;
    let track = Rect::from_x_y_ranges(
        rect.left()..=rect.right() - room,
        rect.bottom() - 13.0..=rect.bottom() - 9.0,
    );
    if let Some(mark) = playback.mark() {
        let [from, to] =
            [mark, replay.at()].map(|end| track.left() + offset(replay, track, end.time));
        let stretch = Rect::from_two_pos(pos2(from, rect.top()), pos2(to, rect.bottom()));
        ui.painter().rect_filled(stretch, 0, widgets::accent(ui).gamma_multiply(0.18));
        ui.painter().vline(from, rect.y_range(), (2.0, widgets::accent(ui)));
    }
    paint_clears(ui, replay, track);
    let sign = |moment: &Moment| {
        track.left_bottom() + vec2(offset(replay, track, moment.time), SIGN + 1.0)
    };
    for (moment, grade) in mistakes.iter().rev() {
        Verdict::Mistake(*grade).paint(ui, sign(moment), SIGN);
    }
    if !mistakes.is_empty() {
        let signs = ui.interact(
            rect.with_min_y(track.bottom()),
            response.id.with("mistakes"),
            Sense::hover(),
        );
        let label = || tr!(text, "mistakes-marked", count = mistakes.len());
        signs.widget_info(|| WidgetInfo::labeled(Role::Label, true, label()));
    }
    paint_track(ui, track, offset(replay, track, replay.at().time));
    let right = pos2(rect.right(), track.center().y);
    let font = FontId::proportional(SMALL);
    ui.painter().text(right, Align2::RIGHT_CENTER, figures, font, ui.visuals().text_color());

    let pointer = response.interact_pointer_pos()?;
    // A sign leads to the very start of its piece's turn.
    let distance = |moment: &&Moment| sign(moment).distance(pointer);
    let nearest = mistakes
        .iter()
        .map(|(moment, _)| moment)
        .min_by(|one, other| distance(one).total_cmp(&distance(other)));
    if let Some(&moment) = nearest.filter(|moment| distance(moment) <= SIGN + 1.0) {
        return Some(moment);
    }
    let fraction = ((pointer.x - track.left()) / track.width()).clamp(0.0, 1.0);
    let time = Duration::from_millis(end.mul_f64(fraction.into()).as_millis() as u64);
    Some(replay.record().moment_at(time))
}

/// How far along the track a time lies.
fn offset(replay: &Replay, track: Rect, time: Duration) -> f32 {
    track.width() * time.as_secs_f32() / replay.record().end.time.as_secs_f32().max(f32::EPSILON)
}

/// One mark for each point of width, as tall as its largest clear.
fn paint_clears(ui: &Ui, replay: &Replay, track: Rect) {
    let mut marks = vec![0; track.width().max(0.0) as usize + 1];
    for stop in replay.stops() {
        if let Some(mark) = marks.get_mut(offset(replay, track, stop.moment.time) as usize) {
            *mark = stop.rows.max(*mark);
        }
    }
    let mut mesh = Mesh::default();
    for (x, &rows) in marks.iter().enumerate().filter(|&(_, &rows)| rows > 0) {
        let foot = track.left_top().round() + vec2(x as f32, -2.0);
        let height = 4.0 + 2.5 * rows as f32;
        let color = if rows == 4 { ui.visuals().warn_fg_color } else { widgets::accent(ui) };
        mesh.add_colored_rect(Rect::from_two_pos(foot, foot + vec2(2.0, -height)), color);
    }
    ui.painter().add(mesh);
}

fn paint_track(ui: &Ui, track: Rect, played: f32) {
    let knob = track.left_center() + vec2(played, 0.0);
    ui.painter().rect_filled(track, 2, ui.visuals().window_stroke.color);
    ui.painter().rect_filled(track.with_max_x(knob.x), 2, SKY);
    ui.painter().circle_filled(knob, 6.0, widgets::accent(ui));
}

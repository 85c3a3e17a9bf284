//! The row of buttons under the menus.

use egui::accesskit::Role;
use egui::{
    Align, Align2, Color32, FontId, Frame, Layout, Margin, Painter, Panel, Pos2, Rect, Sense,
    Shape, Stroke, Ui, WidgetInfo, vec2,
};

use super::app::{App, Wishes};
use super::command::{Command, Tick, ViewerCommand};
use super::theme::BODY;
use super::widgets;
use crate::play::Status;
use crate::text::tr;

#[derive(Clone, Copy)]
enum Icon {
    Play,
    Plus,
    Pause,
    Minus,
    Stop,
    /// Towards this side, −1 or 1.
    Skip(f32),
    /// Pointing to this side.
    Arrow(f32),
    Pad,
    Cross,
    Grid,
    Note,
}

pub fn show(ui: &mut Ui, app: &App, wishes: &mut Wishes) {
    let frame = Frame::new().fill(ui.visuals().panel_fill).inner_margin(Margin {
        left: 4,
        right: 6,
        top: 0,
        bottom: 4,
    });
    Panel::top("toolbar").frame(frame).resizable(false).show(ui, |ui| {
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = 3.0;
            if app.session.status() == Status::Watching {
                watching_tools(ui, app, wishes)
            } else {
                game_tools(ui, app, wishes)
            }
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                tool(ui, app, wishes, Command::Music, Icon::Note, false);
                tool(ui, app, wishes, Command::Grid, Icon::Grid, false);
            });
        });
    });
}

fn game_tools(ui: &mut Ui, app: &App, wishes: &mut Wishes) {
    // While paused, only Continue may look like the way to go on.
    let is_paused = app.session.status() == Status::Paused;
    let (start, pause) =
        if is_paused { (Icon::Plus, Icon::Play) } else { (Icon::Play, Icon::Pause) };
    for (command, icon) in
        [(Command::Start, start), (Command::Pause, pause), (Command::End, Icon::Stop)]
    {
        tool(ui, app, wishes, command, icon, true);
    }
    if app.setup().mode.spec().has_undo {
        tool(ui, app, wishes, Command::Undo, Icon::Arrow(-1.0), false);
        tool(ui, app, wishes, Command::Redo, Icon::Arrow(1.0), false);
    }
}

fn watching_tools(ui: &mut Ui, app: &App, wishes: &mut Wishes) {
    use ViewerCommand::{Close, PlayOrPause, Speed, Step, TakeOver};
    let mut tool = |ui: &mut Ui, command, icon| {
        tool(ui, app, wishes, Command::Viewer(command), icon, matches!(command, TakeOver | Close));
    };
    let play = if app.session.is_running() { Icon::Pause } else { Icon::Play };
    if let Some(viewer) = app.session.playback() {
        tool(ui, Step { forward: false }, Icon::Skip(-1.0));
        tool(ui, PlayOrPause, play);
        tool(ui, Step { forward: true }, Icon::Skip(1.0));
        tool(ui, Speed { faster: false }, Icon::Minus);
        ui.add_sized([40.0, 26.0], egui::Label::new(format!("{}×", viewer.speed())).extend());
        tool(ui, Speed { faster: true }, Icon::Plus);
    } else {
        tool(ui, PlayOrPause, play);
    }
    tool(ui, TakeOver, Icon::Pad);
    tool(ui, Close, Icon::Cross);
}

fn tool(
    ui: &mut Ui,
    app: &App,
    wishes: &mut Wishes,
    command: Command,
    icon: Icon,
    captioned: bool,
) {
    let row = command.row(app);
    let label = tr!(app.text, &row.label);
    let width = if captioned { 38.0 + widgets::text_width(ui, &label, BODY) } else { 30.0 };
    // The menus are the keyboard's way to these commands.
    let (rect, response) = ui.allocate_exact_size(vec2(width, 26.0), Sense::CLICK);
    response.widget_info(|| match row.tick {
        Tick::Switch(on) => WidgetInfo::selected(Role::Button, row.enabled, on, &label),
        _ => WidgetInfo::labeled(Role::Button, row.enabled, &label),
    });
    if response.hovered() {
        wishes.explain = Some(command);
    }
    if response.clicked() {
        wishes.run = Some(command);
    }

    let (painter, visuals) = (ui.painter(), ui.visuals());
    if row.tick == Tick::Switch(true) {
        painter.rect_filled(rect, 5, visuals.selection.bg_fill);
    } else if row.enabled && response.hovered() {
        painter.rect_filled(rect, 5, visuals.widgets.hovered.weak_bg_fill);
    }
    let faded = |color: Color32| {
        if row.enabled {
            color
        } else {
            visuals.text_color().lerp_to_gamma(visuals.panel_fill, 0.6)
        }
    };
    let ink = if row.tick == Tick::Switch(false) {
        visuals.weak_text_color()
    } else {
        widgets::accent(ui)
    };
    paint_icon(painter, icon, rect.left_center() + vec2(15.0, 0.0), faded(ink));
    if captioned {
        let start = rect.left_center() + vec2(28.0, 0.0);
        painter.text(
            start,
            Align2::LEFT_CENTER,
            label,
            FontId::proportional(BODY),
            faded(visuals.text_color()),
        );
    }
}

fn paint_icon(painter: &Painter, icon: Icon, center: Pos2, ink: Color32) {
    let at = |x: f32, y: f32| center.round() + vec2(x, y);
    let bar = |x, y, width, height| {
        _ = painter.rect_filled(Rect::from_min_size(at(x, y), vec2(width, height)), 0, ink)
    };
    let triangle = |points: [Pos2; 3]| {
        _ = painter.add(Shape::convex_polygon(points.into(), ink, Stroke::NONE))
    };
    match icon {
        Icon::Play => triangle([at(-5.0, -6.0), at(6.0, 0.0), at(-5.0, 6.0)]),
        Icon::Pause => [-5.0, 1.0].into_iter().for_each(|x| bar(x, -6.0, 4.0, 12.0)),
        Icon::Plus => {
            bar(-6.0, -1.0, 12.0, 2.0);
            bar(-1.0, -6.0, 2.0, 12.0);
        }
        Icon::Minus => bar(-6.0, -1.0, 12.0, 2.0),
        Icon::Skip(side) => {
            triangle([
                at(-5.0 * side, -5.0 * side),
                at(3.0 * side, 0.0),
                at(-5.0 * side, 5.0 * side),
            ]);
            bar(4.0 * side - 1.0, -5.0, 2.0, 10.0);
        }
        Icon::Arrow(side) => {
            let bend = [
                (3.0, -2.5),
                (-2.0, -2.5),
                (-4.5, -1.2),
                (-5.5, 1.2),
                (-4.5, 3.7),
                (-2.0, 5.0),
                (2.0, 5.0),
            ];
            painter
                .add(Shape::line(bend.map(|(x, y)| at(x * side, y)).into(), Stroke::new(1.8, ink)));
            triangle([
                at(2.0 * side, -2.5 - 4.0 * side),
                at(7.0 * side, -2.5),
                at(2.0 * side, -2.5 + 4.0 * side),
            ]);
        }
        Icon::Pad => [(-2.0, -5.0), (-7.0, 0.0), (-2.0, 0.0), (3.0, 0.0)]
            .into_iter()
            .for_each(|(x, y)| bar(x, y, 4.0, 4.0)),
        Icon::Cross => {
            for y in [-4.5, 4.5] {
                painter.line_segment([at(-4.5, y), at(4.5, -y)], (1.8, ink));
            }
        }
        Icon::Stop => bar(-5.0, -5.0, 10.0, 10.0),
        Icon::Grid => {
            for line in [-7.0, -3.0, 1.0, 5.0] {
                bar(line, -7.0, 1.0, 13.0);
                bar(-7.0, line, 13.0, 1.0);
            }
        }
        Icon::Note => {
            bar(-3.0, -7.0, 9.0, 3.0);
            for x in [-3.0, 5.0] {
                bar(x, -7.0, 1.0, 11.0);
                painter.circle_filled(at(x - 1.6, 4.2), 2.6, ink);
            }
        }
    }
}

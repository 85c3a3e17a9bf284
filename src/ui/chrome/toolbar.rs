//! The row of buttons under the menus.

use egui::accesskit::Role;
use egui::{
    Align, Align2, FontId, Frame, Label, Layout, Margin, Panel, Response, Sense, Ui, WidgetInfo,
    vec2,
};

use super::mode_picker;
use crate::app::{App, Command, PlaybackCommand, Row, Tick};
use crate::engine::Seat;
use crate::play::{Seek, SpeedChange, Status};
use crate::text::{Message, msg, tr};
use crate::ui::requests::Requests;
use crate::ui::widgets::theme::BODY;
use crate::ui::widgets::{self, Icon};

const HEIGHT: f32 = 26.0;
const ICON_WIDTH: f32 = 30.0;
const GAP: f32 = 3.0;
/// For Undo and Redo. It is kept in every mode, so that nothing moves when they come and go.
const UNDO_ROOM: f32 = 2.0 * (ICON_WIDTH + GAP);
/// For Grid and Music.
const SWITCHES_ROOM: f32 = 2.0 * (ICON_WIDTH + GAP);

pub fn show(ui: &mut Ui, app: &App, requests: &mut Requests) {
    let margin = Margin { left: 4, right: 6, top: 0, bottom: 4 };
    let frame = Frame::new().fill(ui.visuals().panel_fill).inner_margin(margin);
    let mut toolbar = Toolbar { app, requests };
    Panel::top("toolbar").frame(frame).resizable(false).show(ui, |ui| {
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = GAP;
            if app.session().status() == Status::Watching {
                toolbar.playback_tools(ui);
            } else {
                let picker_width = mode_picker::width(ui, app.text());
                toolbar.game_tools(ui, picker_width);
                toolbar.picker(ui, picker_width);
                toolbar.undo_tools(ui);
            }
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                // A large interface scale leaves these to the Options menu.
                for (command, icon) in [(Command::Music, Icon::Note), (Command::Grid, Icon::Grid)] {
                    if ui.available_width() >= ICON_WIDTH {
                        toolbar.icon(ui, command, icon);
                    }
                }
            });
        });
    });
}

struct Toolbar<'a> {
    app: &'a App,
    requests: &'a mut Requests,
}

impl Toolbar<'_> {
    fn game_tools(&mut self, ui: &mut Ui, picker_width: f32) {
        // While paused, only Continue may look like the way to go on.
        let is_paused = self.app.row(Command::Pause).label == msg!("continue");
        self.captioned(
            ui,
            Command::Start,
            if is_paused && self.app.session().room().is_none() { Icon::Plus } else { Icon::Play },
        );
        // As wide as the longer of its labels, so that End never slides under the pointer.
        let pause = self.width_with(ui, msg!("pause")).max(self.width_with(ui, msg!("continue")));
        let captions = pause + self.width_with(ui, msg!("end")) + 2.0 * GAP;
        let rest = picker_width + GAP + UNDO_ROOM + SWITCHES_ROOM;
        let icon = if is_paused { Icon::Play } else { Icon::Pause };
        if ui.available_width() >= captions + rest {
            self.captioned_in(ui, Command::Pause, icon, self.app.row(Command::Pause).label, pause);
            self.captioned(ui, Command::End, Icon::Stop);
        } else {
            self.icon(ui, Command::Pause, icon);
            self.icon(ui, Command::End, Icon::Stop);
        }
    }

    fn picker(&mut self, ui: &mut Ui, width: f32) {
        if ui.available_width() < width + UNDO_ROOM {
            return;
        }
        let (_, rect) = ui.allocate_space(vec2(width, HEIGHT));
        mode_picker::show(ui, self.app, rect, self.requests);
    }

    fn undo_tools(&mut self, ui: &mut Ui) {
        if self.app.setup().rules().undo {
            self.icon(ui, Command::Undo, Icon::Undo);
            self.icon(ui, Command::Redo, Icon::Redo);
        } else {
            ui.add_space(UNDO_ROOM);
        }
    }

    fn playback_tools(&mut self, ui: &mut Ui) {
        use PlaybackCommand::{PlayOrPause, Speed};
        let seek = |to| Command::Playback(PlaybackCommand::Seek(to));
        let session = self.app.session();
        let play = if session.is_running() { Icon::Pause } else { Icon::Play };
        if let Some(playback) = session.playback() {
            self.icon(ui, seek(Seek::PreviousPiece), Icon::Previous);
            self.icon(ui, Command::Playback(PlayOrPause), play);
            self.icon(ui, seek(Seek::NextPiece), Icon::Next);
            self.icon(ui, Command::Playback(Speed(SpeedChange::Slower)), Icon::Minus);
            ui.add_sized([40.0, HEIGHT], Label::new(format!("{}×", playback.speed())).extend());
            self.icon(ui, Command::Playback(Speed(SpeedChange::Faster)), Icon::Plus);
        } else {
            self.icon(ui, Command::Playback(PlayOrPause), play);
        }
        let next_seat = Command::Playback(PlaybackCommand::NextSeat);
        if self.app.row(next_seat).enabled {
            self.icon(ui, next_seat, Icon::Chevron);
        }
        if session.shown().is_some_and(|it| !it.state.is_solo() && it.header.room.is_none()) {
            self.match_tools(ui);
        } else {
            self.solo_tools(ui);
        }
    }

    /// In a narrow window, Close has only its icon.
    fn solo_tools(&mut self, ui: &mut Ui) {
        let [take, close] =
            [PlaybackCommand::TakeOver, PlaybackCommand::Close].map(Command::Playback);
        self.captioned(ui, take, Icon::Piece);
        if ui.available_width()
            >= self.width_with(ui, self.app.row(close).label) + GAP + SWITCHES_ROOM
        {
            self.captioned(ui, close, Icon::Cross);
        } else {
            self.icon(ui, close, Icon::Cross);
        }
    }

    /// A take-over for each seat, and Close. In a narrow window they have fewer words.
    fn match_tools(&mut self, ui: &mut Ui) {
        let take = |seat| Command::Playback(PlaybackCommand::TakeOverSeat(seat));
        let close = Command::Playback(PlaybackCommand::Close);
        let commands = [take(Seat::FIRST), take(Seat::SECOND), close];
        let widths = commands.map(|command| self.width_with(ui, self.app.row(command).label) + GAP);
        if ui.available_width() >= widths.iter().sum::<f32>() + SWITCHES_ROOM {
            self.captioned(ui, take(Seat::FIRST), Icon::Piece);
            self.captioned(ui, take(Seat::SECOND), Icon::Piece);
            self.captioned(ui, close, Icon::Cross);
            return;
        }
        for (seat, side) in [(Seat::FIRST, msg!("side-left")), (Seat::SECOND, msg!("side-right"))] {
            self.captioned_in(ui, take(seat), Icon::Piece, side, self.width_with(ui, side));
        }
        self.icon(ui, close, Icon::Cross);
    }

    fn icon(&mut self, ui: &mut Ui, command: Command, icon: Icon) {
        let row = self.app.row(command);
        let response = self.allocate(ui, command, ICON_WIDTH);
        paint(ui, &response, row, icon, "");
        let name = tr!(self.app.text(), row.label);
        response.on_hover_text(
            match command.shortcut().and_then(|action| self.app.key_label(action)) {
                Some(key) => format!("{name} ({key})"),
                None => name,
            },
        );
    }

    fn captioned(&mut self, ui: &mut Ui, command: Command, icon: Icon) {
        let caption = self.app.row(command).label;
        self.captioned_in(ui, command, icon, caption, self.width_with(ui, caption));
    }

    fn captioned_in(
        &mut self,
        ui: &mut Ui,
        command: Command,
        icon: Icon,
        caption: Message,
        width: f32,
    ) {
        let row = self.app.row(command);
        let response = self.allocate(ui, command, width);
        paint(ui, &response, row, icon, &tr!(self.app.text(), caption));
    }

    fn width_with(&self, ui: &Ui, caption: Message) -> f32 {
        38.0 + widgets::text_width(ui, &tr!(self.app.text(), caption), BODY)
    }

    fn allocate(&mut self, ui: &mut Ui, command: Command, width: f32) -> Response {
        // It takes no focus: the menus are the keyboard's way to these commands.
        let response = ui.allocate_exact_size(vec2(width, HEIGHT), Sense::CLICK).1;
        response.widget_info(|| {
            let row = self.app.row(command);
            let label = tr!(self.app.text(), row.label);
            match row.tick {
                Tick::Switch(is_on) => {
                    WidgetInfo::selected(Role::Button, row.enabled, is_on, label)
                }
                _ => WidgetInfo::labeled(Role::Button, row.enabled, label),
            }
        });
        if response.hovered() {
            self.requests.explain = Some(command);
        }
        if response.clicked() && command == Command::End {
            self.requests.confirm_end = self.app.row(command).enabled;
        } else if response.clicked() {
            self.requests.run = Some(command);
        }
        response
    }
}

fn paint(ui: &Ui, response: &Response, row: Row, icon: Icon, caption: &str) {
    let (painter, visuals) = (ui.painter(), ui.visuals());
    if row.tick == Tick::Switch(true) {
        painter.rect_filled(response.rect, 5, visuals.selection.bg_fill);
    } else if row.enabled && response.hovered() {
        painter.rect_filled(response.rect, 5, visuals.widgets.hovered.weak_bg_fill);
    }
    let greyed = visuals.text_color().lerp_to_gamma(visuals.panel_fill, 0.6);
    let icon_color = match row {
        Row { enabled: false, .. } => greyed,
        Row { tick: Tick::Switch(false), .. } => visuals.weak_text_color(),
        _ => widgets::accent(ui),
    };
    let left = response.rect.left_center();
    icon.paint(painter, left + vec2(15.0, 0.0), icon_color);
    let text_color = if row.enabled { visuals.text_color() } else { greyed };
    let font = FontId::proportional(BODY);
    painter.text(left + vec2(28.0, 0.0), Align2::LEFT_CENTER, caption, font, text_color);
}

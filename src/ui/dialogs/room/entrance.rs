//! Join a room that is nearby or by its invitation, or host one.

use egui::{Button, Context, TextEdit, Ui, ViewportCommand};

use super::parts::{WIDTH, ask, failure};
use crate::app::{App, RoomRequest};
use crate::net::{Code, Invitation, LONGEST_NAME, NearbyRoom, Place, is_address};
use crate::play::HostAt;
use crate::text::{Text, msg, plain, tr};
use crate::ui::dialogs::{Answer, match_terms};
use crate::ui::widgets::{self, DialogFrame, Form};

const HEIGHT: f32 = 240.0;
const LONGEST_INVITATION: usize = 400;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Page {
    Join,
    Host,
}

pub struct Entrance {
    page: Page,
    name: String,
    chosen: Option<NearbyRoom>,
    /// The chosen room's code, or else an invitation.
    typed: String,
    wants_focus: bool,
    uses_relay: bool,
    relay: String,
}

impl Entrance {
    pub fn new(app: &App) -> Self {
        Self {
            page: Page::Join,
            name: app.options().player_name.clone(),
            chosen: None,
            typed: String::new(),
            wants_focus: false,
            uses_relay: false,
            relay: app.options().relay.clone(),
        }
    }

    pub fn lists_rooms(&self) -> bool {
        self.page == Page::Join
    }

    pub fn show(&mut self, context: &Context, app: &App) -> Option<Answer> {
        let text = app.text();
        let (label, request) = match self.page {
            Page::Join => (msg!("join"), self.invitation().map(RoomRequest::Join)),
            Page::Host => (msg!("open-room"), self.host_at().map(RoomRequest::Host)),
        };
        let frame = DialogFrame::new(text, msg!("mode-network"), WIDTH, Answer::Close)
            .button_if(request.is_some(), label, request.map_or(Answer::Close, ask))
            .button(msg!("close"), Answer::Close)
            .body_height(HEIGHT);
        let name_before = self.name.clone();
        let answer = frame.show_with_header(
            context,
            self,
            |ui, entrance| {
                let pages =
                    [(Page::Join, tr!(text, "join-page")), (Page::Host, tr!(text, "host-page"))];
                widgets::tabs(ui, &mut entrance.page, pages);
                if let Some(failed) = app.rooms().failure() {
                    failure(ui, text.room_failure(failed));
                }
            },
            |ui, entrance| {
                field(ui, text, &tr!(text, "player-name"), &mut entrance.name, LONGEST_NAME);
                widgets::fonts::missing_font_note(ui, text, &entrance.name);
                match entrance.page {
                    Page::Join => entrance.join_page(ui, app),
                    Page::Host => entrance.host_page(ui, text),
                }
            },
        );
        if answer.is_some() && self.chosen.is_some() {
            (self.typed, self.wants_focus) = (String::new(), true);
        }
        answer.or_else(|| {
            (self.name != name_before).then(|| ask(RoomRequest::Name(self.name.clone())))
        })
    }

    fn invitation(&self) -> Option<Invitation> {
        let nearby = self.chosen.as_ref().zip(Code::parse(&self.typed));
        let nearby = nearby.map(|(room, code)| Invitation {
            code,
            place: Place::Direct(room.address.to_string()),
        });
        nearby.or_else(|| Invitation::find(&self.typed))
    }

    fn host_at(&self) -> Option<HostAt> {
        let relay = self.relay.trim();
        if self.uses_relay {
            is_address(relay).then(|| HostAt::Relay(relay.to_owned()))
        } else {
            Some(HostAt::Usual)
        }
    }

    fn join_page(&mut self, ui: &mut Ui, app: &App) {
        let (text, mut nearby) = (app.text(), app.rooms().nearby());
        // After a wrong code the search starts again, and has yet to find it.
        nearby.extend(self.chosen.clone().filter(|chosen| !nearby.contains(chosen)));
        match_terms::caption(ui, &tr!(text, "rooms-nearby"));
        if nearby.is_empty() {
            widgets::note(ui, tr!(text, "no-rooms-nearby"));
        }
        for room in nearby {
            self.room_button(ui, text, room);
        }
        ui.add_space(8.0);
        let label =
            if self.chosen.is_some() { tr!(text, "room-code") } else { tr!(text, "invitation") };
        let response = field(ui, text, &label, &mut self.typed, LONGEST_INVITATION);
        if std::mem::take(&mut self.wants_focus) && !widgets::uses_gamepad(ui) {
            response.request_focus();
        }
        if self.chosen.is_some() {
            Form { ui, text }.row("", |ui, _| self.digits(ui, text));
            return widgets::note(ui, tr!(text, "room-code-note"));
        }
        let paste = Form { ui, text }
            .row("", |ui, _| widgets::button(ui, &tr!(text, "editor-paste"), false, 80.0));
        if paste.clicked() {
            response.request_focus();
            self.typed.clear();
            ui.ctx().send_viewport_cmd(ViewportCommand::RequestPaste);
        }
        widgets::note(ui, tr!(text, "invitation-note"));
    }

    fn room_button(&mut self, ui: &mut Ui, text: &Text, room: NearbyRoom) {
        let name = if room.name.is_empty() {
            tr!(text, "nameless-room")
        } else {
            tr!(text, "room-of", name = plain(&room.name))
        };
        let is_chosen = self.chosen.as_ref() == Some(&room);
        let button = Button::new(name)
            .right_text(room.address.ip().to_string())
            .selected(is_chosen)
            .truncate();
        let response = ui.add(button.min_size([ui.available_width(), 28.0].into()));
        widgets::ring_if_focused(ui, &response);
        if response.clicked() {
            (self.chosen, self.wants_focus) = ((!is_chosen).then_some(room), true);
        }
    }

    /// For a mouse or a gamepad.
    fn digits(&mut self, ui: &mut Ui, text: &Text) {
        for digit in "1234567890".chars() {
            if widgets::button(ui, &digit.to_string(), false, 24.0).clicked() {
                self.typed.push(digit);
            }
        }
        if widgets::button(ui, &tr!(text, "clear-code"), false, 0.0).clicked() {
            self.typed.clear();
        }
    }

    fn host_page(&mut self, ui: &mut Ui, text: &Text) {
        let ways = [(false, tr!(text, "host-here")), (true, tr!(text, "host-by-relay"))];
        Form { ui, text }.pick(msg!("host-where"), &mut self.uses_relay, ways);
        if self.uses_relay {
            field(ui, text, &tr!(text, "relay"), &mut self.relay, LONGEST_INVITATION);
            widgets::note(ui, tr!(text, "relay-note"));
        } else {
            widgets::note(ui, tr!(text, "host-here-note"));
        }
    }
}

fn field(
    ui: &mut Ui,
    text: &Text,
    label: &str,
    typed: &mut String,
    longest: usize,
) -> egui::Response {
    Form { ui, text }.row(label, |ui, name| {
        let edit = TextEdit::singleline(typed).char_limit(longest).margin(4);
        ui.add(edit.desired_width(ui.available_width() - 16.0)).labelled_by(name.id)
    })
}

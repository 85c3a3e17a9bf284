//! A room: its invitation, who is there, and the terms of its rounds.

use egui::{Align, Context, Key, Layout, RichText, Ui, vec2};

use super::parts::{WIDTH, ask, failure};
use crate::app::{App, Request, RoomRequest};
use crate::engine::{Level, MOST_HANDICAP, Mode};
use crate::net::{Change, Member, MemberId, Place, Room, Terms, Wish};
use crate::play::Visit;
use crate::store::rules;
use crate::text::{Text, msg, plain, tr};
use crate::ui::dialogs::{Answer, match_terms};
use crate::ui::widgets::theme::SMALL;
use crate::ui::widgets::{self, DialogFrame};

const HEIGHT: f32 = 330.0;
const ROW: f32 = 28.0;
const STATE_WIDTH: f32 = 84.0;
const ROUND_TRIP_WIDTH: f32 = 52.0;
const HANDICAP_WIDTH: f32 = 60.0;
const REMOVE_WIDTH: f32 = 28.0;

#[derive(Default)]
pub struct Lobby {
    /// Which of the host's addresses the invitation names.
    way_in: usize,
    copied: Option<String>,
}

impl Lobby {
    pub fn show(&mut self, context: &Context, app: &App, visit: &Visit) -> Option<Answer> {
        let (text, room) = (app.text(), visit.room());
        let me = room.me()?;
        let ready = ask(RoomRequest::Wish(Wish::Ready(room.view().edition)));
        let wish = |wish| ask(RoomRequest::Wish(wish));
        let (first, first_answer) = match me {
            _ if room.is_in_round() => (msg!("back-to-round"), Answer::Close),
            Member { is_watching: true, .. } => (msg!("take-a-seat"), wish(Wish::Watch(false))),
            Member { is_ready: true, .. } => (msg!("not-ready"), wish(Wish::Unready)),
            _ => (msg!("ready"), ready.clone()),
        };
        let can_lead = !me.is_watching || room.is_in_round() || room.view().has_free_seat();
        let can_watch = !me.is_watching && room.view().has_room_to_watch();
        let leave = if room.is_host() { msg!("close-room") } else { msg!("leave-room") };
        let frame = DialogFrame::new(text, msg!("room-title"), WIDTH, Answer::Close)
            .button_if(can_lead, first, first_answer)
            .button_if(can_watch, msg!("only-watch"), wish(Wish::Watch(true)))
            .button(leave, Answer::AskAndClose(Request::Room(RoomRequest::Leave)))
            .body_height(HEIGHT);
        let mut from_body = None;
        let answer = frame.show_with_header(
            context,
            self,
            |ui, lobby| lobby.header(ui, text, visit),
            |ui, _| from_body = members(ui, text, room).or(terms(ui, app, room)),
        );
        let is_ready_key = context.input(|input| input.key_pressed(Key::F2));
        answer.or(from_body).or(is_ready_key.then_some(ready))
    }

    fn header(&mut self, ui: &mut Ui, text: &Text, visit: &Visit) {
        self.invitation(ui, text, visit);
        if let Some(trouble) = visit.room().trouble() {
            failure(ui, text.trouble(trouble));
        } else if !visit.room().is_in_touch() {
            failure(ui, tr!(text, "reconnecting"));
        } else if visit.room().is_running() {
            failure(ui, tr!(text, "round-goes-on"));
        }
        ui.separator();
    }

    fn invitation(&mut self, ui: &mut Ui, text: &Text, visit: &Visit) {
        let invitations = visit.invitations();
        let Some(invitation) = invitations.get(self.way_in) else { return };
        let whole = invitation.to_string();
        ui.horizontal(|ui| {
            if visit.is_announced() {
                let code = invitation.code.to_string();
                let code = tr!(text, "code-is", code = format!("{} {}", &code[..3], &code[3..]));
                ui.label(widgets::strong(code, 20.0).color(widgets::accent(ui)));
            }
            let is_copied = self.copied.as_ref() == Some(&whole);
            let label = if is_copied {
                tr!(text, "invitation-copied")
            } else {
                tr!(text, "copy-invitation")
            };
            if widgets::button(ui, &label, false, 130.0).clicked() {
                ui.ctx().copy_text(whole.clone());
                self.copied = Some(whole.clone());
            }
        });
        if invitations.len() > 1 {
            let name = |place: usize| invitations[place].to_string();
            widgets::drop_down(
                ui,
                ui.available_width(),
                &mut self.way_in,
                0..invitations.len(),
                name,
            );
        } else {
            ui.add(widgets::one_line(ui, RichText::new(plain(&whole)).size(SMALL)));
        }
        let is_nearby = visit.is_announced() && matches!(invitation.place, Place::Direct(_));
        widgets::note(
            ui,
            if is_nearby { tr!(text, "invite-nearby") } else { tr!(text, "invite-far") },
        );
    }
}

fn members(ui: &mut Ui, text: &Text, room: &Room) -> Option<Answer> {
    let mut change = None;
    ui.spacing_mut().item_spacing = vec2(4.0, 2.0);
    let has_computer_room = room.is_host() && !room.is_in_round() && room.view().has_free_seat();
    row(ui, room, |ui, cell| {
        let title = match cell {
            Cell::Name => tr!(text, "player"),
            Cell::RoundTrip => tr!(text, "round-trip"),
            Cell::Handicap => tr!(text, "handicap"),
            Cell::State | Cell::Remove => return,
        };
        ui.add(widgets::one_line(ui, widgets::strong(title, SMALL)));
    });
    for member in &room.view().members {
        ui.push_id(member.id, |ui| {
            row(ui, room, |ui, cell| {
                change = member_cell(ui, text, room, member, cell).or(change.take())
            });
        });
    }
    if has_computer_room {
        let (label, mut level) = (tr!(text, "add-computer"), None);
        let name =
            |level: Option<Level>| level.map_or_else(|| label.clone(), |level| text.level(level));
        widgets::drop_down(ui, 180.0, &mut level, Level::all().map(Some), name);
        change = level.map(Change::AddComputer).or(change);
    }
    if room.view().players().count() < 2 {
        widgets::note(ui, tr!(text, "waiting-for-players"));
    }
    change.map(|change| ask(RoomRequest::Change(change)))
}

#[derive(Clone, Copy)]
enum Cell {
    Name,
    State,
    RoundTrip,
    Handicap,
    Remove,
}

fn row(ui: &mut Ui, room: &Room, mut show: impl FnMut(&mut Ui, Cell)) {
    let remove_width = if room.is_host() { REMOVE_WIDTH } else { 0.0 };
    let fixed = [
        (Cell::State, STATE_WIDTH),
        (Cell::RoundTrip, ROUND_TRIP_WIDTH),
        (Cell::Handicap, HANDICAP_WIDTH),
        (Cell::Remove, remove_width),
    ];
    let name_width = ui.available_width() - fixed.iter().map(|(_, width)| width + 6.0).sum::<f32>();
    ui.horizontal(|ui| {
        for (cell, width) in [(Cell::Name, name_width)].into_iter().chain(fixed) {
            ui.allocate_ui_with_layout(
                vec2(width, ROW),
                Layout::left_to_right(Align::Center),
                |ui| {
                    ui.set_min_size(vec2(width, ROW));
                    show(ui, cell);
                },
            );
        }
    });
}

fn member_cell(
    ui: &mut Ui,
    text: &Text,
    room: &Room,
    member: &Member,
    cell: Cell,
) -> Option<Change> {
    let name = text.member_name(room.view(), member.id);
    let can_change = room.is_host() && !room.is_in_round();
    match cell {
        Cell::Name => {
            // A long name is cut at its end.
            let mut parts =
                Vec::from_iter((member.id == room.own_id()).then(|| tr!(text, "seat-you")));
            parts.push(name);
            parts.extend((member.wins > 0).then(|| tr!(text, "rounds-won", wins = member.wins)));
            ui.add(widgets::one_line(ui, parts.join(" · ")));
        }
        Cell::State => {
            let words = match member {
                Member { is_present: false, .. } => RichText::new(tr!(text, "member-away")).weak(),
                _ if is_playing(room, member) => RichText::new(tr!(text, "member-playing")),
                Member { is_watching: true, .. } => {
                    RichText::new(tr!(text, "member-watching")).weak()
                }
                Member { is_ready: true, .. } => {
                    widgets::strong(tr!(text, "member-ready"), 14.0).color(widgets::accent(ui))
                }
                _ => RichText::new(tr!(text, "member-not-ready")).weak(),
            };
            ui.add(widgets::one_line(ui, words));
        }
        Cell::RoundTrip if member.id == MemberId::HOST => _ = ui.weak(tr!(text, "member-host")),
        Cell::RoundTrip if member.is_present && member.round_trip_ms > 0 => {
            ui.weak(tr!(text, "milliseconds", count = member.round_trip_ms));
        }
        Cell::Handicap if member.is_watching => {}
        Cell::Handicap if can_change => {
            let mut rows = member.handicap;
            let list = widgets::drop_down(
                ui,
                HANDICAP_WIDTH - 4.0,
                &mut rows,
                0..=MOST_HANDICAP,
                |rows| rows.to_string(),
            );
            let description = tr!(text, "handicap-for", name = name);
            ui.ctx().accesskit_node_builder(list.id, |node| node.set_description(description));
            return (rows != member.handicap).then_some(Change::Handicap(member.id, rows));
        }
        Cell::Handicap => _ = ui.label(member.handicap.to_string()),
        Cell::Remove if can_change && member.id != MemberId::HOST => {
            let button = widgets::button(ui, "×", false, REMOVE_WIDTH);
            let label = tr!(text, "remove-member", name = name);
            ui.ctx().accesskit_node_builder(button.id, |node| node.set_label(label));
            return button.clicked().then_some(Change::Remove(member.id));
        }
        Cell::RoundTrip | Cell::Remove => {}
    }
    None
}

fn is_playing(room: &Room, member: &Member) -> bool {
    room.is_in_round() && room.round().is_some_and(|round| round.setup.seat_of(member.id).is_some())
}

fn terms(ui: &mut Ui, app: &App, room: &Room) -> Option<Answer> {
    if room.is_host() && !room.is_in_round() {
        let option = match_terms::show(ui, app, app.setup_of(Mode::Network))?;
        return Some(Answer::Ask(Request::SetUp(Mode::Network, option)));
    }
    let (text, Terms { rules, rounds_to_win }) = (app.text(), &room.view().terms);
    match_terms::caption(ui, &tr!(text, "match-rules"));
    match rules.clone().and_then(|rules| rules::parse(rules.into()).ok()) {
        Some(file) => {
            ui.label(text.rules_name(&file));
            widgets::note(ui, text.rules_in_full(&file).join("\n"));
        }
        None => _ = ui.label(tr!(text, "usual-rules")),
    }
    match_terms::caption(ui, &tr!(text, "rounds-to-win"));
    ui.label(match_terms::rounds_name(text, *rounds_to_win));
    None
}

//! Another machine: the way into a room, and then the room itself.

mod entrance;
mod lobby;
mod parts;

use egui::Context;

use super::Answer;
use crate::app::{App, Request, RoomRequest};
use crate::text::{msg, plain, tr};
use crate::ui::widgets::DialogFrame;
use entrance::Entrance;
use lobby::Lobby;
use parts::{ask, failure};

pub struct RoomDialog {
    entrance: Entrance,
    lobby: Lobby,
}

impl RoomDialog {
    pub fn new(app: &App) -> Self {
        Self { entrance: Entrance::new(app), lobby: Lobby::default() }
    }

    pub fn lists_rooms(&self) -> bool {
        self.entrance.lists_rooms()
    }

    pub fn show(&mut self, context: &Context, app: &App) -> Option<Answer> {
        let text = app.text();
        match app.session().visit() {
            Some(visit) if visit.room().me().is_some() => self.lobby.show(context, app, visit),
            Some(visit) => {
                let frame =
                    DialogFrame::new(text, msg!("joining-title"), 400.0, ask(RoomRequest::Leave));
                frame.button(msg!("cancel"), ask(RoomRequest::Leave)).show(context, |ui| {
                    ui.label(tr!(text, "joining", address = plain(visit.place().address())));
                    if let Some(trouble) = visit.room().trouble() {
                        failure(ui, text.trouble(trouble));
                    }
                })
            }
            None if app.rooms().offers_return() => {
                let frame = DialogFrame::new(text, msg!("rejoin-title"), 400.0, Answer::Close)
                    .button(msg!("rejoin"), ask(RoomRequest::Rejoin))
                    .button(
                        msg!("forget-room"),
                        Answer::AskAndClose(Request::Room(RoomRequest::Forget)),
                    );
                frame.show(context, |ui| _ = ui.label(tr!(text, "rejoin-note")))
            }
            None => self.entrance.show(context, app),
        }
    }
}

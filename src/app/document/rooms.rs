//! Hosting and joining a room, and what follows from its rounds.

use super::App;
use crate::app::{DialogKind, RoomRequest, Rooms, Signal};
use crate::engine::Mode;
use crate::net::{Change, End, Opening, Profile};
use crate::play::{
    CannotOpen, HostAt, RoomEvent, RoomFailure, Status, Visit, random_seed, terms_of,
};

impl App {
    pub fn rooms(&self) -> &Rooms {
        &self.rooms
    }

    /// The network is searched only while the list of rooms is on screen.
    pub fn set_browsing(&mut self, is_listed: bool) {
        let is_free = self.session.visit().is_none() && !self.rooms.offers_return();
        self.rooms.set_browsing(is_listed && is_free);
    }

    pub(super) fn handle_room(&mut self, request: RoomRequest) {
        let (profile, now) = (Profile::new(&self.options().player_name, None), self.session.now());
        match request {
            RoomRequest::Name(name) => {
                self.choose(|options| options.player_name = name.trim().to_owned())
            }
            RoomRequest::Wish(wish) => self.session.wish(wish),
            RoomRequest::Change(change) => self.session.change_room(change),
            RoomRequest::Leave => self.session.leave_room(),
            _ if self.session.visit().is_some() => {}
            RoomRequest::Host(at) => {
                if let HostAt::Relay(relay) = &at {
                    self.choose(|options| options.relay.clone_from(relay));
                }
                let opening =
                    Opening { least_seats: 2, first_seed: self.seed.unwrap_or_else(random_seed) };
                self.enter_room(self.rooms.network.host(
                    &at,
                    profile,
                    terms_of(self.options()),
                    opening,
                    now,
                ));
            }
            RoomRequest::Join(invitation) => {
                // Its ticket may be the one that this invitation leads to.
                self.rooms.left_over = None;
                self.enter_room(self.rooms.network.join(invitation, profile, now));
            }
            RoomRequest::Rejoin => {
                if let Some(file) = self.rooms.left_over.take() {
                    self.enter_room(self.rooms.network.rejoin(file, profile, now));
                }
            }
            RoomRequest::Forget => {
                if let Some(file) = self.rooms.left_over.take() {
                    file.delete();
                }
            }
        }
    }

    pub(super) fn enter_room(&mut self, opened: Result<Visit, CannotOpen>) {
        self.open_list(DialogKind::Room);
        self.rooms.failure = None;
        match opened {
            Ok(visit) => {
                self.give_up_puzzle();
                // Not for good, so that the next launch opens on a game that needs nobody else.
                self.options_file.override_with(|options| options.choose_mode(Mode::Network));
                self.session.enter_room(visit);
            }
            Err(cannot) => self.rooms.failure = Some(RoomFailure::CannotOpen(cannot)),
        }
    }

    pub(super) fn offer_return(&mut self) {
        self.rooms.left_over = self.rooms.network.left_over();
        if self.rooms.offers_return() {
            self.open(DialogKind::Room);
        }
    }

    /// With no round on screen, only the dialog shows who else is ready.
    pub(super) fn say_ready(&mut self) {
        self.session.stop_watching();
        self.session.say_ready();
        if self.session.status() == Status::Idle {
            self.open(DialogKind::Room);
        }
    }

    /// A host's options for matches are the room's terms.
    pub(super) fn settle_room(&mut self) {
        if let Some(room) = self.session.room().filter(|room| room.is_host() && !room.is_in_round())
        {
            let terms = terms_of(self.options_file.get());
            if terms != room.view().terms {
                self.session.change_room(Change::Terms(terms));
            }
        }
        self.session.settle_room();
        for event in self.session.take_room_events() {
            match event {
                RoomEvent::RoundOpened => {
                    self.sound.next_tune();
                    self.note_new_game();
                    self.signals.push(Signal::GameOpened);
                }
                RoomEvent::Ended(End::Left) => {}
                RoomEvent::Ended(end) => {
                    self.rooms.failure = Some(RoomFailure::Ended(end));
                    // A result tells of it where it stands, and keys meant for the round reach no dialog.
                    if self.session.status() == Status::Idle {
                        self.open(DialogKind::Room);
                    }
                }
            }
        }
    }
}

//! Opens rooms, joins them, and takes a place in one again after a crash.

use std::io;
use std::net::{Ipv4Addr, SocketAddr};
use std::sync::{Arc, OnceLock};
use std::time::Duration;

use super::random_seed;
use super::visit::{CannotOpen, Visit, read_rules};
use crate::engine::Mode;
use crate::net::{
    Browsing, Code, Invitation, Link, Memory, Neighbourhood, Opening, Pass, Place, Profile, Room,
    Terms, Wake,
};
use crate::store::rules::RulesFile;
use crate::store::{Folders, Options, Ticket, TicketFile, Tickets, record};

/// A fixed one can be forwarded, and let through a firewall.
const USUAL_PORT: u16 = 24_817;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum HostAt {
    /// On every address of this machine.
    Usual,
    Address(SocketAddr),
    Relay(String),
}

/// It has no socket and no thread: those belong to what it opens.
pub struct Network {
    neighbourhood: Box<dyn Neighbourhood>,
    tickets: Tickets,
    /// A room from the command line is open before there is a window to wake.
    wake: Arc<OnceLock<Wake>>,
}

pub fn terms_of(options: &Options) -> Terms {
    let text = |file: &RulesFile| file.brief().to_string();
    Terms {
        rules: options.rules_of(Mode::Network).map(text),
        rounds_to_win: options.matches.rounds_to_win,
    }
}

impl Network {
    pub fn new(folders: &Folders, neighbourhood: impl Neighbourhood + 'static) -> Self {
        Self {
            neighbourhood: Box::new(neighbourhood),
            tickets: Tickets::new(folders),
            wake: Arc::default(),
        }
    }

    pub fn set_wake(&self, wake: Wake) {
        _ = self.wake.set(wake);
    }

    pub fn browse(&self) -> Browsing {
        self.neighbourhood.browse(self.wake())
    }

    /// Of any room that a crash has cut this machine off from.
    pub fn left_over(&self) -> Option<TicketFile> {
        self.tickets.left_over(|ticket| ticket.memory.has_company())
    }

    /// Of one that was hosted in the same way.
    pub fn left_over_at(&self, at: &HostAt) -> Option<TicketFile> {
        let is_there = |place: &Place| match (at, place) {
            (HostAt::Relay(relay), Place::Relay { address, .. }) => {
                relay.eq_ignore_ascii_case(address)
            }
            (HostAt::Usual, Place::Direct(_)) => true,
            (HostAt::Address(wanted), Place::Direct(address)) => {
                address.parse().is_ok_and(|it: SocketAddr| {
                    it.ip() == wanted.ip() && [0, it.port()].contains(&wanted.port())
                })
            }
            _ => false,
        };
        self.tickets.left_over(|Ticket { memory, invitation, .. }| {
            memory.is_hosts() && memory.has_company() && is_there(&invitation.place)
        })
    }

    pub fn host(
        &self,
        at: &HostAt,
        profile: Profile,
        terms: Terms,
        opening: Opening,
        now: Duration,
    ) -> Result<Visit, CannotOpen> {
        let memory = Memory::of_new_room(profile, terms, opening);
        let open = |place| {
            let invitation = Invitation { code: Code::random(), place };
            let ticket = Ticket { invitation, memory: memory.clone(), records: Vec::new() };
            self.open(ticket, self.tickets.blank(random_seed()), Profile::default(), now)
        };
        let on_port =
            |port| Place::Direct(SocketAddr::new(self.neighbourhood.usual_ip(), port).to_string());
        match at {
            HostAt::Usual => open(on_port(USUAL_PORT)).or_else(|_| open(on_port(0))),
            HostAt::Address(address) => open(Place::Direct(address.to_string())),
            HostAt::Relay(address) => open(Place::at_relay(address)),
        }
    }

    /// After a crash, the same invitation leads to the same seat.
    pub fn join(
        &self,
        invitation: Invitation,
        profile: Profile,
        now: Duration,
    ) -> Result<Visit, CannotOpen> {
        if let Some(file) =
            self.tickets.left_over(|it| !it.memory.is_hosts() && it.invitation == invitation)
        {
            return self.rejoin(file, profile, now);
        }
        let place = invitation.place.clone();
        Ok(Visit {
            link: Link::call(invitation, Vec::new(), self.wake())
                .map_err(|error| cannot_open(&place, &error))?,
            room: Room::join(Pass::random(), profile, read_rules, now),
            place,
            ways_in: Vec::new(),
            ticket: self.tickets.blank(random_seed()),
            records: Vec::new(),
            announcement: None,
        })
    }

    pub fn rejoin(
        &self,
        file: TicketFile,
        profile: Profile,
        now: Duration,
    ) -> Result<Visit, CannotOpen> {
        let ticket = file
            .ticket()
            .cloned()
            .ok_or(CannotOpen { address: String::new(), cause: io::ErrorKind::NotFound })?;
        self.open(ticket, file, profile, now)
    }

    fn open(
        &self,
        ticket: Ticket,
        file: TicketFile,
        profile: Profile,
        now: Duration,
    ) -> Result<Visit, CannotOpen> {
        let Ticket { invitation, memory, records } = ticket;
        let link = self
            .link(invitation.clone(), &memory)
            .map_err(|error| cannot_open(&invitation.place, &error))?;
        let loaded = records.last().and_then(|path| record::read(path).ok());
        let batches = loaded.map(|loaded| loaded.record.batches).unwrap_or_default();
        let date = record::now().as_millisecond() as u64;
        let room = Room::open(memory, batches, profile, read_rules, now, date);
        let ways_in = Vec::from_iter(room.is_host().then(|| invitation.place.clone()));
        let mut visit = Visit {
            room,
            link,
            place: invitation.place,
            ways_in,
            ticket: file,
            records,
            announcement: None,
        };
        if let Some(address) = visit.link.listens_at() {
            visit.place = Place::Direct(address.to_string());
            visit.ways_in = self.ways_to(address);
            let name = visit.room.me().map_or("", |me| &me.profile.name);
            if !address.ip().is_loopback() {
                visit.announcement = self.neighbourhood.announce(name, address);
            }
        }
        Ok(visit)
    }

    fn link(&self, invitation: Invitation, memory: &Memory) -> io::Result<Link> {
        let (passes, wake) = (memory.passes(), self.wake());
        match invitation.place {
            _ if !memory.is_hosts() => Link::call(invitation, passes, wake),
            Place::Relay { address, room } => {
                Link::wait_at_relay(address, room, invitation.code, passes, wake)
            }
            Place::Direct(address) => {
                let address = address.parse().map_err(|_| io::ErrorKind::AddrNotAvailable)?;
                Link::listen(address, invitation.code, passes, wake)
            }
        }
    }

    fn ways_to(&self, address: SocketAddr) -> Vec<Place> {
        let mut ips = if address.ip().is_unspecified() {
            self.neighbourhood.own_ips()
        } else {
            vec![address.ip()]
        };
        if ips.is_empty() {
            ips.push(Ipv4Addr::LOCALHOST.into());
        }
        ips.into_iter()
            .map(|ip| Place::Direct(SocketAddr::new(ip, address.port()).to_string()))
            .collect()
    }

    fn wake(&self) -> Wake {
        let wake = Arc::clone(&self.wake);
        Arc::new(move || wake.get().map_or((), |wake| wake()))
    }
}

fn cannot_open(place: &Place, error: &io::Error) -> CannotOpen {
    CannotOpen { address: place.address().to_owned(), cause: error.kind() }
}

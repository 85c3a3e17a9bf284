//! A room as one machine knows it: the protocol, with no socket or clock in it.
//!
//! Give it the time, the link's inputs and the batches of the seats here, and then `settle`. Its news
//! must be recorded, and its memory stored, before its orders are carried out.

mod allowance;
mod feed;
mod guest;
mod host;
mod line;
mod lobby;
mod memory;
mod round;
mod table;

use std::time::Duration;

use skyblue_engine::{Batch, Exit};

use crate::message::{Input, Message, Order, Pass, Trouble, Wish};
use crate::view::{Member, MemberId, Profile, View};
use guest::Guest;
use host::Host;
pub use host::PATIENCE;
pub use lobby::{Change, Opening};
pub use memory::Memory;
use memory::RoleMemory;
pub use round::{ReadRules, Round};
use table::Table;
pub use table::{End, News};

pub struct Room {
    table: Table,
    role: Role,
}

enum Role {
    Host(Box<Host>),
    Guest(Box<Guest>),
}

impl Room {
    pub fn join(pass: Pass, profile: Profile, read_rules: ReadRules, now: Duration) -> Self {
        let guest = Guest::new(pass, profile, false, now);
        Self { table: Table::new(read_rules, now), role: Role::Guest(Box::new(guest)) }
    }

    /// `batches` are the record's, and `date` is the time `now` in milliseconds since 1970.
    pub fn open(
        memory: Memory,
        batches: Vec<Batch>,
        profile: Profile,
        read_rules: ReadRules,
        now: Duration,
        date: u64,
    ) -> Self {
        let mut table = Table::new(read_rules, now);
        table.round = memory.round.and_then(|setup| Round::new(setup, read_rules));
        if let Some(round) = &mut table.round {
            _ = batches.into_iter().try_for_each(|batch| round.add(batch));
        }
        let role = match memory.role {
            RoleMemory::Host(register, view) => {
                table.view = view;
                let epoch = date.saturating_sub(now.as_millis() as u64);
                Role::Host(Box::new(Host::new(&table, register, epoch)))
            }
            RoleMemory::Guest(pass, me) => {
                table.me = me;
                Role::Guest(Box::new(Guest::new(pass, profile, true, now)))
            }
        };
        let mut room = Self { table, role };
        room.settle();
        room
    }

    /// It changes seldom. A guest has none until it has been let in.
    pub fn memory(&self) -> Option<Memory> {
        let role = match &self.role {
            Role::Guest(guest) if !guest.has_been_welcome() => return None,
            Role::Guest(guest) => RoleMemory::Guest(guest.pass, self.table.me),
            Role::Host(host) => {
                let lasting = |member: &Member| Member {
                    is_ready: member.is_added_computer(),
                    is_present: member.is_at_host,
                    round_trip_ms: 0,
                    ..member.clone()
                };
                let members = self.view().members.iter().map(lasting).collect();
                RoleMemory::Host(
                    host.register.clone(),
                    View { members, hold: None, ..self.view().clone() },
                )
            }
        };
        Some(Memory { role, round: self.round().map(|round| round.setup.clone()) })
    }

    pub fn view(&self) -> &View {
        &self.table.view
    }

    /// `None` until a guest has been let in.
    pub fn me(&self) -> Option<&Member> {
        self.view().member(self.table.me)
    }

    pub fn own_id(&self) -> MemberId {
        self.table.me
    }

    pub fn is_host(&self) -> bool {
        matches!(self.role, Role::Host(_))
    }

    pub fn is_in_touch(&self) -> bool {
        match &self.role {
            Role::Host(_) => true,
            Role::Guest(guest) => guest.is_in_touch(),
        }
    }

    pub fn round(&self) -> Option<&Round> {
        self.table.round.as_ref()
    }

    pub fn is_in_round(&self) -> bool {
        self.table.open_round().is_some()
    }

    /// Whether the seats here should be playing.
    pub fn is_running(&self) -> bool {
        let is_current =
            self.table.open_round().is_some_and(|it| it.setup.number == self.view().round);
        is_current && self.is_in_touch() && self.view().hold.is_none()
    }

    pub fn may_go_on(&self) -> bool {
        let Role::Host(host) = &self.role else { return false };
        host.may_go_on_at(&self.table).is_some_and(|at| at <= self.table.now)
    }

    /// What keeps a guest from its host, or a host from its relay, while it goes on trying.
    pub fn trouble(&self) -> Option<Trouble> {
        self.table.trouble
    }

    pub fn end(&self) -> Option<End> {
        self.table.end
    }

    pub fn deadline(&self) -> Option<Duration> {
        match &self.role {
            _ if self.end().is_some() => None,
            Role::Host(host) => host.deadline(&self.table),
            Role::Guest(guest) => guest.deadline(&self.table),
        }
    }
}

impl Room {
    pub fn set_time(&mut self, now: Duration) {
        self.table.now = self.table.now.max(now);
    }

    pub fn handle(&mut self, input: Input) {
        match &mut self.role {
            _ if self.table.end.is_some() => {}
            Role::Host(host) => host.handle(&mut self.table, input),
            Role::Guest(guest) => guest.handle(&mut self.table, input),
        }
    }

    /// Of a seat at this machine, once it is in the record.
    pub fn submit(&mut self, batch: Batch) {
        let seat = batch.seat;
        let Some(round) = self.table.round.as_mut().filter(|round| round.state().is_living(seat))
        else {
            return;
        };
        if round.add(batch).is_err() {
            match &mut self.role {
                Role::Host(_) => self.table.put_out(seat, Exit::Foul),
                Role::Guest(guest) => guest.end(&mut self.table, End::Left),
            }
        }
    }

    pub fn wish(&mut self, wish: Wish) {
        match &mut self.role {
            Role::Host(host) => host.grant(&mut self.table, MemberId::HOST, wish),
            Role::Guest(guest) => {
                guest.send_rest(&mut self.table);
                guest.send(&mut self.table, Message::Wish(wish));
            }
        }
    }

    pub fn change(&mut self, change: Change) {
        if let Role::Host(host) = &mut self.role {
            host.change(&mut self.table, change);
        }
    }

    /// For a machine whose record of the round cannot go on.
    pub fn tell_round_again(&mut self) {
        self.table.tell_round_again();
    }

    pub fn leave(&mut self) {
        match &mut self.role {
            _ if self.table.end.is_some() => {}
            Role::Host(host) => host.close(&mut self.table),
            Role::Guest(guest) => guest.end(&mut self.table, End::Left),
        }
    }

    /// Does all that is due.
    pub fn settle(&mut self) {
        match &mut self.role {
            _ if self.table.end.is_some() => {}
            Role::Host(host) => host.settle(&mut self.table),
            Role::Guest(guest) => guest.settle(&mut self.table),
        }
    }

    pub fn take_news(&mut self) -> Vec<News> {
        std::mem::take(&mut self.table.news)
    }

    pub fn take_orders(&mut self) -> Vec<Order> {
        std::mem::take(&mut self.table.orders)
    }
}

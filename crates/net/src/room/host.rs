//! The host's side of the protocol. It checks each batch, passes it on, and puts out a seat that
//! breaks the rules or stays away.

use std::time::Duration;

use serde::{Deserialize, Serialize};
use skyblue_engine::{Exit, Seat};

use super::feed::Feed;
use super::line::Line;
use super::lobby::{Change, Opening};
use super::round::Round;
use super::table::{End, SILENCE, Table};
use crate::message::{
    Have, Input, LineId, Message, Numbered, Order, Pass, Refusal, Trouble, Version, Wish,
};
use crate::view::{Hold, MemberId, Profile};

/// How long a round waits before the host may go on.
pub const PATIENCE: Duration = Duration::from_secs(60);
/// How long one who is away keeps a place and a score.
const PLACE_KEPT: Duration = Duration::from_secs(600);
const MOST_LINES: usize = 32;

/// What a host needs after a crash, beside the view and the round.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Register {
    opening: Opening,
    passes: Vec<(MemberId, Pass)>,
    last_id: u32,
}

pub struct Host {
    pub register: Register,
    /// In milliseconds since 1970, when the time was zero.
    epoch: u64,
    lines: Vec<Line>,
    last_round: Option<Round>,
    paused_by: Option<MemberId>,
    stall: Stall,
    away_since: Vec<(MemberId, Duration)>,
    /// After a crash, until the round runs again, guests may have batches that the host has lost.
    is_recovering: bool,
    /// So that even those who only watch have time to come back with them.
    awaits_all_until: Duration,
}

/// How long the round has stood still.
struct Stall {
    /// The slowest seat's.
    clock: Duration,
    since: Duration,
    /// One who comes back gets the time to play on, but only once, or they could hold the round for ever.
    has_been_forgiven: bool,
}

impl Stall {
    fn new(clock: Duration, since: Duration) -> Self {
        Self { clock, since, has_been_forgiven: false }
    }
}

impl Register {
    pub fn new(opening: Opening) -> Self {
        Self { opening, passes: Vec::new(), last_id: 0 }
    }

    pub fn passes(&self) -> Vec<Pass> {
        self.passes.iter().map(|&(_, pass)| pass).collect()
    }
}

impl Host {
    pub fn new(table: &Table, register: Register, epoch: u64) -> Self {
        Self {
            register,
            epoch,
            lines: Vec::new(),
            last_round: None,
            paused_by: None,
            stall: Stall::new(Duration::ZERO, table.now),
            away_since: Vec::new(),
            is_recovering: table.open_round().is_some(),
            awaits_all_until: table.now + 2 * SILENCE,
        }
    }

    pub fn handle(&mut self, table: &mut Table, input: Input) {
        match input {
            Input::Opened(id) if self.lines.len() >= MOST_LINES => {
                table.orders.push(Order::Close(id))
            }
            Input::Opened(id) => {
                self.lines.push(Line::new(id, table.now));
                table.send(id, Message::Version(Version::ours()));
            }
            Input::Received(id, message) => {
                let Some(place) = self.lines.iter().position(|line| line.id == id) else { return };
                if self.receive(table, place, message).is_none() {
                    self.hang_up(table, |line| line.id == id);
                }
            }
            Input::Closed(id) => self.lines.retain(|line| line.id != id),
            Input::Failed(trouble) => table.trouble = Some(trouble),
            Input::Reachable => _ = table.trouble.take_if(|it| *it == Trouble::NoRelay),
        }
    }

    pub fn grant(&mut self, table: &mut Table, member: MemberId, wish: Wish) {
        table.view.grant(member, wish);
        let is_seated = table.open_round().is_some_and(|it| it.setup.seat_of(member).is_some());
        if let Wish::Pause(is_on) = wish
            && (is_seated || member == MemberId::HOST)
        {
            self.paused_by = is_on.then_some(member);
        }
    }

    pub fn change(&mut self, table: &mut Table, change: Change) {
        match change {
            Change::Terms(terms) => table.view.terms = terms,
            Change::Handicap(member, rows) => table.view.set_handicap(member, rows),
            Change::AddComputer(level) => {
                _ = table.view.admit(self.new_id(), Profile::new("", Some(level)), true)
            }
            Change::Remove(MemberId::HOST) => return,
            Change::Remove(member) => self.remove(table, member, Exit::Absent),
            Change::GoOn => return self.go_on(table),
        }
        table.view.clear_ready();
    }

    /// When the host may go on without those that the round waits for, unless it moves meanwhile.
    pub fn may_go_on_at(&self, table: &Table) -> Option<Duration> {
        table.open_round().filter(|_| self.paused_by.is_none()).map(|_| self.stall.since + PATIENCE)
    }

    pub fn settle(&mut self, table: &mut Table) {
        let now = table.now;
        self.hang_up(table, |line| now >= line.heard_at + SILENCE);
        self.note_who_is_there(table);
        if table.open_round().is_none() {
            self.between_rounds(table);
        }
        self.note_hold(table);
        for line in &mut self.lines {
            line.send_due(table, self.last_round.as_ref());
        }
    }

    pub fn deadline(&self, table: &Table) -> Option<Duration> {
        let lines =
            self.lines.iter().filter_map(|line| line.deadline(table, self.last_round.as_ref()));
        let patience = self.away_since.iter().map(|&(_, since)| since + PLACE_KEPT);
        let recovery = self.is_recovering.then_some(self.awaits_all_until);
        lines
            .chain(
                patience
                    .chain(self.may_go_on_at(table))
                    .chain(recovery)
                    .filter(|&at| at > table.now),
            )
            .min()
    }

    pub fn close(&mut self, table: &mut Table) {
        table.break_off();
        for line in &mut self.lines {
            line.send_rest(table);
            table.send(line.id, Message::Bye);
        }
        self.hang_up(table, |_| true);
        table.end = Some(End::Left);
    }
}

/// Messages. `None` means that the line is to be closed.
impl Host {
    fn receive(&mut self, table: &mut Table, place: usize, message: Message) -> Option<()> {
        let line = &mut self.lines[place];
        line.messages.spend(table.now).then_some(())?;
        let Some(member) = line.member else {
            return match message {
                Message::Version(version) if version == Version::ours() => {
                    line.has_our_version = true;
                    Some(())
                }
                Message::Version(version) => {
                    let is_older = version < Version::ours();
                    table.trouble =
                        Some(if is_older { Trouble::GuestIsOlder } else { Trouble::GuestIsNewer });
                    None
                }
                Message::Hello { pass, profile, have } if line.has_our_version => {
                    let id = line.id;
                    self.welcome(table, id, pass, profile, have)
                }
                _ => None,
            };
        };
        line.heard_at = table.now;
        match message {
            Message::Wish(wish) => self.grant(table, member, wish),
            Message::Pong(time) => note_round_trip(table, member, time),
            Message::Batches { round, batches } if round == table.view.round => {
                for entry in batches {
                    line.feed.as_mut()?.note_received(&entry);
                    take(table, member, entry, self.is_recovering).ok()?;
                }
            }
            Message::Batches { .. } => {}
            Message::Bye => self.remove(table, member, Exit::GaveUp),
            _ => return None,
        }
        Some(())
    }

    fn welcome(
        &mut self,
        table: &mut Table,
        id: LineId,
        pass: Pass,
        profile: Profile,
        have: Option<Have>,
    ) -> Option<()> {
        let known = self.register.passes.iter().find(|(_, known)| *known == pass);
        // What one who has been removed still has of a round may not be what it came to.
        let have = have.filter(|_| known.is_some());
        let Some(member) =
            known.map(|&(member, _)| member).or_else(|| self.admit(table, pass, profile))
        else {
            table.send(id, Message::Refused(Refusal::Full));
            return None;
        };
        self.hang_up(table, |line| line.member == Some(member));
        let mut rounds = table.round.iter().chain(&self.last_round);
        let round = have.and_then(|have| rounds.find(|round| round.setup.number == have.round));
        let line = self.lines.iter_mut().find(|line| line.id == id)?;
        (line.member, line.feed) = (Some(member), round.and(have).map(Feed::after));
        let have = round.map(Round::have);
        table.trouble = None;
        table.send(id, Message::Welcome { member, have });
        Some(())
    }

    fn admit(&mut self, table: &mut Table, pass: Pass, profile: Profile) -> Option<MemberId> {
        let member = self.new_id();
        table.view.admit(member, profile, false)?;
        self.register.passes.push((member, pass));
        self.tell_of_passes(table);
        Some(member)
    }

    fn remove(&mut self, table: &mut Table, member: MemberId, exit: Exit) {
        if let Some(seat) = table.round.as_ref().and_then(|round| round.setup.seat_of(member)) {
            table.put_out(seat, exit);
        }
        for line in self.lines.iter().filter(|line| line.member == Some(member)) {
            table.send(line.id, Message::Refused(Refusal::Removed));
        }
        self.hang_up(table, |line| line.member == Some(member));
        table.view.members.retain(|other| other.id != member);
        self.register.passes.retain(|&(other, _)| other != member);
        self.tell_of_passes(table);
    }

    fn new_id(&mut self) -> MemberId {
        self.register.last_id = self.register.last_id.wrapping_add(1).max(1);
        MemberId(self.register.last_id)
    }

    fn tell_of_passes(&self, table: &mut Table) {
        table.orders.push(Order::Admit(self.register.passes()));
    }

    fn hang_up(&mut self, table: &mut Table, is_meant: impl Fn(&Line) -> bool) {
        let closed = self.lines.extract_if(.., |line| is_meant(line));
        table.orders.extend(closed.map(|line| Order::Close(line.id)));
    }
}

/// The course of the rounds.
impl Host {
    fn note_who_is_there(&mut self, table: &mut Table) {
        let round = table.round.as_ref().filter(|round| !round.is_over());
        for member in table.view.members.iter_mut().filter(|member| !member.is_at_host) {
            let line = self.lines.iter().find(|line| line.member == Some(member.id));
            member.is_present =
                line.is_some_and(|line| round.is_none_or(|it| has_sent_all(line, it)));
            member.is_ready &= line.is_some();
            if line.is_none() && self.away_since.iter().all(|&(away, _)| away != member.id) {
                self.away_since.push((member.id, table.now));
            }
        }
        let is_away = |id| table.view.member(id).is_some_and(|member| !member.is_present);
        self.away_since.retain(|&(id, _)| is_away(id));
    }

    fn between_rounds(&mut self, table: &mut Table) {
        (self.paused_by, self.is_recovering) = (None, false);
        if let Some(round) = &table.round {
            table.view.count(round);
        }
        let gone: Vec<_> =
            self.away_since.extract_if(.., |(_, since)| table.now >= *since + PLACE_KEPT).collect();
        for (member, _) in gone {
            self.remove(table, member, Exit::Absent);
        }
        let date = self.epoch + table.now.as_millis() as u64;
        let setup = table.view.next_round(&self.register.opening, date);
        if let Some(round) = setup.and_then(|setup| Round::new(setup, table.read_rules)) {
            table.view.begin_round();
            self.last_round = table.begin(round);
            self.stall = Stall::new(Duration::ZERO, table.now);
        }
    }

    fn note_hold(&mut self, table: &mut Table) {
        let was_waiting = matches!(table.view.hold, Some(Hold::WaitingFor(_)));
        self.paused_by.take_if(|&mut id| !table.view.member(id).is_some_and(|it| it.is_present));
        let awaits_all = self.is_recovering && table.now < self.awaits_all_until;
        let away = table.view.members.iter().find(|member| awaits_all && !member.is_present);
        let absent =
            absent_seats(table).first().map(|&(_, member)| member).or(away.map(|it| it.id));
        table.view.hold = self.paused_by.map(Hold::PausedBy).or(absent.map(Hold::WaitingFor));
        self.is_recovering &= absent.is_some();
        let Some(state) = table.open_round().map(Round::state) else { return };
        let slowest = state.living().map(|seat| state.game(seat).clock()).min().unwrap_or_default();
        if slowest != self.stall.clock || self.paused_by.is_some() {
            self.stall = Stall::new(slowest, table.now);
        } else if was_waiting && absent.is_none() && !self.stall.has_been_forgiven {
            self.stall = Stall { has_been_forgiven: true, ..Stall::new(slowest, table.now) };
        }
    }

    /// One who is there, but does not play on, is as good as absent.
    fn go_on(&mut self, table: &mut Table) {
        let Some(round) =
            table.open_round().filter(|_| self.may_go_on_at(table) <= Some(table.now))
        else {
            return;
        };
        let mut seats: Vec<_> = absent_seats(table).into_iter().map(|(seat, _)| seat).collect();
        if seats.is_empty() {
            let far =
                round.state().living().filter(|seat| !round.setup.seats[seat.index()].is_at_host);
            seats.extend(far.min_by_key(|&seat| round.state().game(seat).clock()));
        }
        for seat in seats {
            table.put_out(seat, Exit::Absent);
        }
        self.stall.since = table.now;
    }
}

fn absent_seats(table: &Table) -> Vec<(Seat, MemberId)> {
    let Some(round) = table.open_round() else { return Vec::new() };
    let living = round.state().living().map(|seat| (seat, round.setup.seats[seat.index()].member));
    living
        .filter(|&(_, id)| !table.view.member(id).is_some_and(|member| member.is_present))
        .collect()
}

/// Whether the host has every batch of the round that the guest has said it has.
fn has_sent_all(line: &Line, round: &Round) -> bool {
    let Some(feed) = line.feed.as_ref().filter(|feed| feed.have.round == round.setup.number) else {
        return true;
    };
    round.state().living().all(|seat| feed.have.counts[seat.index()] <= round.count(seat))
}

/// A batch that is not its sender's to send.
struct Forged;

/// A foul in the sender's own seat puts that out, and is no error.
fn take(
    table: &mut Table,
    from: MemberId,
    entry: Numbered,
    is_recovering: bool,
) -> Result<(), Forged> {
    let (round, Numbered { number, batch }) = (table.round.as_ref().ok_or(Forged)?, entry);
    let seat = batch.seat;
    if !round.state().is_living(seat) || number < round.count(seat) {
        return Ok(());
    }
    let is_next = number == round.count(seat);
    if round.setup.seat_of(from) != Some(seat) {
        return if is_recovering && is_next {
            table.add(batch).or(Err(Forged))
        } else {
            Err(Forged)
        };
    }
    if !is_next || (batch.is_ruling() && !is_recovering) || table.add(batch).is_err() {
        table.put_out(seat, Exit::Foul);
    }
    Ok(())
}

/// Small changes are not worth a message to everyone.
fn note_round_trip(table: &mut Table, member: MemberId, sent_at: u64) {
    let millis = (table.now.as_millis() as u64).saturating_sub(sent_at).clamp(1, 9999) as u32;
    if let Some(member) = table.view.member_mut(member)
        && (member.round_trip_ms == 0 || millis.abs_diff(member.round_trip_ms) > 10 + millis / 4)
    {
        member.round_trip_ms = millis;
    }
}

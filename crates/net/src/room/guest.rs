//! A guest's side of the protocol.

use std::cmp::Ordering;
use std::time::Duration;

use skyblue_engine::Rules;

use super::allowance::Allowance;
use super::feed::Feed;
use super::round::Round;
use super::table::{End, SILENCE, Table};
use crate::message::{Have, Input, LineId, Message, Numbered, Order, Pass, Trouble, Version};
use crate::view::{MemberId, Profile, RoundSetup, View};

/// For the first welcome. A command must fail within ten seconds.
const LONGEST_WAIT: Duration = Duration::from_secs(9);

pub struct Guest {
    pub pass: Pass,
    profile: Profile,
    line: Option<HostLine>,
    /// Until the first welcome.
    gives_up_at: Option<Duration>,
    rounds: Allowance,
}

struct HostLine {
    id: LineId,
    heard_at: Duration,
    feed: Option<Feed>,
    is_welcome: bool,
    /// The host sends a view only after every batch that was missing.
    has_view: bool,
}

impl Guest {
    /// One who returns keeps trying.
    pub fn new(pass: Pass, profile: Profile, is_returning: bool, now: Duration) -> Self {
        let gives_up_at = (!is_returning).then_some(now + LONGEST_WAIT);
        Self {
            pass,
            profile,
            line: None,
            gives_up_at,
            rounds: Allowance::new(Duration::from_secs(1), 20),
        }
    }

    pub fn has_been_welcome(&self) -> bool {
        self.gives_up_at.is_none()
    }

    pub fn is_in_touch(&self) -> bool {
        self.line.as_ref().is_some_and(|line| line.has_view)
    }

    pub fn send(&self, table: &mut Table, message: Message) {
        if let Some(line) = self.line.as_ref().filter(|line| line.is_welcome) {
            table.send(line.id, message);
        }
    }

    pub fn handle(&mut self, table: &mut Table, input: Input) {
        let current = self.line.as_ref().map(|line| line.id);
        match input {
            Input::Opened(id) => {
                self.hang_up(table);
                let heard_at = table.now;
                self.line =
                    Some(HostLine { id, heard_at, feed: None, is_welcome: false, has_view: false });
                let have = table.round.as_ref().map(Round::have);
                table.send(id, Message::Version(Version::ours()));
                table.send(
                    id,
                    Message::Hello { pass: self.pass, profile: self.profile.clone(), have },
                );
            }
            Input::Received(id, message) if Some(id) == current => {
                if let Err(end) = self.receive(table, message) {
                    self.end(table, end);
                }
            }
            Input::Closed(id) if Some(id) == current => self.line = None,
            // To one who has been in, a wrong code means that another room has taken its place.
            Input::Failed(Trouble::WrongCode) if self.has_been_welcome() => {
                self.end(table, End::HostLeft)
            }
            Input::Failed(trouble) if self.has_been_welcome() => table.trouble = Some(trouble),
            Input::Failed(trouble) => self.end(table, End::Failed(trouble)),
            Input::Received(..) | Input::Closed(_) | Input::Reachable => {}
        }
    }

    pub fn settle(&mut self, table: &mut Table) {
        if self.gives_up_at.is_some_and(|at| table.now >= at) {
            return self.end(table, End::Failed(Trouble::NoAnswer));
        }
        let Some(line) = &mut self.line else { return };
        if table.now >= line.heard_at + SILENCE {
            return self.hang_up(table);
        }
        let feeding = line.feed.as_mut().zip(table.round.as_ref());
        if let Some(message) = feeding.and_then(|(feed, round)| feed.next_if_due(round, table.now))
        {
            table.send(line.id, message);
        }
    }

    pub fn deadline(&self, table: &Table) -> Option<Duration> {
        let line = self.line.as_ref();
        let feed = line.and_then(|line| line.feed.as_ref()?.deadline(table.round.as_ref()?));
        [self.gives_up_at, line.map(|line| line.heard_at + SILENCE), feed]
            .into_iter()
            .flatten()
            .min()
    }

    pub fn end(&mut self, table: &mut Table, end: End) {
        self.send_rest(table);
        self.send(table, Message::Bye);
        self.hang_up(table);
        table.break_off();
        table.end = Some(end);
    }

    /// So that what follows does not overtake a batch.
    pub fn send_rest(&mut self, table: &mut Table) {
        let Some(HostLine { id, feed: Some(feed), .. }) = &mut self.line else { return };
        while let Some(message) = table.round.as_ref().and_then(|round| feed.next(round)) {
            table.send(*id, message);
        }
    }

    fn hang_up(&mut self, table: &mut Table) {
        table.orders.extend(self.line.take().map(|line| Order::Close(line.id)));
    }

    fn receive(&mut self, table: &mut Table, message: Message) -> Result<(), End> {
        let Some(line) = &mut self.line else { return Ok(()) };
        line.heard_at = table.now;
        match message {
            Message::Version(version) => match version.cmp(&Version::ours()) {
                Ordering::Less => return Err(End::HostIsOlder),
                Ordering::Greater => return Err(End::HostIsNewer),
                Ordering::Equal => {}
            },
            Message::Refused(refusal) => return Err(End::Refused(refusal)),
            Message::Bye => return Err(End::HostLeft),
            Message::Welcome { member, have } if !line.is_welcome && member != MemberId::HOST => {
                line.welcome(table, member, have);
                self.gives_up_at = None;
                table.orders.push(Order::Admit(vec![self.pass]));
            }
            _ if !line.is_welcome => return Err(End::HostBrokeRules),
            Message::Ping(time) => table.send(line.id, Message::Pong(time)),
            Message::View(view) => line.show(table, view)?,
            Message::Round(setup) if self.rounds.spend(table.now) => line.begin(table, setup)?,
            Message::Batches { round, batches } => {
                let feed = line.feed.as_mut().filter(|feed| feed.have.round == round);
                let feed = feed.ok_or(End::HostBrokeRules)?;
                for entry in batches {
                    take(table, feed, entry)?;
                }
            }
            _ => return Err(End::HostBrokeRules),
        }
        Ok(())
    }
}

impl HostLine {
    fn welcome(&mut self, table: &mut Table, member: MemberId, have: Option<Have>) {
        let number = table.round.as_ref().map(|round| round.setup.number);
        self.feed = have.filter(|have| Some(have.round) == number).map(Feed::after);
        if self.feed.is_none() {
            table.break_off();
        }
        (self.is_welcome, table.me, table.trouble) = (true, member, None);
    }

    fn show(&mut self, table: &mut Table, view: View) -> Result<(), End> {
        if !view.is_within_limits() {
            return Err(End::HostBrokeRules);
        }
        if let Some(text) = view.terms.rules.as_ref().filter(|_| view.terms != table.view.terms) {
            (table.read_rules)(text).filter(Rules::suits_a_match).ok_or(End::BadRules)?;
        }
        (table.view, self.has_view) = (view, true);
        Ok(())
    }

    fn begin(&mut self, table: &mut Table, setup: RoundSetup) -> Result<(), End> {
        let round = Round::new(setup, table.read_rules).ok_or(End::BadRules)?;
        table.break_off();
        self.feed = Some(Feed::from_start(&round));
        table.begin(round);
        Ok(())
    }
}

fn take(table: &mut Table, feed: &mut Feed, entry: Numbered) -> Result<(), End> {
    let round = table.round.as_mut().ok_or(End::HostBrokeRules)?;
    feed.note_received(&entry);
    let seat = entry.batch.seat;
    match entry.number.cmp(&round.count(seat)) {
        Ordering::Greater => return Err(End::HostBrokeRules),
        Ordering::Equal => {}
        Ordering::Less => {
            // Only a seat of its own can be further on here than at the host.
            let is_own = round.setup.seat_of(table.me) == Some(seat);
            if !is_own || !entry.batch.is_ruling() || round.log().contains(&entry) {
                return Ok(());
            }
            round.cut(seat, entry.number);
            feed.start_again();
        }
    }
    table.add(entry.batch).or(Err(End::HostBrokeRules))
}

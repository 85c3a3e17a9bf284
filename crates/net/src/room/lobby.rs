//! What the host decides: who is in the room, on what terms, and when a round begins.

use serde::{Deserialize, Serialize};
use skyblue_engine::{Level, MOST_HANDICAP};

use super::round::Round;
use crate::message::Wish;
use crate::view::{Member, MemberId, Profile, RoundSetup, Seated, Terms, View};

/// What only the host may do.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Change {
    Terms(Terms),
    Handicap(MemberId, u8),
    AddComputer(Level),
    Remove(MemberId),
    /// Puts out those that the round has waited for long enough.
    GoOn,
}

/// What a room is opened with.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Opening {
    pub least_seats: usize,
    /// It goes up by one for each round.
    pub first_seed: u64,
}

impl View {
    /// `None` if the room is full. Whoever finds no seat watches.
    pub(super) fn admit(&mut self, id: MemberId, profile: Profile, is_at_host: bool) -> Option<()> {
        let is_watching = !self.has_free_seat();
        if is_watching && (is_at_host || !self.has_room_to_watch()) {
            return None;
        }
        let profile = Profile::new(&profile.name, profile.computer);
        let member = Member { id, profile, is_at_host, is_watching, ..Member::default() };
        let is_ready = member.is_added_computer();
        self.members.push(Member { is_ready, is_present: is_at_host, ..member });
        Some(())
    }

    pub(super) fn grant(&mut self, id: MemberId, wish: Wish) {
        let (edition, can_play, can_watch) =
            (self.edition, self.has_free_seat(), self.has_room_to_watch());
        let Some(member) = self.member_mut(id) else { return };
        match wish {
            Wish::Ready(for_edition) => {
                member.is_ready |= for_edition == edition && !member.is_watching
            }
            Wish::Unready => member.is_ready = false,
            Wish::Watch(true) if can_watch => (member.is_watching, member.is_ready) = (true, false),
            Wish::Watch(false) if can_play => member.is_watching = false,
            Wish::Watch(_) | Wish::Pause(_) => {}
        }
    }

    pub(super) fn set_handicap(&mut self, id: MemberId, rows: u8) {
        if let Some(member) = self.member_mut(id) {
            member.handicap = rows.min(MOST_HANDICAP);
        }
    }

    pub(super) fn clear_ready(&mut self) {
        self.edition = self.edition.wrapping_add(1);
        for member in &mut self.members {
            member.is_ready = member.is_added_computer();
        }
    }

    /// Once all the players who are there are ready. Computers do not start one by themselves.
    pub(super) fn next_round(&self, opening: &Opening, date: u64) -> Option<RoundSetup> {
        let players: Vec<_> = self.players().filter(|member| member.is_present).collect();
        let can_begin = players.len() >= opening.least_seats.max(2)
            && players.iter().all(|member| member.is_ready)
            && !players.iter().all(|member| member.is_added_computer());
        let is_new_match = self.is_match_decided();
        let seated = |member: &&Member| Seated {
            member: member.id,
            profile: member.profile.clone(),
            is_at_host: member.is_at_host,
            handicap: member.handicap,
            wins: if is_new_match { 0 } else { member.wins },
        };
        can_begin.then(|| RoundSetup {
            number: self.round + 1,
            date,
            seed: opening.first_seed.wrapping_add(self.round.into()),
            terms: self.terms.clone(),
            seats: players.iter().map(seated).collect(),
        })
    }

    pub(super) fn begin_round(&mut self) {
        if self.is_match_decided() {
            self.members.iter_mut().for_each(|member| member.wins = 0);
        }
        self.round += 1;
        self.clear_ready();
    }

    /// However often it is called, a round counts once.
    pub(super) fn count(&mut self, round: &Round) {
        let winner = round.state().winner().map(|seat| &round.setup.seats[seat.index()]);
        if let Some(seated) = winner
            && let Some(member) = self.member_mut(seated.member)
        {
            member.wins = seated.wins.saturating_add(1);
        }
    }

    fn is_match_decided(&self) -> bool {
        let enough = u32::from(self.terms.rounds_to_win);
        enough > 0 && self.members.iter().any(|member| member.wins >= enough)
    }
}

impl Member {
    pub fn is_added_computer(&self) -> bool {
        self.is_at_host && self.id != MemberId::HOST
    }
}

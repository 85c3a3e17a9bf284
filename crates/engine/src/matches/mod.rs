//! A match: a game for each seat, and the garbage between them.
//!
//! Each game has its own clock, and knows nothing of the others. The match only carries attacks to
//! their targets, and says who has outlasted whom.

mod apart;
mod contact;

use std::time::Duration;

use crate::{
    Ending, Event, Exit, Game, MOST_SEATS, Mode, Move, Seat, SeatEvent, SeatMove, Setup,
    next_whole_ms,
};
pub use apart::LONGEST_LEAD;
use contact::Contact;

/// When an attack reaches its target.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Delivery {
    /// In the instant of the attack, as at one screen.
    AtOnce,
    /// When the target plays [`Move::Take`], as between machines.
    ByMove,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Match {
    states: Vec<SeatState>,
    delivery: Delivery,
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct SeatState {
    game: Game,
    /// Its next attack goes to the first living opponent after this seat.
    last_target: Seat,
    /// One for each seat. They are used only where delivery is by a move.
    contacts: Vec<Contact>,
    last_attacker: Option<Seat>,
    exit: Option<Exit>,
}

impl Match {
    pub fn new(setup: Setup) -> Self {
        let handicaps = &setup.handicap[..setup.seats()];
        let game = |&rows: &u8| Game::with_handicap(setup.rules(), setup.seed, rows);
        let delivery =
            if setup.mode == Mode::Network { Delivery::ByMove } else { Delivery::AtOnce };
        Self::seating(handicaps.iter().map(game), delivery)
    }

    pub fn alone(game: Game) -> Self {
        Self::seating([game], Delivery::AtOnce)
    }

    /// `None` unless there are two to six games, each with the goal of outlasting the others.
    #[cfg(test)]
    pub fn of(games: Vec<Game>, delivery: Delivery) -> Option<Self> {
        let is_match = games.iter().all(|game| game.rules().is_match());
        (is_match && (2..=MOST_SEATS).contains(&games.len()))
            .then(|| Self::seating(games, delivery))
    }

    fn seating(games: impl IntoIterator<Item = Game>, delivery: Delivery) -> Self {
        let contacts = if delivery == Delivery::ByMove { MOST_SEATS } else { 0 };
        let contacts = vec![Contact::default(); contacts];
        let state = |(seat, game)| SeatState {
            game,
            last_target: seat,
            contacts: contacts.clone(),
            last_attacker: None,
            exit: None,
        };
        Self { states: Seat::all(MOST_SEATS).zip(games).map(state).collect(), delivery }
    }

    pub fn seats(&self) -> impl ExactSizeIterator<Item = Seat> + Clone + use<> {
        Seat::all(self.states.len())
    }

    /// Frees the memory of all but so many locks that could be undone. After 0, none are kept.
    pub fn limit_undo(&mut self, locks: usize) {
        for state in &mut self.states {
            state.game.limit_undo(locks);
        }
    }

    pub fn is_solo(&self) -> bool {
        self.states.len() == 1
    }

    pub fn game(&self, seat: Seat) -> &Game {
        &self.states[seat.index()].game
    }

    pub fn first(&self) -> &Game {
        self.game(Seat::FIRST)
    }

    fn games(&self) -> impl Iterator<Item = &Game> {
        self.states.iter().map(|state| &state.game)
    }

    /// That of the board that is furthest on.
    pub fn clock(&self) -> Duration {
        self.games().map(Game::clock).max().unwrap_or_default()
    }

    /// The first seat's, once every board has ended.
    pub fn ending(&self) -> Option<Ending> {
        self.first().ending().filter(|_| self.living().next().is_none())
    }

    /// The seat that has outlasted the others by the game's time, once that is known.
    pub fn winner(&self) -> Option<Seat> {
        if self.delivery == Delivery::ByMove {
            let [last] = self.last_standing()[..] else { return None };
            return (!self.has_outlasted_only_silence(last)).then_some(last);
        }
        let has_won = |&seat: &Seat| self.game(seat).ending() == Some(Ending::Won);
        let lasted = |seat| (has_won(&seat), self.end_of(seat));
        let outlasts_all =
            |&seat: &Seat| self.seats().all(|other| other == seat || lasted(other) < lasted(seat));
        self.seats().find(outlasts_all).filter(|_| self.is_played_out())
    }

    pub fn is_draw(&self) -> bool {
        if self.delivery == Delivery::ByMove {
            let has_topped_out = |seat: &&Seat| self.game(**seat).ending() == Some(Ending::TopOut);
            return self.last_standing().iter().filter(has_topped_out).count() > 1;
        }
        self.is_played_out() && self.winner().is_none()
    }

    fn is_played_out(&self) -> bool {
        let is_out = |game: &Game| matches!(game.ending(), Some(Ending::Won | Ending::TopOut));
        !self.is_solo() && self.games().all(is_out)
    }

    /// Whether no piece was ever placed.
    pub fn is_blank(&self) -> bool {
        self.games().all(Game::is_blank)
    }

    /// When anything that a board shows next changes by itself.
    pub fn deadline(&self) -> Option<Duration> {
        let deadlines = |seat| {
            let game = self.game(seat);
            [game.deadline(), game.next_ripening(), self.victory_at(seat)]
        };
        self.living().flat_map(deadlines).flatten().min()
    }

    /// Brings every board to `time`. They take turns by their deadlines, so that each attack is
    /// sent at its own time. Of two that are due in the same instant, the left goes first.
    pub fn advance_to(&mut self, time: Duration) -> Vec<SeatEvent> {
        let mut events = Vec::new();
        self.advance_with(time, |event| events.push(event));
        events
    }

    /// The same, with no list. To play a record again takes millions of calls.
    pub fn advance_with(&mut self, time: Duration, mut on_event: impl FnMut(SeatEvent)) {
        if let [alone] = &mut self.states[..] {
            let seat = Seat::FIRST;
            return alone.game.advance_with(time, &mut |event| on_event(SeatEvent { seat, event }));
        }
        self.advance_by_turns(time).into_iter().for_each(on_event);
    }

    fn advance_by_turns(&mut self, time: Duration) -> Vec<SeatEvent> {
        let mut all = Vec::new();
        while let Some((seat, due)) = self.next_due()
            && due <= time
        {
            self.wait_until(due);
            all.extend(self.advance_seat_to(seat, due));
        }
        for seat in self.seats() {
            all.extend(self.advance_seat_to(seat, time));
        }
        all
    }

    /// Brings one board to `time`, and leaves the clocks of the others where they are.
    pub fn advance_seat_to(&mut self, seat: Seat, time: Duration) -> Vec<SeatEvent> {
        let (contested, victory) = (self.while_contested(seat, time), self.victory_at(seat));
        let game = &mut self.states[seat.index()].game;
        let mut events = game.advance_to(contested);
        if let Some(victory) = victory
            && time > contested
        {
            events.extend(game.win_at(victory));
        }
        self.pass_on(seat, events)
    }

    /// A refused move gives `None`, and changes nothing.
    pub fn play(&mut self, made: SeatMove) -> Option<Vec<SeatEvent>> {
        let mut events = Vec::new();
        self.play_with(made, |event| events.push(event))?;
        Some(events)
    }

    /// The same, with no list.
    pub fn play_with(&mut self, made: SeatMove, mut on_event: impl FnMut(SeatEvent)) -> Option<()> {
        let (SeatMove { seat, action }, is_solo) = (made, self.is_solo());
        let game = &mut self.states.get_mut(seat.index())?.game;
        if is_solo {
            return game.play_with(action, &mut |event| on_event(SeatEvent { seat, event }));
        }
        let events = match action {
            Move::Take(_) | Move::Leave(_) => self.play_apart(seat, action)?,
            _ => game.play(action)?,
        };
        self.pass_on(seat, events).into_iter().for_each(on_event);
        Some(())
    }

    /// Whom a seat's next attack goes to: its opponents in turn, but for those that it knows are out.
    pub fn target_of(&self, from: Seat) -> Option<Seat> {
        let SeatState { last_target, contacts, .. } = &self.states[from.index()];
        let is_in = |seat: Seat| match self.delivery {
            Delivery::AtOnce => self.is_living(seat),
            Delivery::ByMove => !contacts[seat.index()].is_known_out,
        };
        let opponents = || self.seats().filter(|&seat| seat != from && is_in(seat));
        opponents().find(|seat| seat.index() > last_target.index()).or_else(|| opponents().next())
    }

    /// A board that has outlasted the others so far wins all the same.
    pub fn abandon(&mut self) {
        let victory = self.living().find_map(|seat| self.victory_at(seat));
        if let Some(victory) = victory {
            self.advance_to(victory);
        }
        for state in &mut self.states {
            state.game.abandon();
        }
    }

    /// A seat that the match does not have is not.
    pub fn is_living(&self, seat: Seat) -> bool {
        self.states.get(seat.index()).is_some_and(|state| state.game.ending().is_none())
    }

    pub fn living(&self) -> impl Iterator<Item = Seat> {
        self.seats().filter(|&seat| self.is_living(seat))
    }

    fn next_due(&self) -> Option<(Seat, Duration)> {
        let deadlines = self.seats().filter_map(|seat| Some((seat, self.game(seat).deadline()?)));
        deadlines.min_by_key(|&(_, due)| due)
    }

    fn wait_until(&mut self, time: Duration) {
        for seat in self.seats() {
            let time = self.while_contested(seat, time);
            self.states[seat.index()].game.wait_until(time);
        }
    }

    /// What has just happened on one board, and then what that does to the others.
    fn pass_on(&mut self, seat: Seat, events: Vec<Event>) -> Vec<SeatEvent> {
        let mut answers = Vec::new();
        for event in &events {
            match event {
                Event::Locked(lock) if lock.sent() > 0 => {
                    answers.extend(self.send(seat, lock.sent(), lock.at))
                }
                Event::Ended(_) if self.delivery == Delivery::ByMove => self.post_end(seat),
                _ => {}
            }
        }
        answers.extend(self.crown_survivor());
        with_seat(seat, events).chain(answers).collect()
    }

    fn send(&mut self, from: Seat, rows: u32, at: Duration) -> Option<SeatEvent> {
        let target = self.target_of(from)?;
        self.states[from.index()].last_target = target;
        if self.delivery == Delivery::ByMove {
            self.post_attack(from, target, rows, at);
            return None;
        }
        self.states[target.index()].game.receive(rows);
        Some(SeatEvent { seat: target, event: Event::Attacked(rows) })
    }

    /// Of a board that has ended. Where there are draws, only its millisecond counts.
    fn end_of(&self, seat: Seat) -> Duration {
        let game = self.game(seat);
        let has_draws = game.rules().has_draws() || self.delivery == Delivery::ByMove;
        if has_draws { next_whole_ms(game.clock()) } else { game.clock() }
    }

    /// When the last of a seat's opponents ended, once they all have. Apart, it must take that news.
    fn time_to_outlast(&self, seat: Seat) -> Option<Duration> {
        if self.delivery == Delivery::ByMove || self.living().any(|living| living != seat) {
            return None;
        }
        self.seats().filter(|&other| other != seat).map(|other| self.end_of(other)).max()
    }

    /// Where there are draws, the last board must first live through the others' last millisecond.
    fn victory_at(&self, seat: Seat) -> Option<Duration> {
        let wait = Duration::from_millis(self.game(seat).rules().has_draws().into());
        Some(self.time_to_outlast(seat)? + wait)
    }

    /// Nothing happens on the last board after the others have ended.
    fn while_contested(&self, seat: Seat, time: Duration) -> Duration {
        self.time_to_outlast(seat).map_or(time, |enough| time.min(enough))
    }

    fn crown_survivor(&mut self) -> Vec<SeatEvent> {
        let has_outlasted =
            |&seat: &Seat| self.victory_at(seat).is_some_and(|at| self.game(seat).clock() >= at);
        let Some(seat) = self.living().find(has_outlasted) else { return Vec::new() };
        let game = &mut self.states[seat.index()].game;
        with_seat(seat, game.win_at(game.clock())).collect()
    }
}

fn with_seat(seat: Seat, events: Vec<Event>) -> impl Iterator<Item = SeatEvent> {
    events.into_iter().map(move |event| SeatEvent { seat, event })
}

//! One round as every machine checks it: its batches, and the match that they come to.

use skyblue_engine::{Batch, Exit, Foul, MOST_SEATS, Match, Mode, Rules, Seat, Setup};

use crate::message::{Have, Numbered};
use crate::view::RoundSetup;

/// Reads the text of a rules file. `None` if it is refused.
pub type ReadRules = fn(&str) -> Option<Rules>;

const LONGEST_MOVES: usize = 2000;
/// A seat may make a move each millisecond, and a batch each ten, and this many more.
const SPARE: u32 = 1000;
/// In bytes, for all seats. It is many hours of play.
const LARGEST_ROUND: usize = 64 << 20;

pub struct Round {
    pub setup: RoundSetup,
    pub game_setup: Setup,
    state: Match,
    /// In the order in which they were played here, so each comes after all that it rests on.
    log: Vec<Numbered>,
    spent: [Spent; MOST_SEATS],
}

#[derive(Clone, Copy, Default)]
struct Spent {
    batches: u32,
    moves: u32,
    bytes: usize,
}

impl Round {
    /// `None` unless it can be played.
    pub(crate) fn new(setup: RoundSetup, read_rules: ReadRules) -> Option<Self> {
        if !setup.is_within_limits() {
            return None;
        }
        let handicaps: Vec<_> = setup.seats.iter().map(|seated| seated.handicap).collect();
        let mut game_setup = Setup::new(Mode::Network, setup.seed)
            .with_seats(setup.seats.len())
            .with_handicap(&handicaps)
            .with_rounds_to_win(setup.terms.rounds_to_win);
        if let Some(text) = &setup.terms.rules {
            game_setup = game_setup.with_rules(&read_rules(text).filter(Rules::suits_a_match)?);
        }
        let state = Match::new(game_setup);
        Some(Self { setup, game_setup, state, log: Vec::new(), spent: Default::default() })
    }

    pub fn state(&self) -> &Match {
        &self.state
    }

    pub fn is_over(&self) -> bool {
        self.state.ending().is_some()
    }

    pub(crate) fn log(&self) -> &[Numbered] {
        &self.log
    }

    pub(crate) fn count(&self, seat: Seat) -> u32 {
        self.spent[seat.index()].batches
    }

    pub(crate) fn have(&self) -> Have {
        Have { round: self.setup.number, counts: self.spent.map(|spent| spent.batches) }
    }

    pub(crate) fn exit_batch(&self, seat: Seat, exit: Exit) -> Batch {
        Batch::of_exit(seat, self.state.game(seat), exit)
    }

    /// A foul changes nothing.
    pub(crate) fn add(&mut self, batch: Batch) -> Result<(), Foul> {
        let before = self.spent[batch.seat.index()];
        let spent = Spent {
            batches: before.batches + 1,
            moves: before.moves + batch.moves.split_ascii_whitespace().count() as u32,
            bytes: before.bytes + size_of::<Numbered>() + batch.moves.len(),
        };
        let is_flood = spent.batches.saturating_sub(SPARE) > batch.t / 10
            || spent.moves.saturating_sub(SPARE) > batch.t
            || spent.bytes > LARGEST_ROUND / MOST_SEATS;
        // A seat that has used up everything can still be put out.
        if batch.moves.len() > LONGEST_MOVES || (is_flood && !batch.is_ruling()) {
            return Err(Foul::Flood);
        }
        if let Err(foul) = self.state.play_batch(&batch) {
            self.play_again();
            return Err(foul);
        }
        self.spent[batch.seat.index()] = spent;
        self.log.push(Numbered { number: before.batches, batch });
        Ok(())
    }

    /// Forgets a seat's batches from this number on, which no other machine has had.
    pub(crate) fn cut(&mut self, seat: Seat, number: u32) {
        self.log.retain(|entry| entry.batch.seat != seat || entry.number < number);
        self.play_again();
    }

    fn play_again(&mut self) {
        (self.state, self.spent) = (Match::new(self.game_setup), Default::default());
        for Numbered { batch, .. } in std::mem::take(&mut self.log) {
            if self.add(batch).is_err() {
                return;
            }
        }
    }
}

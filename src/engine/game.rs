//! The game loop, which every mode shares.

use std::time::Duration;

use super::dealer::Dealer;
use super::falling::Falling;
use super::mode::Goal;
use super::rules::TopOut;
use super::tally::Tally;
use super::{Board, Ending, Event, Kind, Lock, Move, Piece, Setup, SetupError, SoftDrop};

const BANNER: Duration = Duration::from_millis(1500);

/// One game, from its first piece to its ending.
///
/// Time is an argument: [`advance_to`](Self::advance_to) runs what is due, and
/// [`deadline`](Self::deadline) says when something next is. How the time is sliced into calls
/// makes no difference.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    setup: Setup,
    clock: Duration,
    board: Board,
    dealer: Dealer,
    tally: Tally,
    phase: Phase,
    soft_drop: Option<SoftDrop>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Phase {
    Falling(Falling),
    Banner { until: Duration },
    Over(Ending),
}

impl Game {
    /// A game on an empty board, with its first piece in play and its clock at zero.
    pub fn new(setup: Setup) -> Self {
        Self::starting(setup, Board::new(setup.area), None)
    }

    /// A game that starts from a given stack and piece. The stack is drawn as
    /// [`Board::picture`] draws it, and a piece's letter may stand for `X`.
    pub fn from_position(
        setup: Setup,
        stack: &[impl AsRef<str>],
        piece: Kind,
    ) -> Result<Self, SetupError> {
        let board = Board::from_picture(setup.area, stack)?;
        if board.picture().iter().any(|row| !row.contains('.')) {
            return Err(SetupError::Stack);
        }
        Ok(Self::starting(setup, board, Some(piece)))
    }

    fn starting(setup: Setup, board: Board, first: Option<Kind>) -> Self {
        let mut game = Self {
            setup,
            clock: Duration::ZERO,
            board,
            dealer: Dealer::new(setup.rule_set(), setup.seed),
            tally: Tally::new(setup),
            phase: Phase::Over(Ending::TopOut),
            soft_drop: None,
        };
        let kind = first.unwrap_or_else(|| game.dealer.deal());
        game.spawn(kind, &mut Vec::new());
        game
    }

    /// When the game next changes by itself, on its own clock.
    pub fn deadline(&self) -> Option<Duration> {
        match self.phase {
            Phase::Falling(falling) => {
                Some(falling.stepped_at.saturating_add(self.step_interval()))
            }
            Phase::Banner { until } => Some(until),
            Phase::Over(_) => None,
        }
    }

    /// Runs everything that is due up to and including `time`. The clock never goes back, and
    /// stops at the ending.
    pub fn advance_to(&mut self, time: Duration) -> Vec<Event> {
        let mut events = Vec::new();
        while let Some(due) = self.deadline().filter(|&due| due <= time) {
            self.clock = self.clock.max(due);
            match self.phase {
                Phase::Falling(falling) => self.step(falling, &mut events),
                Phase::Banner { .. } => {
                    self.board = Board::new(self.setup.area);
                    self.tally.enter_next_stage();
                    self.spawn_next(&mut events);
                }
                Phase::Over(_) => break,
            }
        }
        if self.ending().is_none() {
            self.clock = self.clock.max(time);
        }
        events
    }

    /// Makes a move at the present time. A refused move gives `None`, and changes nothing.
    pub fn play(&mut self, action: Move) -> Option<Vec<Event>> {
        let Phase::Falling(falling) = self.phase else { return None };
        let piece = falling.piece;
        let mut events = Vec::new();
        match action {
            Move::Left | Move::Right => {
                let piece =
                    piece.moved(&self.board, if action == Move::Left { -1 } else { 1 }, 0)?;
                self.phase = Phase::Falling(Falling { piece, ..falling });
            }
            Move::Clockwise | Move::CounterClockwise => {
                let piece = piece.turned(&self.board, action == Move::Clockwise)?;
                self.phase = Phase::Falling(Falling { piece, ..falling });
                events.push(Event::Turned);
            }
            Move::SoftDrop(speed) => {
                self.soft_drop = Some(speed);
                self.step(falling, &mut events);
            }
            Move::SoftDropOff => _ = self.soft_drop.take()?,
            Move::HardDrop => self.lock(piece.dropped(&self.board), &mut events),
        }
        Some(events)
    }

    /// Closes the game with the score that it has, unless it is over already.
    pub fn abandon(&mut self) {
        if self.ending().is_none() {
            self.phase = Phase::Over(Ending::Abandoned);
        }
    }

    fn step_interval(&self) -> Duration {
        let gravity = self.tally.gravity();
        self.soft_drop
            .map_or(gravity, |speed| gravity.min(Duration::from_secs(1) / u32::from(speed.0)))
    }

    fn step(&mut self, falling: Falling, events: &mut Vec<Event>) {
        match falling.piece.moved(&self.board, 0, -1) {
            Some(piece) => self.phase = Phase::Falling(Falling { piece, stepped_at: self.clock }),
            None => self.lock(falling.piece, events),
        }
    }

    fn lock(&mut self, piece: Piece, events: &mut Vec<Event>) {
        let rows = self.board.place(piece);
        let points = self.tally.count_lock(rows.len());
        events.push(Event::Locked(Lock { at: self.clock, piece, rows, points }));
        self.soft_drop = None;

        if self.tally.has_reached_goal() {
            return self.end(Ending::Won, events);
        }
        if self.tally.has_passed_stage() {
            events.push(Event::StagePassed);
            if self.setup.mode.spec().goal == Goal::LastStage {
                self.phase = Phase::Banner { until: self.clock.saturating_add(BANNER) };
                return;
            }
            self.tally.enter_next_stage();
        }
        let topped_out = match self.setup.rule_set().rules().top_out {
            TopOut::StackAboveTop => self.board.height() > self.setup.area.rows(),
            TopOut::StackInTopRow => self.board.height() >= self.setup.area.rows(),
        };
        if topped_out {
            self.end(Ending::TopOut, events);
        } else {
            self.spawn_next(events);
        }
    }

    fn spawn_next(&mut self, events: &mut Vec<Event>) {
        let kind = self.dealer.deal();
        self.spawn(kind, events);
    }

    fn spawn(&mut self, kind: Kind, events: &mut Vec<Event>) {
        let piece = Piece::spawn(self.setup.rule_set(), kind, self.setup.area);
        if self.board.fits(piece) {
            self.phase = Phase::Falling(Falling { piece, stepped_at: self.clock });
        } else {
            self.end(Ending::TopOut, events);
        }
    }

    fn end(&mut self, ending: Ending, events: &mut Vec<Event>) {
        self.phase = Phase::Over(ending);
        events.push(Event::Ended(ending));
    }

    /// The time played.
    pub fn clock(&self) -> Duration {
        self.clock
    }

    /// The locked cells.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The piece in play. There is none between stages or after the ending.
    pub fn piece(&self) -> Option<Piece> {
        match self.phase {
            Phase::Falling(falling) => Some(falling.piece),
            _ => None,
        }
    }

    /// Where a hard drop would lock the piece in play.
    pub fn ghost(&self) -> Option<Piece> {
        self.piece().map(|piece| piece.dropped(&self.board))
    }

    /// The coming pieces that the player may see, the next one first.
    pub fn preview(&self) -> &[Kind] {
        self.dealer.preview()
    }

    /// The points earned.
    pub fn score(&self) -> u64 {
        self.tally.score
    }

    /// The rows cleared.
    pub fn lines(&self) -> u32 {
        self.tally.lines
    }

    /// How the game ended, once it has.
    pub fn ending(&self) -> Option<Ending> {
        match self.phase {
            Phase::Over(ending) => Some(ending),
            _ => None,
        }
    }

    pub(crate) fn setup(&self) -> Setup {
        self.setup
    }

    pub(crate) fn tally(&self) -> &Tally {
        &self.tally
    }

    pub(crate) fn is_between_stages(&self) -> bool {
        matches!(self.phase, Phase::Banner { .. })
    }
}

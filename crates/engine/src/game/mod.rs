//! The game loop, which every mode shares.

mod entering;
mod fading;
mod framed;
mod goal;
mod history;
mod locking;
mod moves;
mod pace;
mod position;
mod rising;
mod undo;
mod warnings;
mod what_if;

use std::sync::Arc;
use std::time::Duration;

use super::dealer::Dealer;
use super::falling::Falling;
use super::garbage::Garbage;
use super::tally::Tally;
use super::{
    Area, Bag, Board, Ending, Event, FramePiece, Frames, Gravity, Hold, Kind, Locking,
    MOST_HANDICAP, Piece, Position, Rules, ScoreTable, Setup, SoftDrop, Timing,
};
use fading::RecentCells;
use history::History;

/// Under free timing, no piece locks by itself sooner. With no delays and instant gravity, time would stand still.
const SHORTEST_LIFE: Duration = Duration::from_millis(50);

/// Is told of each event as it happens.
type OnEvent<'a> = &'a mut dyn FnMut(Event);

/// One game, from its first piece to its ending.
///
/// Time is an argument: [`advance_to`](Self::advance_to) runs what is due, and
/// [`deadline`](Self::deadline) says when something next is. How the time is sliced into calls
/// makes no difference.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    rules: Arc<Rules>,
    seed: u64,
    clock: Duration,
    board: Board,
    dealer: Dealer,
    garbage: Garbage,
    pub(crate) tally: Tally,
    phase: Phase,
    /// When the piece in play came.
    entered_at: Duration,
    /// These two only where frames are counted.
    frames: Frames,
    frame_piece: Option<FramePiece>,
    /// Only where the stack fades.
    recent: RecentCells,
    held: Option<Kind>,
    /// Whether hold was used since the last lock.
    has_held: bool,
    soft_drop: Option<SoftDrop>,
    /// After a top-out, the piece that did not fit.
    misfit: Option<Piece>,
    /// Only under rules that have undo.
    history: Option<Box<History>>,
    /// What it started from, unless that was an empty board.
    position: Option<Arc<Position>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Phase {
    Falling(Falling),
    /// The wait for the next piece, a clear's included.
    Entering {
        kind: Kind,
        at: Duration,
    },
    /// The pause before an empty board.
    Banner {
        until: Duration,
        passes_stage: bool,
    },
    /// Topped out, or out of pieces, under rules that have undo. The game is not over.
    Stuck,
    Over(Ending),
}

impl Game {
    /// A game with its first piece in play and its clock at zero. Only in Dig is the board not empty,
    /// and only in Arcade does the piece come a frame later.
    pub fn new(setup: Setup) -> Self {
        Self::with_handicap(setup.rules(), setup.seed, 0)
    }

    /// A game by any rules that pass their check.
    #[doc(hidden)]
    #[cfg(any(test, feature = "testing"))]
    pub fn with_rules(rules: Rules, seed: u64) -> Result<Self, crate::RulesError> {
        rules.check()?;
        Ok(Self::with_handicap(rules, seed, 0))
    }

    pub(super) fn with_handicap(rules: Rules, seed: u64, rows: u8) -> Self {
        let mut game = Self::unstarted(Board::new(rules.area), rules, seed);
        // A low board keeps as large a share free as the usual one does.
        let room = game.rules.area.rows() * i32::from(MOST_HANDICAP) / Area::STANDARD.rows()
            - game.board.height();
        game.garbage.raise_scattered(&mut game.board, room.clamp(0, rows.into()) as u32);
        game.begin();
        game
    }

    fn unstarted(mut board: Board, rules: Rules, seed: u64) -> Self {
        let mut garbage = Garbage::new(rules.garbage, seed);
        garbage.raise_buried(&mut board);
        Self {
            dealer: Dealer::new(&rules, seed),
            rules: Arc::new(rules),
            seed,
            clock: Duration::ZERO,
            board,
            garbage,
            tally: Tally::default(),
            phase: Phase::Stuck,
            entered_at: Duration::ZERO,
            frames: Frames::default(),
            frame_piece: None,
            recent: RecentCells::default(),
            held: None,
            has_held: false,
            soft_drop: None,
            misfit: None,
            history: None,
            position: None,
        }
    }

    fn begin(&mut self) {
        let first = self.next_piece();
        if self.rules.undo {
            self.history = Some(Box::new(History::new(self.snapshot(first))));
        }
        // Arcade's first piece comes in a frame of its own, in which it can be turned.
        let frame = u64::from(self.rules.timing == Timing::Arcade);
        self.begin_turn(first, self.frame_rate().time_of(frame), &mut drop);
        self.run_until(self.clock, &mut drop);
    }

    /// When the game next changes by itself, on its own clock.
    pub fn deadline(&self) -> Option<Duration> {
        if self.ending().is_some() {
            return None;
        }
        let by_clock = earlier(self.next_speed_rise(), self.garbage.next_timed_row());
        earlier(self.phase_deadline(), earlier(by_clock, self.rules.time_limit()))
    }

    #[inline(always)]
    fn phase_deadline(&self) -> Option<Duration> {
        match self.phase {
            Phase::Falling(_) if self.rules.counts_frames() => self.next_frame_change(),
            Phase::Falling(falling) => {
                let due = falling.deadline(self.physics(self.soft_drop))?;
                // There a soft drop ends with its piece, and may be as quick as it likes.
                let is_pushed = self.soft_drop.is_some()
                    && matches!(self.rules.locking, Locking::AtStep { .. });
                let locks_by_itself = falling.is_grounded && !is_pushed;
                Some(if locks_by_itself { due.max(self.entered_at + SHORTEST_LIFE) } else { due })
            }
            Phase::Entering { at, .. } => Some(at),
            Phase::Banner { until, .. } => Some(until),
            Phase::Stuck | Phase::Over(_) => None,
        }
    }

    /// Runs everything that is due up to and including `time`. The clock never goes back, and
    /// stops at the ending.
    pub fn advance_to(&mut self, time: Duration) -> Vec<Event> {
        let mut events = Vec::new();
        self.advance_with(time, &mut |event| events.push(event));
        events
    }

    pub(crate) fn advance_with(&mut self, time: Duration, on_event: OnEvent) {
        self.run_until(time.max(self.clock), on_event);
    }

    fn run_until(&mut self, time: Duration, on_event: OnEvent) {
        while let Some(due) = self.deadline()
            && due <= time
        {
            self.clock = self.clock.max(due);
            if self.phase_deadline() == Some(due) {
                self.step(on_event);
                continue;
            }
            self.catch_up();
            if self.next_speed_rise() == Some(due) {
                self.tally.speed_rises += 1;
                on_event(Event::SpeedRose);
            } else if self.garbage.next_timed_row() == Some(due) {
                self.garbage.receive_timed_row(self.clock);
                on_event(Event::Attacked(1));
            } else {
                // The only other deadline is the time limit.
                self.end(
                    if self.goal().is_some() { Ending::TimeUp } else { Ending::Won },
                    on_event,
                );
            }
        }
        if self.ending().is_none() {
            self.clock = time;
            self.catch_up();
        }
    }

    /// Runs the frames in which nothing happens.
    fn catch_up(&mut self) {
        if self.rules.counts_frames() {
            self.run_frames(&mut drop);
        }
    }

    /// Moves the clock on towards `time`, but runs nothing, and so stops at the next deadline.
    pub(super) fn wait_until(&mut self, time: Duration) {
        if self.ending().is_none() {
            self.clock = self.clock.max(self.deadline().map_or(time, |due| due.min(time)));
        }
    }

    /// Does what is due at the phase's deadline.
    fn step(&mut self, on_event: OnEvent) {
        let phase = self.phase;
        if self.rules.counts_frames() {
            self.run_frames(on_event);
        }
        match phase {
            Phase::Falling(_) if self.rules.counts_frames() => {}
            Phase::Falling(falling) if falling.is_grounded => self.lock(falling, None, on_event),
            Phase::Falling(falling) => self.fall(falling),
            Phase::Entering { kind, .. } => self.enter(kind, on_event),
            Phase::Banner { passes_stage, .. } => self.begin_new_board(passes_stage, on_event),
            Phase::Stuck | Phase::Over(_) => {}
        }
    }

    /// Closes the game with the score that it has, unless it is over already.
    pub fn abandon(&mut self) {
        if self.ending().is_none() {
            self.phase = Phase::Over(Ending::Abandoned);
        }
    }

    /// The time played.
    pub fn clock(&self) -> Duration {
        self.clock
    }

    /// The locked cells.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The piece in play. There is none during a delay or between stages, nor after a top-out or the ending.
    pub fn piece(&self) -> Option<Piece> {
        self.falling().map(|falling| falling.piece)
    }

    /// Where a hard drop would lock the piece in play.
    pub fn ghost(&self) -> Option<Piece> {
        self.piece().map(|piece| piece.dropped(&self.board))
    }

    /// The coming pieces that the player may see, the next one first.
    pub fn preview(&self) -> &[Kind] {
        self.dealer.preview()
    }

    /// The piece that is on hold.
    pub fn held(&self) -> Option<Kind> {
        self.held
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
}

#[doc(hidden)]
impl Game {
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    pub fn seed(&self) -> u64 {
        self.seed
    }

    pub fn table(&self) -> ScoreTable {
        self.rules.table(self.seed)
    }

    pub fn tally(&self) -> &Tally {
        &self.tally
    }

    pub fn bag(&self) -> Bag {
        self.dealer.bag()
    }

    pub fn can_hold(&self) -> bool {
        let has_other_piece = self.held.is_some() || !self.dealer.is_empty();
        let is_allowed =
            self.rules.hold == Hold::Unlimited || (self.rules.has_hold() && !self.has_held);
        is_allowed && has_other_piece
    }

    pub fn is_between_stages(&self) -> bool {
        matches!(self.phase, Phase::Banner { passes_stage: true, .. })
    }

    /// The game, or at least its stage.
    pub fn has_won_board(&self) -> bool {
        self.ending() == Some(Ending::Won) || self.is_between_stages()
    }

    /// After a stage, or a top-out that does not end the game.
    pub fn is_between_boards(&self) -> bool {
        matches!(self.phase, Phase::Banner { .. })
    }

    pub fn shows_ghost(&self) -> bool {
        self.rules.ghost
            && (self.rules.gravity != Gravity::Arcade || self.tally.arcade.shows_ghost())
    }

    /// Each with how much is left of it, from 0 to 1.
    pub fn fading_cells(&self) -> impl Iterator<Item = ((i32, i32), f32)> {
        self.recent.fading(self.clock)
    }

    pub fn is_stuck(&self) -> bool {
        self.phase == Phase::Stuck
    }

    /// Whether no piece was ever placed, not even one that was taken back.
    pub fn is_blank(&self) -> bool {
        self.tally.pieces == 0 && !self.can_redo()
    }

    pub fn falling(&self) -> Option<Falling> {
        match self.phase {
            Phase::Falling(falling) => Some(falling),
            _ => None,
        }
    }
}

/// Each move asks for the deadline twice, and this is quicker than the least of a list.
fn earlier(one: Option<Duration>, other: Option<Duration>) -> Option<Duration> {
    match (one, other) {
        (Some(one), Some(other)) => Some(one.min(other)),
        _ => one.or(other),
    }
}

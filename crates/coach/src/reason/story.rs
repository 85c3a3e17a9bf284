//! A plan played out in the engine, with each piece traced back to the board and the queue of now.

use std::collections::VecDeque;

use super::words::{Columns, Later, Source};
use crate::placement::Placement;
use skyblue_engine::{Board, Clear, Event, Game, Kind, Lock, Move};

pub struct Story<'a> {
    pub start: &'a Game,
    /// There is at least one.
    pub steps: Vec<Step>,
}

pub struct Step {
    pub holds: bool,
    pub source: Source,
    pub lock: Lock,
    /// The piece's cells, and the rows that it clears, as the board is at the start.
    pub cells: [(i32, i32); 4],
    pub rows: Vec<i32>,
    pub garbage_rows: Vec<i32>,
    /// The cells that it has newly covered, in the same terms. Any that it clears open are among them.
    pub covered: Vec<(i32, i32)>,
    pub is_tuck: bool,
    pub after: Game,
    /// For each row of the board after it, its number at the start.
    first_numbers: VecDeque<i32>,
}

impl<'a> Story<'a> {
    /// It stops early where made-up garbage gets in the plan's way.
    pub fn new(start: &'a Game, placements: &[Placement]) -> Self {
        let mut teller = Teller::new(start);
        Self {
            start,
            steps: placements.iter().map_while(|&placement| teller.play(placement)).collect(),
        }
    }

    pub fn first(&self) -> &Step {
        &self.steps[0]
    }

    pub fn last(&self) -> &Step {
        &self.steps[self.steps.len() - 1]
    }

    pub fn later(&self) -> &[Step] {
        &self.steps[1..]
    }

    /// The pieces that it takes, counting the first.
    pub fn perfect_clear(&self) -> Option<usize> {
        Some(self.steps.iter().position(|step| step.lock.bonus.perfect)? + 1)
    }
}

impl Step {
    pub fn kind(&self) -> Kind {
        self.lock.piece.kind()
    }

    pub fn as_later(&self) -> Later {
        Later { kind: self.kind(), source: self.source }
    }

    pub fn columns(&self) -> Columns {
        Columns::of(self.lock.piece)
    }

    /// The column of its lowest cells, or the middle one of those: a T's nose, or an upright I.
    pub fn column(&self) -> i32 {
        let bottom = self.lock.piece.bottom();
        let lowest: Vec<_> =
            self.lock.piece.sorted_cells().into_iter().filter(|&(_, y)| y == bottom).collect();
        lowest[lowest.len() / 2].0
    }

    pub fn is_spin_clear(&self) -> bool {
        self.lock.spin.is_some() && !self.rows.is_empty()
    }

    pub fn is_four(&self) -> bool {
        self.lock.clear() == Some(Clear::Four)
    }

    /// Where a row of the start is after this step, unless it has been cleared.
    pub fn row_now(&self, first_number: i32) -> Option<i32> {
        Some(self.first_numbers.iter().position(|&number| number == first_number)? as i32)
    }

    pub fn has_cell_in(&self, rows: &[i32]) -> bool {
        self.cells.iter().any(|(_, y)| rows.contains(y))
    }
}

struct Teller {
    game: Game,
    /// For each row of the board, its number at the start. Rows that have risen since are below 0.
    first_numbers: VecDeque<i32>,
    in_play: Source,
    held: Option<Source>,
    dealt: usize,
}

impl Teller {
    fn new(start: &Game) -> Self {
        let mut game = start.clone();
        game.ripen_waiting_rows();
        // Enough for the hidden rows, and for all that a plan can clear.
        let first_numbers = (0..start.rules().area.rows() + 60).collect();
        Self {
            game,
            first_numbers,
            in_play: Source::Hold,
            held: start.held().map(|_| Source::Hold),
            dealt: 0,
        }
    }

    fn play(&mut self, Placement { holds, piece, spin }: Placement) -> Option<Step> {
        self.game.piece()?;
        if holds {
            self.game.play(Move::Hold);
            let incoming = self.held.replace(self.in_play);
            self.in_play = incoming.unwrap_or_else(|| self.deal());
        }
        let board = self.game.board();
        if !board.fits(piece) {
            return None;
        }
        let as_at_start = |(x, y): (i32, i32)| (x, self.first_numbers[y as usize]);
        let cells = piece.cells().map(as_at_start);
        let covered = covered_by(piece.cells(), board).into_iter().map(as_at_start).collect();
        let is_tuck = !board.is_open_above(piece);

        let mut events = self.game.lock_at(piece, spin).into_iter();
        let Some(Event::Locked(lock)) = events.next() else { return None };
        let number = |&y: &i32| self.first_numbers[y as usize];
        let rows = lock.rows.iter().map(number).collect();
        let garbage_rows =
            lock.cleared.iter().filter(|row| row.has_garbage()).map(|row| number(&row.y)).collect();
        self.renumber(&lock, events);
        let source = self.in_play;
        self.in_play = self.deal();
        Some(Step {
            holds,
            source,
            lock,
            cells,
            rows,
            garbage_rows,
            covered,
            is_tuck,
            after: self.game.clone(),
            first_numbers: self.first_numbers.clone(),
        })
    }

    fn deal(&mut self) -> Source {
        self.dealt += 1;
        Source::Queue(self.dealt)
    }

    fn renumber(&mut self, lock: &Lock, events: impl Iterator<Item = Event>) {
        for &y in lock.rows.iter().rev() {
            self.first_numbers.remove(y as usize);
        }
        for event in events {
            let Event::GarbageRose(rows) = event else { continue };
            for _ in 0..rows {
                self.first_numbers.push_front(self.first_numbers[0].min(0) - 1);
            }
        }
    }
}

/// The empty cells under a piece that were open to the sky.
pub fn covered_by(cells: [(i32, i32); 4], board: &Board) -> Vec<(i32, i32)> {
    let mut covered = Vec::new();
    for (x, y) in cells {
        let floor = crate::surface::height(board, x);
        covered.extend((floor..y).rev().map(|y| (x, y)).take_while(|cell| !cells.contains(cell)));
    }
    covered
}

//! Each reason, checked against the pictures of the boards that its plan leaves.

use std::collections::HashMap;
use std::mem::discriminant;
use std::sync::LazyLock;

use super::*;
use crate::plan::Plan;
use crate::planner::Planner;
use crate::reason::explain;
use skyblue_engine::{Board, Ending, Event, Lock, Piece};

/// The games that a plan passes through, from the start, and the lock that ends each turn.
struct Played {
    games: Vec<Game>,
    locks: Vec<Lock>,
}

impl Played {
    fn new(game: &Game, plan: &Plan) -> Self {
        let (mut games, mut locks) = (vec![game.clone()], Vec::new());
        for placement in &plan.placements {
            let mut game = games.last().unwrap().clone();
            if placement.holds {
                game.play(Move::Hold);
            }
            let Event::Locked(lock) = game.lock_at(placement.piece, placement.spin).remove(0)
            else {
                unreachable!()
            };
            locks.push(lock);
            games.push(game);
        }
        Self { games, locks }
    }

    fn has_later(&self, later: Later, is_it: impl Fn(&Lock) -> bool) -> bool {
        let (start, after) = (&self.games[0], &self.games[1]);
        let is_there = match later.source {
            Source::Hold => after.held() == Some(later.kind),
            Source::Queue(place) => start.preview()[place - 1] == later.kind,
        };
        is_there
            && self.locks[1..].iter().any(|lock| lock.piece.kind() == later.kind && is_it(lock))
    }

    fn is_true(&self, reason: Reason) -> bool {
        let (before, after, lock) = (self.games[0].board(), self.games[1].board(), &self.locks[0]);
        let made_holes = holes(after, ..) as i32 - holes(before, ..) as i32;
        let spins_in = |column| {
            move |lock: &Lock| {
                lock.spin.is_some() && !lock.rows.is_empty() && has_column(lock.piece, column)
            }
        };
        let is_true = match reason.purpose {
            Purpose::Solves { .. } => panic!("these games have no goal to solve"),
            Purpose::KeepsOut(_) | Purpose::LiesLower | Purpose::CoversFewer(_) => {
                panic!("only a review says this")
            }

            Purpose::PerfectClear { pieces } => self.games[pieces].board().height() == 0,
            Purpose::Spin { rows, spin } => (lock.rows.len(), lock.spin) == (rows, Some(spin)),
            Purpose::Cancels(rows) => {
                self.games[0].waiting_rows() - self.games[1].waiting_rows() == rows
            }
            Purpose::Digs(rows) => {
                self.games[0].garbage_left() - self.games[1].garbage_left() == rows as u32
            }
            Purpose::Uncovers(x) => {
                !lock.rows.is_empty() && holes(after, x..=x) < holes(before, x..=x)
            }
            Purpose::DigsThrough(x) => {
                let rows = after.garbage_rows();
                rows < before.garbage_rows() && height(after, x) < rows as i32
            }
            Purpose::RoofsAhead(x) => {
                let last = self.games.last().unwrap().board();
                made_holes > 0 && holes(last, x - 1..=x + 1) > 0
            }
            Purpose::CoversUntilClear(later) => {
                made_holes > 0 && self.has_later(later, |lock| !lock.rows.is_empty())
            }
            Purpose::LevelsWith(x) => {
                height(after, x) == height(after, x.clamp(reason.place.0, reason.place.1))
            }
            Purpose::SparesWell(x) => {
                !has_column(lock.piece, x)
                    && (0..after.area().columns())
                        .all(|other| other == x || height(after, other) >= height(after, x) + 4)
            }
            Purpose::Combo(count) => self.games[1].tally().streak.combo() == count,
            Purpose::Clears(rows) => lock.rows.len() == rows,
            Purpose::Roofs { column, t } | Purpose::Shapes { column, t } => {
                self.has_later(t, spins_in(column))
                    && (reason.place.0 - 2..=reason.place.1 + 2).contains(&column)
            }
            Purpose::FillsForSpin { column, t } => {
                self.has_later(t, spins_in(column)) && made_holes <= 0
            }
            Purpose::FillsForFour { column, i } => {
                self.has_later(i, |lock| lock.rows.len() == 4 && has_column(lock.piece, column))
            }
            Purpose::DigsToward(x) => {
                holes(before, x..=x) > 0
                    && self.games.last().unwrap().garbage_left() < self.games[0].garbage_left()
            }
            Purpose::Tucks => lock.piece.cells().iter().any(|&(x, y)| y < height(before, x)),
            Purpose::CoversForNow(later) => made_holes > 0 && self.has_later(later, |_| true),
            Purpose::Readies { rows, well } => {
                let floor = height(after, well);
                let lacks_only_well =
                    |y| (0..after.area().columns()).all(|x| after.is_free(x, y) == (x == well));
                (floor..floor + rows as i32).all(lacks_only_well)
            }
            Purpose::Beds(later) => {
                let rests_on_it = |next: &Lock| {
                    next.piece
                        .cells()
                        .iter()
                        .any(|&(x, y)| lock.piece.cells().contains(&(x, y - 1)))
                };
                self.has_later(later, rests_on_it)
            }
            Purpose::FillsForClear(later) => self.has_later(later, |next| {
                lock.piece.cells().iter().any(|(_, y)| next.rows.contains(y))
            }),
            Purpose::FillsDip => [reason.place.0 - 1, reason.place.1 + 1].iter().all(|&x| {
                !before.is_free(x, height(before, x) - 1)
                    && (height(before, x) > lock.piece.bottom())
            }),
            Purpose::Evens => bumpiness(after) < bumpiness(before),
            Purpose::LeavesRoom { place, piece } => {
                self.has_later(piece, |next| columns(next.piece) == place)
            }
            Purpose::Fits | Purpose::Quick(_) => made_holes == 0,
            Purpose::Buries(cells) => made_holes == cells as i32,
        };
        let wins = self.games[1].ending() == Some(Ending::Won) || self.games[1].is_between_stages();
        is_true
            && reason.wins == wins
            && (reason.piece, reason.place) == (lock.piece.kind(), columns(lock.piece))
    }

    fn is_true_of_hold(&self, HoldReason { piece, later_use }: HoldReason) -> bool {
        let later = Later { kind: piece, source: Source::Hold };
        match later_use {
            Use::PerfectClear => {
                self.has_later(later, |_| true) && self.locks.iter().any(|lock| lock.bonus.perfect)
            }
            Use::Spin(x) => {
                self.has_later(later, |lock| lock.spin.is_some() && has_column(lock.piece, x))
            }
            Use::Well(x) => {
                let last = self.games.last().unwrap().board();
                let is_lowest =
                    (0..last.area().columns()).all(|other| height(last, other) >= height(last, x));
                piece == Kind::I
                    && (is_lowest
                        || self.has_later(later, |lock| {
                            lock.rows.len() == 4 && has_column(lock.piece, x)
                        }))
            }
            Use::Place { place, after } => {
                (self.locks[after].piece.kind(), columns(self.locks[after].piece)) == (piece, place)
            }
            Use::None => self.games[1..].iter().all(|game| game.held() == Some(piece)),
        }
    }
}

/// A wall is higher than anything.
fn height(board: &Board, x: i32) -> i32 {
    (0..100).rfind(|&y| y < board.area().rows() + 20 && !board.is_free(x, y)).map_or(0, |y| y + 1)
}

fn holes(board: &Board, columns: impl std::ops::RangeBounds<i32>) -> usize {
    let xs = (0..board.area().columns()).filter(|x| columns.contains(x));
    xs.map(|x| (0..height(board, x)).filter(|&y| board.is_free(x, y)).count()).sum()
}

fn bumpiness(board: &Board) -> i32 {
    (1..board.area().columns()).map(|x| (height(board, x) - height(board, x - 1)).abs()).sum()
}

fn has_column(piece: Piece, column: i32) -> bool {
    piece.cells().iter().any(|&(x, _)| x == column)
}

fn columns(piece: Piece) -> Columns {
    let xs = piece.cells().map(|(x, _)| x);
    Columns(*xs.iter().min().unwrap(), *xs.iter().max().unwrap())
}

/// For each mode, the positions and plans of three games in which every ninth piece is dropped blindly.
static GAMES: LazyLock<Vec<Vec<(Game, Plan)>>> = LazyLock::new(|| {
    let play = |setup: Setup| {
        let mut game = Game::new(setup);
        let mut turns = Vec::new();
        while game.piece().is_some() && turns.len() < 150 {
            let never = AtomicBool::new(false);
            let planner = Planner::new(&game, Skill::COACH.with_width(8), &never);
            let plan = planner.plans(&reachable(planner.seen())).remove(0);
            turns.push((game.as_seen(), plan.clone()));
            if turns.len() % 9 == 0 {
                game.play(Move::HardDrop);
            } else {
                game = plan.first().applied_to(&game);
            }
        }
        turns
    };
    // Ten rows of Dig, so that none rise between the boards that are compared.
    let setups = [
        (Mode::Endless, 10),
        (Mode::Marathon, 10),
        (Mode::Marathon, 15),
        (Mode::Sprint, 10),
        (Mode::Dig, 10),
    ];
    let games = |(mode, columns)| {
        (0..3).flat_map(|seed| play(setup(mode, 1, columns, 20).with_seed(seed))).collect()
    };
    setups.map(games).into()
});

#[test]
fn every_reason_is_true_of_its_plan_and_every_hold_has_one() {
    let mut kinds = HashMap::new();
    for (game, plan) in GAMES.iter().flatten() {
        let (reason, ..) = explain(game, plan);
        let played = Played::new(game, plan);
        assert!(played.is_true(reason), "{reason:?} of {plan:?} on {:#?}", game.board().picture());
        assert_eq!(reason.hold.is_some(), plan.first().holds);
        assert!(
            reason.hold.is_none_or(|hold| played.is_true_of_hold(hold)),
            "{reason:?} of {plan:?}"
        );
        kinds.insert(discriminant(&reason.purpose), reason.purpose);
    }
    assert!(kinds.len() >= 23, "only {kinds:?} came up");
}

#[test]
fn no_kind_of_reason_makes_up_over_a_third_of_a_modes_hints() {
    for turns in GAMES.iter().filter(|turns| turns.len() >= 250) {
        let mut counts = HashMap::new();
        for (game, plan) in turns {
            *counts.entry(discriminant(&explain(game, plan).0.purpose)).or_insert(0) += 1;
        }
        assert!(counts.values().all(|count| count * 3 <= turns.len()), "{counts:?}");
    }
}

#[test]
fn the_sketched_pieces_lie_where_the_board_is_free_now_even_across_a_clear() {
    for (game, plan) in GAMES.iter().flatten() {
        let (_, later, _) = explain(game, plan);
        assert_eq!(later.len(), 3.min(plan.placements.len() - 1));
        let mut cells: Vec<_> = later
            .iter()
            .flat_map(|sketch| sketch.cells)
            .chain(plan.first().piece.cells())
            .collect();
        assert!(cells.iter().all(|&(x, y)| game.board().is_free(x, y)));
        cells.sort_unstable();
        assert!(cells.windows(2).all(|pair| pair[0] != pair[1]));
    }
}

#[test]
fn a_roof_names_its_slot_and_the_t_that_it_is_for() {
    let stack = ["XXX...XXXX", "XXXX.XXXXX"];
    let games = (0..).map(|seed| position(Setup::new(Mode::Practice, seed), Kind::O, &stack));
    let game = games.into_iter().find(|game| game.preview()[0] == Kind::T).unwrap();
    let place = |kind, state, x, y, spin| Placement {
        holds: false,
        piece: crate::modern::Spot { kind, state, x, y, spin }.piece(),
        spin,
    };
    let placements = vec![
        place(Kind::O, 0, 2, 2, None),
        place(Kind::T, 2, 3, 0, Some(skyblue_engine::Spin::Full)),
    ];
    let (reason, _, mut mark) = explain(&game, &Plan { placements, value: 0.0 });
    let t = Later { kind: Kind::T, source: Source::Queue(1) };
    assert_eq!((reason.place, reason.purpose), (Columns(2, 3), Purpose::Roofs { column: 4, t }));
    mark.sort_unstable();
    assert_eq!(mark, [(3, 1), (4, 0), (4, 1), (5, 1)]);
}

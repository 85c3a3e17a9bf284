//! The published benchmark for falling-block players: straight drops, no preview, rows cleared.

use std::cmp::Ordering;
use std::sync::LazyLock;

use skyblue_coach::general::features::{self, Features};
use skyblue_coach::general::footprint::Footprint;
use skyblue_coach::general::stack;
use skyblue_engine::named::Named;
use skyblue_engine::{Area, Dealer, Kind, Piece, Rules, Turning};

type Stack = stack::Stack<u32>;

const WIDTH: usize = 10;
/// A move this far behind the best is not worth trying further.
const MARGIN: f32 = 16.0;
/// The value of having no move.
const LOSS: f32 = -1e4;

/// Pierre Dellacherie's.
const DELLACHERIE: Features = Features {
    landing_height: -1.0,
    eroded_cells: 1.0,
    row_transitions: -1.0,
    column_transitions: -1.0,
    holes: -4.0,
    wells: -1.0,
    ..Features::ZERO
};

/// Gabillon, Ghavamzadeh and Scherrer (2013).
const DT_10: Features = Features {
    landing_height: -2.18,
    eroded_cells: 2.42,
    row_transitions: -2.17,
    column_transitions: -3.31,
    holes: 0.95,
    wells: -2.22,
    hole_depth: -0.81,
    rows_with_holes: -9.65,
    diversity: 1.27,
    ..Features::ZERO
};

/// From the example `tune`.
const TUNED: Features = Features {
    landing_height: -2.57,
    eroded_cells: 1.28,
    row_transitions: -2.74,
    column_transitions: -3.15,
    holes: 0.03,
    wells: -3.97,
    hole_depth: -2.19,
    rows_with_holes: -10.04,
    diversity: 0.62,
    height: 1.16,
    crowding: -0.19,
    bumpiness: -0.28,
    ..Features::ZERO
};

/// A way of choosing moves.
#[derive(Clone, Copy)]
pub struct Player {
    /// Dellacherie's features come first, and then those of BCTS and DT-10.
    pub weights: [f32; features::COUNT],
    /// How many of its best moves it tries against all seven next pieces. With one, it does not
    /// look ahead.
    pub candidates: usize,
}

/// The totals of one game.
#[derive(Clone, Copy, Default)]
pub struct Outcome {
    /// Rows cleared.
    pub lines: u64,
    /// Pieces placed.
    pub pieces: u64,
    /// Placements evaluated.
    pub placements: u64,
}

struct Candidate {
    piece: Footprint,
    value: f32,
    /// The part of the value that the next move does not measure again.
    move_value: f32,
}

impl Player {
    /// The names that `named` knows.
    pub const NAMES: [&str; 4] = ["dellacherie", "bcts", "dt10", "skyblue"];

    /// A published player, or ours.
    pub fn named(name: &str) -> Option<Self> {
        match name {
            "dellacherie" => Some(Self { weights: DELLACHERIE.to_array(), candidates: 1 }),
            "bcts" => Some(Self { weights: features::BCTS.to_array(), candidates: 1 }),
            "dt10" => Some(Self { weights: DT_10.to_array(), candidates: 1 }),
            "skyblue" => Some(Self { weights: TUNED.to_array(), candidates: 4 }),
            _ => None,
        }
    }

    /// Plays on a board ten wide and up to 30 high, until no move fits, or for at most so many pieces.
    pub fn play(&self, rows: i32, seed: u64, pieces: u64) -> Outcome {
        let weights = Features::from_array(self.weights);
        let mut dealer = Dealer::new(&Rules::usual(Turning::Classic), seed);
        let mut stack = Stack::new(WIDTH, rows, rows);
        let mut outcome = Outcome::default();
        let mut candidates = Vec::new();
        for _ in 0..pieces {
            candidates.clear();
            candidates.extend(evaluate_drops(&stack, dealer.deal(), &weights));
            outcome.placements += candidates.len() as u64;
            keep_best(&mut candidates, self.candidates);
            if candidates.len() > 1 {
                for candidate in &mut candidates {
                    let next =
                        expected_value(&stack, &candidate.piece, &weights, &mut outcome.placements);
                    candidate.value = candidate.move_value + next;
                }
            }
            // Of equals, `min_by` takes the first.
            let Some(best) = candidates.iter().min_by(|one, other| best_first(one, other)) else {
                break;
            };
            outcome.lines += stack.place(&best.piece) as u64;
            outcome.pieces += 1;
        }
        outcome
    }
}

fn best_first(one: &Candidate, other: &Candidate) -> Ordering {
    other.value.total_cmp(&one.value)
}

/// Sorts the candidates, and keeps at most `limit` of those within `MARGIN` of the best.
fn keep_best(candidates: &mut Vec<Candidate>, limit: usize) {
    // Dellacherie's whole-number weights often tie. The lower piece then wins.
    candidates.sort_by(|one, other| {
        best_first(one, other).then_with(|| row_sum(&one.piece).cmp(&row_sum(&other.piece)))
    });
    let Some(best) = candidates.first() else { return };
    let threshold = best.value - MARGIN;
    let close_enough = candidates.partition_point(|candidate| candidate.value >= threshold);
    candidates.truncate(close_enough.min(limit));
}

/// The rows of its four cells, added up.
fn row_sum(piece: &Footprint) -> i32 {
    let cells_in_row =
        |y: i32| piece.columns.iter().filter(|&&cells| cells >> y & 1 == 1).count() as i32;
    (0..piece.height).map(|y| (piece.bottom + y) * cells_in_row(y)).sum()
}

/// The mean, over the kinds that may come after `piece`, of the value of the best move. Adds the
/// placements that it evaluates to `evaluated`.
fn expected_value(
    stack: &Stack,
    piece: &Footprint,
    weights: &Features,
    evaluated: &mut u64,
) -> f32 {
    let mut after = stack.clone();
    after.place(piece);
    let mut sum = 0.0;
    for &kind in Kind::ALL {
        let mut best = LOSS;
        // `for_each` runs the nested iterators as plain loops, which `for` cannot.
        evaluate_drops(&after, kind, weights).for_each(|candidate| {
            best = best.max(candidate.value);
            *evaluated += 1;
        });
        sum += best;
    }
    sum / Kind::ALL.len() as f32
}

fn evaluate_drops(
    stack: &Stack,
    kind: Kind,
    weights: &Features,
) -> impl Iterator<Item = Candidate> {
    let drops = ORIENTATIONS[kind.index()].iter().flat_map(move |&shape| {
        (0..=WIDTH - shape.width).filter_map(move |left| stack.dropped(shape, left))
    });
    drops.map(|piece| {
        let features = stack.measure(&piece).features;
        Candidate {
            piece,
            value: features.value(weights),
            move_value: features.move_value(weights),
        }
    })
}

/// For each of `Kind::ALL`.
static ORIENTATIONS: LazyLock<Vec<Vec<Footprint>>> =
    LazyLock::new(|| Kind::ALL.iter().copied().map(distinct_orientations).collect());

fn distinct_orientations(kind: Kind) -> Vec<Footprint> {
    let mut piece = Piece::spawn(Turning::Classic, kind, Area::STANDARD);
    let mut shapes = Vec::new();
    for state in 0..4 {
        piece.state = state;
        let shape = Footprint::of(piece.cells());
        if !shapes.contains(&shape) {
            shapes.push(shape);
        }
    }
    shapes
}

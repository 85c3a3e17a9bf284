//! The published benchmark for falling-block players: straight drops, no preview, rows cleared.

use std::sync::LazyLock;

use super::features::{self, Features};
use super::footprint::Footprint;
use super::stack;
use crate::engine::{Area, Dealer, Kind, Piece, RuleSet};
use crate::named::Named;

type Stack = stack::Stack<u32>;

const WIDTH: usize = 10;
/// A move this far behind the best is not worth trying further.
const MARGIN: f32 = 16.0;
/// The value of having no move.
const LOST: f32 = -1e4;

/// Each kind's distinct orientations.
static SHAPES: LazyLock<Vec<Vec<Footprint>>> = LazyLock::new(|| {
    let orientations = |&kind| {
        let mut shapes = Vec::new();
        for state in 0..4 {
            let mut piece = Piece::spawn(RuleSet::Classic, kind, Area::STANDARD);
            piece.state = state;
            let shape = Footprint::of(piece.cells());
            shapes.extend((!shapes.contains(&shape)).then_some(shape));
        }
        shapes
    };
    Kind::ALL.iter().map(orientations).collect()
});

/// A way of choosing moves.
#[derive(Clone, Copy)]
pub struct Player {
    /// In the order of the features in `docs/coach.md`.
    pub weights: [f32; features::COUNT],
    /// How many of its best moves it tries against all seven next pieces. With one, it never looks.
    pub candidates: usize,
}

/// What one game came to.
#[derive(Clone, Copy, Default)]
pub struct Outcome {
    /// Rows cleared.
    pub lines: u64,
    /// Pieces placed.
    pub pieces: u64,
    /// Placements judged.
    pub placements: u64,
}

impl Player {
    /// The names that `named` knows.
    pub const NAMES: [&str; 4] = ["dellacherie", "bcts", "dt10", "skyblue"];

    /// A published player, or ours.
    pub fn named(name: &str) -> Option<Self> {
        let players =
            [(features::DELLACHERIE, 1), (features::BCTS, 1), (features::DT_10, 1), (TUNED, 4)];
        let (weights, candidates) = players[Self::NAMES.iter().position(|&known| known == name)?];
        Some(Self { weights: weights.0, candidates })
    }

    /// Plays on a board ten wide and up to 30 high, until no move fits, or for at most so many pieces.
    pub fn play(&self, rows: i32, seed: u64, pieces: u64) -> Outcome {
        let (mut dealer, mut stack) =
            (Dealer::new(RuleSet::Classic, seed), Stack::new(WIDTH, rows, 0));
        let (weights, mut outcome, mut moves) =
            (Features(self.weights), Outcome::default(), Vec::new());
        for _ in 0..pieces {
            moves.clear();
            moves.extend(judged(&stack, dealer.deal(), &weights));
            outcome.placements += moves.len() as u64;
            // Dellacherie's whole-number weights often tie. The lower piece then wins.
            moves.sort_by(|one, other| {
                other
                    .value
                    .total_cmp(&one.value)
                    .then_with(|| one.piece.row_sum().cmp(&other.piece.row_sum()))
            });
            let least = moves.first().map_or(0.0, |best| best.value - MARGIN);
            moves.truncate(
                moves.partition_point(|choice| choice.value >= least).min(self.candidates),
            );
            if moves.len() > 1 {
                for choice in &mut moves {
                    choice.value = choice.own
                        + outlook(&stack, &choice.piece, &weights, &mut outcome.placements);
                }
            }
            let Some(best) =
                moves.iter().rev().max_by(|one, other| one.value.total_cmp(&other.value))
            else {
                break;
            };
            outcome.lines += stack.place(&best.piece) as u64;
            outcome.pieces += 1;
        }
        outcome
    }
}

/// From `examples/tune.rs`.
const TUNED: Features = Features::leading(&[
    -2.57, 1.28, -2.74, -3.15, 0.03, -3.97, -2.19, -10.04, 0.62, 1.16, -0.19, -0.28,
]);

struct Choice {
    piece: Footprint,
    value: f32,
    /// The part of the value that the next move does not measure again.
    own: f32,
}

fn judged(stack: &Stack, kind: Kind, weights: &Features) -> impl Iterator<Item = Choice> {
    let drops = SHAPES[kind.index()].iter().flat_map(move |&shape| {
        (0..=WIDTH - shape.width).filter_map(move |left| stack.dropped(shape, left))
    });
    drops.map(|piece| {
        let (features, _) = stack.measure(&piece);
        Choice { piece, value: features.weighed(weights), own: features.of_move(weights) }
    })
}

/// The mean value of the best reply to each piece that may come next.
fn outlook(stack: &Stack, piece: &Footprint, weights: &Features, placements: &mut u64) -> f32 {
    let mut after = stack.clone();
    after.place(piece);
    let best = |&kind| {
        judged(&after, kind, weights)
            .inspect(|_| *placements += 1)
            .map(|reply| reply.value)
            .fold(LOST, f32::max)
    };
    Kind::ALL.iter().map(best).sum::<f32>() / Kind::ALL.len() as f32
}

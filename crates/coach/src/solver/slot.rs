//! What leads to T-spins, which the usual features take for flaws.

use skyblue_engine::{Game, Kind, Piece};

const SPIN_LINE: f32 = 200.0;
const NOTCH: f32 = 70.0;
const ROOFED_SLOT: f32 = 220.0;
const T_IN_HAND: f32 = 80.0;

pub fn spin_promise(game: &Game) -> f32 {
    let rows: Vec<_> = game.board().filled_rows().chain([0, 0]).collect();
    let slot =
        rows.windows(3).map(|rows| slot_promise(rows[0], rows[1], rows[2])).fold(0.0, f32::max);
    let has_t = [game.held(), game.piece().map(Piece::kind)].contains(&Some(Kind::T));
    slot + game.tally().spin_lines as f32 * SPIN_LINE + if has_t { T_IN_HAND } else { 0.0 }
}

/// For a T that points down into the lowest of three rows. Each bit stands for its middle column.
fn slot_promise(low: u128, middle: u128, high: u128) -> f32 {
    let is_open = !(low | middle | middle << 1 | middle >> 1 | high);
    let notches = is_open & low << 1 & low >> 1;
    let roofed = notches & (high << 1 ^ high >> 1);
    match (roofed, notches) {
        (0, 0) => 0.0,
        (0, _) => NOTCH,
        _ => ROOFED_SLOT,
    }
}

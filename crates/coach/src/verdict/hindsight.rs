//! Follows a piece's cells through the turns after it, to see what became of them.

use std::time::Duration;

use super::flaw::Flaw;
use super::skyline::Skyline;
use crate::placement::Turn;
use skyblue_engine::{Game, Points};

/// The turns that hindsight looks at. A four-wide takes so long to build and to cash in.
pub const HINDSIGHT: usize = 30;
/// Two bags, which is what the longest openers take.
const PIECES_TO_A_SPIN: usize = 15;
/// Four rows of them.
const PIECES_TO_A_PERFECT_CLEAR: usize = 10;
/// So many clears in a row do not come by chance.
const LONG_COMBO: usize = 5;

/// From the piece that covered some cells to the one that opened or filled the last of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Repair {
    pub pieces: usize,
    pub time: Duration,
}

/// Moves the cells along with their rows. Those in cleared rows go.
fn follow(cells: &mut Vec<(i32, i32)>, turn: &Turn) {
    *cells = cells.iter().filter_map(|&(x, y)| Some((x, turn.row_after(y)?))).collect();
}

/// Up to a win, after which the board is another.
fn on_this_board(turns: &[Turn]) -> &[Turn] {
    &turns[..turns.iter().position(|turn| turn.wins).map_or(turns.len(), |last| last + 1)]
}

/// Whether the flaw was part of something that the player went on to cash in. `cells` show it.
pub fn pardons(game: &Game, cells: &[(i32, i32)], flaw: Flaw, turns: &[Turn]) -> bool {
    if game.rules().scoring != Points::Modern || flaw == Flaw::TopsOut {
        return false;
    }
    let turns = on_this_board(turns);
    let is_perfect = |turn: &Turn| turn.lock.bonus.perfect;
    let can_build = !matches!(flaw, Flaw::SpoilsSlot(_) | Flaw::PassesFour(_) | Flaw::WastesI(_));
    // A race pays nothing for a combo, and digging makes them of itself.
    let pays_for_combos = !game.rules().is_race();
    turns.iter().take(PIECES_TO_A_PERFECT_CLEAR).any(is_perfect)
        || (can_build && serves_spin(cells, flaw, turns))
        || (pays_for_combos && serves_combo(flaw, turns))
}

/// Of the covered cells, half or more are at the slot, or are opened by the spin. A tower has to
/// be a wall of the slot.
fn serves_spin(cells: &[(i32, i32)], flaw: Flaw, turns: &[Turn]) -> bool {
    let mut own = turns[0].played.piece.cells().to_vec();
    let mut covered = if flaw.covers() { cells.to_vec() } else { Vec::new() };
    for pair in turns.windows(2).take(PIECES_TO_A_SPIN) {
        follow(&mut own, &pair[0]);
        follow(&mut covered, &pair[0]);
        let is_cover = |&(x, y): &(i32, i32), &(column, row): &(i32, i32)| x == column && y > row;
        covered.retain(|cell| own.iter().any(|own| is_cover(own, cell)));

        let lock = &pair[1].lock;
        let is_at_slot = |&(x, y): &(i32, i32)| {
            lock.piece.cells().iter().any(|t| (t.0 - x).abs() <= 1 && (t.1 - y).abs() <= 1)
        };
        let is_opened = |cell: &(i32, i32)| {
            own.iter().filter(|own| is_cover(own, cell)).all(|own| lock.rows.contains(&own.1))
        };
        let serves = if flaw.covers() {
            // A well is worth lending to a double, but a single only digs it out.
            let is_worth_it = lock.rows.len() >= 2 || !matches!(flaw, Flaw::BlocksWell(_));
            let used = covered.iter().filter(|cell| is_at_slot(cell) || is_opened(cell));
            is_worth_it && 2 * used.count() >= cells.len()
        } else {
            own.iter().any(is_at_slot)
        };
        if serves && lock.spin.is_some() && !lock.rows.is_empty() {
            return true;
        }
        covered.retain(|cell| !lock.piece.cells().contains(cell));
    }
    false
}

/// It is a step of a long combo, or part of the wall that one clears.
fn serves_combo(flaw: Flaw, turns: &[Turn]) -> bool {
    let clears = |turn: &&Turn| !turn.lock.rows.is_empty();
    let in_long_combo = |from: usize| {
        let ahead = turns[from..].iter().take_while(clears).count();
        ahead > 0 && turns[from].lock.bonus.combo as usize + ahead >= LONG_COMBO
    };
    if in_long_combo(0) {
        return true;
    }
    // A cap that comes off in a combo has only been dug out.
    if matches!(flaw, Flaw::BlocksWell(_) | Flaw::CoversGarbage(_)) {
        return false;
    }
    let mut own = turns[0].played.piece.cells().to_vec();
    for (place, turn) in turns.iter().enumerate() {
        if own.iter().any(|(_, y)| turn.lock.rows.contains(y)) {
            return in_long_combo(place);
        }
        follow(&mut own, turn);
    }
    false
}

/// `None` if some of the cells were still covered when the turns end.
pub fn repair(game: &Game, cells: &[(i32, i32)], turns: &[Turn]) -> Option<Repair> {
    let (mut board, mut covered) = (game.board().clone(), cells.to_vec());
    for (pieces, turn) in on_this_board(turns).iter().enumerate() {
        board.place(turn.lock.piece);
        (0..turn.risen).for_each(|_| board.raise(0));
        follow(&mut covered, turn);
        let skyline = Skyline::of(&board);
        covered.retain(|&(x, y)| board.is_free(x, y) && y < skyline.height_of(x));
        if covered.is_empty() {
            return Some(Repair { pieces, time: turn.lock.at.saturating_sub(turns[0].lock.at) });
        }
    }
    None
}

//! Follows a piece's cells through the turns after it, to see what became of them.

use std::time::Duration;

use super::flaw::Flaw;
use super::sight::Cells;
use crate::placement::Turn;
use crate::surface;
use skyblue_engine::{Board, Game, Points};

/// The turns that hindsight looks at. A four-wide takes so long to build and to cash in.
pub const HINDSIGHT: usize = 30;
/// Two bags, which is what the longest openers take.
const PIECES_TO_A_SPIN: usize = 15;
/// A bag, with the roof itself.
const PIECES_TO_A_SLOT: usize = 8;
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
    // A race pays nothing for a slot or a combo, and digging makes combos of itself.
    let pays_for_style = !game.rules().is_race();
    turns.iter().take(PIECES_TO_A_PERFECT_CLEAR).any(is_perfect)
        || (can_build && serves_spin(cells, flaw, turns))
        || (pays_for_style && is_roof(game, cells, flaw, turns))
        || (pays_for_style && serves_combo(flaw, turns))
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

/// Its one covered cell is soon the end of a slot that is ready for a T-spin double. If that slot
/// is then spoiled, the piece that spoils it is to blame.
fn is_roof(game: &Game, cells: &[(i32, i32)], flaw: Flaw, turns: &[Turn]) -> bool {
    let is_ready = |board: &Board, (x, y): (i32, i32), middle: i32| {
        let lacks = |y: i32| (0..board.area().columns()).filter(|&x| board.is_free(x, y)).count();
        let has_room = (middle - 1..=middle + 1).all(|x| board.is_free(x, y));
        let is_open = |x| surface::height(board, x) <= y;
        has_room
            && board.is_free(middle, y - 1)
            && (lacks(y), lacks(y - 1)) == (3, 1)
            && is_open(middle)
            && is_open(2 * middle - x)
    };
    let is_in_slot = |(board, covered): (Board, Cells)| {
        covered
            .iter()
            .any(|&cell| is_ready(&board, cell, cell.0 - 1) || is_ready(&board, cell, cell.0 + 1))
    };
    matches!(flaw, Flaw::Buries { cells: 1, .. })
        && still_covered(game, cells, turns).take(PIECES_TO_A_SLOT).any(is_in_slot)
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

/// After each turn, the board, and those of the cells that are covered on it.
fn still_covered(
    game: &Game,
    cells: &[(i32, i32)],
    turns: &[Turn],
) -> impl Iterator<Item = (Board, Cells)> {
    let (mut board, mut covered) = (game.board().clone(), cells.to_vec());
    on_this_board(turns).iter().map(move |turn| {
        board.place(turn.lock.piece);
        // Where the holes of the garbage are makes no difference above it.
        (0..turn.risen).for_each(|_| board.raise(0));
        follow(&mut covered, turn);
        covered.retain(|&(x, y)| board.is_free(x, y) && y < surface::height(&board, x));
        (board.clone(), covered.clone())
    })
}

/// `None` if some of the cells were still covered when the turns end.
pub fn repair(game: &Game, cells: &[(i32, i32)], turns: &[Turn]) -> Option<Repair> {
    let pieces = still_covered(game, cells, turns).position(|(_, covered)| covered.is_empty())?;
    Some(Repair { pieces, time: turns[pieces].lock.at.saturating_sub(turns[0].lock.at) })
}

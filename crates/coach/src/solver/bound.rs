//! How far a goal is at the least. It must never say more, or a proof would be false.

use skyblue_engine::{Game, Goal, Kind, Piece};

/// The fewest cells that the goal still needs filled. `None` if so many pieces cannot do it.
pub fn cells_lacking(goal: &Goal, game: &Game, pieces: usize) -> Option<usize> {
    if game.piece().is_none() || pieces == 0 || game.has_left_guide() {
        return None;
    }
    let (board, tally) = (game.board(), game.tally());
    let columns = board.area().columns() as usize;
    let gaps = |row: u128| columns - row.count_ones() as usize;
    let in_fullest = |count: u32| {
        let mut all: Vec<_> = board.filled_rows().map(gaps).collect();
        // A row of garbage that has yet to rise lacks one cell.
        all.resize(all.len() + game.waiting_rows() as usize, 1);
        all.sort_unstable();
        let empty_rows = (count as usize).saturating_sub(all.len());
        all.iter().take(count as usize).sum::<usize>() + empty_rows * columns
    };
    let lacking = match *goal {
        Goal::Lines(lines) => in_fullest(lines.saturating_sub(tally.lines)),
        Goal::SpinLines(_) if !has_t_left(game) => return None,
        Goal::SpinLines(lines) => in_fullest(lines.saturating_sub(tally.spin_lines)),
        Goal::Combo(count) => {
            let clears = count.saturating_add(1).saturating_sub(tally.streak.clears());
            if clears as usize > pieces {
                return None;
            }
            in_fullest(clears)
        }
        Goal::Garbage => {
            let grey = board.rows_and_greys().filter(|&(_, is_grey)| is_grey);
            grey.map(|(row, _)| gaps(row)).sum()
        }
        Goal::PerfectClear => {
            let begun: usize = board.filled_rows().filter(|&row| row != 0).map(gaps).sum();
            // Further rows may be needed, to make whole pieces of it.
            let mut with_further_rows = (0..4).map(|rows| begun + rows * columns);
            with_further_rows.find(|cells| cells % 4 == 0 || game.waiting_rows() > 0)?
        }
        Goal::Outlines => 4 * game.targets().len(),
        Goal::Place(_) | Goal::Pieces(_) | Goal::LastStage | Goal::TopLevel | Goal::Outlast => {
            return None;
        }
    };
    (lacking <= 4 * pieces).then_some(lacking)
}

fn has_t_left(game: &Game) -> bool {
    let in_hand = [game.piece().map(Piece::kind), game.held()];
    in_hand.contains(&Some(Kind::T)) || game.will_deal(Kind::T)
}

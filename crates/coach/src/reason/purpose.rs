//! Picks the most telling of the things that a plan's first piece does.

use super::story::{Step, Story};
use super::words::Purpose;
use crate::surface::{self, Well};
use skyblue_engine::Points;

type Cells = Vec<(i32, i32)>;

/// With the cells of the slot or the well that it names.
pub fn of(story: &Story) -> (Purpose, Cells) {
    if let Some(purpose) = feat(story) {
        return (purpose, Vec::new());
    }
    let purpose = for_slot(story)
        .or_else(|| with_gap(story))
        .or_else(|| for_clear(story))
        .or_else(|| for_well(story));
    purpose.unwrap_or_else(|| (tidiness(story), Vec::new()))
}

/// What is done at once, or is as good as done.
fn feat(story: &Story) -> Option<Purpose> {
    let first = story.first();
    let rows = first.rows.len();

    if let Some(pieces) = story.perfect_clear() {
        return Some(Purpose::PerfectClear { pieces });
    }
    if let Some(spin) = first.lock.spin {
        return Some(Purpose::Spin { rows, spin });
    }
    if rows == 0 {
        return None;
    }
    Some(if first.lock.cancelled > 0 {
        Purpose::Cancels(first.lock.cancelled)
    } else if first.is_four() {
        Purpose::Clears(rows)
    } else if !first.garbage_rows.is_empty() {
        open_hole(story).map_or(Purpose::Digs(first.garbage_rows.len()), Purpose::DigsThrough)
    } else if let Some(column) = uncovered_column(story) {
        Purpose::Uncovers(column)
    } else if first.lock.bonus.combo > 1 {
        Purpose::Combo(first.lock.bonus.combo)
    } else {
        Purpose::Clears(rows)
    })
}

/// Of the top garbage row that the first piece leaves, if that row was there to see.
fn open_hole(story: &Story) -> Option<i32> {
    let first = story.first();
    let board = first.after.board();
    let top = board.garbage_rows() as i32 - 1;
    // Two rows at once are the greater news.
    if first.garbage_rows.len() > 1 || first.row_now(0)? > top {
        return None;
    }
    (0..board.area().columns()).find(|&x| surface::height(board, x) <= top)
}

/// One in which a hole had only cleared rows above it.
fn uncovered_column(story: &Story) -> Option<i32> {
    let (board, first) = (story.start.board(), story.first());
    (0..board.area().columns()).find(|&x| {
        let is_filled = |y: i32| !board.is_free(x, y) || first.cells.contains(&(x, y));
        let height = surface::height(board, x);
        let is_left = |y: i32| is_filled(y) && !first.rows.contains(&y);
        let top_left = (0..board.height() + 4).rfind(|&y| is_left(y)).map_or(0, |y| y + 1);
        (top_left..height).any(|y| !is_filled(y))
    })
}

fn for_slot(story: &Story) -> Option<(Purpose, Cells)> {
    let first = story.first();
    let spin = story.later().iter().find(|step| step.is_spin_clear())?;
    let (column, t) = (spin.column(), spin.as_later());
    let touches = |right: i32, up: i32| {
        spin.cells.iter().any(|&(x, y)| first.cells.contains(&(x + right, y + up)))
    };
    let purpose = if touches(0, 1) || spin.cells.iter().any(|cell| first.covered.contains(cell)) {
        Purpose::Roofs { column, t }
    } else if touches(0, -1) || touches(-1, 0) || touches(1, 0) {
        Purpose::Shapes { column, t }
    } else if first.has_cell_in(&spin.rows) && first.covered.is_empty() {
        Purpose::FillsForSpin { column, t }
    } else {
        return None;
    };
    Some((purpose, spin.cells.into()))
}

/// A piece that makes a gap, or fills one, needs that explained first.
fn with_gap(story: &Story) -> Option<(Purpose, Cells)> {
    let first = story.first();
    if first.is_tuck {
        return Some((Purpose::Tucks, Vec::new()));
    }
    if first.covered.is_empty() {
        return None;
    }
    let fills_gap = |step: &&Step| step.cells.iter().any(|cell| first.covered.contains(cell));
    if let Some(step) = story.later().iter().find(fills_gap) {
        return Some((Purpose::CoversForNow(step.as_later()), step.cells.into()));
    }
    let is_reopened = |step: &&Step| {
        let is_open = |&(x, y): &(i32, i32)| {
            step.row_now(y).is_some_and(|y| y >= surface::height(step.after.board(), x))
        };
        first.covered.iter().all(is_open)
    };
    if let Some(step) = story.later().iter().find(is_reopened) {
        return Some((Purpose::CoversUntilClear(step.as_later()), first.covered.clone()));
    }
    let buries = (Purpose::Buries(first.covered.len()), Vec::new());
    Some(for_slot_ahead(story).or_else(|| for_clear(story)).unwrap_or(buries))
}

/// A covered cell that, where the plan ends, is one end of the room for a T that points down.
fn for_slot_ahead(story: &Story) -> Option<(Purpose, Cells)> {
    let last = story.last();
    let board = last.after.board();
    if story.start.rules().scoring != Points::Modern {
        return None;
    }
    for &(covered_x, row) in &story.first().covered {
        let Some(y) = last.row_now(row) else { continue };
        for x in [covered_x - 1, covered_x + 1] {
            let has_room =
                (x - 1..=x + 1).all(|x| board.is_free(x, y)) && surface::height(board, x) < y;
            let has_corners = !board.is_free(x - 1, y - 1) && !board.is_free(x + 1, y - 1);
            if has_room && has_corners {
                return Some((
                    Purpose::RoofsAhead(x),
                    vec![(x - 1, row), (x, row), (x + 1, row), (x, row - 1)],
                ));
            }
        }
    }
    None
}

fn for_clear(story: &Story) -> Option<(Purpose, Cells)> {
    let first = story.first();
    let (place, clear) =
        story.later().iter().enumerate().find(|(_, step)| first.has_cell_in(&step.rows))?;
    if clear.is_four() {
        return Some((
            Purpose::FillsForFour { column: clear.column(), i: clear.as_later() },
            clear.cells.into(),
        ));
    }
    let board = story.start.board();
    let hole_in =
        |y: i32| (0..board.area().columns()).find(|&x| board.is_free(x, y)).map(|x| (x, y));
    let dug_rows = story.later()[place..].iter().flat_map(|step| &step.garbage_rows);
    let is_under_clear =
        |&(x, y): &(i32, i32)| clear.rows.iter().any(|&row| row > y && !board.is_free(x, row));
    let hole = dug_rows.filter_map(|&y| hole_in(y)).find(is_under_clear)?;
    Some((Purpose::DigsToward(hole.0), vec![hole]))
}

fn for_well(story: &Story) -> Option<(Purpose, Cells)> {
    let after = &story.first().after;
    // Garbage that has risen meanwhile has a made-up hole.
    if after.board().garbage_rows() != story.start.board().garbage_rows() {
        return None;
    }
    let well = Well::of(after.board())?;
    let rows_before = Well::of(story.start.board()).map_or(0, |well| well.rows);
    let is_news = well.rows > rows_before && well.rows >= 2;
    is_news.then(|| (Purpose::Readies { rows: well.rows, well: well.column }, well.cells()))
}

/// For a piece that covers no gap, and clears nothing.
fn tidiness(story: &Story) -> Purpose {
    let (board, first) = (story.start.board(), story.first());
    let next = story.later().first().filter(|next| next.covered.is_empty());
    let rests_on_first =
        |step: &&Step| step.cells.iter().any(|&(x, y)| first.cells.contains(&(x, y - 1)));
    if let Some(next) = next.filter(rests_on_first) {
        return Purpose::Beds(next.as_later());
    }
    let place = first.columns();
    let highest = (place.0..=place.1).map(|x| surface::height(board, x)).max().unwrap_or(0);
    let is_higher =
        |x: i32| !(0..board.area().columns()).contains(&x) || surface::height(board, x) > highest;
    let is_old_and_deep = |well: &Well| {
        well.rows >= 4 && Well::of(board).is_some_and(|old| old.column == well.column)
    };
    if is_higher(place.0 - 1) && is_higher(place.1 + 1) {
        Purpose::FillsDip
    } else if let Some(next) = next.filter(|next| first.has_cell_in(&next.rows)) {
        Purpose::FillsForClear(next.as_later())
    } else if let Some(column) = level_neighbour(first) {
        Purpose::LevelsWith(column)
    } else if surface::bumpiness(first.after.board()) < surface::bumpiness(board) {
        Purpose::Evens
    } else if let Some(well) = Well::of(first.after.board()).filter(is_old_and_deep) {
        Purpose::SparesWell(well.column)
    } else if let Some(next) =
        next.filter(|next| next.columns().0 > place.1 || next.columns().1 < place.0)
    {
        Purpose::LeavesRoom { place: next.columns(), piece: next.as_later() }
    } else {
        Purpose::Fits
    }
}

fn level_neighbour(step: &Step) -> Option<i32> {
    let (board, place) = (step.after.board(), step.columns());
    let sides = [(place.0, place.0 - 1), (place.1, place.1 + 1)];
    let is_level = |&(own, other): &(i32, i32)| {
        (0..board.area().columns()).contains(&other)
            && surface::height(board, own) == surface::height(board, other)
    };
    sides.into_iter().find(is_level).map(|(_, other)| other)
}

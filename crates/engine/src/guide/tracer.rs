//! Makes outlines of steps, each of which adds pieces to what the last has left.

use std::collections::BTreeSet;

use super::{Built, MOST_OUTLINES, Outline, Target, Unreadable, pieces_in};
use crate::Stack;

type Cells = BTreeSet<(i32, i32)>;

#[derive(Default)]
pub struct Tracer {
    outlines: Vec<Outline>,
    built: Built,
    /// What the last step has left.
    standing: Option<Cells>,
}

impl Tracer {
    /// Its grey cells stand, and its coloured ones are the pieces.
    pub fn add_picture(&mut self, picture: &Stack) -> Result<bool, Unreadable> {
        let goes_on = self.add_coloured(picture);
        match &self.standing {
            // What stands may have kept its colours.
            Some(standing) if goes_on != Ok(true) => {
                self.add_coloured(&picture.greyed_at(|cell| standing.contains(&cell)))
            }
            _ => goes_on,
        }
    }

    fn add_coloured(&mut self, picture: &Stack) -> Result<bool, Unreadable> {
        let columns = picture.columns().unwrap_or_default();
        self.add(&picture.greys(), &pieces_in(picture)?, columns)
    }

    /// Returns whether the step goes on from the last. One that does not is left out.
    pub fn add(
        &mut self,
        stack: &Stack,
        pieces: &[Target],
        columns: i32,
    ) -> Result<bool, Unreadable> {
        let mut cells: Cells = stack.blocks().map(|(cell, _)| cell).collect();
        // Rows that are full from the start are gone before the first piece comes.
        let gone = take_full_rows(&mut cells, columns);
        if self.standing.as_ref().is_some_and(|standing| *standing != cells) {
            return Ok(false);
        }
        if self.outlines.len() + pieces.len() > MOST_OUTLINES {
            return Err(Unreadable::ManyPieces);
        }
        for &Target { kind, cells: drawn } in pieces {
            let placed = drawn.map(|(x, y)| (x, lowered(y, &gone)));
            let is_outside =
                |&(x, y): &(i32, i32)| !(0..columns).contains(&x) || y < 0 || gone.contains(&y);
            if drawn.iter().any(is_outside) || !placed.iter().all(|&cell| cells.insert(cell)) {
                return Err(Unreadable::Overlap(kind));
            }
            let target =
                Target { kind, cells: placed.map(|(x, y)| (x, self.built.row_at_start(y))) };
            self.outlines.push(Outline { target, spin_rows: 0 });
        }
        self.built.clear(&take_full_rows(&mut cells, columns));
        self.standing = Some(cells);
        Ok(true)
    }

    pub fn into_outlines(self) -> Vec<Outline> {
        self.outlines
    }
}

/// Returns them, the lowest first.
fn take_full_rows(cells: &mut Cells, columns: i32) -> Vec<i32> {
    let at_wall = cells.range(..(1, 0)).map(|&(_, y)| y);
    let full: Vec<_> = at_wall.filter(|&y| (0..columns).all(|x| cells.contains(&(x, y)))).collect();
    let left = cells.iter().filter(|(_, y)| full.binary_search(y).is_err());
    *cells = left.map(|&(x, y)| (x, lowered(y, &full))).collect();
    full
}

fn lowered(y: i32, gone: &[i32]) -> i32 {
    y - gone.partition_point(|&row| row < y) as i32
}

//! Finds where two frames differ. The screen is cut into tiles, and each has a digest of all that
//! is drawn over it, in order. A tile whose digest is unchanged has the same pixels.

use std::hash::BuildHasher;

use foldhash::fast::FixedState;
use smallvec::{SmallVec, smallvec};

use super::triangle::Region;

/// In pixels. A smaller tile repaints less, but takes longer to keep track of.
const TILE: usize = 32;
/// The digest of a tile on which nothing is drawn.
const BLANK: u64 = 0;

/// Those of the whole screen, or of the part that one shape covers.
pub struct Digests {
    /// In tiles.
    area: Region,
    /// Row by row. Most shapes cover only a few, and every frame reads them all.
    tiles: SmallVec<[u64; 6]>,
}

impl Digests {
    pub fn blank(pixels: &Region) -> Self {
        let area = tiles_under(pixels);
        Self { tiles: smallvec![BLANK; area.columns.len() * area.rows.len()], area }
    }

    /// Notes that something is drawn over pixels, which lie within the area.
    pub fn add(&mut self, pixels: &Region, drawn: u64) {
        let Region { columns, rows } = tiles_under(pixels);
        for row in rows {
            for tile in &mut self.tiles_from(columns.start, row)[..columns.len()] {
                *tile = chain(*tile, drawn);
            }
        }
    }

    /// Notes all that is drawn in a part of the area.
    pub fn cover_with(&mut self, part: &Self) {
        let Region { columns, rows } = part.area.clone();
        for (row, drawn) in rows.zip(part.tiles.chunks(columns.len().max(1))) {
            for (tile, &drawn) in self.tiles_from(columns.start, row).iter_mut().zip(drawn) {
                if drawn != BLANK {
                    *tile = chain(*tile, drawn);
                }
            }
        }
    }

    fn tiles_from(&mut self, column: usize, row: usize) -> &mut [u64] {
        let Region { columns, rows } = &self.area;
        &mut self.tiles[(row - rows.start) * columns.len() + column - columns.start..]
    }

    /// Regions that do not overlap. Both frames are of a whole screen, of this size.
    pub fn changes_since(&self, earlier: Option<&Self>, size: [usize; 2]) -> Vec<Region> {
        let [width, height] = size;
        let Some(earlier) = earlier else {
            return vec![Region::whole(size)];
        };
        let has_changed: Vec<_> =
            self.tiles.iter().zip(&earlier.tiles).map(|(new, old)| new != old).collect();
        let mut regions: Vec<Region> = Vec::new();
        for (row, tiles) in has_changed.chunks(width.div_ceil(TILE)).enumerate() {
            let rows = row * TILE..height.min((row + 1) * TILE);
            let mut left = 0;
            for run in tiles.chunk_by(|one, next| one == next) {
                let columns = left..width.min(left + run.len() * TILE);
                left = columns.end;
                if !run[0] {
                    continue;
                }
                let is_above =
                    |other: &&mut Region| other.columns == columns && other.rows.end == rows.start;
                match regions.iter_mut().find(is_above) {
                    Some(above) => above.rows.end = rows.end,
                    None => regions.push(Region { columns, rows: rows.clone() }),
                }
            }
        }
        regions
    }
}

fn tiles_under(Region { columns, rows }: &Region) -> Region {
    Region {
        columns: columns.start / TILE..columns.end.div_ceil(TILE),
        rows: rows.start / TILE..rows.end.div_ceil(TILE),
    }
}

fn chain(below: u64, above: u64) -> u64 {
    FixedState::default().hash_one((below, above))
}

//! Finds where two frames differ. The screen is cut into tiles, and each has a digest of all that
//! is drawn over it, in order. A tile whose digest is unchanged has the same pixels.

use std::hash::{BuildHasher, Hash, Hasher};

use egui::Color32;
use egui::epaint::Vertex;
use foldhash::fast::FixedState;

use super::triangle::{Region, Triangle};

/// In pixels. A smaller tile repaints less, but takes longer to keep track of.
const TILE: usize = 32;

pub struct Digests {
    size: [usize; 2],
    tiles: Vec<u64>,
}

impl Digests {
    pub fn new(size: [usize; 2], background: Color32) -> Self {
        let [columns, rows] = size.map(|side| side.div_ceil(TILE));
        Self { size, tiles: vec![digest(background); columns * rows] }
    }

    pub fn size(&self) -> [usize; 2] {
        self.size
    }

    pub fn add(&mut self, triangle: &Triangle, texture_version: Option<u64>) {
        let Region { columns, rows } = &triangle.bounds;
        let mut hasher = FixedState::default().build_hasher();
        for Vertex { pos, uv, color } in &triangle.corners {
            (
                pos.x.to_bits(),
                pos.y.to_bits(),
                uv.x.to_bits(),
                uv.y.to_bits(),
                u32::from_ne_bytes(color.to_array()),
            )
                .hash(&mut hasher);
        }
        (columns, rows, texture_version).hash(&mut hasher);
        let drawn = hasher.finish();
        let pitch = self.size[0].div_ceil(TILE);
        for row in rows.start / TILE..rows.end.div_ceil(TILE) {
            let tiles = &mut self.tiles[row * pitch..];
            for tile in &mut tiles[columns.start / TILE..columns.end.div_ceil(TILE)] {
                *tile = digest((*tile, drawn));
            }
        }
    }

    /// Regions that do not overlap. An earlier frame must be of the same size.
    pub fn changes_since(&self, earlier: Option<&Self>) -> Vec<Region> {
        let [width, height] = self.size;
        let Some(earlier) = earlier else {
            return vec![Region::whole(self.size)];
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

fn digest(value: impl Hash) -> u64 {
    FixedState::default().hash_one(value)
}

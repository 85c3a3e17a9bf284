//! Finds where two frames differ. The screen is cut into tiles, and each has a digest of all that
//! is drawn over it, in order. A tile whose digest is unchanged has the same pixels.

use std::hash::{BuildHasher, Hash, Hasher};

use egui::Color32;
use egui::epaint::{ClippedPrimitive, Primitive, Vertex};
use foldhash::fast::FixedState;

use super::triangle::{Region, Triangle, for_each_triangle};

/// In pixels. A smaller tile repaints less, but takes longer to keep track of.
const TILE: usize = 32;

#[derive(Clone, Copy, Default, PartialEq)]
pub struct Screen {
    pub size: [usize; 2],
    pub pixels_per_point: f32,
}

/// One mesh, and its own digest for each tile. Most meshes are as in the last frame, and to see that
/// is far quicker than to digest them again.
pub struct Layer {
    pub primitive: ClippedPrimitive,
    texture_version: Option<u64>,
    /// Zero where it draws nothing.
    tiles: Vec<u64>,
}

impl Layer {
    pub fn new(primitive: ClippedPrimitive, texture_version: Option<u64>, screen: Screen) -> Self {
        let pitch = screen.size[0].div_ceil(TILE);
        let mut tiles = vec![0; pitch * screen.size[1].div_ceil(TILE)];
        for_each_triangle(
            &primitive,
            screen.pixels_per_point,
            &Region::whole(screen.size),
            |triangle| {
                let drawn = digest_of(triangle, texture_version);
                let Region { columns, rows } = &triangle.bounds;
                for row in rows.start / TILE..rows.end.div_ceil(TILE) {
                    for tile in
                        &mut tiles[row * pitch..][columns.start / TILE..columns.end.div_ceil(TILE)]
                    {
                        *tile = digest((*tile, drawn));
                    }
                }
            },
        );
        Self { primitive, texture_version, tiles }
    }

    /// Whether it would come out the same, on the same screen.
    pub fn is_of(&self, other: &ClippedPrimitive, texture_version: Option<u64>) -> bool {
        let is_same_mesh = match (&self.primitive.primitive, &other.primitive) {
            (Primitive::Mesh(own), Primitive::Mesh(other)) => own == other,
            _ => false,
        };
        is_same_mesh
            && self.primitive.clip_rect == other.clip_rect
            && self.texture_version == texture_version
    }
}

pub struct Digests {
    size: [usize; 2],
    tiles: Vec<u64>,
}

impl Digests {
    pub fn new(size: [usize; 2], background: Color32, layers: &[Layer]) -> Self {
        let [columns, rows] = size.map(|side| side.div_ceil(TILE));
        let mut tiles = vec![digest(background); columns * rows];
        for layer in layers {
            for (tile, &drawn) in
                tiles.iter_mut().zip(&layer.tiles).filter(|&(_, &drawn)| drawn != 0)
            {
                *tile = digest((*tile, drawn));
            }
        }
        Self { size, tiles }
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

fn digest_of(triangle: &Triangle, texture_version: Option<u64>) -> u64 {
    let mut hasher = FixedState::default().build_hasher();
    for Vertex { pos, uv, color } in &triangle.corners {
        let color = u32::from_ne_bytes(color.to_array());
        (pos.x.to_bits(), pos.y.to_bits(), uv.x.to_bits(), uv.y.to_bits(), color).hash(&mut hasher);
    }
    // A new glyph in the atlas does not change what has no texture.
    (&triangle.bounds, if triangle.is_textured { texture_version } else { None }).hash(&mut hasher);
    hasher.finish()
}

fn digest(value: impl Hash) -> u64 {
    FixedState::default().hash_one(value)
}

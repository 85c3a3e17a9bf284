//! The font atlas and the strips of blocks, as egui hands them over.

use std::collections::BTreeMap;
use std::sync::Arc;

use egui::epaint::{ClippedPrimitive, ImageDelta, Primitive};
use egui::{Color32, ColorImage, ImageData, Pos2, TextureFilter, TextureId, Vec2, pos2};

use super::triangle::Triangle;

/// In texels. So little is only the rounding of coordinates.
const TOLERANCE: f32 = 0.002;

pub struct Texture {
    image: Arc<ColorImage>,
    filter: TextureFilter,
    /// It is new with every whole image, so that whatever shows the texture is painted again. A
    /// patch only adds glyphs to the atlas, where nothing was shown before.
    pub version: u64,
}

#[derive(Default)]
pub struct Textures {
    all: BTreeMap<TextureId, Texture>,
    changes: u64,
}

impl Textures {
    pub fn of(&self, primitive: &ClippedPrimitive) -> Option<&Texture> {
        let Primitive::Mesh(mesh) = &primitive.primitive else { return None };
        self.all.get(&mesh.texture_id)
    }

    pub fn set(&mut self, id: TextureId, delta: ImageDelta) {
        let ImageData::Color(image) = delta.image;
        let Some([left, top]) = delta.pos else {
            self.changes += 1;
            let filter = delta.options.magnification;
            self.all.insert(id, Texture { image, filter, version: self.changes });
            return;
        };
        let Some(texture) = self.all.get_mut(&id) else { return };
        let whole = Arc::make_mut(&mut texture.image);
        let [width, _] = whole.resolution();
        let rows = whole.pixels_mut().chunks_mut(width).skip(top);
        for (row, patch) in rows.zip(image.pixels().chunks(image.resolution()[0].max(1))) {
            row[left..left + patch.len()].copy_from_slice(patch);
        }
    }

    pub fn free(&mut self, id: TextureId) {
        self.all.remove(&id);
    }
}

impl Texture {
    /// Where a triangle's corners lie in it, in texels.
    pub fn corners(&self, triangle: &Triangle) -> [Pos2; 3] {
        let [width, height] = self.image.resolution().map(|side| side as f32);
        triangle.corners.map(|corner| pos2(corner.uv.x * width, corner.uv.y * height))
    }

    /// From each of a triangle's pixels to its texel, if it shows them one for one.
    pub fn shift(&self, triangle: &Triangle) -> Option<[isize; 2]> {
        let texels = self.corners(triangle);
        let [a, b, c] = [0, 1, 2].map(|corner| texels[corner] - triangle.corners[corner].pos);
        let are_near = |one: Vec2, other: Vec2| (one - other).abs().max_elem() < TOLERANCE;
        let whole = a.round();
        let is_unblended = self.filter == TextureFilter::Nearest || are_near(a, whole);
        (is_unblended && are_near(a, b) && are_near(a, c))
            .then_some([whole.x as isize, whole.y as isize])
    }

    /// Beyond its edge, the edge goes on.
    pub fn row(&self, y: usize) -> &[Color32] {
        let [width, height] = self.image.resolution();
        &self.image.pixels()[y.min(height - 1) * width..][..width]
    }

    /// The colour at a point, which is given in texels.
    pub fn sample(&self, x: f32, y: f32) -> Color32 {
        if self.filter == TextureFilter::Nearest {
            return self.texel((x as u16).into(), (y as u16).into());
        }
        // In 256ths of a texel, from the first one's centre.
        let fine = |place: f32| (256.0 * place - 127.5) as u32 as usize;
        let (x, y) = (fine(x), fine(y));
        let along_row = |row| mix(self.texel(x / 256, row), self.texel(x / 256 + 1, row), x % 256);
        mix(along_row(y / 256), along_row(y / 256 + 1), y % 256)
    }

    fn texel(&self, x: usize, y: usize) -> Color32 {
        let row = self.row(y);
        row[x.min(row.len() - 1)]
    }
}

/// `share` is the second colour's, in 256ths.
fn mix(one: Color32, other: Color32, share: usize) -> Color32 {
    let channel = |i| {
        ((usize::from(one[i]) * (256 - share) + usize::from(other[i]) * share + 128) / 256) as u8
    };
    Color32::from_rgba_premultiplied(channel(0), channel(1), channel(2), channel(3))
}

//! Paints blocks. Each style is drawn once for a size, into a strip of eight tiles, so a cell
//! costs one textured square however rich it looks.

use std::collections::HashMap;

use egui::emath::GuiRounding;
use egui::{
    Color32, ColorImage, Context, Id, Mesh, Painter, Pos2, Rect, TextureHandle, TextureOptions, Ui,
    Vec2, pos2, vec2,
};

use super::{Skin, tiles};
use crate::engine::{Area, Block, Kind, Piece, Turning};
use crate::named::Named;

/// One for each piece, and then one for garbage.
const TILES: usize = Kind::ALL.len() + 1;
/// Resizing the window passes through many sizes, which need not all be kept.
const MOST_STRIPS: usize = 24;
/// Eight tiles of this size fit the smallest texture that OpenGL promises.
const LARGEST_TILE: usize = 256;

/// The largest cell of whole pixels within `points`.
pub fn whole_cell(context: &Context, points: f32) -> f32 {
    (points * context.pixels_per_point()).floor().max(1.0) / context.pixels_per_point()
}

/// Blocks of one style and size, gathered into one mesh.
pub struct Blocks {
    mesh: Mesh,
    cell: f32,
    pixels_per_point: f32,
}

impl Blocks {
    pub fn new(context: &Context, skin: Skin, cell: f32) -> Self {
        let pixels_per_point = context.pixels_per_point();
        let size = ((cell * pixels_per_point).round() as usize).clamp(1, LARGEST_TILE);
        Self { mesh: Mesh::with_texture(strip(context, skin, size).id()), cell, pixels_per_point }
    }

    pub fn add(&mut self, top_left: Pos2, block: Block, tint: Color32) {
        let place = match block {
            Block::Piece(kind) => kind.index(),
            Block::Garbage => TILES - 1,
        };
        let tile = Rect::from_min_size(
            pos2(place as f32 / TILES as f32, 0.0),
            vec2(1.0 / TILES as f32, 1.0),
        );
        self.mesh.add_rect_with_uv(
            Rect::from_min_size(top_left, Vec2::splat(self.cell)),
            tile,
            tint,
        );
    }

    /// A whole piece, as it enters the board.
    pub fn add_piece(&mut self, center: Pos2, turning: Turning, kind: Kind, tint: Color32) {
        let cells = Piece::spawn(turning, kind, Area::STANDARD)
            .cells()
            .map(|(x, y)| pos2(x as f32, -y as f32));
        let middle = Rect::from_points(&cells).center() + Vec2::splat(0.5);
        let origin = (center - middle.to_vec2() * self.cell).round_to_pixels(self.pixels_per_point);
        for cell in cells {
            self.add(origin + cell.to_vec2() * self.cell, Block::Piece(kind), tint);
        }
    }

    pub fn texture(&self) -> egui::TextureId {
        self.mesh.texture_id
    }

    pub fn into_mesh(self) -> Mesh {
        self.mesh
    }

    pub fn paint(self, painter: &Painter) {
        painter.add(self.mesh);
    }
}

/// Three blocks of a style, ending at `right`.
pub fn swatch(ui: &Ui, skin: Skin, right: Pos2) {
    row_of_blocks(ui, skin, &Kind::ALL[..3], 14.0, right);
}

/// A block of every piece, ending at `right`.
pub fn palette_swatch(ui: &Ui, skin: Skin, right: Pos2) {
    row_of_blocks(ui, skin, Kind::ALL, 11.0, right);
}

fn row_of_blocks(ui: &Ui, skin: Skin, kinds: &[Kind], cell: f32, right: Pos2) {
    let cell = whole_cell(ui.ctx(), cell);
    let width = kinds.len() as f32 * cell;
    let corner = (right - vec2(width, cell / 2.0)).round_to_pixels(ui.pixels_per_point());
    ui.painter().rect_filled(
        Rect::from_min_size(corner, vec2(width, cell)).expand(2.0),
        2,
        Color32::BLACK,
    );
    let mut blocks = Blocks::new(ui.ctx(), skin, cell);
    for (place, &kind) in kinds.iter().enumerate() {
        blocks.add(corner + vec2(place as f32 * cell, 0.0), Block::Piece(kind), Color32::WHITE);
    }
    blocks.paint(ui.painter());
}

/// The tiles of a style, side by side in one texture.
fn strip(context: &Context, skin: Skin, size: usize) -> TextureHandle {
    type Strips = HashMap<(Skin, usize), TextureHandle>;
    let id = Id::unique("block strips");
    let known = context
        .data_mut(|data| data.get_temp_mut_or_default::<Strips>(id).get(&(skin, size)).cloned());
    if let Some(strip) = known {
        return strip;
    }
    let strip = context.load_texture("blocks", draw_strip(skin, size), TextureOptions::NEAREST);
    context.data_mut(|data| {
        let strips = data.get_temp_mut_or_default::<Strips>(id);
        if strips.len() >= MOST_STRIPS {
            strips.clear();
        }
        strips.insert((skin, size), strip.clone());
    });
    strip
}

fn draw_strip(skin: Skin, size: usize) -> ColorImage {
    let mut pixels = Vec::new();
    for y in 0..size {
        for block in Kind::ALL.iter().copied().map(Block::Piece).chain([Block::Garbage]) {
            pixels.extend((0..size).map(|x| tiles::pixel(skin, block, x, y, size)));
        }
    }
    ColorImage::new([TILES * size, size], pixels)
}

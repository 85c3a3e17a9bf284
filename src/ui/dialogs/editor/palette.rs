//! The choice of what to paint with.

use egui::accesskit::Role;
use egui::emath::GuiRounding;
use egui::{Align2, Color32, FontId, Key, Rect, Sense, StrokeKind, Ui, Vec2, WidgetInfo, vec2};

use crate::engine::{Block, Kind};
use crate::named::Named;
use crate::text::{Text, tr};
use crate::ui::board::{Blocks, Skin, whole_cell};
use crate::ui::widgets;
use crate::ui::widgets::theme::SMALL;

const HEIGHT: f32 = 42.0;
const SWATCH: f32 = 16.0;
const GAP: f32 = 2.0;

/// `None` erases.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Brush(pub Option<Block>);

impl Default for Brush {
    fn default() -> Self {
        Self(Some(Block::Garbage))
    }
}

impl Brush {
    pub const ERASER: Self = Self(None);

    /// The one whose letter this is.
    pub fn of_key(key: Key) -> Option<Self> {
        Self::all().find(|brush| brush.letter() == key.name())
    }

    pub fn name(self, text: &Text) -> String {
        match self.0 {
            Some(Block::Garbage) => tr!(text, "brush-grey"),
            Some(Block::Piece(kind)) => kind.name().to_owned(),
            None => tr!(text, "brush-eraser"),
        }
    }

    fn all() -> impl Iterator<Item = Self> {
        let pieces = Kind::ALL.iter().map(|&kind| Self(Some(Block::Piece(kind))));
        [Self::default()].into_iter().chain(pieces).chain([Self::ERASER])
    }

    fn letter(self) -> &'static str {
        match self.0 {
            Some(Block::Garbage) => "X",
            Some(Block::Piece(kind)) => kind.name(),
            None => "E",
        }
    }
}

/// The buttons take no focus, which spares nine presses of Tab: on the board, a letter picks each.
pub fn show(ui: &mut Ui, text: &Text, skin: Skin, chosen: &mut Brush) {
    let (_, row) = ui.allocate_space(vec2(ui.available_width(), HEIGHT));
    let pitch = (row.width() + GAP) / Brush::all().count() as f32;
    for (place, brush) in Brush::all().enumerate() {
        let corner = row.min + vec2(place as f32 * pitch, 0.0);
        let rect = Rect::from_min_size(corner, vec2(pitch - GAP, HEIGHT))
            .round_to_pixels(ui.pixels_per_point());
        let response = ui.interact(rect, ui.scope_id().with(brush.letter()), Sense::CLICK);
        if response.clicked() {
            *chosen = brush;
            ui.ctx().request_repaint();
        }
        let is_chosen = *chosen == brush;
        response.widget_info(|| {
            WidgetInfo::selected(Role::RadioButton, true, is_chosen, brush.name(text))
        });
        let visuals = ui.visuals();
        if is_chosen {
            let outline = (1.5, widgets::accent(ui));
            ui.painter().rect(rect, 5, visuals.selection.bg_fill, outline, StrokeKind::Inside);
        } else if response.hovered() {
            ui.painter().rect_filled(rect, 5, visuals.widgets.hovered.weak_bg_fill);
        }
        paint_brush(ui, rect, skin, brush);
        response.on_hover_text(brush.name(text));
    }
}

fn paint_brush(ui: &Ui, button: Rect, skin: Skin, brush: Brush) {
    let cell = whole_cell(ui.ctx(), SWATCH);
    let corner = button.center_top() + vec2(-cell / 2.0, 6.0);
    let swatch =
        Rect::from_min_size(corner.round_to_pixels(ui.pixels_per_point()), Vec2::splat(cell));
    let painter = ui.painter();
    painter.rect_filled(swatch.expand(1.0), 1, Color32::BLACK);
    if let Some(block) = brush.0 {
        let mut blocks = Blocks::new(ui.ctx(), skin, cell);
        blocks.add(swatch.min, block, Color32::WHITE);
        blocks.paint(painter);
    } else {
        let stroke = swatch.shrink(3.0);
        painter.line_segment([stroke.left_bottom(), stroke.right_top()], (1.5, Color32::WHITE));
    }
    let (below, font) = (button.center_bottom() - vec2(0.0, 10.0), FontId::proportional(SMALL));
    painter.text(below, Align2::CENTER_CENTER, brush.letter(), font, ui.visuals().text_color());
}

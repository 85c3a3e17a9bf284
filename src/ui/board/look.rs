use egui::{Color32, Painter, Rect, StrokeKind};

use super::Skin;
use crate::engine::RuleSet;
use crate::store::Options;
use crate::store::options::BlockStyle;
use crate::ui::widgets::theme::SKY;

/// What the options and the rules say about a board's appearance.
#[derive(Clone, Copy)]
pub struct Look {
    pub skin: Skin,
    pub monochrome: bool,
    pub grid: bool,
    pub ghost: bool,
    pub high_contrast: bool,
    pub reduced_motion: bool,
    /// Whether T-spins, combos and the like are called out.
    pub callouts: bool,
    /// The rows above the frame in which cells are drawn.
    pub headroom: i32,
}

impl Look {
    pub fn new(options: &Options, rule_set: RuleSet) -> Self {
        let rules = rule_set.rules();
        let style = if rules.is_monochrome { BlockStyle::Mono } else { options.block_style };
        Self {
            skin: Skin::new(style, options),
            monochrome: rules.is_monochrome,
            grid: options.grid,
            ghost: options.ghost,
            high_contrast: options.high_contrast,
            reduced_motion: options.reduced_motion,
            callouts: rules.has_bonuses,
            headroom: rules.headroom(),
        }
    }

    /// A black box in a frame, as the field and the previews are.
    pub fn paint_well(self, painter: &Painter, rect: Rect, frame: f32) {
        let (color, radius) = if self.monochrome { (Color32::WHITE, 0) } else { (SKY, 1) };
        painter.rect(rect, radius, Color32::BLACK, (frame, color), StrokeKind::Outside);
    }
}

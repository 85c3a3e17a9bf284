use egui::emath::GuiRounding;
use egui::{Color32, Painter, Rect, StrokeKind};

use super::{Skin, gradient};
use crate::engine::{Rules, Timing, Turning};
use crate::store::Options;
use crate::store::options::{BlockStyle, Colours, Effects};
use crate::ui::widgets::theme::{SKY, rgb};

const CONSOLE_FRAME: Color32 = rgb(0xdfe3ee);
const ARCADE_FRAME: Color32 = rgb(0xe8b04a);

/// How much the effects may do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Motion {
    Off,
    /// Words appear and go, and the lock delay shows. Nothing moves or flashes.
    Still,
    /// Rows break away and settle, a lock shows, and words rise.
    Subtle,
    /// Trails, sparks, flashes and celebrations too.
    Full,
}

impl Motion {
    pub fn moves(self) -> bool {
        matches!(self, Self::Subtle | Self::Full)
    }
}

/// What a board stands in front of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Backdrop {
    Plain,
    Sky,
    /// Each of these two changes with the level.
    Console(u32),
    Arcade(u32),
}

/// What the options and the rules say about a board's appearance.
#[derive(Clone, Copy)]
pub struct Look {
    pub skin: Skin,
    pub monochrome: bool,
    pub backdrop: Backdrop,
    pub grid: bool,
    pub ghost: bool,
    pub high_contrast: bool,
    pub motion: Motion,
    /// For the attacks that come to this board.
    pub attack_motion: Motion,
    pub shows_points: bool,
    /// The rows above the frame in which cells are drawn.
    pub headroom: i32,
}

impl Look {
    pub fn new(options: &Options, turning: Turning) -> Self {
        let monochrome = turning.is_monochrome();
        let style = if monochrome { BlockStyle::Mono } else { options.block_style };
        let motion = match options.effects {
            Effects::Off => Motion::Off,
            _ if options.reduced_motion => Motion::Still,
            Effects::Full if !monochrome => Motion::Full,
            Effects::Full | Effects::Subtle => Motion::Subtle,
        };
        Self {
            skin: Skin::new(style, options),
            monochrome,
            backdrop: if monochrome || options.high_contrast {
                Backdrop::Plain
            } else {
                Backdrop::Sky
            },
            grid: options.grid,
            ghost: options.ghost,
            high_contrast: options.high_contrast,
            motion,
            attack_motion: motion,
            shows_points: true,
            headroom: turning.headroom(),
        }
    }

    /// `level` is Console's or Arcade's.
    pub fn by_rules(options: &Options, rules: &Rules, level: u32) -> Self {
        let mut look = Self::new(options, rules.turning);
        if look.has_sky() {
            look.backdrop = match rules.timing {
                Timing::Free => Backdrop::Sky,
                Timing::Console => Backdrop::Console(level),
                Timing::Arcade => Backdrop::Arcade(level),
            };
        }
        // Colours that the player has chosen stay.
        if look.backdrop == Backdrop::Console(level)
            && options.shown_colours() == Some(Colours::Sky)
        {
            look.skin = look.skin.at_console_level(level);
        }
        look
    }

    /// For a board that must neither draw the eye nor ask for frames. Attacks still fly to it.
    pub fn calmed(self) -> Self {
        let motion = if self.motion.moves() { Motion::Still } else { self.motion };
        Self { motion, ghost: false, ..self }
    }

    pub fn has_sky(self) -> bool {
        self.backdrop == Backdrop::Sky
    }

    /// An accent, unless the board has no colours.
    pub fn accent(self, color: Color32) -> Color32 {
        if self.monochrome { Color32::WHITE } else { color }
    }

    /// A black box in a frame, as the field and the previews are.
    pub fn paint_well(self, painter: &Painter, rect: Rect, frame: f32) {
        let (color, radius) = match self.backdrop {
            _ if self.monochrome => (Color32::WHITE, 0),
            Backdrop::Plain | Backdrop::Sky => (SKY, 1),
            Backdrop::Console(_) => (CONSOLE_FRAME, 0),
            Backdrop::Arcade(_) => (ARCADE_FRAME, 1),
        };
        // egui's own rectangle has soft edges, whose slivers are slow to fill in software.
        let rect = rect.round_to_pixels(painter.pixels_per_point());
        painter.add(gradient(rect, Color32::BLACK, Color32::BLACK));
        painter.rect_stroke(rect, radius, (frame, color), StrokeKind::Outside);
    }
}

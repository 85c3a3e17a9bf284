//! What blocks look like: a style, and a colour for each piece.

use egui::{Color32, Rgba};

use crate::engine::{Block, Kind};
use crate::named::Named;
use crate::store::Options;
use crate::store::Rgb;
use crate::store::options::{BlockStyle, Colours};
use crate::ui::widgets::theme::rgb;

/// The least luminance that has a contrast of 3 to 1 with the black field.
const DARKEST: f32 = 0.1;
const GARBAGE: Color32 = rgb(0x7f868f);

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Skin {
    pub style: BlockStyle,
    colors: [Color32; Kind::ALL.len()],
}

impl Skin {
    /// In the colours that the options choose, unless the style has only one.
    pub fn new(style: BlockStyle, options: &Options) -> Self {
        let color = |kind| match style {
            BlockStyle::DeepBlue => rgb(0x2a63e0),
            BlockStyle::Mono => Color32::WHITE,
            _ => palette_color(options, kind),
        };
        Self { style, colors: std::array::from_fn(|place| color(Kind::ALL[place])) }
    }

    /// Two colours and a pale one, so that no piece shares its colour with its mirror image.
    pub fn at_console_level(self, level: u32) -> Self {
        let [first, second] = console_colors(level);
        let color = |kind| match kind {
            Kind::J | Kind::S => first,
            Kind::L | Kind::Z => second,
            Kind::I | Kind::O | Kind::T => first.lerp_to_gamma(Color32::WHITE, 0.72),
        };
        Self { colors: std::array::from_fn(|place| color(Kind::ALL[place])), ..self }
    }

    pub fn color(self, kind: Kind) -> Color32 {
        self.colors[kind.index()]
    }

    pub fn block_color(self, block: Block) -> Color32 {
        match block {
            Block::Piece(kind) => self.color(kind),
            Block::Garbage => GARBAGE,
        }
    }
}

/// They come round again after ten levels.
pub fn console_colors(level: u32) -> [Color32; 2] {
    const PAIRS: [[u32; 2]; 10] = [
        [0x35b6c9, 0xf2a03d],
        [0x7a6ff0, 0x5fd38a],
        [0xe8604c, 0x5cc0e8],
        [0x3fae6a, 0xf0d050],
        [0xd957a8, 0x7fd8d0],
        [0x4a86e8, 0xf08a9a],
        [0xe8a030, 0x9a7be8],
        [0x2fb89a, 0xe86a5a],
        [0xa868e0, 0xf0c060],
        [0xe0506a, 0x9ad05a],
    ];
    PAIRS[level as usize % PAIRS.len()].map(rgb)
}

/// The colour-blind set is Okabe and Ito's.
fn palette_color(options: &Options, kind: Kind) -> Color32 {
    let (sky, familiar, colour_blind) = match kind {
        Kind::I => (0x55c2ff, 0x2fd4e8, 0x56b4e9),
        Kind::O => (0xff8f73, 0xf7d83c, 0xf0e442),
        Kind::T => (0xffd166, 0xb055e0, 0xcc79a7),
        Kind::J => (0xa48bfa, 0x3f6ef0, 0x0072b2),
        Kind::L => (0x4fdcb0, 0xf7922f, 0xe69f00),
        Kind::S => (0xff8ac4, 0x52cc4a, 0x009e73),
        Kind::Z => (0xb2de5c, 0xee4450, 0xd55e00),
    };
    match options.colours {
        Colours::Sky => rgb(sky),
        Colours::Familiar => rgb(familiar),
        Colours::ColourBlind => rgb(colour_blind),
        Colours::Custom => visible_on_black(options.custom_colours.get(kind)),
    }
}

/// Brightens a colour as little as it takes. Only once it can get no brighter is white mixed in,
/// so that navy stays blue.
fn visible_on_black(Rgb([red, green, blue]): Rgb) -> Color32 {
    let chosen = Color32::from_rgb(red, green, blue);
    let brightest = at_full_brightness(chosen);
    let mut lighter = blend_steps(chosen, brightest).chain(blend_steps(brightest, Color32::WHITE));
    lighter.find(|&color| luminance(color) >= DARKEST).unwrap_or(Color32::WHITE)
}

fn at_full_brightness(color: Color32) -> Color32 {
    let strongest = color.r().max(color.g()).max(color.b());
    if strongest == 0 {
        return Color32::WHITE;
    }
    let scale = |channel: u8| (u32::from(channel) * 255 / u32::from(strongest)) as u8;
    Color32::from_rgb(scale(color.r()), scale(color.g()), scale(color.b()))
}

fn blend_steps(from: Color32, to: Color32) -> impl Iterator<Item = Color32> {
    (0..50).map(move |step| from.lerp_to_gamma(to, step as f32 / 50.0))
}

fn luminance(color: Color32) -> f32 {
    let linear = Rgba::from(color);
    0.2126 * linear.r() + 0.7152 * linear.g() + 0.0722 * linear.b()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_colour_too_dark_for_the_field_is_lightened() {
        assert_eq!(visible_on_black(Rgb([255, 0, 0])), Color32::RED);
        assert_eq!(visible_on_black(Rgb([0, 0, 64])).b(), 255);
        for dark in [[0, 0, 0], [0, 0, 255], [40, 0, 0]] {
            let shown = luminance(visible_on_black(Rgb(dark)));
            assert!((DARKEST..DARKEST + 0.02).contains(&shown), "{dark:?}");
        }
    }
}

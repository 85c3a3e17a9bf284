//! What blocks look like: a style, and a colour for each piece.

use egui::Color32;

use crate::engine::Kind;
use crate::named::Named;
use crate::store::Options;
use crate::store::options::{BlockStyle, Colours};
use crate::ui::widgets::theme::rgb;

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
            _ => palette_color(options.colours, kind),
        };
        Self { style, colors: std::array::from_fn(|place| color(Kind::ALL[place])) }
    }

    pub fn color(self, kind: Kind) -> Color32 {
        self.colors[kind.index()]
    }
}

/// The colour-blind set is Okabe and Ito's.
fn palette_color(colours: Colours, kind: Kind) -> Color32 {
    let (sky, familiar, colour_blind) = match kind {
        Kind::I => (0x55c2ff, 0x2fd4e8, 0x56b4e9),
        Kind::O => (0xff8f73, 0xf7d83c, 0xf0e442),
        Kind::T => (0xffd166, 0xb055e0, 0xcc79a7),
        Kind::J => (0xa48bfa, 0x3f6ef0, 0x0072b2),
        Kind::L => (0x4fdcb0, 0xf7922f, 0xe69f00),
        Kind::S => (0xff8ac4, 0x52cc4a, 0x009e73),
        Kind::Z => (0xb2de5c, 0xee4450, 0xd55e00),
    };
    rgb(match colours {
        Colours::Sky => sky,
        Colours::Familiar => familiar,
        Colours::ColourBlind => colour_blind,
    })
}

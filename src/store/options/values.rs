//! Every option, and its default.

use serde::{Deserialize, Serialize};

use crate::engine::{Area, Level, Mode, Scoring, Setup};
use crate::input::{Bindings, Chord, Handling, PadButton};
use crate::named::named_enum;

pub const DEFAULTS: &str = include_str!("../../../config/default.json");

named_enum! {
    pub enum BlockStyle {
        Sky = "sky",
        DeepBlue = "deep_blue",
        Stripes = "stripes",
        Flat = "flat",
        Mono = "mono",
        Symbols = "symbols",
    }
}

named_enum! {
    pub enum Language {
        System = "system",
        English = "en",
        Chinese = "zh",
    }
}

named_enum! {
    pub enum Theme {
        System = "system",
        Light = "light",
        Dark = "dark",
    }
}

named_enum! {
    /// The colours of the seven pieces.
    pub enum Colours {
        Sky = "sky",
        Familiar = "familiar",
        ColourBlind = "colour_blind",
    }
}

named_enum! {
    pub enum Effects {
        Full = "full",
        Subtle = "subtle",
        Off = "off",
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Options {
    pub version: u32,
    pub mode: Mode,
    pub level: Level,
    pub area: Area,
    pub block_style: BlockStyle,
    pub colours: Colours,
    pub effects: Effects,
    pub scoring: Scoring,
    pub grid: bool,
    pub ghost: bool,
    pub key_legend: bool,
    pub music: bool,
    pub music_volume: u8,
    pub sound_effects: bool,
    pub effects_volume: u8,
    pub language: Language,
    pub full_screen: bool,
    pub always_hint: bool,
    pub player_name: String,
    pub theme: Theme,
    /// In per cent.
    pub interface_scale: u8,
    pub high_contrast: bool,
    pub reduced_motion: bool,
    pub handling: Handling,
    pub keys: Bindings<Chord>,
    pub gamepad: bool,
    pub buttons: Bindings<PadButton>,
}

impl Default for Options {
    #[expect(clippy::expect_used, reason = "the file is built in, and every test reads it")]
    fn default() -> Self {
        serde_json::from_str(DEFAULTS).expect("config/default.json holds every option")
    }
}

impl Options {
    /// The game that these options start.
    pub fn setup(&self, seed: u64) -> Setup {
        Setup::new(self.mode, seed)
            .with_level(self.level)
            .with_area(self.area)
            .with_scoring(self.scoring)
    }

    pub fn to_json(&self) -> serde_json::Value {
        serde_json::json!(self)
    }
}

//! Every option, and its default.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::games::{Matches, Remembered, VersusHandicap};
use super::two_players::TwoPlayers;
use super::{CustomColours, HistoryFilter};
use crate::engine::{Area, Level, Mode, Scoring, Seat, Setup};
use crate::input::{Bindings, Chord, Clash, Handling, Keymap, PadButton, Side};
use crate::named::named_enum;
use crate::store::record::Players;
use crate::store::rules::RulesFile;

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

impl BlockStyle {
    /// Whether it paints every piece alike, whatever the colours.
    pub fn is_one_coloured(self) -> bool {
        match self {
            Self::DeepBlue | Self::Mono => true,
            Self::Sky | Self::Stripes | Self::Flat | Self::Symbols => false,
        }
    }
}

// `Language`: `System`, and a variant for each folder of `assets/text`.
include!(concat!(env!("OUT_DIR"), "/language.rs"));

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
        Custom = "custom",
    }
}

named_enum! {
    pub enum Effects {
        Full = "full",
        Subtle = "subtle",
        Off = "off",
    }
}

named_enum! {
    /// What a finesse fault brings about as it happens.
    pub enum FinesseHelp {
        Off = "off",
        Show = "show",
        /// It is shown, and undone in a game that has undo.
        TakeBack = "take_back",
    }
}

named_enum! {
    /// What draws the window.
    pub enum Renderer {
        Auto = "auto",
        OpenGl = "opengl",
        Software = "software",
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Options {
    pub version: u32,
    pub mode: Mode,
    pub level: Level,
    pub area: Area,
    pub games: BTreeMap<Mode, Remembered>,
    /// Those of Custom. It is a copy, so no other file is read at launch.
    pub rules: Option<RulesFile>,
    pub matches: Matches,
    pub versus_handicap: VersusHandicap,
    pub block_style: BlockStyle,
    pub colours: Colours,
    pub custom_colours: CustomColours,
    pub effects: Effects,
    pub scoring: Scoring,
    pub grid: bool,
    pub ghost: bool,
    pub key_legend: bool,
    /// In its place.
    pub live_figures: bool,
    pub replay_keys: bool,
    pub fade_outlines: bool,
    pub music: bool,
    pub music_volume: u8,
    pub sound_effects: bool,
    pub effects_volume: u8,
    pub language: Language,
    pub full_screen: bool,
    pub renderer: Renderer,
    pub always_hint: bool,
    pub finesse: FinesseHelp,
    pub player_name: String,
    /// The last that a room was hosted through.
    pub relay: String,
    /// Whether the next high score with no name puts the caret in its field.
    pub ask_for_name: bool,
    pub theme: Theme,
    /// In per cent.
    pub interface_scale: u8,
    pub high_contrast: bool,
    pub reduced_motion: bool,
    pub handling: Handling,
    pub keys: Bindings<Chord>,
    pub mouse: bool,
    pub gamepad: bool,
    pub buttons: Bindings<PadButton>,
    pub two_players: TwoPlayers,
    pub history: HistoryFilter,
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
        self.setup_of(self.mode, seed)
    }

    pub fn handling_of(&self, players: Players, seat: Seat) -> Handling {
        if players.shares_keyboard() {
            self.two_players.player(Side::of(seat)).handling
        } else {
            self.handling
        }
    }

    /// The keys that steer a seat: one of two players' own, less any that are taken, or else the
    /// usual keys. The computer's seat has none.
    pub fn keys_of(&self, players: Players, seat: Seat) -> Bindings<Chord> {
        if !players.shares_keyboard() {
            return if seat == players.own_seat() {
                self.keys.clone()
            } else {
                Bindings::default()
            };
        }
        let side = Side::of(seat);
        let mut keys = self.two_players.player(side).keys.clone();
        for Clash { input, loser, .. } in self.keymap_for_two().clashes() {
            if loser.side == Some(side) {
                keys.unbind(loser.action, input);
            }
        }
        keys
    }

    pub fn keymap_for_two(&self) -> Keymap<Chord> {
        Keymap::for_two(&self.keys, [&self.two_players.left.keys, &self.two_players.right.keys])
    }

    pub fn shows_finesse(&self) -> bool {
        self.finesse != FinesseHelp::Off
    }

    /// A style of one colour shows none.
    pub fn shown_colours(&self) -> Option<Colours> {
        if self.block_style.is_one_coloured() { None } else { Some(self.colours) }
    }

    /// A style of one colour gives way to the most alike that can show them.
    pub fn choose_colours(&mut self, colours: Colours) {
        self.colours = colours;
        match self.block_style {
            BlockStyle::DeepBlue => self.block_style = BlockStyle::Sky,
            BlockStyle::Mono => self.block_style = BlockStyle::Flat,
            BlockStyle::Sky | BlockStyle::Stripes | BlockStyle::Flat | BlockStyle::Symbols => {}
        }
    }

    pub fn to_json(&self) -> serde_json::Value {
        serde_json::json!(self)
    }
}

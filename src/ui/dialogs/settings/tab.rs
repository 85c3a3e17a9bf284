//! The pages of Settings, and which options each one holds.

use crate::named::{Named, named_enum};
use crate::store::Options;
use crate::text::{Message, msg};

named_enum! {
    pub enum Tab {
        Game = "game",
        Look = "look",
        Sound = "sound",
        Handling = "handling",
        Keys = "keys",
        Gamepad = "gamepad",
        TwoPlayers = "two_players",
        Accessibility = "accessibility",
    }
}

impl Tab {
    pub fn title(self) -> Message {
        match self {
            Self::Game => msg!("tab-game"),
            Self::Look => msg!("tab-look"),
            Self::Sound => msg!("tab-sound"),
            Self::Handling => msg!("tab-handling"),
            Self::Keys => msg!("tab-keys"),
            Self::Gamepad => msg!("tab-gamepad"),
            Self::TwoPlayers => msg!("tab-two-players"),
            Self::Accessibility => msg!("tab-accessibility"),
        }
    }

    pub fn next(self) -> Self {
        Self::ALL[(self.index() + 1) % Self::ALL.len()]
    }

    pub fn previous(self) -> Self {
        Self::ALL[(self.index() + Self::ALL.len() - 1) % Self::ALL.len()]
    }

    /// Leaves the other pages alone, and the player's name too, which has no default.
    pub fn restore_defaults(self, options: &mut Options) {
        let default = Options::default();
        match self {
            Self::Game => {
                options.mode = default.mode;
                options.level = default.level;
                options.area = default.area;
                options.scoring = default.scoring;
                options.always_hint = default.always_hint;
                options.finesse = default.finesse;
            }
            Self::Look => {
                options.block_style = default.block_style;
                options.colours = default.colours;
                options.custom_colours = default.custom_colours;
                options.theme = default.theme;
                options.effects = default.effects;
                options.key_legend = default.key_legend;
                options.language = default.language;
                options.grid = default.grid;
                options.ghost = default.ghost;
                options.full_screen = default.full_screen;
                options.renderer = default.renderer;
            }
            Self::Sound => {
                options.music = default.music;
                options.music_volume = default.music_volume;
                options.sound_effects = default.sound_effects;
                options.effects_volume = default.effects_volume;
            }
            Self::Handling => {
                options.handling = default.handling;
            }
            Self::Keys => {
                options.keys = default.keys;
            }
            Self::Gamepad => {
                options.gamepad = default.gamepad;
                options.buttons = default.buttons;
            }
            Self::TwoPlayers => {
                options.two_players = default.two_players;
            }
            Self::Accessibility => {
                options.interface_scale = default.interface_scale;
                options.high_contrast = default.high_contrast;
                options.reduced_motion = default.reduced_motion;
            }
        }
    }
}

//! The pages of Settings, and which options each one holds.

use crate::named::named_enum;
use crate::store::Options;
use crate::store::options::BlockStyle;
use crate::text::{Message, msg};

named_enum! {
    pub enum Tab {
        General = "general",
        Look = "look",
        Sound = "sound",
        Controls = "controls",
        Accessibility = "accessibility",
    }
}

/// Of the page Controls.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Section {
    Keys,
    Handling,
    Gamepad,
    TwoPlayers,
}

impl Section {
    pub const ALL: [(Self, Message); 4] = [
        (Self::Keys, msg!("tab-keys")),
        (Self::Handling, msg!("tab-handling")),
        (Self::Gamepad, msg!("tab-gamepad")),
        (Self::TwoPlayers, msg!("tab-two-players")),
    ];

    fn restore_defaults(self, options: &mut Options, default: Options) {
        match self {
            Self::Keys => (options.keys, options.mouse) = (default.keys, default.mouse),
            Self::Handling => options.handling = default.handling,
            Self::Gamepad => {
                (options.gamepad, options.buttons) = (default.gamepad, default.buttons)
            }
            Self::TwoPlayers => {
                // The handicaps belong to the game.
                let kept = std::mem::replace(&mut options.two_players, default.two_players);
                options.two_players.left.handicap = kept.left.handicap;
                options.two_players.right.handicap = kept.right.handicap;
            }
        }
    }
}

impl Tab {
    pub fn title(self) -> Message {
        match self {
            Self::General => msg!("tab-general"),
            Self::Look => msg!("tab-look"),
            Self::Sound => msg!("tab-sound"),
            Self::Controls => msg!("tab-controls"),
            Self::Accessibility => msg!("tab-accessibility"),
        }
    }

    /// Leaves what is not on show alone, and the player's name too, which has no default.
    pub fn restore_defaults(self, section: Section, options: &mut Options) {
        let default = Options::default();
        match self {
            Self::General => {
                options.language = default.language;
                options.always_hint = default.always_hint;
                options.finesse = default.finesse;
                options.renderer = default.renderer;
            }
            Self::Look => {
                options.block_style = default.block_style;
                options.colours = default.colours;
                options.custom_colours = default.custom_colours;
                options.theme = default.theme;
                options.effects = default.effects;
                options.key_legend = default.key_legend;
                options.grid = default.grid;
                options.ghost = default.ghost;
                options.full_screen = default.full_screen;
            }
            Self::Sound => {
                options.music = default.music;
                options.music_volume = default.music_volume;
                options.sound_effects = default.sound_effects;
                options.effects_volume = default.effects_volume;
            }
            Self::Controls => section.restore_defaults(options, default),
            Self::Accessibility => {
                options.interface_scale = default.interface_scale;
                options.high_contrast = default.high_contrast;
                options.reduced_motion = default.reduced_motion;
                options.colours = default.colours;
                if options.block_style == BlockStyle::Symbols {
                    options.block_style = default.block_style;
                }
            }
        }
    }
}

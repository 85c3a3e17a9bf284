//! The pages of Settings, and which options each one holds.

use crate::input::Side;
use crate::named::{Named, named_enum};
use crate::store::Options;
use crate::store::options::BlockStyle;
use crate::text::{Message, msg, tr};
use crate::ui::widgets::Form;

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
}

/// What the page Controls shows.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Part {
    pub section: Section,
    /// The one of two players whom it is about.
    pub side: Option<Side>,
}

impl Part {
    pub const FIRST: Self = Self { section: Section::Keys, side: None };

    pub fn choose(&mut self, form: &mut Form) {
        let text = form.text;
        let sections = [
            (Section::Keys, tr!(text, "section-keys")),
            (Section::Handling, tr!(text, "section-handling")),
            (Section::Gamepad, tr!(text, "section-gamepad")),
        ];
        form.pick(msg!("section"), &mut self.section, sections);
        let mut players = vec![(None, tr!(text, "one-player"))];
        players.extend(Side::ALL.iter().map(|&side| (Some(side), text.player(side))));
        form.pick(msg!("whose-settings"), &mut self.side, players);
    }

    fn restore_defaults(self, options: &mut Options, default: Options) {
        let players = &mut options.two_players;
        match (self.section, self.side) {
            (Section::Keys, None) => (options.keys, options.mouse) = (default.keys, default.mouse),
            (Section::Handling, None) => options.handling = default.handling,
            (Section::Gamepad, None) => {
                (options.gamepad, options.buttons) = (default.gamepad, default.buttons);
            }
            (Section::Keys, Some(side)) => {
                players.player_mut(side).keys = default.two_players.player(side).keys.clone();
            }
            (Section::Handling, Some(side)) => {
                players.player_mut(side).handling = default.two_players.player(side).handling;
            }
            (Section::Gamepad, Some(_)) => {
                players.first_gamepad = default.two_players.first_gamepad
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

    /// Leaves alone what the tab does not set, and the player's name too, which has no default.
    pub fn restore_defaults(self, part: Part, options: &mut Options) {
        let default = Options::default();
        match self {
            Self::General => {
                if options.is_competitive() {
                    options.set_competitive(false);
                }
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
                options.live_figures = default.live_figures;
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
            Self::Controls => part.restore_defaults(options, default),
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

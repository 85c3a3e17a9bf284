//! Colours by role, and the sizes that all widgets share.

use egui::{
    Color32, Context, CornerRadius, FontId, Shadow, Stroke, Style, TextStyle, Theme, Visuals, vec2,
};

use super::fonts;
use crate::store::options;

pub const BODY: f32 = 14.0;
pub const SMALL: f32 = 12.0;
pub const SKY: Color32 = rgb(0x45b4f5);

/// These three are for the field, which is black in every theme.
pub const GOLD: Color32 = rgb(0xffd166);
pub const AMBER: Color32 = rgb(0xffa53d);
pub const RED: Color32 = rgb(0xff5d5d);

pub const fn rgb(hex: u32) -> Color32 {
    Color32::from_rgb((hex >> 16) as u8, (hex >> 8) as u8, hex as u8)
}

struct Palette {
    backdrop: Color32,
    bar: Color32,
    card: Color32,
    line: Color32,
    control: Color32,
    hover: Color32,
    selected: Color32,
    text: Color32,
    faint_text: Color32,
    accent: Color32,
    warning: Color32,
}

const LIGHT: Palette = Palette {
    backdrop: rgb(0xe4f0fa),
    bar: rgb(0xf8fbfe),
    card: rgb(0xffffff),
    line: rgb(0xc0d1e0),
    control: rgb(0xe9f0f7),
    hover: rgb(0xd8e8f6),
    selected: rgb(0xbfe2fb),
    text: rgb(0x14212e),
    faint_text: rgb(0x4d6175),
    accent: rgb(0x0965ab),
    warning: rgb(0xa63d00),
};

const DARK: Palette = Palette {
    backdrop: rgb(0x121a24),
    bar: rgb(0x1b2532),
    card: rgb(0x212d3c),
    line: rgb(0x3a4b5f),
    control: rgb(0x2d3c4e),
    hover: rgb(0x364a60),
    selected: rgb(0x1c5684),
    text: rgb(0xe8f0f8),
    faint_text: rgb(0x9fb2c6),
    accent: rgb(0x6cc6ff),
    warning: rgb(0xffb86b),
};

const HIGH_CONTRAST_LIGHT: Palette = Palette {
    backdrop: Color32::WHITE,
    bar: Color32::WHITE,
    card: Color32::WHITE,
    line: Color32::BLACK,
    control: Color32::WHITE,
    hover: rgb(0xd0d0d0),
    selected: rgb(0x8fd0ff),
    text: Color32::BLACK,
    faint_text: Color32::BLACK,
    accent: rgb(0x003a8c),
    warning: rgb(0x8c1d00),
};

const HIGH_CONTRAST_DARK: Palette = Palette {
    selected: rgb(0x0047a8),
    hover: rgb(0x404040),
    faint_text: Color32::WHITE,
    accent: rgb(0xffe14d),
    warning: rgb(0xffb86b),
    ..RETRO
};

const RETRO: Palette = Palette {
    backdrop: Color32::BLACK,
    bar: Color32::BLACK,
    card: Color32::BLACK,
    line: Color32::WHITE,
    control: Color32::BLACK,
    hover: rgb(0x333333),
    selected: rgb(0x333333),
    text: Color32::WHITE,
    faint_text: rgb(0xb4b4b4),
    accent: rgb(0xff3b30),
    warning: rgb(0xff3b30),
};

pub fn install(context: &Context) {
    context.options_mut(|options| {
        options.zoom_with_keyboard = false;
        // Exit has the keys that the player has given it.
        options.quit_shortcuts.clear();
        options.fallback_theme = Theme::Light;
    });
    context.all_styles_mut(shape);
}

/// The options that egui itself has to know.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Appearance {
    pub theme: options::Theme,
    pub high_contrast: bool,
    /// In per cent.
    pub scale: u8,
}

impl Appearance {
    pub fn apply(self, context: &Context) {
        let light = if self.high_contrast { &HIGH_CONTRAST_LIGHT } else { &LIGHT };
        context.set_visuals_of(Theme::Light, visuals(Visuals::light(), light, 5));
        context.set_visuals_of(Theme::Dark, on_field(self.high_contrast));
        context.set_theme(match self.theme {
            options::Theme::System => egui::ThemePreference::System,
            options::Theme::Light => egui::ThemePreference::Light,
            options::Theme::Dark => egui::ThemePreference::Dark,
        });
        context.set_zoom_factor(f32::from(self.scale) / 100.0);
    }
}

/// For messages on the field, which is black in every theme.
pub fn on_field(high_contrast: bool) -> Visuals {
    visuals(Visuals::dark(), if high_contrast { &HIGH_CONTRAST_DARK } else { &DARK }, 5)
}

/// For the panels on a sky, which is less even than a plain backdrop and needs stronger ink.
pub fn on_sky(is_dark: bool) -> Visuals {
    if is_dark {
        let palette = Palette {
            faint_text: rgb(0xcbd7e4),
            accent: rgb(0x9ad9ff),
            warning: rgb(0xffc999),
            ..DARK
        };
        visuals(Visuals::dark(), &palette, 5)
    } else {
        let palette = Palette {
            faint_text: rgb(0x2e4156),
            accent: rgb(0x05457a),
            warning: rgb(0x762800),
            ..LIGHT
        };
        visuals(Visuals::light(), &palette, 5)
    }
}

pub fn retro() -> Visuals {
    visuals(Visuals::dark(), &RETRO, 0)
}

/// For a scene with little height, as at a large interface scale on a small screen.
pub fn compact(style: &mut Style) {
    style.text_styles.insert(TextStyle::Button, FontId::proportional(SMALL));
    style.override_text_style = Some(TextStyle::Button);
    style.spacing.interact_size.y = 18.0;
    style.spacing.button_padding = vec2(4.0, 1.0);
}

/// For controls in a scene that has grown with the window.
pub fn enlarge(style: &mut Style, factor: f32) {
    for font in style.text_styles.values_mut() {
        font.size = (font.size * factor).round();
    }
    style.spacing.interact_size.y = (style.spacing.interact_size.y * factor).round();
}

fn shape(style: &mut Style) {
    style.text_styles = [
        (TextStyle::Small, FontId::proportional(SMALL)),
        (TextStyle::Body, FontId::proportional(BODY)),
        (TextStyle::Button, FontId::proportional(BODY)),
        (TextStyle::Monospace, FontId::proportional(BODY)),
        (TextStyle::Heading, fonts::bold(18.0)),
    ]
    .into();
    style.spacing.item_spacing = vec2(8.0, 6.0);
    style.spacing.button_padding = vec2(10.0, 3.0);
    style.spacing.interact_size = vec2(44.0, 26.0);
    style.spacing.icon_width = 18.0;
    style.spacing.icon_spacing = 6.0;
    style.spacing.slider_width = 160.0;
    style.spacing.scroll = egui::style::ScrollStyle::solid();
    style.spacing.scroll.bar_inner_margin = 8.0;
    style.interaction.selectable_labels = false;
    // Every animation costs frames. At exactly zero, a pop-up would never finish fading in.
    style.animation_time = 1e-6;
    style.scroll_animation = egui::style::ScrollAnimation::none();
}

fn visuals(mut visuals: Visuals, palette: &Palette, radius: u8) -> Visuals {
    let widgets = &mut visuals.widgets;
    for (widget, fill, outline) in [
        (&mut widgets.noninteractive, palette.card, palette.line),
        (&mut widgets.inactive, palette.control, palette.line),
        (&mut widgets.hovered, palette.hover, palette.faint_text),
        (&mut widgets.active, palette.hover, palette.accent),
        (&mut widgets.open, palette.hover, palette.line),
    ] {
        widget.bg_fill = fill;
        widget.weak_bg_fill = fill;
        widget.bg_stroke = Stroke::new(1.0, outline);
        widget.fg_stroke = Stroke::new(1.5, palette.text);
        widget.corner_radius = radius.into();
        widget.expansion = 0.0;
    }
    // Scroll handles and slider rails, which have no outline.
    widgets.inactive.bg_fill = palette.control.lerp_to_gamma(palette.line, 0.55);
    visuals.weak_text_color = Some(palette.faint_text);
    visuals.selection.bg_fill = palette.selected;
    visuals.selection.stroke = Stroke::new(1.0, palette.text);
    visuals.hyperlink_color = palette.accent;
    visuals.warn_fg_color = palette.warning;
    visuals.error_fg_color = palette.warning;
    visuals.faint_bg_color = palette.backdrop;
    visuals.extreme_bg_color = palette.backdrop;
    visuals.panel_fill = palette.bar;
    visuals.window_fill = palette.card;
    visuals.window_stroke = Stroke::new(1.0, palette.line);
    visuals.window_corner_radius = CornerRadius::same(2 * radius);
    visuals.menu_corner_radius = radius.into();
    visuals.popup_shadow =
        Shadow { offset: [0, 3], blur: 10, spread: 0, color: Color32::from_black_alpha(50) };
    visuals.slider_trailing_fill = true;
    visuals.text_cursor.blink = false;
    visuals
}

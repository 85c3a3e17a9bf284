//! The pages of Settings that are plain forms.

use std::path::Path;

use egui::accesskit::Role;
use egui::{Color32, Label, RichText, Sense, TextEdit, WidgetInfo, vec2};

use super::colour_editor::ColourEditor;
use crate::engine::{Kind, Turning};
use crate::named::Named;
use crate::store::Options;
use crate::store::options::{BlockStyle, Colours, LONGEST_NAME, SCALES, VOLUMES};
use crate::text::{msg, plain, tr};
use crate::ui::board::{Blocks, Look, whole_cell};
use crate::ui::widgets::{Form, fonts};

pub fn general(form: &mut Form, options: &mut Options, file: &Path) {
    let text = form.text;
    form.choice(msg!("menu-language"), &mut options.language);
    form.row(&tr!(text, "player-name"), |ui, name| {
        let edit = TextEdit::singleline(&mut options.player_name).char_limit(LONGEST_NAME);
        ui.add(edit.hint_text(tr!(text, "optional")).desired_width(200.0).margin(4))
            .labelled_by(name.id);
    });
    fonts::missing_font_note(form.ui, text, &options.player_name);
    let mut is_competitive = options.is_competitive();
    form.switch(msg!("competitive"), &mut is_competitive);
    if is_competitive != options.is_competitive() {
        options.set_competitive(is_competitive);
    }
    form.note(msg!("competitive-note"));
    form.choice(msg!("finesse-help"), &mut options.finesse);
    form.note(msg!("finesse-help-note"));
    form.switch(msg!("always-hint"), &mut options.always_hint);
    form.choice(msg!("renderer"), &mut options.renderer);
    form.note(msg!("renderer-note"));
    let file = tr!(text, "options-file", path = plain(&file.to_string_lossy()));
    form.ui.add(Label::new(RichText::new(file).small().weak()).wrap().selectable(true));
}

pub fn look(form: &mut Form, options: &mut Options, editor: &mut ColourEditor) {
    preview(form, Look::new(options, Turning::Classic));
    form.choice(msg!("menu-style"), &mut options.block_style);
    colours(form, options, editor);
    form.choice(msg!("theme"), &mut options.theme);
    form.choice(msg!("effects"), &mut options.effects);
    form.switch(msg!("grid"), &mut options.grid);
    form.switch(msg!("ghost"), &mut options.ghost);
    form.switch(msg!("key-legend"), &mut options.key_legend);
    form.switch(msg!("live-figures"), &mut options.live_figures);
    form.switch(msg!("full-screen"), &mut options.full_screen);
}

pub fn sound(form: &mut Form, options: &mut Options) {
    form.switch(msg!("music"), &mut options.music);
    form.enabled_if(options.music, |form| {
        form.slider(msg!("music-volume"), &mut options.music_volume, VOLUMES, msg!("after-percent"))
    });
    form.switch(msg!("sound-effects"), &mut options.sound_effects);
    form.enabled_if(options.sound_effects, |form| {
        form.slider(
            msg!("effects-volume"),
            &mut options.effects_volume,
            VOLUMES,
            msg!("after-percent"),
        );
    });
}

/// `plain` is the style to go back to from Symbols.
pub fn accessibility(
    form: &mut Form,
    options: &mut Options,
    editor: &mut ColourEditor,
    plain: &mut BlockStyle,
) {
    // Not a slider, which would move under the pointer as it scaled itself.
    let scales = SCALES
        .step_by(25)
        .map(|scale| (scale as u8, format!("{scale}{}", tr!(form.text, "after-percent"))));
    form.pick(msg!("interface-scale"), &mut options.interface_scale, scales);
    form.switch(msg!("high-contrast"), &mut options.high_contrast);
    form.switch(msg!("reduced-motion"), &mut options.reduced_motion);
    preview(form, Look::new(options, Turning::Classic));
    let mut has_symbols = options.block_style == BlockStyle::Symbols;
    if !has_symbols {
        *plain = options.block_style;
    }
    form.switch(msg!("symbols"), &mut has_symbols);
    options.block_style = if has_symbols { BlockStyle::Symbols } else { *plain };
    colours(form, options, editor);
}

fn colours(form: &mut Form, options: &mut Options, editor: &mut ColourEditor) {
    let text = form.text;
    let mut shown = options.shown_colours();
    let choices = Colours::ALL.iter().map(|&colours| (Some(colours), text.name(colours)));
    form.pick(msg!("colours"), &mut shown, choices);
    if let Some(colours) = shown {
        options.choose_colours(colours);
    }
    if shown == Some(Colours::Custom) {
        editor.show(form, options);
    }
}

fn preview(form: &mut Form, look: Look) {
    let ui = &mut *form.ui;
    let cell = whole_cell(ui.ctx(), ui.available_width() / 29.0);
    let (rect, response) =
        ui.allocate_exact_size(vec2(ui.available_width(), 3.6 * cell), Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(Role::Image, true, tr!(form.text, "preview")));
    look.paint_well(ui.painter(), rect.shrink(2.0), 2.0);
    let mut blocks = Blocks::new(ui.ctx(), look.skin, cell);
    for (&kind, offset) in Kind::ALL.iter().zip([-11.5, -7.5, -4.0, 0.0, 4.0, 8.0, 12.0]) {
        blocks.add_piece(
            rect.center() + vec2(offset * cell, 0.0),
            Turning::Classic,
            kind,
            Color32::WHITE,
        );
    }
    blocks.paint(ui.painter());
    ui.add_space(4.0);
}

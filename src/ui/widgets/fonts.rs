//! The bundled fonts, and the system's for whatever they lack.

use std::sync::{Arc, LazyLock};

use egui::epaint::text::{FallbackRequest, FontProvider};
use egui::{Context, FontData, FontDefinitions, FontFamily, FontId, Id, Label, RichText, Ui};
use egui_system_font_provider::SystemFontProvider;

use crate::store::options::Language;
use crate::text::{Text, tr};

const REGULAR: &[u8] = include_bytes!("../../../assets/fonts/SkyblueSans-Regular.otf");
const BOLD: &[u8] = include_bytes!("../../../assets/fonts/SkyblueSans-Bold.otf");
const REGULAR_TC: &[u8] = include_bytes!("../../../assets/fonts/SkyblueSansTC-Regular.otf");
const BOLD_TC: &[u8] = include_bytes!("../../../assets/fonts/SkyblueSansTC-Bold.otf");

pub fn bold(size: f32) -> FontId {
    FontId::new(size, FontFamily::Name("bold".into()))
}

/// The fonts of every language but Traditional Chinese.
pub fn bundled() -> FontDefinitions {
    definitions(false)
}

/// Taiwan draws many characters, and its punctuation, in forms of its own. Whichever face comes
/// first gives them their form.
fn definitions(is_traditional: bool) -> FontDefinitions {
    let mut fonts = FontDefinitions::empty();
    let regular = [("regular", REGULAR), ("regular tc", REGULAR_TC)];
    for (family, mut faces) in [
        (FontFamily::Proportional, regular),
        (FontFamily::Monospace, regular),
        (bold(0.0).family, [("bold", BOLD), ("bold tc", BOLD_TC)]),
    ] {
        if is_traditional {
            faces.reverse();
        }
        for (name, bytes) in faces {
            fonts.font_data.insert(name.into(), FontData::from_static(bytes).into());
            fonts.families.entry(family.clone()).or_default().push(name.into());
        }
    }
    fonts
}

/// Puts the language's own face first. It costs little unless that is a change.
pub fn apply_language(context: &Context, language: Language) {
    let is_traditional = language == Language::ZhHant;
    let was_traditional = context.data_mut(|data| {
        let noted = data.get_temp_mut_or_default::<bool>(Id::unique("traditional fonts"));
        std::mem::replace(noted, is_traditional)
    });
    if is_traditional != was_traditional {
        context.set_fonts(definitions(is_traditional));
        context.request_repaint();
    }
}

pub fn install(context: &Context) {
    context.set_fonts(bundled());
    // Listing the system's fonts is slow, so it waits until a file's or a player's name needs one.
    let system = LazyLock::new(SystemFontProvider::new);
    context
        .add_font_provider(Arc::new(move |request: &FallbackRequest<'_>| system.font_for(request)));
}

/// Under a field whose text shows as boxes.
pub fn missing_font_note(ui: &mut Ui, text: &Text, typed: &str) {
    let has_font = ui.fonts_mut(|fonts| fonts.has_glyphs(&FontId::default(), typed));
    if !has_font {
        let words = RichText::new(tr!(text, "no-font")).small().color(ui.visuals().warn_fg_color);
        ui.add(Label::new(words).wrap());
    }
}

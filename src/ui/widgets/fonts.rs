//! The bundled fonts, and the system's for whatever they lack.

use std::sync::{Arc, LazyLock};

use egui::epaint::text::{FallbackRequest, FontProvider};
use egui::{Context, FontData, FontDefinitions, FontFamily, FontId};
use egui_system_font_provider::SystemFontProvider;

const REGULAR: &[u8] = include_bytes!("../../../assets/fonts/SkyblueSans-Regular.otf");
const BOLD: &[u8] = include_bytes!("../../../assets/fonts/SkyblueSans-Bold.otf");

pub fn bold(size: f32) -> FontId {
    FontId::new(size, FontFamily::Name("bold".into()))
}

pub fn bundled() -> FontDefinitions {
    let mut fonts = FontDefinitions::empty();
    for (name, bytes) in [("regular", REGULAR), ("bold", BOLD)] {
        fonts.font_data.insert(name.into(), FontData::from_static(bytes).into());
    }
    for (family, name) in [
        (FontFamily::Proportional, "regular"),
        (FontFamily::Monospace, "regular"),
        (bold(0.0).family, "bold"),
    ] {
        fonts.families.insert(family, vec![name.into()]);
    }
    fonts
}

pub fn install(context: &Context) {
    context.set_fonts(bundled());
    // Listing the system's fonts is slow, so it waits until a file's or a player's name needs one.
    let system = LazyLock::new(SystemFontProvider::new);
    context
        .add_font_provider(Arc::new(move |request: &FallbackRequest<'_>| system.font_for(request)));
}

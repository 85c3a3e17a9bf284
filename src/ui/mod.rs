//! The window. No other module knows egui.

mod actions;
mod app;
mod blocks;
mod coach;
mod command;
#[cfg(target_os = "linux")]
mod desktop_theme;
mod dialogs;
mod feedback;
mod file_chooser;
mod fonts;
mod gamepad;
mod games;
mod headless;
mod key_names;
mod keyboard;
mod mailbox;
mod menu;
mod notices;
mod scene;
mod status_bar;
#[cfg(test)]
mod tests;
mod theme;
mod timeline;
mod toolbar;
mod widgets;
mod window;

use std::path::PathBuf;

use crate::audio::Audio;
use crate::store::record::LoadedRecord;
use crate::store::{Folders, OptionsFile, WindowSize};
use app::App;
pub use headless::Headless;

/// What the command line has settled.
pub struct Launch {
    pub folders: Folders,
    pub options: OptionsFile,
    pub seed: Option<u64>,
    /// Whether to open on the game played last.
    pub resume: bool,
    pub replay: Option<(LoadedRecord, PathBuf)>,
}

pub enum OpenError {
    NoDisplay,
    NoOpenGl(String),
}

/// Runs the window until it is closed.
pub fn open(launch: Launch) -> Result<(), OpenError> {
    let native = eframe::NativeOptions {
        viewport: window::viewport(WindowSize::load(&launch.folders)),
        // Without a graphics card these two double the cost of a frame.
        multisampling: 0,
        dithering: false,
        // Ctrl+X must not swallow a game key.
        clipboard_shortcuts: false,
        ..Default::default()
    };
    let create = |context: &eframe::CreationContext<'_>| {
        fonts::install(&context.egui_ctx);
        let app = App::new(&context.egui_ctx, launch, |mailbox| {
            Audio::start(move || mailbox.post(|app| app.notices.say("no-sound")))
        });
        #[cfg(target_os = "linux")]
        desktop_theme::follow(context.egui_ctx.clone());
        Ok(Box::new(app) as Box<dyn eframe::App>)
    };
    eframe::run_native("skyblue", native, Box::new(create)).map_err(|error| match error {
        eframe::Error::Winit(_) | eframe::Error::WinitEventLoop(_) => OpenError::NoDisplay,
        _ => OpenError::NoOpenGl(error.to_string()),
    })
}

/// Tells of a failure to someone who started the program with a double click.
#[cfg(windows)]
pub fn alert(failure: &str) {
    rfd::MessageDialog::new().set_title("Skyblue").set_description(failure).show();
}

impl eframe::App for App {
    fn raw_input_hook(&mut self, _: &egui::Context, input: &mut egui::RawInput) {
        self.take_input(input);
    }

    fn ui(&mut self, ui: &mut egui::Ui, _: &mut eframe::Frame) {
        self.show(ui);
        self.follow_gamepad_option();
    }

    /// Clearing is far cheaper than filling a panel, when there is no graphics card.
    fn clear_color(&self, visuals: &egui::Visuals) -> [f32; 4] {
        scene::backdrop(self, visuals).to_normalized_gamma_f32()
    }

    fn on_exit(&mut self, _: Option<&eframe::glow::Context>) {
        self.shut_down();
    }
}

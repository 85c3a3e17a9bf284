//! The whole program with no window, for benchmarks.

use std::path::Path;
use std::time::Duration;

use egui::{Context, Event, Key, Modifiers, Pos2, RawInput, Rect, vec2};

use super::app::App;
use super::{Launch, fonts};
use crate::audio::Audio;
use crate::store::{Folders, OptionsFile};

/// Runs frames up to the triangles that would go to the graphics driver.
pub struct Headless {
    app: App,
    now: Duration,
    events: Vec<Event>,
}

impl Headless {
    /// Launches on the files in `folder`.
    pub fn new(folder: &Path) -> Self {
        let (context, folders) = (Context::default(), Folders::within(folder));
        fonts::install(&context);
        let options = OptionsFile::open(folders.options());
        let launch = Launch { folders, options, seed: None, resume: true, replay: None };
        Self {
            app: App::new(&context, launch, |_| Audio::unplugged().0),
            now: Duration::ZERO,
            events: Vec::new(),
        }
    }

    /// Taps a key, by egui's name for it, in the next frame.
    pub fn tap(&mut self, name: &str, with_alt: bool) {
        let modifiers = if with_alt { Modifiers::ALT } else { Modifiers::NONE };
        let tap = |key| {
            [true, false].map(|pressed| Event::Key {
                key,
                physical_key: None,
                pressed,
                repeat: false,
                modifiers,
            })
        };
        self.events.extend(Key::from_name(name).into_iter().flat_map(tap));
    }

    /// Lets time pass, and paints a full-HD frame.
    pub fn frame(&mut self, elapsed: Duration) {
        self.now += elapsed;
        let mut input = RawInput {
            time: Some(self.now.as_secs_f64()),
            screen_rect: Some(Rect::from_min_size(Pos2::ZERO, vec2(1920.0, 1080.0))),
            events: std::mem::take(&mut self.events),
            ..RawInput::default()
        };
        self.app.take_input(&mut input);
        let context = self.app.context.clone();
        let mut output = context.run_ui(input, |ui| self.app.show(ui));
        output.textures_delta.clear();
        std::hint::black_box(context.tessellate(output.shapes, output.pixels_per_point));
    }

    /// Waits for the work on other threads.
    pub fn finish_jobs(&mut self) {
        self.app.finish_jobs();
    }
}

//! The whole program with no window, for benchmarks.

use std::path::Path;
use std::sync::mpsc;
use std::time::Duration;

use egui::{Context, Event, Key, Modifiers, Pos2, RawInput, Rect, vec2};

use super::shell::Shell;
use super::widgets::fonts;
use crate::app::{Launch, Queue};
use crate::store::{Folders, OptionsFile};

/// Runs frames up to the triangles that would go to the graphics driver.
pub struct Headless {
    shell: Shell,
    context: Context,
    jobs: Queue,
    now: Duration,
    events: Vec<Event>,
}

impl Headless {
    /// Launches on the files in `folder`.
    pub fn new(folder: &Path) -> Self {
        let context = Context::default();
        fonts::install(&context);
        let folders = Folders::within(folder);
        let options = OptionsFile::open(folders.options());
        let launch = Launch { folders, options, seed: None, resume: true, replay: None };
        let jobs = Queue::default();
        let (cues, _) = mpsc::channel();
        let shell = Shell::new(&context, launch, Box::new(jobs.clone()), cues);
        Self { shell, context, jobs, now: Duration::ZERO, events: Vec::new() }
    }

    /// Taps a key, by egui's name for it, in the next frame.
    pub fn tap(&mut self, name: &str, with_alt: bool) {
        let Some(key) = Key::from_name(name) else { return };
        let modifiers = if with_alt { Modifiers::ALT } else { Modifiers::NONE };
        for pressed in [true, false] {
            self.events.push(Event::Key {
                key,
                physical_key: None,
                pressed,
                repeat: false,
                modifiers,
            });
        }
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
        self.shell.take_input(&mut input, []);
        let mut output = self.context.run_ui(input, |ui| self.shell.show(ui));
        output.textures_delta.clear();
        std::hint::black_box(self.context.tessellate(output.shapes, output.pixels_per_point));
    }

    /// Does the work that the real program would give to other threads.
    pub fn finish_jobs(&mut self) {
        self.jobs.run_all();
    }
}

//! Runs the shell in a real window, with real threads and devices.

use std::sync::mpsc::Receiver;
use std::time::{Duration, Instant, SystemTime};

use egui::{Color32, RawInput, Ui, Visuals};
use winit::raw_window_handle::{HasDisplayHandle, HasWindowHandle};

use super::PlatformEvent;
use super::event::EventSender;
use super::file_dialog::FileDialog;
use crate::app::{Launch, Threads};
use crate::audio;
use crate::input::PadListener;
use crate::ui::shell::Shell;
use crate::ui::widgets::fonts;

/// The time of day gaining this much on the monotonic clock means that the machine has slept.
const SLEEP: Duration = Duration::from_secs(2);

pub struct Native {
    shell: Shell,
    threads: Threads,
    sender: EventSender,
    events: Receiver<PlatformEvent>,
    pads: Option<PadListener>,
    file_dialog: FileDialog,
    #[cfg(windows)]
    shortcuts_off: Option<super::sticky_keys::ShortcutsOff>,
    /// When the last frame began, by both clocks.
    last_frame: (Instant, SystemTime),
}

impl Native {
    pub fn new(launch: Launch, sender: EventSender, events: Receiver<PlatformEvent>) -> Self {
        let context = sender.context.clone();
        fonts::install(&context);

        let for_audio = sender.clone();
        let cues = audio::start(move || for_audio.send(PlatformEvent::NoSound));
        let for_jobs = context.clone();
        let threads = Threads::new(move || for_jobs.request_repaint());
        Self {
            shell: Shell::new(&context, launch, Box::new(threads.clone()), cues),
            threads,
            sender,
            events,
            pads: None,
            file_dialog: FileDialog::default(),
            #[cfg(windows)]
            shortcuts_off: None,
            last_frame: (Instant::now(), SystemTime::now()),
        }
    }

    /// On Linux and macOS the monotonic clock stops in a suspend, so no stall would be seen.
    fn notice_sleep(&mut self) -> Option<PlatformEvent> {
        let (monotonic, time_of_day) = self.last_frame;
        self.last_frame = (Instant::now(), SystemTime::now());
        let has_slept = time_of_day.elapsed().ok()? > monotonic.elapsed() + SLEEP;
        has_slept.then_some(PlatformEvent::Slept)
    }

    /// Losing the focus pauses the game, so other programs always have the shortcuts.
    #[cfg(windows)]
    fn update_sticky_keys(&mut self) {
        if self.shell.app().session().status() != crate::play::Status::Playing {
            self.shortcuts_off = None;
        } else if self.shortcuts_off.is_none() {
            self.shortcuts_off = Some(super::sticky_keys::ShortcutsOff::new());
        }
    }

    fn apply_gamepad_option(&mut self) {
        if !self.shell.app().options().gamepad {
            self.pads = None;
        } else if self.pads.is_none() {
            let sender = self.sender.clone();
            self.pads =
                Some(PadListener::start(move |event| sender.send(PlatformEvent::Pad(event))));
        }
    }
}

/// What a renderer calls. A frame is `handle_input`, then `show`.
impl Native {
    pub fn handle_input(&mut self, input: &mut RawInput) {
        let slept = self.notice_sleep();
        let events = self.events.try_iter().chain(slept).chain(self.file_dialog.poll());
        self.shell.handle_input(input, events);
        #[cfg(windows)]
        self.update_sticky_keys();
    }

    pub fn show(&mut self, ui: &mut Ui, window: &(impl HasWindowHandle + HasDisplayHandle)) {
        self.shell.show(ui);
        if let Some(request) = self.shell.take_file_request() {
            self.file_dialog.open(request, self.shell.app().text(), window, &self.threads);
        }
        self.apply_gamepad_option();
    }

    /// Clearing is far cheaper than filling a panel, when there is no graphics card.
    pub fn backdrop(&self, visuals: &Visuals) -> Color32 {
        self.shell.backdrop(visuals)
    }

    pub fn shut_down(&mut self) {
        #[cfg(windows)]
        drop(self.shortcuts_off.take());
        self.shell.shut_down();
    }
}

//! Runs the shell in a real window, with real threads and devices.

use std::sync::mpsc::Receiver;
use std::time::{Duration, Instant, SystemTime};

use egui::{Color32, RawInput, Ui, Visuals};
use winit::raw_window_handle::{HasDisplayHandle, HasWindowHandle};

use super::PlatformEvent;
use super::event::EventSender;
use super::file_dialog::FileDialog;
use super::screen_saver::ScreenSaver;
use crate::app::{Launch, Threads};
use crate::audio;
use crate::input::PadListener;
use crate::play::Status;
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
    screen_saver: ScreenSaver,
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
            screen_saver: ScreenSaver::default(),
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

    /// A game with no gravity could be left standing for ever.
    fn update_screen_saver(&mut self) {
        let session = self.shell.app().session();
        let is_falling = session.game().is_some_and(|game| game.step_time().is_some());
        self.screen_saver.hold_off(session.status() == Status::Playing && is_falling);
    }

    fn apply_gamepad_option(&mut self) {
        if !self.shell.app().wants_gamepad() {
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
        // A hidden window pauses, and is not shown.
        self.update_screen_saver();
    }

    pub fn show(&mut self, ui: &mut Ui, window: &(impl HasWindowHandle + HasDisplayHandle)) {
        self.shell.show(ui);
        if let Some(request) = self.shell.take_file_request() {
            self.file_dialog.open(request, self.shell.app().text(), window, &self.threads);
        }
        self.apply_gamepad_option();
        self.update_screen_saver();
    }

    /// Clearing is far cheaper than filling a panel, when there is no graphics card.
    pub fn backdrop(&self, visuals: &Visuals) -> Color32 {
        self.shell.backdrop(visuals)
    }

    pub fn shut_down(&mut self) {
        self.shell.shut_down();
    }
}

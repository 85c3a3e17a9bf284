//! Runs the shell in an eframe window, with real threads and devices.

use std::sync::mpsc::{self, Receiver, Sender};

use egui::{Context, RawInput, Ui, Visuals};

use super::file_dialog::FileDialog;
use super::{PlatformEvent, window};
use crate::app::{Launch, Threads};
use crate::audio;
use crate::input::PadListener;
use crate::store::WindowSize;
use crate::ui::shell::Shell;
use crate::ui::widgets::fonts;

pub enum OpenError {
    NoDisplay,
    NoOpenGl(String),
}

/// Runs the window until it is closed.
pub fn open(launch: Launch) -> Result<(), OpenError> {
    let options = eframe::NativeOptions {
        viewport: window::viewport(WindowSize::load(&launch.folders)),
        // Without a graphics card these two double the cost of a frame.
        multisampling: 0,
        dithering: false,
        // Ctrl+X must not swallow a game key.
        clipboard_shortcuts: false,
        ..Default::default()
    };
    let create: eframe::AppCreator =
        Box::new(|creation| Ok(Box::new(Native::new(&creation.egui_ctx, launch))));
    eframe::run_native("skyblue", options, create).map_err(|error| match error {
        eframe::Error::Winit(_) | eframe::Error::WinitEventLoop(_) => OpenError::NoDisplay,
        _ => OpenError::NoOpenGl(error.to_string()),
    })
}

/// Tells of a failure to someone who started the program with a double click.
#[cfg(windows)]
pub fn alert(failure: &str) {
    rfd::MessageDialog::new().set_title("Skyblue").set_description(failure).show();
}

/// Lets another thread hand the window an event, and wake it.
#[derive(Clone)]
struct EventSender {
    events: Sender<PlatformEvent>,
    context: Context,
}

impl EventSender {
    fn send(&self, event: PlatformEvent) {
        if self.events.send(event).is_ok() {
            self.context.request_repaint();
        }
    }
}

struct Native {
    shell: Shell,
    threads: Threads,
    sender: EventSender,
    events: Receiver<PlatformEvent>,
    pads: Option<PadListener>,
    file_dialog: FileDialog,
}

impl Native {
    fn new(context: &Context, launch: Launch) -> Self {
        fonts::install(context);
        #[cfg(target_os = "linux")]
        super::desktop_theme::follow(context.clone());

        let (sender, events) = mpsc::channel();
        let sender = EventSender { events: sender, context: context.clone() };
        let for_audio = sender.clone();
        let cues = audio::start(move || for_audio.send(PlatformEvent::NoSound));
        let for_jobs = context.clone();
        let threads = Threads::new(move || for_jobs.request_repaint());
        let shell = Shell::new(context, launch, Box::new(threads.clone()), cues);
        Self { shell, threads, sender, events, pads: None, file_dialog: FileDialog::default() }
    }

    fn follow_gamepad_option(&mut self) {
        if !self.shell.app().options().gamepad {
            self.pads = None;
        } else if self.pads.is_none() {
            let sender = self.sender.clone();
            self.pads =
                Some(PadListener::start(move |event| sender.send(PlatformEvent::Pad(event))));
        }
    }
}

impl eframe::App for Native {
    fn raw_input_hook(&mut self, _: &Context, input: &mut RawInput) {
        let events = self.events.try_iter().chain(self.file_dialog.poll());
        self.shell.take_input(input, events);
    }

    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        self.shell.show(ui);
        if let Some(request) = self.shell.take_file_request() {
            self.file_dialog.open(request, self.shell.app().text(), &self.threads);
        }
        self.follow_gamepad_option();
    }

    /// Clearing is far cheaper than filling a panel, when there is no graphics card.
    fn clear_color(&self, visuals: &Visuals) -> [f32; 4] {
        self.shell.backdrop(visuals).to_normalized_gamma_f32()
    }

    fn on_exit(&mut self, _: Option<&eframe::glow::Context>) {
        self.shell.shut_down();
    }
}

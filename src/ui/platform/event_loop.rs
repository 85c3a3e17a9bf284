//! Opens the window. eframe runs inside an event loop of ours, which sees each key first.

use std::cell::{OnceCell, RefCell};
use std::rc::Rc;
use std::sync::mpsc;

use eframe::{EframeWinitApplication, UserEvent};
use winit::application::ApplicationHandler;
use winit::event::{ElementState, KeyEvent, StartCause, WindowEvent};
use winit::event_loop::{ActiveEventLoop, EventLoop};
use winit::keyboard::{ModifiersState, PhysicalKey};
use winit::window::WindowId;

use super::event::EventSender;
use super::last_error::LAST_ERROR;
use super::native::Native;
use super::{PlatformEvent, key_codes, placement};
use crate::app::Launch;
use crate::input::Layout;
use crate::store::WindowPlace;

pub enum OpenError {
    NoDisplay,
    NoOpenGl(String),
}

/// Runs the window until it is closed.
pub fn open(launch: Launch) -> Result<(), OpenError> {
    let event_loop = EventLoop::with_user_event().build().map_err(|_| OpenError::NoDisplay)?;
    LAST_ERROR.install();
    let screens = Rc::new(RefCell::new(Vec::new()));
    let sender = Rc::new(OnceCell::new());

    let saved = WindowPlace::load(&launch.folders);
    let known_screens = Rc::clone(&screens);
    let options = eframe::NativeOptions {
        viewport: placement::viewport(saved),
        window_builder: Some(Box::new(move |viewport| {
            placement::positioned(viewport, saved, &known_screens.borrow())
        })),
        // Without a graphics card these two double the cost of a frame.
        multisampling: 0,
        dithering: false,
        // Ctrl+X must not swallow a game key. The shell asks for the clipboard in a text field.
        clipboard_shortcuts: false,
        ..Default::default()
    };
    let create: eframe::AppCreator = Box::new(|creation| {
        let (events, receiver) = mpsc::channel();
        let context = creation.egui_ctx.clone();
        let sender = sender.get_or_init(|| EventSender { events, context }).clone();
        if creation.winit_window().is_some_and(|window| has_own_title_bar(window)) {
            sender.send(PlatformEvent::LatinTitleOnly);
        }
        Ok(Box::new(Native::new(launch, sender, receiver)))
    });

    let mut handler = Handler {
        eframe: eframe::create_native("skyblue", options, create, &event_loop),
        screens,
        sender: Rc::clone(&sender),
        modifiers: ModifiersState::empty(),
        down: Vec::new(),
        layout: Some(Layout::default()),
    };
    let outcome = event_loop.run_app(&mut handler);
    match (outcome, sender.get()) {
        (Err(_), _) => Err(OpenError::NoDisplay),
        (Ok(()), None) => Err(OpenError::NoOpenGl(LAST_ERROR.take())),
        (Ok(()), Some(_)) => Ok(()),
    }
}

/// Tells of a failure to someone who started the program with a double click.
#[cfg(windows)]
pub fn alert(failure: &str) {
    rfd::MessageDialog::new().set_title("Skyblue").set_description(failure).show();
}

/// Where a Wayland compositor draws no title bar, winit does, and counts it in the outer size.
fn has_own_title_bar(window: &winit::window::Window) -> bool {
    let is_wayland = window.outer_position().is_err();
    is_wayland && window.outer_size() != window.inner_size()
}

struct Handler<'a> {
    eframe: EframeWinitApplication<'a>,
    screens: Rc<RefCell<Vec<egui::Rect>>>,
    /// There once the window is.
    sender: Rc<OnceCell<EventSender>>,
    modifiers: ModifiersState,
    /// The keys that egui has seen go down.
    down: Vec<PhysicalKey>,
    /// As far as it is known. `None` where another thread follows it.
    layout: Option<Layout>,
}

impl Handler<'_> {
    fn take_key(&mut self, event_loop: &ActiveEventLoop, window: WindowId, mut event: WindowEvent) {
        let WindowEvent::KeyboardInput { event: key, is_synthetic, .. } = &mut event else {
            return;
        };
        self.follow_layout(Some(key));
        key.physical_key = key_codes::position_for_egui(key.physical_key, &key.logical_key);
        let was_down = self.down.contains(&key.physical_key);
        self.down.retain(|&down| down != key.physical_key);
        if key.state.is_pressed() {
            // egui knows Super only on macOS. Elsewhere its chords are all the desktop's.
            let is_the_desktops = self.modifiers.super_key() && !cfg!(target_os = "macos");
            if is_the_desktops || *is_synthetic {
                return;
            }
            self.down.push(key.physical_key);
            if was_down && !key.repeat {
                // Its release was lost, and this press would pass for a repeat.
                self.eframe.window_event(event_loop, window, released(event.clone()));
            }
        }
        self.eframe.window_event(event_loop, window, event);
    }

    /// Windows can be asked at any time. Wayland and macOS tell only by their key events.
    fn follow_layout(&mut self, key: Option<&KeyEvent>) {
        let (Some(layout), Some(sender)) = (&mut self.layout, self.sender.get()) else { return };
        let before = layout.clone();
        #[cfg(windows)]
        layout.clone_from(&super::layout_windows::read());
        if !cfg!(windows)
            && let Some((position, typed)) = key.and_then(key_codes::mark)
        {
            layout.learn(position, typed);
        }
        if *layout != before {
            sender.send(PlatformEvent::Layout(layout.clone()));
        }
    }

    #[cfg(target_os = "linux")]
    fn follow_x11_layout(&mut self, event_loop: &ActiveEventLoop) {
        use winit::platform::x11::ActiveEventLoopExtX11;
        if event_loop.is_x11()
            && self.layout.is_some()
            && let Some(sender) = self.sender.get().cloned()
        {
            self.layout = None;
            super::layout_x11::follow(move |layout| sender.send(PlatformEvent::Layout(layout)));
        }
    }
}

fn released(mut event: WindowEvent) -> WindowEvent {
    if let WindowEvent::KeyboardInput { event: key, .. } = &mut event {
        key.state = ElementState::Released;
    }
    event
}

impl ApplicationHandler<UserEvent> for Handler<'_> {
    /// eframe makes the window in here.
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        self.screens.replace(event_loop.available_monitors().map(placement::screen).collect());
        self.eframe.resumed(event_loop);
        #[cfg(target_os = "linux")]
        self.follow_x11_layout(event_loop);
    }

    fn window_event(&mut self, event_loop: &ActiveEventLoop, window: WindowId, event: WindowEvent) {
        match &event {
            WindowEvent::KeyboardInput { .. } => return self.take_key(event_loop, window, event),
            WindowEvent::ModifiersChanged(modifiers) => self.modifiers = modifiers.state(),
            WindowEvent::Focused(true) => self.follow_layout(None),
            // eframe paints no frame for this, and only a frame saves the new place.
            WindowEvent::Moved(_) => {
                if let Some(sender) = self.sender.get() {
                    sender.context.request_repaint();
                }
            }
            _ => {}
        }
        self.eframe.window_event(event_loop, window, event);
    }

    fn new_events(&mut self, event_loop: &ActiveEventLoop, cause: StartCause) {
        self.eframe.new_events(event_loop, cause);
    }

    fn user_event(&mut self, event_loop: &ActiveEventLoop, event: UserEvent) {
        self.eframe.user_event(event_loop, event);
    }

    fn about_to_wait(&mut self, event_loop: &ActiveEventLoop) {
        self.eframe.about_to_wait(event_loop);
    }

    fn suspended(&mut self, event_loop: &ActiveEventLoop) {
        self.eframe.suspended(event_loop);
    }

    fn exiting(&mut self, event_loop: &ActiveEventLoop) {
        self.eframe.exiting(event_loop);
    }
}

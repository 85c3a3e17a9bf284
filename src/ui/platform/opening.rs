//! What a window opens with, whichever renderer comes to draw it.

use std::cell::{OnceCell, RefCell};
use std::rc::Rc;
use std::sync::mpsc;

use egui::{Context, Vec2, ViewportBuilder};
use winit::event_loop::ActiveEventLoop;
use winit::window::{Window, WindowId};

use super::PlatformEvent;
use super::event::EventSender;
use super::native::Native;
use super::placement::{self, Screen};
use crate::app::Launch;
use crate::store::WindowPlace;
use crate::store::options::Renderer;

/// What is special about this desktop.
#[derive(Default)]
pub struct Quirks {
    pub lacks_title_bar: bool,
    /// In logical pixels, where winit's screens are not to be trusted.
    pub screens: Vec<Vec2>,
}

pub struct Opening {
    /// It stays here for the next renderer, if one fails.
    launch: RefCell<Option<Launch>>,
    saved: Option<WindowPlace>,
    quirks: Quirks,
    /// They are known only once the event loop runs.
    screens: Rc<RefCell<Vec<Screen>>>,
    sender: OnceCell<EventSender>,
    window: OnceCell<WindowId>,
}

impl Opening {
    pub fn new(launch: Launch, quirks: Quirks) -> Self {
        Self {
            quirks,
            saved: WindowPlace::load(&launch.folders),
            launch: RefCell::new(Some(launch)),
            screens: Rc::default(),
            sender: OnceCell::new(),
            window: OnceCell::new(),
        }
    }

    pub fn viewport(&self) -> ViewportBuilder {
        placement::viewport(self.saved).with_decorations(!self.quirks.lacks_title_bar)
    }

    pub fn find_screens(&self, event_loop: &ActiveEventLoop) {
        self.screens.replace(match self.quirks.screens.iter().copied().reduce(Vec2::max) {
            Some(size) => vec![Screen::of_size(size)],
            None => event_loop.available_monitors().map(Screen::of).collect(),
        });
    }

    /// What puts the window on one of the screens, once those are found.
    pub fn positioner(&self) -> impl Fn(ViewportBuilder) -> ViewportBuilder + use<> {
        let (saved, screens) = (self.saved, Rc::clone(&self.screens));
        move |viewport| placement::positioned(viewport, saved, &screens.borrow())
    }

    /// Starts the program in a window that has opened. It can be started only once.
    pub fn start(&self, context: &Context, window: &Window, renderer: Renderer) -> Option<Native> {
        let launch = self.launch.take()?;
        self.window.set(window.id()).ok()?;
        placement::move_to_its_screen(window, self.saved, &self.screens.borrow());
        let (events, receiver) = mpsc::channel();
        let sender = self.sender.get_or_init(|| EventSender { events, context: context.clone() });
        sender.send(PlatformEvent::DrawnBy(renderer));
        // Of several, only winit knows which one the window is on.
        if let [size] = self.quirks.screens[..] {
            sender.send(PlatformEvent::ScreenSize(size));
        }
        if has_own_title_bar(window) {
            sender.send(PlatformEvent::LatinTitleOnly);
        }
        let native = Native::new(launch, sender.clone(), receiver);
        // Only now, or the theme that the shell starts with would replace the desktop's.
        #[cfg(target_os = "linux")]
        super::desktop_theme::watch(context.clone());
        Some(native)
    }

    pub fn has_started(&self) -> bool {
        self.window.get().is_some()
    }

    pub fn has_started_in(&self, window: WindowId) -> bool {
        self.window.get() == Some(&window)
    }

    /// There once the program has started.
    pub fn sender(&self) -> Option<&EventSender> {
        self.sender.get()
    }
}

/// Where a Wayland compositor draws no title bar, winit does, and counts it in the outer size.
fn has_own_title_bar(window: &Window) -> bool {
    let is_wayland = window.outer_position().is_err();
    is_wayland && window.outer_size() != window.inner_size()
}

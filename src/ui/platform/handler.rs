//! Stands before either renderer in the event loop, and mends what egui would lose of each key.

use eframe::UserEvent;
use winit::application::ApplicationHandler;
use winit::event::{ElementState, KeyEvent, StartCause, WindowEvent};
use winit::event_loop::ActiveEventLoop;
use winit::keyboard::{ModifiersState, PhysicalKey};
use winit::window::WindowId;

use super::opening::Opening;
use super::{PlatformEvent, key_codes};
use crate::input::Layout;

pub struct Handler<'a> {
    renderer: &'a mut dyn ApplicationHandler<UserEvent>,
    opening: &'a Opening,
    modifiers: ModifiersState,
    /// The keys that egui has seen go down.
    down: Vec<PhysicalKey>,
    /// As far as it is known. `None` where another thread follows it.
    layout: Option<Layout>,
}

impl<'a> Handler<'a> {
    pub fn new(renderer: &'a mut dyn ApplicationHandler<UserEvent>, opening: &'a Opening) -> Self {
        let (modifiers, layout) = (ModifiersState::empty(), Some(Layout::default()));
        Self { renderer, opening, modifiers, down: Vec::new(), layout }
    }

    fn handle_key(
        &mut self,
        event_loop: &ActiveEventLoop,
        window: WindowId,
        mut event: WindowEvent,
    ) {
        let WindowEvent::KeyboardInput { event: key, is_synthetic, .. } = &mut event else {
            return;
        };
        self.read_layout(Some(key));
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
                self.renderer.window_event(event_loop, window, released(event.clone()));
            }
        }
        self.renderer.window_event(event_loop, window, event);
    }

    /// Windows can be asked at any time. Wayland and macOS tell only by their key events.
    fn read_layout(&mut self, key: Option<&KeyEvent>) {
        let (Some(layout), Some(sender)) = (&mut self.layout, self.opening.sender()) else {
            return;
        };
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
    fn watch_x11_layout(&mut self, event_loop: &ActiveEventLoop) {
        use winit::platform::x11::ActiveEventLoopExtX11;
        if event_loop.is_x11()
            && self.layout.is_some()
            && let Some(sender) = self.opening.sender().cloned()
        {
            self.layout = None;
            super::layout_x11::watch(move |layout| sender.send(PlatformEvent::Layout(layout)));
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
    /// The renderer makes the window in here.
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        self.opening.find_screens(event_loop);
        self.renderer.resumed(event_loop);
        #[cfg(target_os = "linux")]
        self.watch_x11_layout(event_loop);
    }

    fn window_event(&mut self, event_loop: &ActiveEventLoop, window: WindowId, event: WindowEvent) {
        // A window that a renderer failed in may still have events on their way.
        if event_loop.exiting() || !self.opening.has_started_in(window) {
            return;
        }
        match &event {
            // On X11 another program can do this. A frame after it would make winit panic.
            WindowEvent::Destroyed => return event_loop.exit(),
            WindowEvent::KeyboardInput { .. } => return self.handle_key(event_loop, window, event),
            WindowEvent::ModifiersChanged(modifiers) => self.modifiers = modifiers.state(),
            WindowEvent::Focused(true) => self.read_layout(None),
            // egui asks for no frame for this, and only a frame saves the new place.
            WindowEvent::Moved(_) => {
                if let Some(sender) = self.opening.sender() {
                    sender.context.request_repaint();
                }
            }
            _ => {}
        }
        self.renderer.window_event(event_loop, window, event);
    }

    fn new_events(&mut self, event_loop: &ActiveEventLoop, cause: StartCause) {
        self.renderer.new_events(event_loop, cause);
    }

    fn user_event(&mut self, event_loop: &ActiveEventLoop, event: UserEvent) {
        self.renderer.user_event(event_loop, event);
    }

    fn about_to_wait(&mut self, event_loop: &ActiveEventLoop) {
        if !event_loop.exiting() {
            self.renderer.about_to_wait(event_loop);
        }
    }

    fn suspended(&mut self, event_loop: &ActiveEventLoop) {
        self.renderer.suspended(event_loop);
    }

    fn exiting(&mut self, event_loop: &ActiveEventLoop) {
        self.renderer.exiting(event_loop);
    }
}

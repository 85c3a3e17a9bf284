//! Hands winit's events to the window, and sleeps until its next frame.

use std::error::Error;
use std::time::Instant;

use eframe::UserEvent;
use winit::application::ApplicationHandler;
use winit::event::WindowEvent;
use winit::event_loop::{ActiveEventLoop, ControlFlow, EventLoopProxy};
use winit::window::WindowId;

use super::window::SoftwareWindow;
use crate::ui::platform::opening::Opening;

pub struct Software<'a> {
    opening: &'a Opening,
    proxy: EventLoopProxy<UserEvent>,
    window: Option<SoftwareWindow>,
    /// Why the window could not be opened, or drawn.
    pub failure: Option<String>,
}

impl<'a> Software<'a> {
    pub fn new(opening: &'a Opening, proxy: EventLoopProxy<UserEvent>) -> Self {
        Self { opening, proxy, window: None, failure: None }
    }

    fn open(&mut self, event_loop: &ActiveEventLoop) -> Result<(), Box<dyn Error>> {
        let window = SoftwareWindow::open(self.opening, event_loop, &self.proxy)?;
        self.window.insert(window).show(event_loop, self.proxy.clone())
    }

    fn run_frame(&mut self, event_loop: &ActiveEventLoop) {
        if let Some(window) = &mut self.window
            && let Err(error) = window.frame(event_loop)
        {
            self.fail(event_loop, &*error);
        }
    }

    fn fail(&mut self, event_loop: &ActiveEventLoop, error: &dyn Error) {
        self.failure = Some(error.to_string());
        event_loop.exit();
    }
}

impl ApplicationHandler<UserEvent> for Software<'_> {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        if self.window.is_none()
            && let Err(error) = self.open(event_loop)
        {
            self.fail(event_loop, &*error);
        }
    }

    fn window_event(&mut self, event_loop: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        let Some(window) = &mut self.window else { return };
        window.handle_event(&event);
        // While its frame is being dragged, Windows sends this and never lets the loop wait.
        if event == WindowEvent::RedrawRequested {
            self.run_frame(event_loop);
        }
    }

    fn user_event(&mut self, _: &ActiveEventLoop, event: UserEvent) {
        let Some(window) = &mut self.window else { return };
        match event {
            UserEvent::RequestRepaint { when, cumulative_pass_nr, .. } => {
                window.handle_repaint_request(when, cumulative_pass_nr);
            }
            UserEvent::AccessKitActionRequest(event) => window.handle_request(event.window_event),
        }
    }

    fn about_to_wait(&mut self, event_loop: &ActiveEventLoop) {
        let next_frame = |software: &Self| software.window.as_ref()?.next_frame();
        if next_frame(self).is_some_and(|due| due <= Instant::now()) {
            self.run_frame(event_loop);
        }
        event_loop
            .set_control_flow(next_frame(self).map_or(ControlFlow::Wait, ControlFlow::WaitUntil));
    }

    fn exiting(&mut self, _: &ActiveEventLoop) {
        if let Some(window) = self.window.take() {
            window.shut_down();
        }
    }
}

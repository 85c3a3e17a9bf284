//! Chooses a renderer, and runs the window.

use eframe::UserEvent;
use winit::application::ApplicationHandler;
use winit::event_loop::EventLoop;
use winit::platform::run_on_demand::EventLoopExtRunOnDemand;

use super::handler::Handler;
use super::opening::Opening;
use super::software::Software;
use super::{graphics_card, opengl};
use crate::app::Launch;
use crate::store::options::Renderer;

pub enum OpenError {
    NoDisplay,
    /// OpenGL was asked for by name.
    NoOpenGl,
    CannotDraw(String),
}

/// Runs the window until it is closed.
pub fn open(launch: Launch) -> Result<(), OpenError> {
    let renderer = launch.options.get().renderer;
    // There can be only one, but it can be run again after a renderer has failed.
    let mut event_loop = EventLoop::with_user_event().build().map_err(|_| OpenError::NoDisplay)?;
    let opening = Opening::new(launch);
    match renderer {
        Renderer::OpenGl => with_opengl(&mut event_loop, &opening),
        Renderer::Software => in_software(&mut event_loop, &opening),
        Renderer::Auto => with_either(&mut event_loop, &opening),
    }
}

fn with_either(event_loop: &mut EventLoop<UserEvent>, opening: &Opening) -> Result<(), OpenError> {
    if graphics_card::is_present(event_loop) {
        return match with_opengl(event_loop, opening) {
            Err(OpenError::NoOpenGl) => in_software(event_loop, opening),
            outcome => outcome,
        };
    }
    match in_software(event_loop, opening) {
        // softbuffer cannot draw on a screen of 16 bits, as some remote desktops have. Mesa can.
        Err(OpenError::CannotDraw(cause)) if !opening.has_started() => {
            match with_opengl(event_loop, opening) {
                Err(OpenError::NoOpenGl) => Err(OpenError::CannotDraw(cause)),
                outcome => outcome,
            }
        }
        outcome => outcome,
    }
}

fn with_opengl(event_loop: &mut EventLoop<UserEvent>, opening: &Opening) -> Result<(), OpenError> {
    let mut eframe = opengl::application(opening, event_loop);
    run(event_loop, &mut eframe, opening)?;
    // In an event loop that is not its own, eframe returns no error.
    if opening.has_started() { Ok(()) } else { Err(OpenError::NoOpenGl) }
}

fn in_software(event_loop: &mut EventLoop<UserEvent>, opening: &Opening) -> Result<(), OpenError> {
    let mut software = Software::new(opening, event_loop.create_proxy());
    run(event_loop, &mut software, opening)?;
    software.failure.map_or(Ok(()), |cause| Err(OpenError::CannotDraw(cause)))
}

fn run(
    event_loop: &mut EventLoop<UserEvent>,
    renderer: &mut dyn ApplicationHandler<UserEvent>,
    opening: &Opening,
) -> Result<(), OpenError> {
    let mut handler = Handler::new(renderer, opening);
    event_loop.run_app_on_demand(&mut handler).map_err(|_| OpenError::NoDisplay)
}

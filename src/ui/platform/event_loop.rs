//! Chooses a renderer, and runs the window.

use eframe::UserEvent;
use winit::application::ApplicationHandler;
use winit::event_loop::EventLoop;
use winit::platform::run_on_demand::EventLoopExtRunOnDemand;

use super::handler::Handler;
use super::last_error::LAST_ERROR;
use super::opening::Opening;
use super::software::Software;
use super::{graphics_card, opengl};
use crate::app::Launch;
use crate::store::options::Renderer;

pub enum OpenError {
    NoDisplay,
    /// OpenGL was asked for by name.
    NoOpenGl(String),
    CannotDraw(String),
}

/// Runs the window until it is closed.
pub fn open(launch: Launch) -> Result<(), OpenError> {
    let renderer = launch.options.get().renderer;
    let opening = Opening::new(launch);
    // There can be only one, but it can be run again after a renderer has failed.
    let mut event_loop = EventLoop::with_user_event().build().map_err(|_| OpenError::NoDisplay)?;
    match renderer {
        Renderer::OpenGl => with_opengl(&mut event_loop, &opening),
        Renderer::Auto if graphics_card::is_present(&event_loop) => {
            match with_opengl(&mut event_loop, &opening) {
                Err(OpenError::NoOpenGl(_)) => in_software(&mut event_loop, &opening),
                outcome => outcome,
            }
        }
        Renderer::Auto | Renderer::Software => in_software(&mut event_loop, &opening),
    }
}

fn with_opengl(event_loop: &mut EventLoop<UserEvent>, opening: &Opening) -> Result<(), OpenError> {
    LAST_ERROR.install();
    let mut eframe = opengl::application(opening, event_loop);
    run(event_loop, &mut eframe, opening)?;
    match opening.sender() {
        Some(_) => Ok(()),
        None => Err(OpenError::NoOpenGl(LAST_ERROR.take())),
    }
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

/// Shows a message in a box of the system's.
#[cfg(windows)]
pub fn alert(message: &str) {
    rfd::MessageDialog::new().set_title("Skyblue").set_description(message).show();
}

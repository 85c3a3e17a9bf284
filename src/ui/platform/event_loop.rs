//! Chooses a renderer, and runs the window.

use std::io::{self, Write};

use eframe::UserEvent;
use winit::application::ApplicationHandler;
use winit::event_loop::{DeviceEvents, EventLoop, EventLoopBuilder};
use winit::platform::run_on_demand::EventLoopExtRunOnDemand;

use super::handler::Handler;
use super::opening::{Opening, Quirks};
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

/// Runs the window until it is closed. `farewell` is printed if the display goes first.
pub fn open(
    launch: Launch,
    farewell: impl Fn() -> String + Send + Sync + 'static,
) -> Result<(), OpenError> {
    exit_plainly_without_display(farewell);
    let renderer = launch.options.get().renderer;
    let mut builder = EventLoop::with_user_event();
    let quirks = adapt_to_desktop(&mut builder);
    // There can be only one, but it can be run again after a renderer has failed.
    let mut event_loop = builder.build().map_err(|_| OpenError::NoDisplay)?;
    // Raw events of the keyboard and the mouse are not used, and each would wake the loop.
    event_loop.listen_device_events(DeviceEvents::Never);
    let opening = Opening::new(launch, quirks);
    match renderer {
        Renderer::OpenGl => with_opengl(&mut event_loop, &opening),
        Renderer::Software => in_software(&mut event_loop, &opening),
        Renderer::Auto => with_either(&mut event_loop, &opening),
    }
}

/// winit panics at whichever request to X11 first finds the server gone. As after any other end,
/// the game resumes from its record.
fn exit_plainly_without_display(farewell: impl Fn() -> String + Send + Sync + 'static) {
    let usual = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        let file = panic.location().map_or("", |location| location.file());
        if file.contains("/winit-") && file.contains("/x11/") {
            _ = writeln!(
                io::stderr(),
                "{}\n({})",
                farewell(),
                panic.payload_as_str().unwrap_or(file)
            );
            std::process::exit(1);
        }
        usual(panic);
    }));
}

#[cfg(target_os = "linux")]
fn adapt_to_desktop(builder: &mut EventLoopBuilder<UserEvent>) -> Quirks {
    use winit::platform::x11::EventLoopBuilderExtX11;

    let Some(compositor) = super::compositor::Compositor::ask() else { return Quirks::default() };
    if compositor.crashes_on_title_bar && x11rb::connect(None).is_ok() {
        builder.with_x11();
        return Quirks::default();
    }
    Quirks { screens: compositor.screens, lacks_title_bar: compositor.crashes_on_title_bar }
}

#[cfg(target_os = "macos")]
fn adapt_to_desktop(builder: &mut EventLoopBuilder<UserEvent>) -> Quirks {
    use winit::platform::macos::EventLoopBuilderExtMacOS;

    // That menu's Quit takes Cmd+Q, and ends the program without asking the window.
    builder.with_default_menu(false);
    Quirks::default()
}

#[cfg(not(any(target_os = "linux", target_os = "macos")))]
fn adapt_to_desktop(_: &mut EventLoopBuilder<UserEvent>) -> Quirks {
    Quirks::default()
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

//! Weston's software renderer crashes on the title bar that winit draws.
//!
//! The parts of that bar share one pool of memory, which grows while they are on screen. The renderer
//! goes on reading from where the pool was. So there the window has the title bar of X11, or none.

use wayland_client::globals::{GlobalListContents, registry_queue_init};
use wayland_client::protocol::wl_registry::{Event, WlRegistry};
use wayland_client::{Connection, Dispatch, QueueHandle};

struct Listener;

impl Dispatch<WlRegistry, GlobalListContents> for Listener {
    fn event(
        _: &mut Self,
        _: &WlRegistry,
        _: Event,
        _: &GlobalListContents,
        _: &Connection,
        _: &QueueHandle<Self>,
    ) {
    }
}

pub fn is_drawing_in_software() -> bool {
    // A socket that was handed to the program serves one connection only, and that is winit's.
    if std::env::var_os("WAYLAND_DISPLAY").is_none() || std::env::var_os("WAYLAND_SOCKET").is_some()
    {
        return false;
    }
    let Ok(connection) = Connection::connect_to_env() else { return false };
    let Ok((globals, _)) = registry_queue_init::<Listener>(&connection) else { return false };
    let offers = |name: &str| {
        globals.contents().with_list(|all| all.iter().any(|it| it.interface.starts_with(name)))
    };
    // Only its OpenGL renderer takes a graphics card's buffers.
    offers("weston_") && !offers("zwp_linux_dmabuf")
}

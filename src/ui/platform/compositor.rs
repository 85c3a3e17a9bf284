//! What winit does not tell of a Wayland compositor.

use egui::{Vec2, vec2};
use wayland_client::globals::{GlobalListContents, registry_queue_init};
use wayland_client::protocol::wl_output::WlOutput;
use wayland_client::protocol::wl_registry::{self, WlRegistry};
use wayland_client::{Connection, Dispatch, QueueHandle, delegate_noop};
use wayland_protocols::xdg::xdg_output::zv1::client::zxdg_output_manager_v1::ZxdgOutputManagerV1;
use wayland_protocols::xdg::xdg_output::zv1::client::zxdg_output_v1::{self, ZxdgOutputV1};

pub struct Compositor {
    /// In logical pixels. winit's figures are too small at a fractional scale.
    pub screens: Vec<Vec2>,
    /// The parts of winit's title bar share a pool of memory, which grows while they are on screen.
    /// Weston's software renderer goes on reading from where the pool was.
    pub crashes_on_title_bar: bool,
}

impl Compositor {
    pub fn ask() -> Option<Self> {
        // A socket that was handed to the program serves one connection only, and that is winit's.
        if std::env::var_os("WAYLAND_SOCKET").is_some() {
            return None;
        }
        let connection = Connection::connect_to_env().ok()?;
        let (globals, mut queue) = registry_queue_init::<Self>(&connection).ok()?;
        let all = globals.contents().clone_list();
        let offers = |name| all.iter().any(|global| global.interface.starts_with(name));
        // Only its OpenGL renderer takes a graphics card's buffers.
        let crashes_on_title_bar = offers("weston_") && !offers("zwp_linux_dmabuf");
        let mut compositor = Self { screens: Vec::new(), crashes_on_title_bar };

        let handle = &queue.handle();
        if let Ok(manager) = globals.bind::<ZxdgOutputManagerV1, _, _>(handle, 1..=1, ()) {
            for global in all.iter().filter(|global| global.interface == "wl_output") {
                let output: WlOutput = globals.registry().bind(global.name, 1, handle, ());
                manager.get_xdg_output(&output, handle, ());
            }
            queue.roundtrip(&mut compositor).ok()?;
        }
        Some(compositor)
    }
}

impl Dispatch<ZxdgOutputV1, ()> for Compositor {
    fn event(
        compositor: &mut Self,
        _: &ZxdgOutputV1,
        event: zxdg_output_v1::Event,
        _: &(),
        _: &Connection,
        _: &QueueHandle<Self>,
    ) {
        if let zxdg_output_v1::Event::LogicalSize { width, height } = event {
            compositor.screens.push(vec2(width as f32, height as f32));
        }
    }
}

impl Dispatch<WlRegistry, GlobalListContents> for Compositor {
    fn event(
        _: &mut Self,
        _: &WlRegistry,
        _: wl_registry::Event,
        _: &GlobalListContents,
        _: &Connection,
        _: &QueueHandle<Self>,
    ) {
    }
}

delegate_noop!(Compositor: ignore WlOutput);
delegate_noop!(Compositor: ZxdgOutputManagerV1);

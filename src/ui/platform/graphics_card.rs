//! Whether OpenGL would have a graphics card to draw with. It is told without loading a driver,
//! because Mesa alone takes 90 MB, and cannot be unloaded.

use eframe::UserEvent;
use winit::event_loop::EventLoop;

#[cfg(target_os = "linux")]
pub fn is_present(event_loop: &EventLoop<UserEvent>) -> bool {
    use winit::platform::x11::EventLoopExtX11;

    // A virtual or remote X server has no use of a card, even where the machine has one.
    if event_loop.is_x11() {
        has_direct_rendering()
    } else {
        std::path::Path::new("/dev/dri").exists()
    }
}

/// macOS always has OpenGL. Windows without a card has only version 1.1, which fails at once.
#[cfg(not(target_os = "linux"))]
pub fn is_present(_: &EventLoop<UserEvent>) -> bool {
    true
}

#[cfg(target_os = "linux")]
fn has_direct_rendering() -> bool {
    use x11rb::connection::RequestConnection;

    let Ok((connection, _)) = x11rb::connect(None) else { return false };
    let has = |extension| matches!(connection.extension_information(extension), Ok(Some(_)));
    has("NV-GLX") || has("DRI3")
}

//! Sends pixels to an X server that shares no memory with us.
//!
//! softbuffer sends such a server the whole frame in one request, which a large window does not fit in.

use std::error::Error;

use winit::raw_window_handle::{HasWindowHandle, RawWindowHandle};
use winit::window::Window;
use x11rb::connection::Connection;
use x11rb::protocol::xproto::{ConnectionExt, CreateGCAux, ImageFormat};
use x11rb::rust_connection::RustConnection;

use super::triangle::Region;

/// Every server takes a request of 256 KiB.
const MOST_PIXELS: usize = 60_000;

pub struct Strips {
    connection: RustConnection,
    window: u32,
    context: u32,
    depth: u8,
}

impl Strips {
    /// `None` unless it is a window of X11 that is still there.
    pub fn open(window: &Window) -> Option<Self> {
        let RawWindowHandle::Xlib(handle) = window.window_handle().ok()?.as_raw() else {
            return None;
        };
        let window = u32::try_from(handle.window).ok()?;
        let (connection, _) = x11rb::connect(None).ok()?;
        let depth = connection.get_geometry(window).ok()?.reply().ok()?.depth;
        let context = connection.generate_id().ok()?;
        connection.create_gc(context, window, &CreateGCAux::new()).ok()?;
        Some(Self { connection, window, context, depth })
    }

    pub fn send(
        &self,
        pixels: &[u32],
        width: usize,
        regions: &[Region],
    ) -> Result<(), Box<dyn Error>> {
        for Region { columns, rows } in regions {
            let height = (MOST_PIXELS / columns.len().max(1)).max(1);
            for top in rows.clone().step_by(height) {
                let strip = top..rows.end.min(top + height);
                let cells = strip.clone().flat_map(|y| &pixels[y * width..][columns.clone()]);
                let bytes: Vec<u8> = cells.flat_map(|pixel| pixel.to_le_bytes()).collect();
                let (width, height) = (columns.len() as u16, strip.len() as u16);
                let (x, y, format) = (columns.start as i16, top as i16, ImageFormat::Z_PIXMAP);
                let Self { window, context, depth, .. } = *self;
                self.connection
                    .put_image(format, window, context, width, height, x, y, 0, depth, &bytes)?
                    .ignore_error();
            }
        }
        Ok(self.connection.flush()?)
    }
}

//! Draws the window without OpenGL, and repaints only what has changed.

mod damage;
mod painter;
mod raster;
#[cfg(test)]
mod tests;
mod textures;
mod triangle;
mod window;

pub use painter::{Canvas, Frame, Painter};
pub use window::Software;

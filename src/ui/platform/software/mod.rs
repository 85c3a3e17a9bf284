//! Draws the window without OpenGL, and repaints only what has changed.

mod application;
mod damage;
mod layer;
mod painter;
mod raster;
mod spans;
#[cfg(target_os = "linux")]
mod strips;
#[cfg(test)]
mod tests;
mod textures;
mod triangle;
mod window;

pub use application::Software;
pub use painter::{Canvas, Frame, Painter};

//! The bars around the scene.

pub mod banner;
pub mod menu;
mod mode_picker;
pub mod status_bar;
pub mod timeline;
pub mod toolbar;

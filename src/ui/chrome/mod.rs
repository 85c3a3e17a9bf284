//! The bars around the scene.

pub mod banner;
pub mod menu;
pub mod status_bar;
pub mod timeline;
pub mod toolbar;

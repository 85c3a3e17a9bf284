//! The menu bar. egui's own menus have no mnemonics and take keys only after the game would
//! have seen them, so these keep their own state.

mod navigation;
mod tree;
mod view;

pub use navigation::OpenMenus;
pub use tree::{Entry, MENUS, Menu, commands};
pub use view::show;

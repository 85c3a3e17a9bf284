//! The menu bar. egui's own menus have no mnemonics and take keys only after the game would
//! have seen them, so these keep their own state.

mod item;
mod navigation;
mod tree;
mod view;

pub use navigation::{MenuKey, OpenMenus};
pub use tree::mnemonics;
#[cfg(test)]
pub use tree::{Entry, MENUS, Menu};
pub use view::show;

//! The sky around the field. It goes from dawn to night as a game goes on, and never moves by itself.

mod colors;
mod picture;
mod presets;
#[cfg(test)]
mod tests;

pub use colors::{SkyColors, nightfall, time_of_day};
pub use picture::{paint, paint_under_panel};
pub use presets::{paint_arcade, paint_console};

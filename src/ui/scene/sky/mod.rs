//! The sky around the field. It goes from dawn to night as a game goes on, and never moves by itself.

mod colors;
mod picture;
#[cfg(test)]
mod tests;

pub use colors::{SkyColors, nightfall, time_of_day};
pub use picture::{Foreground, paint, paint_under_panel};

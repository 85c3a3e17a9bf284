//! Paints one board and its effects, from a `BoardView`. It knows nothing of the app.

mod blocks;
mod close_up;
mod effects;
mod field;
mod look;
mod marks;
mod meter;
mod painter;
mod plan;
mod ruler;
mod scenery;
mod signs;
mod skin;
mod stack_cache;
mod targets;
mod tiles;
mod view;

pub use blocks::{Blocks, palette_swatch, swatch, whole_cell};
pub use close_up::CloseUp;
pub use effects::Crossing;
pub use field::{Field, paint_white_grid};
pub use look::{Backdrop, Look, Motion};
pub use marks::outline;
pub use meter::Meter;
pub use painter::{BoardPainter, BoardPainters};
pub use ruler::{RULER_HEIGHT, named_columns, paint_ruler, played_columns};
pub use scenery::{gradient, scatter};
pub use skin::{Skin, console_colors};
pub use targets::{paint_crosses, paint_targets};
pub use view::{BoardView, Signs};

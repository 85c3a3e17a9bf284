//! Theme, fonts and the widgets that several screens share. They know nothing of the app.

mod area_fields;
mod basics;
mod cap_row;
pub mod choices;
mod dialog_frame;
mod drop_down;
pub mod fonts;
mod form;
mod grid;
mod icons;
mod keycaps;
mod one_line;
mod plot;
pub mod table;
mod tabs;
pub mod theme;
mod time_bars;
mod verdict;

pub use area_fields::area_fields;
pub use basics::{
    accent, announce, button, empty_state, ends_typing, label_list, label_selectable,
    labelled_line, name_chips, note, ring_if_focused, select_all, strong, text_width,
};
pub use cap_row::{add_caps, cap_paragraph};
pub use dialog_frame::{DialogFrame, note_gamepad, uses_gamepad};
pub use drop_down::{described_drop_down, drop_down};
pub use form::Form;
pub use grid::Grid;
pub use icons::Icon;
pub use keycaps::{key_line, key_line_height, key_size};
pub use one_line::{fitted, one_line};
pub use plot::{day_axis, still_plot};
pub use tabs::tabs;
pub use time_bars::{paint_time_bars, time_bar_at};
pub use verdict::Verdict;

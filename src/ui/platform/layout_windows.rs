//! Asks Windows for the keyboard's layout.

use windows_sys::Win32::UI::Input::KeyboardAndMouse::{
    MAPVK_VK_TO_CHAR, MAPVK_VSC_TO_VK, MapVirtualKeyW,
};
use winit::platform::scancode::PhysicalKeyExtScancode;

use super::key_codes::MARKED_KEYS;
use crate::input::Layout;

/// Of the calling thread, which must be the window's.
pub fn read() -> Layout {
    let typed = MARKED_KEYS
        .into_iter()
        .filter_map(|(name, code)| Some((name, typed(code.to_scancode()?)?)));
    Layout::new(typed)
}

#[expect(unsafe_code, reason = "winit has no way to ask")]
fn typed(scancode: u32) -> Option<char> {
    // SAFETY: the calls take and return plain numbers, and give 0 for a key that they do not know.
    let code =
        unsafe { MapVirtualKeyW(MapVirtualKeyW(scancode, MAPVK_VSC_TO_VK), MAPVK_VK_TO_CHAR) };
    // The top bit marks a dead key.
    char::from_u32(code & 0xffff)
}

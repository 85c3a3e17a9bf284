//! On Windows, five taps of Shift offer Sticky Keys, and a long press Filter Keys. Shift is a game
//! key, so those two shortcuts are off during play.
//!
//! The change is never written to the user's profile. If the program is killed in play, it lasts
//! until they sign out.
#![expect(unsafe_code, reason = "only the system's own call can do this")]

use windows_sys::Win32::UI::Accessibility::{FILTERKEYS, STICKYKEYS};
use windows_sys::Win32::UI::WindowsAndMessaging::{
    SPI_GETFILTERKEYS, SPI_GETSTICKYKEYS, SPI_SETFILTERKEYS, SPI_SETSTICKYKEYS,
    SystemParametersInfoW,
};

// Both features have these flags.
const IS_ON: u32 = 1;
const HAS_SHORTCUT: u32 = 4;

/// Dropping it puts the shortcuts back.
pub struct ShortcutsOff {
    sticky: Option<STICKYKEYS>,
    filter: Option<FILTERKEYS>,
}

impl ShortcutsOff {
    /// A feature that is in use keeps its shortcut, which is how its user turns it off.
    pub fn new() -> Self {
        let is_in_the_way = |flags: u32| flags & (IS_ON | HAS_SHORTCUT) == HAS_SHORTCUT;
        let empty = STICKYKEYS { cbSize: size_of::<STICKYKEYS>() as u32, ..Default::default() };
        let sticky = call(SPI_GETSTICKYKEYS, empty).filter(|keys| is_in_the_way(keys.dwFlags));
        if let Some(keys) = sticky {
            call(SPI_SETSTICKYKEYS, STICKYKEYS { dwFlags: keys.dwFlags & !HAS_SHORTCUT, ..keys });
        }
        let empty = FILTERKEYS { cbSize: size_of::<FILTERKEYS>() as u32, ..Default::default() };
        let filter = call(SPI_GETFILTERKEYS, empty).filter(|keys| is_in_the_way(keys.dwFlags));
        if let Some(keys) = filter {
            call(SPI_SETFILTERKEYS, FILTERKEYS { dwFlags: keys.dwFlags & !HAS_SHORTCUT, ..keys });
        }
        Self { sticky, filter }
    }
}

impl Drop for ShortcutsOff {
    fn drop(&mut self) {
        if let Some(keys) = self.sticky {
            call(SPI_SETSTICKYKEYS, keys);
        }
        if let Some(keys) = self.filter {
            call(SPI_SETFILTERKEYS, keys);
        }
    }
}

/// `settings` must be the structure that the action takes.
fn call<T>(action: u32, mut settings: T) -> Option<T> {
    let size = size_of::<T>() as u32;
    // SAFETY: the pointer is valid for `size` bytes, and the system does not keep it.
    let has_worked = unsafe { SystemParametersInfoW(action, size, (&raw mut settings).cast(), 0) };
    (has_worked != 0).then_some(settings)
}

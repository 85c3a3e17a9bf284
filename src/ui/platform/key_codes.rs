//! What egui would lose of a key, mended before it sees it.

use winit::event::KeyEvent;
use winit::keyboard::{Key, KeyCode, NamedKey, PhysicalKey};
use winit::platform::modifier_supplement::KeyEventExtModifierSupplement;

use crate::input::KeyName;

/// The keys whose marks differ between layouts.
#[rustfmt::skip]
pub const MARKED_KEYS: [(KeyName, KeyCode); 37] = {
    use KeyName::*;
    [
        (A, KeyCode::KeyA), (B, KeyCode::KeyB), (C, KeyCode::KeyC), (D, KeyCode::KeyD),
        (E, KeyCode::KeyE), (F, KeyCode::KeyF), (G, KeyCode::KeyG), (H, KeyCode::KeyH),
        (I, KeyCode::KeyI), (J, KeyCode::KeyJ), (K, KeyCode::KeyK), (L, KeyCode::KeyL),
        (M, KeyCode::KeyM), (N, KeyCode::KeyN), (O, KeyCode::KeyO), (P, KeyCode::KeyP),
        (Q, KeyCode::KeyQ), (R, KeyCode::KeyR), (S, KeyCode::KeyS), (T, KeyCode::KeyT),
        (U, KeyCode::KeyU), (V, KeyCode::KeyV), (W, KeyCode::KeyW), (X, KeyCode::KeyX),
        (Y, KeyCode::KeyY), (Z, KeyCode::KeyZ), (Comma, KeyCode::Comma), (Period, KeyCode::Period),
        (Slash, KeyCode::Slash), (Semicolon, KeyCode::Semicolon), (Quote, KeyCode::Quote),
        (Backslash, KeyCode::Backslash), (OpenBracket, KeyCode::BracketLeft),
        (CloseBracket, KeyCode::BracketRight), (Minus, KeyCode::Minus), (Equals, KeyCode::Equal),
        (Backtick, KeyCode::Backquote),
    ]
};

/// The position of a key, and what it types with no modifier.
pub fn mark(event: &KeyEvent) -> Option<(KeyName, char)> {
    let &(position, _) = MARKED_KEYS.iter().find(|&&(_, code)| event.physical_key == code)?;
    match event.key_without_modifiers() {
        Key::Character(typed) => Some((position, typed.parse().ok()?)),
        Key::Dead(accent) => Some((position, accent?)),
        _ => None,
    }
}

/// egui takes the numpad for the main keys, and knows modifiers only by their position. So the
/// numpad gets the stand-ins of `ui/input/press.rs`, and a modifier that was moved gets its usual place.
pub fn position_for_egui(position: PhysicalKey, meaning: &Key) -> PhysicalKey {
    let PhysicalKey::Code(code) = position else { return position };
    PhysicalKey::Code(match (code, meaning) {
        (KeyCode::Numpad0, _) => KeyCode::F20,
        (KeyCode::Numpad1, _) => KeyCode::F21,
        (KeyCode::Numpad2, _) => KeyCode::F22,
        (KeyCode::Numpad3, _) => KeyCode::F23,
        (KeyCode::Numpad4, _) => KeyCode::F24,
        (KeyCode::Numpad5, _) => KeyCode::F25,
        (KeyCode::Numpad6, _) => KeyCode::F26,
        (KeyCode::Numpad7, _) => KeyCode::F27,
        (KeyCode::Numpad8, _) => KeyCode::F28,
        (KeyCode::Numpad9, _) => KeyCode::F29,
        (KeyCode::NumpadAdd, _) => KeyCode::F30,
        (KeyCode::NumpadSubtract, _) => KeyCode::F31,
        (KeyCode::NumpadMultiply, _) => KeyCode::F32,
        (KeyCode::NumpadDivide, _) => KeyCode::F33,
        (KeyCode::NumpadDecimal, _) => KeyCode::F34,
        (KeyCode::NumpadEnter, _) => KeyCode::F35,
        (KeyCode::ControlRight, Key::Named(NamedKey::Control)) => KeyCode::ControlRight,
        (KeyCode::ShiftRight, Key::Named(NamedKey::Shift)) => KeyCode::ShiftRight,
        (KeyCode::AltRight, Key::Named(NamedKey::Alt)) => KeyCode::AltRight,
        (_, Key::Named(NamedKey::Control)) => KeyCode::ControlLeft,
        (_, Key::Named(NamedKey::Shift)) => KeyCode::ShiftLeft,
        (_, Key::Named(NamedKey::Alt)) => KeyCode::AltLeft,
        _ => code,
    })
}

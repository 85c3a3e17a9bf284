//! Asks the X server for the keyboard's layout.

use std::error::Error;
use std::thread;

use winit::platform::scancode::PhysicalKeyExtScancode;
use x11rb::connection::Connection;
use x11rb::protocol::xkb::{
    ConnectionExt, DeviceSpec, EventType, GetMapRequest, ID, KeySymMap, MapPart, SelectEventsAux,
    SelectEventsAuxStateNotify, StatePart,
};
use xkeysym::Keysym;

use super::key_codes::MARKED_KEYS;
use crate::input::Layout;

/// X numbers its keys so much higher than the kernel does.
const KEYCODE_OFFSET: u32 = 8;

/// Reports the layout now, and whenever it changes. The thread sleeps in between.
pub fn watch(report: impl Fn(Layout) + Send + 'static) {
    // Without it, the keys are shown as on a US keyboard.
    _ = thread::Builder::new().name("layout".into()).spawn(move || _ = report_changes(report));
}

fn report_changes(report: impl Fn(Layout)) -> Result<(), Box<dyn Error>> {
    let (server, _) = x11rb::connect(None)?;
    let keyboard = DeviceSpec::from(ID::USE_CORE_KBD);
    server.xkb_use_extension(1, 0)?.reply()?;
    let switches = SelectEventsAux::new().state_notify(SelectEventsAuxStateNotify {
        affect_state: StatePart::GROUP_STATE,
        state_details: StatePart::GROUP_STATE,
    });
    let new_maps = EventType::NEW_KEYBOARD_NOTIFY | EventType::MAP_NOTIFY;
    let syms = MapPart::KEY_SYMS;
    server
        .xkb_select_events(keyboard, EventType::default(), new_maps, syms, syms, &switches)?
        .check()?;

    let mut reported = Layout::default();
    loop {
        let layout = read(&server, keyboard)?;
        if MARKED_KEYS.iter().any(|&(key, _)| layout.mark(key) != reported.mark(key)) {
            reported = layout.clone();
            report(layout);
        }
        server.wait_for_event()?;
    }
}

fn read(server: &impl Connection, keyboard: DeviceSpec) -> Result<Layout, Box<dyn Error>> {
    let group = u8::from(server.xkb_get_state(keyboard)?.reply()?.group);
    let request =
        GetMapRequest { device_spec: keyboard, full: MapPart::KEY_SYMS, ..Default::default() };
    let reply = server.send_trait_request_with_reply(request)?.reply()?;
    let keys = reply.map.syms_rtrn.unwrap_or_default();
    let typed = MARKED_KEYS.into_iter().filter_map(|(name, code)| {
        let place =
            (code.to_scancode()? + KEYCODE_OFFSET).checked_sub(reply.first_key_sym.into())?;
        Some((name, unshifted(keys.get(place as usize)?, group)?))
    });
    Ok(Layout::new(typed))
}

/// A group is one of the layouts that the player switches between. A key may have fewer.
fn unshifted(key: &KeySymMap, group: u8) -> Option<char> {
    let groups = key.group_info & 0x0f;
    let first_of_group = usize::from(group.checked_rem(groups)?) * usize::from(key.width);
    match Keysym::new(*key.syms.get(first_of_group)?) {
        Keysym::dead_acute => Some('´'),
        Keysym::dead_circumflex => Some('^'),
        Keysym::dead_diaeresis => Some('¨'),
        Keysym::dead_grave => Some('`'),
        Keysym::dead_tilde => Some('~'),
        keysym => keysym.key_char(),
    }
}
